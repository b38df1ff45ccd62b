"""Mutate the C kernels and a blocked GEMM, and run `core` against each mutant until its first failure.

Exits 1 if a mutant survives that no file of equivalent/ lists, or if a listed one does not survive.
"""

import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.mutation.bench import Bench
from tests.mutation.mutants import equivalents
from tests.mutation.subjects import SUBJECTS


def try_mutants(subject, chosen, listed, options):
    """Count the fates in each setup. `NAME @ SETUP` lists a mutant that is equivalent only in that one."""
    counts = {setup: Counter() for setup in subject.setups}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.j) as pool:
        tried = pool.map(Bench(subject, Path(folder)).fates, chosen, [its.name in listed for its in chosen])
        for mutant, fates in zip(chosen, tried, strict=True):
            for setup, (fate, case) in (fates or dict.fromkeys(counts, ("uncompilable", None))).items():
                name = f"{mutant.name} @ {setup}" if setup else mutant.name
                if mutant.name in listed or name in listed:
                    fate = "equivalent" if fate == "survived" else "WRONGLY LISTED"
                elif fate == "survived":
                    fate = "SURVIVED"
                counts[setup][fate] += 1
                if options.v or fate.isupper():
                    print(f"{fate}: {name}" + (f"\n    by {case}" if case else ""), flush=True)
    return counts


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument(
        "words", nargs="*", help="run only mutants whose names hold one of these, such as gemm.c"
    )
    parser.add_argument("-j", type=int, default=2, help="mutants at a time")
    parser.add_argument("-v", action="store_true", help="show every mutant's fate")
    options = parser.parse_args()
    everything, listed = [subject.mutants() for subject in SUBJECTS], equivalents()
    words = options.words or [""]
    selections = [
        [each for each in mutants if any(word in each.name for word in words)] for mutants in everything
    ]
    if not any(selections):
        parser.error("no mutant has such a name")
    names = {each.name for mutants in everything for each in mutants}
    failed = False
    for name in listed:
        if name.partition(" @ ")[0] not in names:
            failed = True
            print(f"WRONGLY LISTED, as there is no such mutant: {name}")
    for subject, chosen in zip(SUBJECTS, selections, strict=True):
        for setup, counts in try_mutants(subject, chosen, listed, options).items() if chosen else ():
            title = f"{subject.title}, {setup}" if setup else subject.title
            print(
                f"{title}: {len(chosen)} mutants,",
                ", ".join(f"{n} {fate}" for fate, n in counts.most_common()),
            )
            failed |= any(fate.isupper() for fate in counts)
    return failed


if __name__ == "__main__":
    sys.exit(main())
