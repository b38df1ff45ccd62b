"""Reducing a failing case against the live backend."""

import math
import time
from collections.abc import Callable
from pathlib import Path

from ...conformance.registry import suite_of
from ...conformance.store.casefile import cases_text
from ...conformance.suite.outcome import Outcome
from ...conformance.suite.record import Case
from ..results.statuses import FAILING
from ..run.backend import Backend


def shrink(
    backend: Backend,
    case: Case,
    outcome: Outcome,
    seconds: float = math.inf,
    same_bug: Callable[[Case, Outcome], bool] = lambda _case, _outcome: True,
) -> tuple[Case, Outcome]:
    """Take simpler variants for as long as one still fails in the same way, or until time is up."""
    suite, deadline = suite_of(case.id), time.monotonic() + seconds
    while True:
        for variant in suite.search.simpler(case) if suite.search else ():
            if time.monotonic() > deadline:
                return case, outcome
            result = backend.judge(variant)
            if result.status in FAILING and result.kind == outcome.kind and same_bug(variant, result):
                case, outcome = variant, result
                break
        else:
            return case, outcome


def failure_text(name: str, case: Case, outcome: Outcome, origin: str, revision: str) -> str:
    """A case file that starts by saying where the case came from and how it fails."""
    return cases_text({name: case}, f"{origin}\n{outcome.message}", revision)


def save_new(folder: Path, stem: str, text: str) -> Path:
    """Write a file under a name that is not taken."""
    folder.mkdir(parents=True, exist_ok=True)
    number = 1
    while True:
        path = folder / f"{stem}-{number}.yaml"
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            return path
        except FileExistsError:
            number += 1
