"""The cases that an export's filters let through."""

from collections.abc import Callable, Iterator, Sequence

from ...conformance.errors import InputError
from ...conformance.registry import SUITES, suite_of
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.record import Case
from ...conformance.suite.support import Support
from ..results.selection import Keywords


def chosen_groups(
    vectors: VectorSet,
    suites: Sequence[str],
    keywords: Keywords,
    support: Support,
    progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> Iterator[list[Case]]:
    """Give the chosen cases a group at a time. No suites means all that can be exported."""
    held = vectors.manifest.suites
    for name in suites:
        if name not in held:
            raise InputError(f"the vectors hold no {name} suite, only {', '.join(held)}")
    names = suites or [name for name in held if SUITES[name].export] or held
    groups = [group for name in names for group in held[name].groups if keywords.may_select(group)]
    scoped = support.limits_scope
    for done, group in enumerate(groups):
        progress(done, len(groups))
        suite = suite_of(group)
        yield [
            case
            for case in vectors.load(group)
            if keywords.selects(case.id)
            and (not scoped or suite.scope(case, support) is not None)
            and not (support.loads_tiles and suite.judge.needs_injection(case))
        ]
