"""Ways to get a product wrong that need no catalogue. Each can be run on any case.

They are proposed from a failure's wrong elements, or from an element that an experiment saw misread. Most
proposals are wrong, and it is `fitting` that tests them.
"""

from collections.abc import Callable, Iterator
from itertools import permutations, product
from typing import NamedTuple, cast

import numpy as np

from ...conformance.numerics.formats import Values
from ...conformance.suite.excerpt import Excerpt, Mask
from ...conformance.suite.record import Shape
from ...conformance.suite.variation import CaseValues
from ..results.report import Misread
from .evidence import Failed, Observed
from .matching import same, wrong_elements
from .regions import BLOCKS, EVERYWHERE, Index, Move, Region, first_run, moves, regions, spans_around

Alteration = Callable[[CaseValues], Values]
_PANELS = (0, 1, *BLOCKS[:10])
"""Widths. 0 stands for the whole side."""
_LANE = {"A": "row", "B": "column"}
_MOST_SOURCES = 3


class Hypothesis(NamedTuple):
    words: str
    predict: Callable[[Observed], Values]
    complete: bool = True
    """It says which elements are wrong, and not only what they hold."""


def _mask(region: Region, seen: Observed, axis: int) -> Mask:
    size, sent = (cast(Shape, shape)[axis] for shape in (seen.shape, seen.shape_sent))
    return region.holds(np.arange(size), sent)


def _sum(values: CaseValues, a: Values | None, b: Values | None, addends: int = 1) -> Values:
    total = np.matmul(cast(Values, a), cast(Values, b)) + (addends * values.addend if addends else 0)
    return np.asarray(np.maximum(total, 0) if values.relu else total).reshape(values.right.shape)


def _taken(matrix: Values, index: Index, axis: int) -> Values:
    """What lies outside is taken to be zero."""
    inside = (index >= 0) & (index < matrix.shape[axis])
    return np.where(inside if axis == -1 else inside[:, None], matrix.take(index, axis, mode="clip"), 0)


def _narrowed(right: Values, bits: int, to_integer: Callable[[Values], Values]) -> Values:
    unit = np.frexp(right)[1] - 1 - bits
    return np.asarray(np.ldexp(to_integer(np.ldexp(right, -unit)), unit))


def _constant(value: Callable[[CaseValues], float]) -> Alteration:
    return lambda values: np.full(values.right.shape, value(values), np.float64)


def alterations(seen: Failed) -> Iterator[tuple[str, Alteration]]:
    """Give what the wrong elements may hold, in words that can follow "hold"."""
    values, (places, theirs) = seen.values, wrong_elements(seen)
    got, right = float(theirs[0]), float(values.right.ravel()[places[0]])
    if values.unwritten is not None:
        yield "what D held before, so they were never written", _constant(lambda v: v.unwritten or 0)
    if values.number.signed:
        yield "the least value of D's type", _constant(lambda v: v.number.lowest)
    yield "the greatest value of D's type", _constant(lambda v: v.number.largest)
    word = f"{got:.10g} (0x{cast(Excerpt, seen.failure.excerpt).words[0]:X})"
    yield "NaN" if np.isnan(got) else word if got else "zero", _constant(lambda _: got)
    yield "the right value negated", lambda v: -v.right
    if np.isfinite(power := np.rint(np.log2(np.abs(np.divide(got, right))))) and power:
        yield f"the right value times 2^{power:.0f}", lambda v: v.right * 2.0**power
    if np.isfinite(top := np.rint(np.log2(abs(got)))) and values.number.is_integer:
        yield f"the right value saturated at 2^{top:.0f}", lambda v: np.clip(v.right, -(2**top), 2**top - 1)
    if np.isfinite(theirs).all():
        whole = int(np.bitwise_or.reduce(np.ldexp(np.abs(np.frexp(theirs)[0]), 53).astype(np.int64)))
        bits = 53 - (whole & -whole).bit_length()
        yield f"the right value rounded to {bits} fraction bits", lambda v: _narrowed(v.right, bits, np.rint)
        yield f"the right value cut to {bits} fraction bits", lambda v: _narrowed(v.right, bits, np.trunc)
    if name := values.addend_name:
        yield f"the sum without {name}", lambda v: _sum(v, v.a, v.b, 0) if v.addend_name == name else v.right
        yield (
            f"the sum with {name} twice",
            lambda v: _sum(v, v.a, v.b, 2) if v.addend_name == name else v.right,
        )
    if np.isfinite(got) and got:  # zeros and infinities lie all over a result
        yield from _misplaced(values.right, places[0], got)


