"""Finding the cases most like some failures. An explanation that is too broad shows soonest there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import nsmallest
from typing import Generic

from .budget import Budget
from .evidence import Evidence, Failed, Observed, Seen, interleaved

_MOST_EXAMPLES, _LOOKALIKES, _OTHERS, _SMALLEST = 16, 600, 2000, 8
_SIZE = re.compile(r"[mnk]\d+")


def _words(seen: Observed) -> list[str]:
    """Those of its ID. A shape such as m16n8k32 is a word, and so is each of its sizes."""
    return list(dict.fromkeys([*re.split(r"[/._-]", seen.case.id), *_SIZE.findall(seen.case.id)]))


class Lookalikes(Generic[Seen]):
    def __init__(self, cases: Sequence[Seen]) -> None:
        self._cases = cases
        self._with: dict[str, list[int]] = defaultdict(list)
        for place, seen in enumerate(cases):
            for word in _words(seen):
                self._with[word].append(place)

    def of(self, failures: Sequence[Failed], budget: Budget) -> list[Seen]:
        """A word counts for more if many of the failures have it, and few of the cases."""
        examples = failures[:: 1 + len(failures) // _MOST_EXAMPLES]
        scores: Counter[int] = Counter()
        budget.spent += len(self._cases)
        for word, times in Counter(word for seen in examples for word in _words(seen)).items():
            places = self._with.get(word, [])
            if places and (rarity := (len(self._cases) // len(places)).bit_length() - 1):
                for place in places:
                    scores[place] += times * rarity
        return [self._cases[place] for place, _ in scores.most_common(_LOOKALIKES)]


class NearbyPasses:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._lookalikes = cache(lambda suite: Lookalikes(evidence.passes(suite)))

    def of(self, failures: Sequence[Failed], suites: Iterable[str], budget: Budget) -> Iterator[Observed]:
        """Give in turn passes with like IDs, with the same function and types, of their groups, and any."""
        evidence, cells, names = self._evidence, {seen.cell for seen in failures}, dict.fromkeys(suites)
        near = list(interleaved(map(evidence.passes_in, dict.fromkeys(seen.group for seen in failures))))
        others = list(interleaved(evidence.passes(suite)[:_OTHERS] for suite in names))
        same = [seen for seen in (*near, *others) if seen.cell in cells]
        alike = list(interleaved(self._lookalikes(suite).of(failures, budget) for suite in names))
        return iter(dict.fromkeys(interleaved([alike, same, near, others])))

    def smallest(self, suites: Iterable[str]) -> list[Observed]:
        passes = (seen for suite in dict.fromkeys(suites) for seen in self._evidence.passes(suite)[:_OTHERS])
        products = (seen for seen in passes if seen.can_vary and seen.size[0])
        return nsmallest(_SMALLEST, products, key=lambda seen: seen.size)
