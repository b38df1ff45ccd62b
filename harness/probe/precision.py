"""What a sum keeps: the accumulator's width and rounding, fusion, and subnormals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from ...conformance.product.datatypes import FORMATS
from ...conformance.pto.spec.messages import DataType
from ...conformance.suite.support import FULL_ACCUMULATOR_BITS
from .dots import ADDEND, Dot, DotProbe, Triple, survive
from .findings import Finding, Undetermined
from .order import random_triples

_REPEATS = 4
_LEAST_NORMAL = 2.0**-126


def _holds(dtype: DataType, *values: float) -> bool:
    return bool(FORMATS[dtype].encode(np.array(values))[1].all())


@dataclass(frozen=True)
class Width:
    bits: int
    """The fewest fraction bits that any sum kept."""
    widest: int
    where: Triple | None
    """Positions that show `bits`, the small term meeting the first. None if only the result is so narrow."""


def find_width(probe: DotProbe) -> Width:
    span = probe.high - probe.low
    triples = random_triples(probe.form.k, "width")
    lossy = [triple for triple, kept in zip(triples, survive(probe, triples), strict=True) if not kept][:32]
    kept, lost = np.zeros(len(lossy), int), np.full(len(lossy), span)
    while (lost - kept > 1).any():
        middle = (kept + lost) // 2
        survived = np.array(survive(probe, lossy, middle.tolist()))
        kept, lost = np.where(survived, middle, kept), np.where(survived, lost, middle)
    # With nothing to cancel the large term, the last rounding shows too.
    gaps = range(1, min(span, FULL_ACCUMULATOR_BITS) + 1)
    sums = probe.sums([{0: probe.term(probe.high), 1: probe.term(probe.high - gap)} for gap in gaps])
    cut = [gap - 1 for gap, got in zip(gaps, sums, strict=True) if got != 2.0**probe.high * (1 + 2.0**-gap)]
    if cut and not (kept <= cut[0]).any():
        return Width(cut[0], int(kept.max(initial=span * (not lossy))), None)
    if not lossy:
        raise Undetermined(f"at least {span} fraction bits, which is as far apart as these products get")
    plus, minus, small = lossy[int(kept.argmin())]
    if survive(probe, [(plus, small, minus), (minus, small, plus)]) == [False, True]:
        plus, minus = minus, plus
    return Width(int(kept.min()), int(kept.max()), (plus, minus, small))


def width_finding(width: Width) -> Finding:
    text = f"{width.bits} fraction bits"
    if width.where is None:
        text += " in the result, and more while summing"
    elif width.widest > width.bits:
        text += f", and up to {width.widest} in some steps"
    return Finding(width.bits, text)


_OFFSETS = ((-2, 1.0), (-1, 1.0), (-1, 1.5), (0, 1.5), (-2, -1.0), (-1, -1.5))
"""1/4, 1/2, 3/4, 3/2, −1/4 and −3/4 of a unit in the last place, as exponent and significand."""
_NEAREST_EVEN, _DOWN, _UP = (0, 0, 1, 2, 0, -1), (0, 0, 0, 1, -1, -1), (1, 1, 1, 2, 0, 0)
_MODES = {
    # How many units each offset moves an even number's magnitude: a positive number's, then a negative's.
    _NEAREST_EVEN * 2: Finding("nearest-even", "to nearest, ties to even"),
    (0, 1, 1, 2, 0, -1) * 2: Finding("nearest-away", "to nearest, ties away from zero"),
    (0, 1, 1, 2, 0, -1, 0, 0, 1, 1, 0, -1): Finding("nearest-up", "to nearest, ties toward +infinity"),
    _DOWN * 2: Finding("toward-zero", "toward zero"),
    _DOWN + _UP: Finding("down", "toward −infinity"),
    _UP + _DOWN: Finding("up", "toward +infinity"),
    (1, 1, 1, 1, -1, -1) * 2: Finding("odd", "to odd"),
    (0, 0, 0, 1, 0, -1) * 2: Finding("toward-zero", "toward zero, from terms truncated one bit lower"),
    (0, 0, 0, 1, 0, 0) * 2: Finding("truncated-terms", "terms are aligned to the largest and truncated"),
}


def find_rounding(probe: DotProbe, width: Width) -> Finding:
    unit = probe.high - width.bits
    if unit - 2 < probe.low or width.bits < 2:
        raise Undetermined("these products cannot make a quarter of the accumulator's last place")
    plus, minus, small = width.where or (0, None, 1)
    trials = [(sign, *offset) for sign in (1, -1) for offset in _OFFSETS]
    dots = [
        {plus: probe.term(probe.high, 1.5 * sign), small: probe.term(unit + exponent, significand * sign)}
        | ({} if minus is None else {minus: probe.term(probe.high, -1.5 * sign)})
        for sign, exponent, significand in trials
    ]
    rest = 1.5 * 2.0**probe.high if minus is None else 0.0
    seen = {
        tuple(
            (got * sign - rest) / 2.0**unit
            for got, (sign, _, _) in zip(probe.sums(dots), trials, strict=True)
        )
        for _ in range(_REPEATS)
    }
    if len(seen) > 1:
        raise Undetermined("the same sum is not always rounded the same way")
    moves = seen.pop()
    for pattern, mode in _MODES.items():
        if pattern == moves:
            return mode
    shown = ", ".join(f"{move + 0.0:g}" for move in moves[: len(_OFFSETS)])
    raise Undetermined(
        f"no usual mode turns 1/4, 1/2, 3/4, 3/2, −1/4 and −3/4 of the last place into {shown}"
    )


def find_fusion(probe: DotProbe, width: Width | None, pairs: Sequence[tuple[int, int]]) -> Finding:
    """Take from a product all of it that the accumulator holds, and see whether the rest is left.

    `pairs` are positions that may be added to each other directly.
    """
    bits = min(width.bits, FULL_ACCUMULATOR_BITS) if width and width.where else FULL_ACCUMULATOR_BITS
    left, right = probe.form.left, probe.form.right
    for u in sorted(range(1, bits + 1), key=lambda u: abs(2 * u - bits - 1)):
        a, b, rest = 1 + 2.0**-u, 1 + 2.0 ** (u - bits - 1), 2.0 ** -(bits + 1)
        if _holds(left, a, rest - a * b) and _holds(right, b) and a * b < 2:
            break
    else:
        raise Undetermined(f"these products fit in {bits} fraction bits, so it does not show")
    ordered = [pair for positions in pairs for pair in permutations(positions)]
    sums = probe.sums([{first: (rest - a * b, 1.0), second: (a, b)} for first, second in ordered])
    if rest in sums:
        return Finding(True, "yes: products are added unrounded")
    if not set(sums) <= {0.0, 2 * rest, -2 * rest}:
        raise Undetermined("a product is off by more than one rounding; the inputs may be narrowed")
    return Finding(False, "no: products lose their low bits before they are added")


def _flushed(probe: DotProbe, trials: dict[str, Dot]) -> dict[str, bool]:
    """Tell for each dot product whether it is flushed."""
    flushed: dict[str, bool] = {}
    for (name, dot), got in zip(trials.items(), probe.sums(list(trials.values())), strict=True):
        exact = sum(a * b for a, b in dot.values())
        if got not in (0, exact):
            raise Undetermined(f"{name} gave {got:g}, which is neither {exact:g} nor zero")
        flushed[name] = got == 0
    return flushed


def _subnormals(flushed: dict[str, bool]) -> Finding:
    if not any(flushed.values()):
        return Finding("kept", "kept")
    lost, kept = (" and ".join(name for name in flushed if flushed[name] is gone) for gone in (True, False))
    return Finding("flushed", f"flushed in {lost}; kept in {kept}" if kept else "flushed")


def subnormal_inputs(probe: DotProbe) -> Finding:
    left, right = (FORMATS[dtype].min_normal / 2 for dtype in (probe.form.left, probe.form.right))
    # A large partner keeps the product itself normal.
    a, b = probe.term(probe.high)
    return _subnormals(_flushed(probe, {"A": {0: (left, b)}, "B": {0: (a, right)}}))


def subnormal_results(probe: DotProbe, with_c: DotProbe | None) -> Finding:
    flushed: dict[str, bool] = {}
    root = 2.0**-63
    if _holds(probe.form.left, root) and _holds(probe.form.right, root):
        trials: dict[str, Dot] = {
            "products": {0: (root / 2, root)},
            "sums": {0: (1.5 * root, root), 1: (-root, root)},
        }
        flushed |= _flushed(probe, trials)
    if with_c:
        flushed |= _flushed(with_c, {"C": {ADDEND: (_LEAST_NORMAL, 0.5)}})
    if not flushed:
        raise Undetermined("without C, these products are never that small")
    return _subnormals(flushed)