def _misplaced(right: Values, place: int, got: float) -> Iterator[tuple[str, Alteration]]:
    def moved(move: Move, axis: int) -> Alteration:
        return lambda v: _taken(
            v.right, move.source(np.arange(v.right.shape[axis]), v.right.shape[axis]), axis
        )

    row, column = divmod(place, right.shape[1])
    for line, axis, own, others in (("row", -2, row, right[:, column]), ("column", -1, column, right[row])):
        for source in np.flatnonzero(np.isclose(others, got, 2.0**-16, 0))[:_MOST_SOURCES].tolist():
            for move in moves(line[0], own, source, len(others)) if source != own else ():
                yield f"the right value of {line} {move.formula}", moved(move, axis)
    yield "the right result, stored column by column", lambda v: v.right.T.reshape(v.right.shape)


def holding(words: str, alter: Alteration) -> Hypothesis:
    return Hypothesis(f"The wrong elements hold {words}.", lambda seen: alter(seen.values), complete=False)


def located(words: str, alter: Alteration, seen: Failed) -> Iterator[Hypothesis]:
    """Give the places at which results may hold this, going by where this one is wrong."""

    def at(rows: Region, columns: Region) -> Hypothesis:
        def predict(other: Observed) -> Values:
            right = other.values.right
            inside = np.resize(_mask(rows, other, 0), len(right))[:, None] & _mask(columns, other, 1)
            return np.where(inside, alter(other.values), right)

        where = ", and in ".join(filter(None, [rows.words, columns.words]))
        return Hypothesis(f"The wrong elements {f'lie in {where}, and ' * bool(where)}hold {words}.", predict)

    excerpt, sent = cast(Excerpt, seen.failure.excerpt), cast(Shape, seen.shape_sent)
    guesses = []
    for axis, (line, bits) in enumerate((("row", excerpt.row_bits), ("column", excerpt.column_bits))):
        first, stop = first_run(bits)
        spans = [(first, sent[axis] if stop == excerpt.shape[axis] else stop)]
        guesses.append(
            [EVERYWHERE, *([] if spans == [(0, sent[axis])] else regions(line, spans, sent[axis]))]
        )
    return (at(*pair) for pair in product(*guesses))


def _counted(region: Region, times: int) -> Hypothesis:
    def predict(seen: Observed) -> Values:
        values, inside = seen.values, _mask(region, seen, 2)
        a, b = cast(Values, values.a), cast(Values, values.b)
        return _sum(
            values, np.where(inside, times * a if times else 0, a), np.where(inside[:, None], times and b, b)
        )

    return Hypothesis(
        f"For {region.words}, the products are {'counted twice' if times else 'left out'}.", predict
    )


