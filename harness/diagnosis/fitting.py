"""Choosing the hypothesis that reproduces the most failures, and would have failed no pass in its scope."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, cast

from ...conformance.numerics.formats import Values
from ...conformance.suite.record import Shape
from ..results.report import Misread
from . import hypotheses
from .budget import SECOND, Budget, OutOfWork
from .evidence import Failed, Observed, shuffled, without
from .hypotheses import Hypothesis
from .likeness import NearbyPasses
from .matching import ENOUGH_ELEMENTS, Match, differs, match, slack, wrong_elements
from .traits import Phrases, plain_traits, scope_of

_SAMPLE, _FINALISTS, _PASSES = 32, 4, 200
FEWEST_FOR_A_RULE = 4
"""Fewer failures than this share some scope by chance, and show nothing of other cases."""
_MODEST = SECOND // 50
"""The most work in a case on which many hypotheses are tried."""


class Fit(NamedTuple):
    hypothesis: Hypothesis
    scope: Phrases
    reproduced: list[Failed]
    untried: list[Failed]


def _predicted(hypothesis: Hypothesis, seen: Observed) -> tuple[Values, Values]:
    """Give the result, and its slack."""
    result, number = hypothesis.predict(seen), seen.values.number
    if number.is_integer:
        result = (result - number.lowest) % 2.0**number.bits + number.lowest
    return result, slack(seen, result, seen.values.term_sizes)


def reproduces(hypothesis: Hypothesis, seen: Failed) -> bool:
    result, room = _predicted(hypothesis, seen)
    wrong = differs(result, seen.values.right, room) if hypothesis.complete else None
    return match(seen, result, room, wrong) is Match.CLOSE


def acts(hypothesis: Hypothesis, seen: Observed) -> bool:
    result, room = _predicted(hypothesis, seen)
    return bool(differs(result, seen.values.right, room).any())


class Fitting:
    def __init__(self, nearby: NearbyPasses, budget: Budget) -> None:
        self._nearby, self._budget = nearby, budget
        self._last: Observed | None = None

    def best(self, part: Sequence[Failed], failures: Sequence[Failed], misread: Misread | None) -> Fit | None:
        """Propose hypotheses from one part of the failures, and try the best on them all."""
        modest = sorted((seen for seen in part if seen.judging <= _MODEST), key=lambda seen: seen.size)
        modest = modest or [min(part, key=lambda seen: seen.size)]
        examples = list(dict.fromkeys(modest[place * (len(modest) - 1) // 3] for place in range(3)))
        # Rules that agree on small cases differ where a size is large.
        longest = (max(modest, key=lambda seen: cast(Shape, seen.shape)[axis]) for axis in (2, 1, 0))
        sample = list(dict.fromkeys([*examples, *longest, *shuffled(modest)]))[:_SAMPLE]
        with contextlib.suppress(OutOfWork):
            proposed = {each.words: each for each in self._proposed(examples, misread)}.values()
            for complete in (True, False):
                for hypothesis in self._leading(
                    [each for each in proposed if each.complete is complete], sample
                ):
                    if fit := self._fit(hypothesis, sample, failures):
                        return fit
        return None

    def _reproduces(self, hypothesis: Hypothesis, seen: Failed) -> bool:
        self._charge(seen)
        return reproduces(hypothesis, seen)

    def _acts(self, hypothesis: Hypothesis, seen: Observed) -> bool:
        self._charge(seen)
        return acts(hypothesis, seen)

    def _charge(self, seen: Observed) -> None:
        self._budget.spend(100 + seen.judging // 12 + (seen is not self._last) * seen.judging // 2)
        self._last = seen

    def _proposed(self, examples: Sequence[Failed], misread: Misread | None) -> Iterator[Hypothesis]:
        """Give those that reproduce the failure from which they come."""
        for seen in examples:
            proposed: list[Iterable[Hypothesis]] = [hypotheses.miscounts(seen)]
            if seen is examples[0]:
                proposed += [hypotheses.from_misread(misread) if misread else (), hypotheses.layouts(seen)]
            for words, alter in hypotheses.alterations(seen):
                if self._reproduces(anywhere := hypotheses.holding(words, alter), seen):
                    proposed.insert(-1, [anywhere, *hypotheses.located(words, alter, seen)])
            yield from (each for each in chain(*proposed) if self._reproduces(each, seen))

    def _leading(self, proposed: Sequence[Hypothesis], sample: Sequence[Failed]) -> list[Hypothesis]:
        """One that falls two failures behind is dropped. Of equals, the shortest in words comes first."""
        scores = dict.fromkeys(proposed, 0)
        for seen in sample:
            scores = {each: score + self._reproduces(each, seen) for each, score in scores.items()}
            best = max(scores.values(), default=0)
            scores = {each: score for each, score in scores.items() if score >= best - 1}
        return sorted(scores, key=lambda each: (-scores[each], len(each.words)))[:_FINALISTS]

    def _fit(
        self, hypothesis: Hypothesis, sample: Sequence[Failed], failures: Sequence[Failed]
    ) -> Fit | None:
        hits = [seen for seen in sample if self._reproduces(hypothesis, seen)]
        if sum(len(wrong_elements(seen)[0]) for seen in hits) < ENOUGH_ELEMENTS:
            return None
        if hypothesis.complete:
            scope = self._scope(hypothesis, hits, without(sample, hits))
        else:
            scope = frozenset() if 2 * len(hits) > len(sample) else None
        if scope is None or (scope and len(hits) < FEWEST_FOR_A_RULE):
            return None
        rest = [seen for seen in without(failures, sample) if scope <= plain_traits(seen)]
        allowance, untried = self._budget.spent + self._budget.left // 2, []
        for seen in sorted(rest, key=lambda seen: seen.judging):
            if self._budget.spent + seen.judging > allowance:
                untried.append(seen)
            elif self._reproduces(hypothesis, seen):
                hits.append(seen)
        return Fit(hypothesis, scope, hits, untried)

    def _scope(self, hypothesis: Hypothesis, hits: list[Failed], others: list[Failed]) -> Phrases | None:
        """Leave out the passes that it would fail, and the failures to which it would give other values."""
        missed = [seen for seen in others if self._acts(hypothesis, seen)]
        nearby = self._nearby.of(hits, (seen.suite.name for seen in hits), self._budget)
        suites = {seen.suite for seen in hits}
        # The smallest products often take a path of their own.
        passes = (
            seen
            for seen in chain(self._nearby.smallest(seen.suite.name for seen in hits), nearby)
            if seen.suite in suites and seen.can_vary and seen.judging <= _MODEST
        )
        contrary = list(
            islice((seen for seen in islice(passes, _PASSES) if self._acts(hypothesis, seen)), _SAMPLE)
        )
        if (scope := scope_of(hits, [*contrary, *missed])) is None and 8 * len(missed) <= len(hits):
            return scope_of(hits, contrary)  # another bug may meet it in a few
        return scope
