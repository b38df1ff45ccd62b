"""Plants each catalogued bug in a backend that declares one pair of types, one mode or one rounding.

    python -m tests.benchmarks.narrow [SCOPE...]

A bug can act in a scope if it fails any case there: one of the default run, or one of FRESH random cases
that the default run does not have. Exits 1 if a bug can act and the default run misses it.
"""

import random
import sys
from functools import lru_cache
from itertools import islice

import numpy as np

from tilecert.adapters import Support
from tilecert.adapters.catalogue import CATALOGUE, Faulty
from tilecert.conformance.registry import METHODS, suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import DEFAULT_REVISION, Edition
from tilecert.conformance.suite.outcome import Criteria, Status
from tilecert.harness.fuzz.fresh_cases import fresh_cases

FRESH = 1500
LARGEST = 2**25
"""Multiply-adds. The larger cases take long with many bugs planted, so the figures do without them."""
PRODUCTS, EPILOGUES = ["legality", "matmul", "gemm"], ["postprocess"]
SCOPES = {
    "BF16-E2M1X2": (PRODUCTS, Support(pairs=[("BF16", "E2M1X2")])),
    "E4M3-HiF4X2": (PRODUCTS, Support(pairs=[("E4M3", "HiF4X2")])),
    "FP16-FP16": (PRODUCTS, Support(pairs=[("FP16", "FP16")])),
    "S8-S4X2": (PRODUCTS, Support(pairs=[("S8", "S4X2")])),
    "VREQ8": (EPILOGUES, Support(modes=["VREQ8"])),
    "QF322FP8_PRE": (EPILOGUES, Support(modes=["QF322FP8_PRE"])),
    "F322BF16": (EPILOGUES, Support(modes=["F322BF16"])),
    "RTZ": (EPILOGUES, Support(modes=["QF322B8_PRE", "DEQF16"], roundings=["RTZ"])),
}
BY_NAME = {bug.name: bug for bug in CATALOGUE}
planted = lru_cache(maxsize=4096)(lambda names: Faulty(",".join(names)))


def failing(names, case, questions):
    """Give those of the bugs that each fail the case. One run with all planted clears most cases."""
    answers = list(planted(names).answer(questions))
    if any(isinstance(answer, BaseException) for answer in answers):
        fails = len(names) > 1  # bugs may clash
    else:
        fails = suite_of(case.id).outcome(case, questions, answers, Criteria()).status is Status.FAILED
    if not fails or len(names) == 1:
        return set(names) if fails else set()
    half = len(names) // 2
    return failing(names[:half], case, questions) | failing(names[half:], case, questions)


def catches(names, cases):
    """Give the first case that catches each bug."""
    found = {}
    for case in cases:
        suite = suite_of(case.id)
        left = tuple(name for name in names if name not in found and suite.name in BY_NAME[name].suites)
        if left and not case.open_point:
            found |= dict.fromkeys(failing(left, case, suite.questions(case, frozenset(METHODS))), case.id)
    return found


def inside(cases, support):
    def work(case):
        return np.prod(suite_of(case.id).shape(case) or 1)

    chosen = [case for case in cases if suite_of(case.id).scope(case, support) and work(case) <= LARGEST]
    random.Random(0).shuffle(chosen)
    return sorted(chosen, key=lambda case: work(case) > 2**14)


def measure(suites, support):
    """Give the bugs that the bundled cases catch, those that the whole run catches, and those it misses."""
    vectors = open_set().extended(support, METHODS, suites)
    groups = [group for name in suites for group in vectors.manifest.suites[name].groups]
    bundled, added = (
        inside(
            (case for group in groups if (group in vectors.added) == own for case in vectors.load(group)),
            support,
        )
        for own in (False, True)
    )
    fresh = inside(islice(fresh_cases(suites, 0, lambda _: support, Edition()), FRESH), support)
    names = [bug.name for bug in CATALOGUE if DEFAULT_REVISION in bug.revisions]
    by_bundled = catches(names, bundled)
    caught = by_bundled | catches([name for name in names if name not in by_bundled], added)
    missed = catches([name for name in names if name not in caught], fresh)
    for name in list(missed):  # another bug may have hidden it
        if alone := catches([name], bundled + added):
            caught |= alone
            del missed[name]
    return by_bundled, caught, missed


if __name__ == "__main__":
    np.seterr(all="ignore")
    failed = False
    for scope in sys.argv[1:] or SCOPES:
        by_bundled, caught, missed = measure(*SCOPES[scope])
        acting = len(caught) + len(missed)
        print(
            f"{scope}: {len(caught)} of {acting} caught, {len(by_bundled)} by the bundled cases", flush=True
        )
        for name, case_id in missed.items():
            print(f"  missed {name}, which fails {case_id}", flush=True)
        failed |= bool(missed)
    sys.exit(failed)
