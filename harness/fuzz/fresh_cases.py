"""Fresh cases from hypothesis."""

import tempfile
from collections.abc import Callable, Collection, Iterator
from itertools import count, takewhile

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.strategies import SearchStrategy

from ...conformance.registry import SUITES
from ...conformance.suite.edition import Edition
from ...conformance.suite.record import Case
from ...conformance.suite.support import Support
from ..diagnosis.evidence import interleaved

_BATCH, _FIRST_BATCH = 60, 12
"""The first is drawn before anything is known of what the backend refuses."""


def _batch(strategy: SearchStrategy[Case], seed: str, size: int) -> list[Case]:
    cases: list[Case] = []

    # Hypothesis only draws. The suites shrink, since they know what is simple, and a backend may be slow.
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=size,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(case: Case) -> None:
        cases.append(case)

    collect()
    return cases[1:] or cases  # the first is always the simplest one


def fresh_cases(
    suites: Collection[str], seed: int, support: Callable[[str], Support], edition: Edition
) -> Iterator[Case]:
    """`suites`, and the support of each, are read anew for every batch, so the caller may narrow them."""
    made: dict[tuple[str, str], SearchStrategy[Case]] = {}

    def strategy(suite: str) -> SearchStrategy[Case]:
        if (key := (suite, repr(support(suite)))) not in made:
            made[key] = SUITES[suite].require(SUITES[suite].search, "fuzzed").fresh(support(suite), edition)
        return made[key]

    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            for number in takewhile(lambda _: suites, count()):
                size = _BATCH if number else _FIRST_BATCH
                batches = [_batch(strategy(each), f"{seed}/{number}", size) for each in suites]
                yield from interleaved(batches)
        finally:
            set_hypothesis_home_dir(None)
