"""Fresh cases from hypothesis, judged like any vector."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, zip_longest

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.strategies import SearchStrategy

from ...conformance.edition import Edition
from ...conformance.outcome import Outcome, Status
from ...conformance.registry import SUITES, suite_of
from ...conformance.suite import Case
from ...conformance.support import Support
from ..results.statuses import FAILING
from ..run.backend import Backend
from .shrinking import shrink

_BATCH = 60
_SHRINK_SECONDS = 30.0
_TRIES_PER_KIND = 5
_MOST_UNSUPPORTED_IN_A_ROW = 3000


def _batch(strategy: SearchStrategy[Case], seed: str) -> list[Case]:
    cases: list[Case] = []

    # Hypothesis only draws. The suites shrink, since they know what is simple, and a backend may be slow.
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=_BATCH,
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


def fresh_cases(suites: Sequence[str], seed: int, support: Support) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            strategies = [SUITES[suite].strategy(support, Edition()) for suite in suites]
            for number in count():
                batches = (_batch(strategy, f"{seed}/{number}") for strategy in strategies)
                yield from filter(None, chain(*zip_longest(*batches)))
        finally:
            set_hypothesis_home_dir(None)


@dataclass
class Fuzzer:
    backend: Backend
    counts: Counter[Status] = field(default_factory=Counter)

    def failures(
        self, suites: Sequence[str], seed: int, most: int | None, seconds: float
    ) -> Iterator[tuple[Case, Outcome]]:
        """Give distinct shrunk failures. One fault fails many cases, so few of each kind are shrunk."""
        deadline = time.monotonic() + seconds
        tries: Counter[tuple[str, str]] = Counter()
        seen, refused = set(), 0
        for case in fresh_cases(suites, seed, self.backend.open().support):
            ran = self.counts.total() - self.counts[Status.UNSUPPORTED]
            if ran == most or refused == _MOST_UNSUPPORTED_IN_A_ROW or time.monotonic() > deadline:
                return
            suite, outcome = suite_of(case.id), self.backend.judge(case)
            self.counts[outcome.status] += 1
            refused = refused + 1 if outcome.status is Status.UNSUPPORTED else 0
            if outcome.status in FAILING and tries[suite.name, outcome.kind] < _TRIES_PER_KIND:
                tries[suite.name, outcome.kind] += 1
                small, result = shrink(self.backend, case, outcome, _SHRINK_SECONDS)
                if (key := repr(suite.to_entry(small))) not in seen:
                    seen.add(key)
                    yield small, result
