"""The smoke selection: about 200 small cases that between them touch all that the chosen cases do."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...conformance.registry import suite_of
from ...conformance.suite.offline.smoke import Features, Kind
from ...conformance.suite.record import Case

SIZE = 200


class Candidate(NamedTuple):
    case: Case
    features: Features


def smoke(groups: Iterable[Sequence[Case]]) -> Iterator[Case]:
    """Choose among the cases, and give them in their own order. Those on an open point show nothing."""
    pools: dict[Kind, list[Candidate]] = {}
    places: dict[str, tuple[int, int]] = {}
    for number, cases in enumerate(groups):
        fresh = [
            Candidate(case, suite_of(case.id).exporter.features(case))
            for case in cases
            if not case.open_point
        ]
        for kind in dict.fromkeys(candidate.features.kind for candidate in fresh):
            # Thinning after each group keeps the full tier out of memory.
            some = [candidate for candidate in fresh if candidate.features.kind == kind]
            pools[kind] = _pick([*pools.get(kind, ()), *some], SIZE)
        kept = {candidate.case.id for pool in pools.values() for candidate in pool}
        places |= {case.id: (number, place) for place, case in enumerate(cases) if case.id in kept}

    chosen: list[Case] = []
    # A kind that has fewer cases than candidate share leaves the rest to the others.
    kinds = sorted(pools, key=lambda kind: len(pools[kind]) / kind.share)
    for place, kind in enumerate(kinds):
        share = (SIZE - len(chosen)) * kind.share // sum(later.share for later in kinds[place:])
        chosen += [candidate.case for candidate in _pick(pools[kind], share)]
    yield from sorted(chosen, key=lambda case: places[case.id])


def _table(features: Sequence[Sequence[Hashable]]) -> NDArray[np.bool_]:
    """Which candidate, in a column, has which feature, in a row."""
    numbers: dict[Hashable, int] = {}
    rows = [numbers.setdefault(feature, len(numbers)) for some in features for feature in some]
    table = np.zeros((len(numbers), len(features)), bool)
    table[rows, np.repeat(np.arange(len(features)), list(map(len, features)))] = True
    return table


def _pick(candidates: list[Candidate], count: int) -> list[Candidate]:
    """Cover every needed feature, then add small cases for the wanted ones until there are `count`.

    Each step takes the case that adds most, and the cheapest of equals. A large case is taken only for a
    needed feature that no small one has.
    """
    candidates = sorted(candidates, key=lambda candidate: candidate.features.cost)
    needed, wanted = (
        _table([candidate.features.needed for candidate in candidates]),
        _table([candidate.features.wanted for candidate in candidates]),
    )
    features = np.concatenate([needed, wanted])
    is_needed = np.arange(len(features)) < len(needed)
    free, missing = (
        np.array([candidate.features.small for candidate in candidates]),
        np.ones(len(features), bool),
    )
    picked: list[int] = []

    def take(weights: NDArray[np.int64], least: int, most: int) -> None:
        gains = (weights * missing) @ features
        while len(picked) < most:
            best = int(np.argmax(gains * free))
            if not (free[best] and gains[best] >= least):
                return
            new = features[:, best] & missing
            gains -= weights[new] @ features[new]
            free[best], missing[new] = False, False
            picked.append(best)

    above_all_wanted = len(wanted) + 1
    take(np.where(is_needed, above_all_wanted, 1), above_all_wanted, len(candidates))
    while (lacking := missing & is_needed).any():
        cheapest = int(np.argmax(features[lacking].any(axis=0)))
        missing &= ~features[:, cheapest]
        picked.append(cheapest)
    while len(picked) < count and free.any():
        take(np.ones(len(features), np.int64), 1, count)
        missing[:] = True
    return [candidates[number] for number in picked]