def miscounts(seen: Failed) -> Iterator[Hypothesis]:
    """Try the start, the end and the one term of the sum that come nearest to the error."""
    values, (places, theirs), (m, n, k) = seen.values, wrong_elements(seen), cast(Shape, seen.shape)
    if values.a is None or values.b is None:
        return
    yield _counted(EVERYWHERE._replace(words="every k"), 2)
    if k < 2:
        return
    matrices, rows, columns = np.unravel_index(places, (len(values.right) // m, m, n))
    a, b = (
        np.broadcast_to(side, (len(values.right) // m, *side.shape[-2:])) for side in (values.a, values.b)
    )
    terms, error = (a[matrices, rows] * b[matrices, :, columns]).T, theirs - values.right.ravel()[places]
    heads = np.cumsum(terms, axis=0)
    for times in (0, 2):
        head, tail, term = (
            int(np.abs((times - 1) * sums - error).sum(axis=1).argmin())
            for sums in (heads[:-1], heads[-1] - heads[:-1], terms)
        )
        sent = cast(Shape, seen.shape_sent)[2]
        spans = [(tail + 1, sent), (0, head + 1), (term, term + 1), (0, 1), (1, 2)]
        yield from (_counted(region, times) for region in regions("k", spans, sent))


def _misreading(words: str, side: str, read: Callable[[Values, Observed], Values]) -> Hypothesis:
    """`read` takes and gives the side with K along its rows, as A is."""

    def predict(seen: Observed) -> Values:
        a, b = cast(Values, seen.values.a), cast(Values, seen.values.b)
        sides = (read(a, seen), b) if side == "A" else (a, read(b.swapaxes(-1, -2), seen).swapaxes(-1, -2))
        return _sum(seen.values, *sides)

    return Hypothesis(words[0].upper() + words[1:], predict)


def _in_layout(
    words: str, side: str, stored: int, address: Callable[[Index, Index, int, int], Index]
) -> Hypothesis:
    """The side lies in panels `stored` wide. The address read comes of the lane, k and their two sizes."""

    def read(matrix: Values, seen: Observed) -> Values:
        sent = cast(Shape, seen.shape_sent)
        lane, k = np.ogrid[: matrix.shape[-2], : matrix.shape[-1]]
        sizes = sent[side == "B"], sent[2]
        memory = np.zeros((*matrix.shape[:-2], (sizes[0] + stored) * sizes[1]))
        memory[..., _panels(stored)(lane, k, *sizes)] = matrix
        return _taken(memory, address(lane, k, *sizes).ravel(), -1).reshape(matrix.shape)

    return _misreading(words, side, read)


def _panels(width: int) -> Callable[[Index, Index, int, int], Index]:
    return lambda lane, k, lanes, depth: (
        lane // (width or lanes) * (width or lanes) * depth + k * (width or lanes) + lane % (width or lanes)
    )


def layouts(seen: Failed) -> Iterator[Hypothesis]:
    for side, (stored, read) in product("BA" if seen.values.a is not None else "", permutations(_PANELS, 2)):
        plain = dict(zip((0, 1) if side == "B" else (1, 0), ("row by row", "column by column"), strict=True))
        ways = [plain.get(width, f"in panels {width} wide") for width in (read, stored)]
        words = (
            f"it lay {ways[0]}, not {ways[1]}"
            if min(stored, read) < 2
            else f"its panels were {read} wide, not {stored}"
        )
        yield _in_layout(f"{side} is read as if {words}.", side, stored, _panels(read))


def _moved(side: str, axis: int, move: Move, region: Region) -> Hypothesis:
    """`axis` is M's, N's or K's."""

    def read(matrix: Values, seen: Observed) -> Values:
        along = -1 if axis == 2 else -2
        own = np.arange(matrix.shape[along])
        source = move.source(own, cast(Shape, seen.shape_sent)[axis])
        return _taken(matrix, np.where(_mask(region, seen, axis), source, own), along)

    line = _LANE["A" if side == "B" else "B"] if axis == 2 else _LANE[side]
    shift = f"{abs(move.step)} {line}{'s' * (abs(move.step) > 1)} {'late' if move.step > 0 else 'early'}"
    how = shift if move.step else f"at {line} {move.formula}"
    return _misreading(f"{f'for {region.words}, ' * bool(region.words)}{side} is read {how}.", side, read)


def from_misread(misread: Misread) -> Iterator[Hypothesis]:
    side, shape, wanted, used = misread.operand, misread.shape, misread.wanted, misread.used
    if side not in _LANE:
        return
    if misread.times != 1:
        yield from (
            _counted(region, misread.times) for region in regions("k", spans_around(misread.k), shape[2])
        )
        return
    for axis, own, source in zip((0, 2) if side == "A" else (2, 1), wanted, used, strict=True):
        if own != source and same(np.array(wanted), np.array(used)).any():
            line = ("row", "column", "k")[axis]
            places = [EVERYWHERE, *regions(line, spans_around(own), shape[axis])]
            yield from (
                _moved(side, axis, *pair)
                for pair in product(moves(line[0], own, source, shape[axis]), places)
            )
    width = shape[2] if side == "A" else shape[1]
    if wanted[0] and not (stride := divmod(used[0] * width + used[1] - wanted[1], wanted[0]))[1]:
        yield _in_layout(
            f"{side} is read as if its rows were {stride[0]} elements apart.",
            side,
            int(side == "A"),
            lambda lane, k, *_: lane * stride[0] + k if side == "A" else k * stride[0] + lane,
        )
