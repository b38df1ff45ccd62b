"""Sorting the failures that no catalogued bug gives by what their outputs have in common."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from ...conformance.suite.excerpt import Excerpt
from ...conformance.suite.outcome import OTHER_ARITHMETIC, Symptom
from ...conformance.suite.record import Shape
from ..results.report import Behaviour
from .evidence import Failed, piles
from .placing import message_of
from .regions import WrongLines, best_region, where

Symptoms = Mapping[Failed, Sequence[Symptom]]
_MOST_CLUSTERS, _MOST_WORDINGS, _MOST_REGIONS = 10, 6, 3
_LEAST_SHARE = 0.2
"""In wrong values that mean nothing, fewer than this are zero, or NaN, or a neighbour's, by chance."""
_PARTICULARS = re.compile(r"\b(?:\w*\d\w*|[A-Z_]{4,})\b")
_UNSTEADY = {
    Behaviour.VARIES: "The same case gives different answers: suspect a race or uninitialised memory.",
    Behaviour.PASSES_ALONE: "A case passes alone in a fresh backend, so an earlier call left state behind.",
    Behaviour.NOT_REPRODUCED: "A case did not fail again: suspect a rare race, or state left behind.",
}
_OTHER_ORDER = "The sums are ordered or rounded otherwise than PTO's. --level portable accepts these."


@dataclass
class Sorted:
    members: list[Failed]
    explanation: str
    """Empty if the outputs show no pattern."""
    permitted: bool = False


def _wrong_lines(seen: Failed) -> WrongLines:
    excerpt, shape, sent = cast(Excerpt, seen.failure.excerpt), seen.shape, seen.shape_sent
    is_padded = shape and sent and excerpt.shape == shape[:2]
    return WrongLines.of(excerpt, cast(Shape, sent)[:2] if is_padded else excerpt.shape)


def _sentence(members: Sequence[Failed], symptoms: Symptoms, vague: bool = True) -> str:
    """Say where the wrong elements lie and what they hold, as far as that is true of every member."""
    common = set.intersection(*(set(symptoms[its]) for its in members))
    holds = next((its.text for its in symptoms[members[0]] if its in common and (vague or not its.vague)), "")
    lies = ", and in ".join(map(str, where(list(map(_wrong_lines, members)))))
    parts = [*([f"lie in {lies}"] if lies else []), *([f"hold {holds}"] if holds else [])]
    return f"The wrong elements {', and '.join(parts)}." if parts else ""


def _in_best_region(members: Sequence[Failed]) -> list[Failed]:
    results = list(map(_wrong_lines, members))
    found = filter(None, (best_region(results, axis) for axis in (0, 1)))
    region, _ = max(found, key=lambda its: its[1], default=(None, 0))
    return [its for its, lines in zip(members, results, strict=True) if region and region.holds(lines)]


def _with_commonest(members: Sequence[Failed], symptoms: Symptoms, vague: bool) -> list[Failed]:
    counts = Counter(symptom for its in members for symptom in symptoms[its] if symptom.vague == vague)
    return [its for commonest, _ in counts.most_common(1) for its in members if commonest in symptoms[its]]


def _without(members: Sequence[Failed], taken: Sequence[Failed]) -> list[Failed]:
    gone = set(taken)
    return [its for its in members if its not in gone]


def _by_region(members: list[Failed]) -> list[list[Failed]]:
    """Two bugs may write the same wrong value in different places."""
    parts, rest = list[list[Failed]](), members
    while rest and len(parts) < _MOST_REGIONS and (inside := _in_best_region(rest)):
        parts.append(inside)
        rest = _without(rest, inside)
    return [members] if rest else parts


def by_symptom(members: list[Failed], symptoms: Symptoms) -> Iterator[Sorted]:
    rest = members
    for _ in range(_MOST_CLUSTERS):
        alike, placed = _with_commonest(rest, symptoms, vague=False), _in_best_region(rest)
        taken = max(alike, placed, key=len)
        if len(taken) < (1 - _LEAST_SHARE) * len(rest):
            vague = _with_commonest(rest, symptoms, vague=True)
            taken = vague if len(taken) < _LEAST_SHARE * len(rest) or set(taken) < set(vague) else taken
        if not taken or len(taken) < _LEAST_SHARE * len(rest):
            break
        for part in _by_region(taken):
            yield Sorted(part, _sentence(part, symptoms))
        rest = _without(rest, taken)
    if rest:
        yield Sorted(rest, "")


def by_message(members: list[Failed]) -> Iterator[Sorted]:
    """Without a wrong result to read, the message is the explanation. Its numbers and types may vary."""
    worded = piles(members, lambda its: _PARTICULARS.sub("", message_of(its.failure)))
    for pile in worded if len(worded) <= _MOST_WORDINGS else [members]:
        yield Sorted(pile, message_of(min(pile, key=lambda its: its.size).failure))


def unsteady(members: list[Failed], symptoms: Symptoms, behaviour: Behaviour) -> str:
    readable = all(its in symptoms for its in members)
    seen = _sentence(members, symptoms, vague=False) if readable else ""
    return f"{_UNSTEADY[behaviour]} {seen}".strip()


def sort_out(members: list[Failed], symptoms: Symptoms) -> Iterator[Sorted]:
    """`members` are of one kind. Those with a wrong result have their symptoms."""
    read = [its for its in members if its in symptoms]
    if members[0].failure.kind == OTHER_ARITHMETIC:
        plain = [its for its in read if symptoms[its] and symptoms[its][0].permitted]
        for pile in piles(plain, lambda its: symptoms[its][0]):
            yield Sorted(pile, f"{_sentence(pile, symptoms)} --level portable accepts these.", permitted=True)
        if rest := _without(members, plain):
            yield Sorted(rest, _OTHER_ORDER, permitted=True)
        return
    for found in by_symptom(read, symptoms):
        if not found.members[0].has_symptoms:
            example = message_of(min(found.members, key=lambda its: its.size).failure)
            found.explanation = f"{found.explanation} {example}".strip()
        yield found
    yield from by_message(_without(members, read))
