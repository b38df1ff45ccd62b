"""Finding which products a backend takes, from those that it calls unsupported.

A wrong answer, a fault and a crash all count as taking the product, so that no bug is declared away.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from ...adapters.contract import Unsupported
from ...conformance.product.datatypes import FORMATS
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import plain
from ...conformance.pto.matmul.legality import problem
from ...conformance.pto.spec.messages import DataType, Function, Operation
from ...conformance.pto.spec.revisions import revision_named
from ...conformance.pto.spec.rules import FUNCTIONS, Placement, legal_pairs
from ...conformance.suite.support import SCOPE_FIELDS, UNLIMITED, Support
from .target import Target

Pair = tuple[DataType, DataType]
_SHAPES = ((1, 1, 1), (16, 16, 64), (32, 32, 128), (96, 96, 384), (128, 128, 256))
"""A kernel with any usual block sizes or limits takes one of these."""
_LARGEST = 8192
_GEMV = 16  # the bit of a function's number
_FIELDS = [
    name
    for name in SCOPE_FIELDS
    if name in ("functions", "types", "pairs", "placements") or name.startswith(("max_", "multiple_"))
]


@dataclass
class _Finder:
    target: Target
    refused: bool = False
    """The backend refused something inside its declaration."""

    def takes(self, form: Form) -> bool | None:
        """None if it cannot be asked, since no tiles hold the form."""
        target, form = self.target, replace(form, revision=revision_named(self.target.revision))
        logical = Operation.method in target.methods
        if not logical and problem(form):
            return None
        scope, sizes = target.scope(form), (form.m, form.n, form.k)
        if scope is None or scope.padded(*sizes) != sizes:
            return False
        taken = not isinstance(target.ask(form, [plain(form)])[1][0], Unsupported)
        self.refused |= not taken
        return taken

    def taken(self, function: Function, pair: Pair) -> Form | None:
        places = [Placement.LOCAL] if Operation.method in self.target.methods else Placement
        forms = (
            Form(function, *pair, 1 if FUNCTIONS[function].gemv else m, n, k, placement)
            for placement in places
            for m, n, k in _SHAPES
        )
        return next(filter(self.takes, dict.fromkeys(forms)), None)

    def forms(self) -> Iterator[Form]:
        """Give one form for each function and pair that it takes."""
        for function in FUNCTIONS:
            pairs = legal_pairs(function)
            same = {left: self.taken(function, (left, left)) for left, right in pairs if left is right}
            yield from filter(None, same.values())
            # Shapes are tried in full only where one could be the reason: mixed pairs are many.
            known = next(filter(None, same.values()), None)
            usual = known or Form(function, *pairs[0], 1 if FUNCTIONS[function].gemv else 16, 16, 64)
            for left, right in pairs:
                if left is not right and self.takes(
                    form := replace(same.get(left) or usual, left=left, right=right)
                ):
                    yield form

    def sizes(self, form: Form) -> dict[str, Any]:
        """Give the multiples and the largest sizes, each found with the other two sizes as in the form."""
        fields = {}
        for name in "nk" if FUNCTIONS[form.function].gemv else "mnk":
            size = getattr(form, name)

            def refuses(value: int, name: str = name) -> bool:
                return self.takes(replace(form, **{name: value})) is False

            divisors = (each for each in range(1, size) if size % each == 0)
            step = next((each for each in divisors if not (refuses(each) or refuses(size - each))), size)
            larger = range(size, _LARGEST + 1, step)
            # Tiles end before the largest size does, so look for a refusal on the way up.
            doubled = (min(2**power, len(larger)) - 1 for power in range(1, len(larger).bit_length() + 1))
            if (refusal := next((each for each in doubled if refuses(larger[each])), None)) is not None:
                fields[f"max_{name}"] = larger[bisect_left(larger, True, 1, refusal, key=refuses) - 1]
            if step > 1:
                fields[f"multiple_{name}"] = step
        return fields

    def placements(self, form: Form) -> tuple[str, ...] | None:
        if Operation.method in self.target.methods:
            return None
        answers = {
            each.value: self.takes(replace(form, n=max(form.n, 2), k=max(form.k, 2), placement=each))
            for each in Placement
        }
        return (
            tuple(each for each in answers if answers[each] is not False)
            if False in answers.values()
            else None
        )


def _types_or_pairs(functions: frozenset[Function], pairs: set[Pair]) -> dict[str, Any]:
    types = {dtype for pair in pairs for dtype in pair}
    legal = {pair for function in functions for pair in legal_pairs(function)}
    if pairs == legal:
        return {}
    if pairs == {pair for pair in legal if types.issuperset(pair)}:
        return {"types": tuple(dtype.name for dtype in sorted(types))}
    return {"pairs": tuple((left.name, right.name) for left, right in sorted(pairs))}


def _scopes(finder: _Finder, forms: list[Form]) -> list[Support]:
    by_pair: dict[Pair, list[Form]] = {}
    for form in forms:
        by_pair.setdefault((form.left, form.right), []).append(form)
    # Limits are measured once for each width of A and shape that it took: large products cost the most.
    measured: dict[object, Support] = {}
    by_left: dict[DataType, Support] = {}
    for own in sorted(by_pair.values(), key=lambda each: each[0].left is not each[0].right):
        form = own[0]
        sort = FORMATS[form.left].bits, form.is_float, form.m, form.n, form.k
        if form.left not in by_left:
            if sort not in measured:
                measured[sort] = Support(placements=finder.placements(form), **finder.sizes(form))
            by_left[form.left] = measured[sort]
    by_function: dict[tuple[Support, Function], set[Pair]] = {}
    for form in forms:
        limits = by_left[form.left]
        # A TGEMV that is padded to several rows reaches the backend as its TMATMUL.
        for function in {
            form.function,
            Function(form.function | _GEMV if limits.multiple_m else form.function),
        }:
            by_function.setdefault((limits, function), set()).add((form.left, form.right))
    alike: dict[tuple[Support, frozenset[Pair]], set[Function]] = {}
    for (limits, function), pairs in by_function.items():
        alike.setdefault((limits, frozenset(pairs)), set()).add(function)
    return [
        replace(
            limits,
            functions=None
            if len(functions) == len(FUNCTIONS)
            else tuple(each.name for each in sorted(functions)),
            **_types_or_pairs(frozenset(functions), set(pairs)),
        )
        for (limits, pairs), functions in alike.items()
    ]


def find_scope(target: Target) -> Support | None:
    """Give the declaration narrowed to what the backend takes; None if it takes all of it, or nothing."""
    finder = _Finder(target)
    forms = list(finder.forms())
    scopes = _scopes(finder, forms)
    with_c = (each for each in forms if FUNCTIONS[each.function].cscale and each.is_float)
    cscale = all(finder.takes(replace(each, cscale=True)) for each in list(with_c)[:1])
    if not (finder.refused and scopes):
        return None
    only = scopes[0] if len(scopes) == 1 else UNLIMITED
    fields = {name: getattr(only, name) for name in _FIELDS}
    fields |= {"cscale": cscale, "any_of": tuple(scopes) if len(scopes) > 1 else None}
    return replace(target.support, **fields)
