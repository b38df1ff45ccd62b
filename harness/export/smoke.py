"""The smoke selection: about 200 small cases that between them touch all that the chosen cases do."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...conformance.registry import suite_of
from ...conformance.suite.offline.smoke import Features, Kind
from ...conformance.suite.record import Case

SIZE = 200
_MOST = 2000
"""Past this many cases of a suite, only a sample of each group is weighed. A larger pool is thinned."""
_SAMPLE = 48


class Candidate(NamedTuple):
    place: tuple[int, int]
    case: Case
    features: Features


def smoke(groups: Iterable[Sequence[Case]]) -> Iterator[Case]:
    """Choose among the cases, and give them in their own order. Those on an open point show nothing."""
    pools: dict[Kind, list[Candidate]] = {}
    counts: Counter[str] = Counter()
    for number, cases in enumerate(filter(None, groups)):
        suite = suite_of(cases[0].id)
        counts[suite.name] += len(cases)
        sample = range(len(cases)) if counts[suite.name] <= _MOST else _sample(len(cases), number)
        fresh = [(suite.exporter.features(cases[at]), at) for at in sample if not cases[at].open_point]
        seen = set[Hashable]()
        # Of each group, a case is worth weighing only if no cheaper one has shown all that it does.
        for features, at in sorted(fresh, key=lambda pair: (not pair[0].small, pair[0].cost)):
            pool, before = pools.setdefault(features.kind, []), len(seen)
            seen.update(features.needed, features.wanted)
            if len(seen) > before or len(pool) < SIZE:
                pool.append(Candidate((number, at), cases[at], features))
        pools = {kind: _pick(pool, SIZE) if len(pool) > _MOST else pool for kind, pool in pools.items()}

    chosen: list[Candidate] = []
    # A kind that has fewer cases than its share leaves the rest to the others.
    kinds = sorted(pools, key=lambda kind: min(len(pools[kind]), SIZE) / kind.share)
    for place, kind in enumerate(kinds):
        share = (SIZE - len(chosen)) * kind.share // sum(later.share for later in kinds[place:])
        chosen += _pick(pools[kind], share)
    yield from (candidate.case for candidate in sorted(chosen, key=lambda candidate: candidate.place))


def _sample(count: int, number: int) -> Iterable[int]:
    """Steps of the golden ratio fall in with no period of a group's order. Each group takes the next ones."""
    return (
        range(count)
        if count <= _SAMPLE
        else sorted(
            {int(step * 0.618034 % 1 * count) for step in range(number * _SAMPLE, (number + 1) * _SAMPLE)}
        )
    )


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
