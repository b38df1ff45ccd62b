"""Telling the bugs that the evidence singles out from those that fit it by chance."""

import contextlib
import math
from collections import Counter
from collections.abc import Hashable, Sequence

from ...conformance.suite.outcome import OTHER_ARITHMETIC
from .budget import OutOfWork
from .evidence import Failed, Observed, shuffled, without
from .matching import ENOUGH_ELEMENTS, Match
from .search import BugSearch
from .simulation import Suspect, in_order
from .traits import plain_traits

_SAMPLE, _MANY_RIVALS, _FEW = 24, 4, 4
_CHANCE = 2.0**-8
_COMMONPLACE = {sign | word for sign in (0, 1 << 31) for word in (0, 0x7F800000, 0x7FC00000)}
"""Zero, infinity and NaN."""


def _surroundings(seen: Observed) -> tuple[Hashable, Hashable]:
    return seen.group, (seen.group, seen.cell)


def _refuses_most_products(search: BugSearch, hits: Sequence[Failed]) -> bool:
    """Tell whether legal products that are like these mostly get the same answer, for no known reason."""
    answers, suites = {seen.answer for seen in hits}, {seen.suite.name for seen in hits}
    refused = [plain_traits(seen) for seen in search.unmatched if seen.shape and seen.answer in answers]
    if not refused:
        return False
    passing = (seen for suite in suites for seen in search.evidence.passes(suite) if seen.shape)
    own = (plain_traits(seen) or seen.suite.description.traits(seen.case) for seen in hits)
    alike = frozenset().union(*refused).intersection(*own)
    return sum(alike <= each for each in refused) > sum(alike <= plain_traits(seen) for seen in passing)


def _is_wider_refusal(search: BugSearch, hits: Sequence[Failed], passes: Sequence[Observed]) -> bool:
    """Tell whether other refusals outnumber these or the products that pass, or share a trait of theirs."""
    if not hits:
        return False
    kinds = {seen.failure.kind for seen in hits}
    unnamed = [seen for seen in search.unmatched if seen.failure.kind in kinds]
    if len(unnamed) > len(hits) or _refuses_most_products(search, hits):
        return True
    always_refused = frozenset.intersection(*map(plain_traits, hits)).difference(*map(plain_traits, passes))
    return sum(bool(always_refused & plain_traits(seen)) for seen in unnamed) >= _FEW


def _is_drowned(search: BugSearch, hits: Sequence[Failed]) -> bool:
    """Among many failures of the same types that have no name, some tiny results fit a bug by chance."""
    if any(math.prod((seen.shape or ())[:2]) > ENOUGH_ELEMENTS for seen in hits):
        return False
    unknown = [seen for seen in search.unmatched if seen.words and seen.failure.kind != OTHER_ARITHMETIC]
    types = {each for seen in unknown for each in enumerate(seen.cell[1:])}
    return len(unknown) > _FEW * len(hits) and all(
        types.issuperset(enumerate(seen.cell[1:])) for seen in hits
    )


def _says_too_little(search: BugSearch, hits: Sequence[Failed], passes: Sequence[Observed]) -> bool:
    """Beside a bug with no name, a few wrong words prove nothing, nor do those that any bug gives."""
    groups = {seen.group for seen in hits}
    unknown = sum(seen.group in groups and seen.failure.kind != OTHER_ARITHMETIC for seen in search.unmatched)
    are_few = len(hits) < _FEW and sum(len(seen.words) for seen in hits) < ENOUGH_ELEMENTS
    if (are_few and unknown > max(len(hits), len(passes) / _FEW)) or _is_drowned(search, hits):
        return True
    common = _COMMONPLACE.union(*(seen.words for seen in search.unmatched if len(seen.words) == 1))
    usual = sum(
        bool(seen.words & common) and (seen.words <= common or seen not in search.exact) for seen in hits
    )
    return 2 * usual > len(hits) and (not passes or unknown > len(passes) + len(hits))


