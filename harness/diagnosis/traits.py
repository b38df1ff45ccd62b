"""What sets failures apart from passes: the scope of an explanation, and the parts of the unexplained."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from ...conformance.registry import SUITES
from .budget import Budget
from .evidence import Evidence, Failed, Observed, interleaved, parent, without

Phrases = frozenset[str]
_MOST_TRAITS, _MOST_PARTS, _PASSES, _LIKE_PASSES = 3, 8, 400, 200
_CHANCE = 0.002
"""How seldom failures may share a trait by chance, given how many passes have it."""
_EDGES = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048, 4096, 8192)
_BLOCKS = (4, 8, 16, 32, 64, 128)
_OF_SIZE = re.compile(r"^(?:odd |even )?([MNK])(?: |$)")
_OF_TYPE = re.compile(r"^[ABD] in | on a side$")
_OF_KERNEL = re.compile(rf"{_OF_TYPE.pattern}|function| = |^[A-Z0-9_]+$")


@cache
def _size_traits(name: str, size: int) -> Phrases:
    found = {f"{'odd' if size % 2 else 'even'} {name}", *([f"{name} = {size}"] if size < 2 else [])}
    found |= {f"{name} {'>' if size > edge else '≤'} {edge}" for edge in _EDGES} - {f"{name} ≤ 1"}
    found |= {f"{name} {'≥' if size >= edge else '<'} {edge}" for edge in _EDGES[2:]}
    return frozenset(
        found | {f"{name} {'no' if size % block else 'a'} multiple of {block}" for block in _BLOCKS}
    )


def _with_sizes(seen: Observed, traits: Iterable[str]) -> Phrases:
    """Keep what the backend could see, and add the sizes that it saw."""
    is_visible, methods = seen.suite.description.is_visible, seen.methods
    own = frozenset(trait for trait in traits if not _OF_SIZE.match(trait) and is_visible(trait, methods))
    return own.union(*map(_size_traits, "MNK", seen.shape_sent or ()))


@lru_cache(maxsize=4096)
def plain_traits(seen: Observed) -> Phrases:
    """Function, types, features and sizes: all that does not depend on the data."""
    variation = seen.suite.variation
    return _with_sizes(seen, variation.kernel_traits(seen.case) if variation and seen.shape else ())


def telling(common: Mapping[str, int], passes: Sequence[Phrases]) -> list[str]:
    """Pick the traits that best tell failures from passes.

    `common` has those true of all the failures, each with the number of separate chances that it had to be
    false. A thousand failures at one K are one chance for "even K".
    """
    chosen, rest = list[str](), list(passes)
    while rest and len(chosen) < _MOST_TRAITS:
        # One more pass is taken to have each trait, so that a handful of passes prove nothing.
        shares = {trait: (sum(trait in traits for traits in rest) + 1) / (len(rest) + 1) for trait in common}
        # Of two that rule out the same passes, a type's name says most and a size least.
        sound = [
            (share, bool(_OF_SIZE.match(trait)), not _OF_TYPE.search(trait), len(trait), trait)
            for trait, share in shares.items()
            if share <= 0.8 and share ** (common[trait] - 1) <= _CHANCE
        ]
        if not sound:
            break
        chosen.append(min(sound)[-1])
        rest = [traits for traits in rest if chosen[-1] in traits]
    for trait in list(chosen):
        if sum(traits.issuperset(without(chosen, [trait])) for traits in passes) == len(rest):
            chosen.remove(trait)
    return chosen


def _common(
    failures: Sequence[Failed], describe: Callable[[Observed], Phrases], weight: int = 2
) -> dict[str, int]:
    """A failure counts `weight` times for a function or a type, since kernels do differ by those."""
    shapes = [seen.shape_sent for seen in failures if seen.shape_sent]
    sorts = len({(seen.cell, seen.shape, parent(seen.case.id)) for seen in failures})

    def chances(trait: str) -> int:
        if (size := _OF_SIZE.match(trait)) and " = " not in trait:
            return len({shape["MNK".index(size[1])] for shape in shapes})
        return 1 + (sorts - 1) * (weight if _OF_KERNEL.search(trait) else 1)

    return {trait: chances(trait) for trait in frozenset.intersection(*map(describe, failures))}


def scope_of(failures: Sequence[Failed], contrary: Sequence[Observed]) -> Phrases | None:
    """Find plain traits that all the failures have, and no contrary case."""
    if not all(seen.can_vary for seen in contrary):
        return None
    outside = list(map(plain_traits, contrary))
    scope = frozenset(telling(_common(failures, plain_traits, 8), outside))
    return None if any(scope <= traits for traits in outside) else scope


def only_with(traits: Iterable[str]) -> str:
    *first, last = sorted(traits, key=lambda trait: (bool(_OF_SIZE.match(trait)), trait)) or [""]
    return last and f"only with {', '.join(first)}{' and ' * bool(first)}{last}"


class SharedTraits:
    """Counts traits of the data too, such as "a NaN in A", as far as the budget goes."""

    def __init__(self, evidence: Evidence, budget: Budget) -> None:
        self._evidence, self._budget = evidence, budget
        self._known: dict[Observed, Phrases] = {}

    def of(self, failures: Sequence[Failed], boundary: str = "") -> list[str]:
        """Experiments that found a `boundary` in size know better what it takes, apart from the types."""
        describe, passes = self._described(failures)
        common = _common(failures, describe)
        if "passes at" in boundary:
            common = {
                each: n
                for each, n in common.items()
                if _OF_TYPE.search(each) or f"fails at {each}," in boundary
            }
        return telling(common, passes)

    def parts(self, failures: list[Failed]) -> list[list[Failed]]:
        """Split the failures, if what each part shares fits under half the passes that the whole's does."""
        describe, passes = self._described(failures)
        whole = telling(_common(failures, describe), passes)
        near = [traits for traits in passes if traits.issuperset(whole)]
        passing = Counter(trait for traits in near for trait in traits)
        parts, fitting, rest = list[list[Failed]](), set[int](), failures
        # Where few passes are like the failures, what they all share says enough.
        while 8 * len(near) > len(passes) and rest and len(parts) < _MOST_PARTS:
            failing = Counter(trait for seen in rest for trait in describe(seen))
            *_, best = max(
                (failing[trait] / len(rest) - passing[trait] / len(near), bool(_OF_TYPE.search(trait)), trait)
                for trait in failing or [""]
            )
            parts.append([seen for seen in rest if best in describe(seen)] or rest)
            shared = telling(_common(parts[-1], describe), near)
            if not shared:
                parts.pop()
                break
            fitting |= {place for place, traits in enumerate(near) if traits.issuperset(shared)}
            rest = without(rest, parts[-1])
        # Failures that share nothing stay with the others, unless every case like those others fails.
        if not parts or 2 * len(fitting) >= len(near) or (fitting and len(rest) > len(failures) // 8):
            return [failures]
        return sorted(filter(None, [*parts, rest]), key=len, reverse=True)

    def _described(self, failures: Sequence[Failed]) -> tuple[Callable[[Observed], Phrases], list[Phrases]]:
        """Give a way to describe every one of the failures, and passes that are described so."""
        # A case that computes nothing is no evidence on one that does.
        computes, cells = {bool(seen.shape) for seen in failures}, {seen.cell for seen in failures}
        own = {seen.suite for seen in failures}
        methods = {method for seen in failures if seen.can_vary for method in seen.suite.methods}
        suites = [
            name
            for name, suite in SUITES.items()
            if suite in own or (suite.variation and suite.methods & methods)
        ]
        every = [
            seen for seen in interleaved(map(self._evidence.passes, suites)) if bool(seen.shape) in computes
        ]
        passes = every[:_PASSES] + [seen for seen in every[_PASSES:] if seen.cell in cells][:_LIKE_PASSES]
        work = sum(seen.judging for seen in {*failures, *passes} - self._known.keys())
        if work > self._budget.left // 2 and all(seen.can_vary for seen in failures):
            return plain_traits, list(map(plain_traits, passes))
        self._budget.spent += work
        return self._all_traits, list(map(self._all_traits, passes))

    def _all_traits(self, seen: Observed) -> Phrases:
        if seen not in self._known:
            self._known[seen] = plain_traits(seen) | _with_sizes(
                seen, seen.suite.description.traits(seen.case)
            )
        return self._known[seen]
