"""Fresh cases from hypothesis, judged like any vector."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir

from ..conformance.outcome import Outcome, Status
from ..conformance.registry import SUITES, suite_of
from ..conformance.suite import Case
from .backend import Backend
from .shrinking import shrink
from .statuses import FAILING

_BATCH = 60
_SHRINK_SECONDS = 30.0
_TRIES_PER_KIND = 5


def _batch(suite: str, seed: str) -> list[Case]:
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
    @hypothesis.given(SUITES[suite].strategy())
    def collect(case: Case) -> None:
        cases.append(case)

    collect()
    return cases[1:] or cases  # the first is always the simplest one


def fresh_cases(suites: Sequence[str], seed: int) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            for number in count():
                for cases in zip(*(_batch(suite, f"{seed}/{number}") for suite in suites), strict=False):
                    yield from cases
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
        seen = set()
        for case in islice(fresh_cases(suites, seed), most):
            if time.monotonic() > deadline:
                return
            suite, outcome = suite_of(case.id), self.backend.judge(case)
            self.counts[outcome.status] += 1
            if outcome.status in FAILING and tries[suite.name, outcome.kind] < _TRIES_PER_KIND:
                tries[suite.name, outcome.kind] += 1
                small, result = shrink(self.backend, case, outcome, _SHRINK_SECONDS)
                if (key := repr(suite.to_entry(small))) not in seen:
                    seen.add(key)
                    yield small, result