def _is_usual_answer(search: BugSearch, hits: Sequence[Failed]) -> bool:
    """Tell whether the backend often gives these answers anyway, where the bug does not account for them."""
    others = without([*search.unmatched, *search.causes], hits)
    passes = [seen for group in {seen.group for seen in hits} for seen in search.evidence.passes_in(group)]
    if (_says_too_little if any(seen.words for seen in hits) else _is_wider_refusal)(search, hits, passes):
        return True
    passing = Counter(key for seen in passes for key in _surroundings(seen))
    failing = Counter((key, seen.answer) for seen in others for key in _surroundings(seen))
    shares = {key: count / (count + passing[key[0]]) for key, count in failing.items()}
    chances = (max(shares.get((key, seen.answer), 0) for key in _surroundings(seen)) for seen in hits)
    usual = 0.5 if any(seen.words for seen in hits) else 0.25  # a refusal says less than any value
    return math.prod(chance for chance in chances if chance < usual) > _CHANCE


def _missed(search: BugSearch, suspect: Suspect) -> int:
    """Count small failures with no name in which the bug would act. Among many, it gives a few by chance."""
    left = sorted(filter(suspect.reaches, search.unmatched), key=lambda seen: seen.work)[: 2 * _SAMPLE]
    return sum(bool(search.simulation.outcome(frozenset([suspect]), seen).output) for seen in left)


def _alternatives(search: BugSearch, suspect: Suspect) -> list[Suspect] | None:
    """Give the bugs that the evidence cannot tell from this one; None if it is a coincidence."""
    hits, others = search.given_by(suspect), search.found - {suspect}
    is_slight = len(hits) == 1 and len(hits[0].words) < ENOUGH_ELEMENTS
    sample = shuffled(sorted(hits, key=lambda seen: seen.work)[: 4 * _SAMPLE])[:_SAMPLE]
    match = search.simulation.match
    try:
        if len(hits) < _FEW and _missed(search, suspect) > _FEW * len(hits):
            return None
        fitting = [
            rival
            for rival in without(search.rivals[suspect], others)
            if all(match(others | {rival}, seen) >= match(search.found, seen) for seen in sample)
        ]
        if is_slight and len(fitting) >= _MANY_RIVALS:
            return None
        standing = [
            rival
            for rival in fitting[:_MANY_RIVALS]
            if not any(search.refuting(frozenset([rival]), others | {rival}, sample))
        ]
    except OutOfWork:
        return None if is_slight else []
    return None if is_slight and len(standing) > 1 else standing


def confirmed(search: BugSearch) -> dict[Suspect, list[Suspect]]:
    """Drop the coincidences, and give each other bug with its alternatives."""
    named = {}
    # The failures of one that is dropped may show another to be a coincidence too.
    while usual := [
        each for each in in_order(search.found) if _is_usual_answer(search, search.given_by(each))
    ]:
        search.unmatched += [seen for suspect in usual for seen in search.drop(suspect)]
    for suspect in sorted(in_order(search.found), key=lambda each: len(search.given_by(each))):
        if (alternatives := _alternatives(search, suspect)) is None:
            search.unmatched += search.drop(suspect)
        else:
            named[suspect] = alternatives
    with contextlib.suppress(OutOfWork):
        for suspect in named:
            _take_free(search, suspect)
    return named


def _take_free(search: BugSearch, suspect: Suspect) -> None:
    """Give a bug the failures in which it acts, and the order of summing or the choice of NaN decides."""
    floats = (seen for seen in search.unmatched if seen.has_wrong_result and seen.suite.shape(seen.case))
    alone = frozenset([suspect])
    free = [seen for seen in floats if search.simulation.match(alone, seen, free=True) is Match.FREE]
    if not suspect.bug.permitted or len(free) <= len(search.given_by(suspect)):
        search.causes |= dict.fromkeys(free, suspect)
        search.unmatched = without(search.unmatched, free)
