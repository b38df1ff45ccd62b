"""Finding the passes that are most like some failures, from the words of their IDs."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from .evidence import Observed

_MOST_EXAMPLES = 16
_SIZE = re.compile(r"[mnk]\d+")


def _words(seen: Observed) -> list[str]:
    """A shape such as m16n8k32 is a word, and so is each of its sizes."""
    return list(dict.fromkeys([*re.split(r"[/._-]", seen.case.id), *_SIZE.findall(seen.case.id)]))


class Lookalikes:
    def __init__(self, passes: Sequence[Observed]) -> None:
        self._passes = passes
        self._with: dict[str, list[int]] = defaultdict(list)
        for place, seen in enumerate(passes):
            for word in _words(seen):
                self._with[word].append(place)

    def of(self, failures: Sequence[Observed], most: int) -> list[Observed]:
        """A word counts for more if many of the failures have it, and few of the passes."""
        examples = failures[:: 1 + len(failures) // _MOST_EXAMPLES]
        scores: Counter[int] = Counter()
        for word, times in Counter(word for seen in examples for word in _words(seen)).items():
            places = self._with.get(word, [])
            if places and (rarity := (len(self._passes) // len(places)).bit_length() - 1):
                for place in places:
                    scores[place] += times * rarity
        return [self._passes[place] for place, _ in scores.most_common(most)]
