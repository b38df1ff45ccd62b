"""Withdrawing the names that the failures left over speak against."""

import contextlib
from collections import Counter

from ...adapters.catalogue import Bug
from ...conformance.suite.outcome import Symptom
from .budget import OutOfWork
from .common_traits import Traits
from .evidence import Failed, shuffled
from .matching import agreement, same_bits
from .search import CONVINCING, Search
from .simulation import PASSES_ON_NANS, in_order

_SAMPLE, _MOST_RIVALS = 40, 4
_NEGLIGIBLE, _MANY = 0.03, 0.1
"""Of the failures that a bug gives."""
_SWAMPED = 16


def _sample(failures: list[Failed]) -> list[Failed]:
    """Large cases say no more than small ones, at many times the cost."""
    usual = sorted(its.work for its in failures)[len(failures) // 2] if failures else 0
    return [its for its in shuffled(failures) if its.work <= 4 * usual][:_SAMPLE]


def _is_contradicted(search: Search, bug: Bug, hits: int, left: list[Failed]) -> bool:
    """Tell whether the bug acts on the failures left over, yet does not give them.

    A second, unknown bug does that too where the two meet. But it also fails cases that this one leaves
    alone, and this one still gives some of the wrong elements.
    """
    sample, acts, wrongly = _sample(left), 0, 0
    for seen in sample:
        planted, without = (
            search.simulation.outcome(its, seen) for its in (search.bugs, search.bugs - {bug})
        )
        if planted.output != without.output:
            acts += 1
            wrongly += agreement(planted, seen.failure) <= agreement(without, seen.failure)
    each = len(left) / len(sample)
    return (
        (2 * acts >= len(sample) and acts * each > _NEGLIGIBLE * hits)
        or 3 * wrongly * each > hits
        or hits < min(CONVINCING, acts * each)
    )


def _is_part_of_more(traits: Traits, hits: list[Failed], left: list[Failed]) -> bool:
    """Tell whether what sets the bug's failures apart from passes sets those left over apart too."""
    kinds = {seen.failure.kind for seen in hits}
    alike = [seen for seen in left if seen.failure.kind in kinds]
    if len(alike) <= _NEGLIGIBLE * len(hits):
        return False
    own = traits.passing_share(hits)
    return own < 0.2 and traits.passing_share(hits + alike) <= 2 * own + _NEGLIGIBLE


def _symptoms(search: Search, failures: list[Failed]) -> Counter[Symptom]:
    counts: Counter[Symptom] = Counter()
    for seen in failures:
        counts.update(its for its in search.simulation.symptoms(seen) if not its.vague)
    return counts


def _may_be_special_case(
    search: Search, traits: Traits, bug: Bug, hits: list[Failed], left: list[Failed]
) -> bool:
    """Tell whether the bug's failures may be just a few more of those left over.

    A wide bug gives a narrow one's bits on some cases. So where many failures of its kind have no name, a bug
    needs wrong elements to stand on: in cases apart from those, or in enough that read unlike theirs.
    """
    kinds = {seen.failure.kind for seen in hits}
    alike = [seen for seen in left if seen.failure.kind in kinds]
    # Any two right ways of summing agree on many results.
    is_a_way = bug.permitted and bug.name != PASSES_ON_NANS
    results = [seen for seen in hits if seen.has_symptoms and seen in search.exact and not is_a_way]
    if len(alike) < _MANY * len(hits) or (results and traits.lie_apart(hits, alike)):
        return False
    if len(results) < max(CONVINCING, len(alike) // _SWAMPED):
        return True
    own, others = _sample(results), _sample(alike)
    held, theirs = _symptoms(search, own), _symptoms(search, others)
    return any(2 * held[its] > len(own) and 2 * count > len(others) for its, count in theirs.items())


def _is_too_loose(search: Search, bug: Bug, hits: list[Failed]) -> bool:
    # A failure that was met before the last bug was found may have become exact since.
    for seen in _sample([its for its in hits if its not in search.exact]):
        if same_bits(search.simulation.outcome(search.bugs, seen), seen.failure):
            search.exact.add(seen)
    exact = len(search.exact.intersection(hits))
    return 2 * exact <= len(hits) if bug.name == PASSES_ON_NANS else not exact


def _is_doubtful(search: Search, traits: Traits, bug: Bug) -> bool:
    hits, left = search.given_by(bug), [its for its in search.unmatched if its.suite.name in bug.suites]
    return _is_too_loose(search, bug, hits) or bool(
        left
        and (
            _may_be_special_case(search, traits, bug, hits, left)
            or _is_contradicted(search, bug, len(hits), left)
            or _is_part_of_more(traits, hits, left)
        )
    )


def withdraw_doubtful(search: Search, traits: Traits) -> dict[Failed, Bug]:
    """Give the failures that lose their name, with that name."""
    doubtful = []
    with contextlib.suppress(OutOfWork):
        # The fewer failures a bug gives, the likelier it is to be wrong.
        for bug in sorted(in_order(search.bugs), key=lambda its: len(search.given_by(its))):
            if _is_doubtful(search, traits, bug):
                doubtful.append(bug)
    withdrawn = {seen: bug for bug in doubtful for seen in search.drop(bug)}
    search.unmatched += withdrawn
    return withdrawn


def alternatives(search: Search, bug: Bug) -> tuple[str, ...]:
    """Name the other bugs that the evidence cannot tell from this one."""
    hits, found = _sample(search.given_by(bug)), list[str]()
    with contextlib.suppress(OutOfWork):
        for rival in search.rivals.get(bug, ()):
            model = search.bugs - {bug} | {rival}
            if (
                len(found) < _MOST_RIVALS
                and rival not in search.bugs
                and all(search.simulation.gives(model, seen) for seen in hits)
                and not search.passes.refute(frozenset([rival]), model, hits)
            ):
                found.append(rival.name)
    return tuple(found)
