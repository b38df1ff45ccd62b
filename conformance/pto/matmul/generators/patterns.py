"""Short dot products, each worked out to tell two ways of summing apart, in every type that can hold it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import inf, isnan, ldexp, nan

import numpy as np

from ....numerics.rng import Stream
from ....product.datatypes import FORMATS
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ...spec.messages import DataType, Function, Role
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, inputs
from ..form import Form
from .data import SIDES, codes_of, exponent_of, plain, scale_codes
from .recipe import Recipe, fixed

Term = tuple[float, float]
_SHIFTS = np.array(sorted(range(-170, 171), key=abs), np.int32)
_TOTALS = range(-40, 41)
_ULP, _TOP, _LEAST = 2.0**-23, 2.0**24, 2.0**-149
_ODD_NANS = 0x7F812345, 0xFFC54321
_MAX = (2 - _ULP) * 2.0**127


@dataclass(frozen=True)
class Pattern:
    note: str
    terms: tuple[Term, ...]
    c: float | None = None
    """A function without C takes it as its first product."""
    bias: float | None = None
    """If set, only functions with a bias take the pattern."""
    pinned: bool = False
    """The pattern depends on FP32's range, so it cannot be scaled to suit a type."""


def _each(*values: float) -> tuple[Term, ...]:
    return tuple((value, 1.0) for value in values)


PATTERNS = {
    "tie-down": Pattern("A tie rounds down to the even neighbour.", _each(1), _TOP),
    "tie-up": Pattern("A tie rounds up to the even neighbour.", _each(2, 1), _TOP),
    "above-tie": Pattern("Just over half an ulp rounds up.", _each(1.5), _TOP),
    "below-tie": Pattern("Just under half an ulp rounds down.", _each(0.75), _TOP),
    "borrow": Pattern("Below a power of two the spacing halves.", _each(-0.75), _TOP),
    "small-steps": Pattern(
        "Each step rounds: C comes first, and the sum is no wider than FP32.", _each(1, 1), _TOP
    ),
    "large-last": Pattern("Small terms that come first add up before the large one.", _each(1, 1, _TOP)),
    "lost-and-cancelled": Pattern("A term lost to rounding stays lost.", _each(1, -_TOP), _TOP),
    "last-bit-kept": Pattern("The sum keeps all 24 bits.", _each(1, -_TOP / 2), _TOP / 2),
    "long-stall": Pattern("No block of terms is summed apart.", _each(*[0.5] * 32), _TOP),
    "sticky": Pattern("A low bit of the product, 2^-14, breaks a tie.", ((145 / 128, 113 / 128),), _TOP),
    "far-sticky": Pattern("So does one of 2^-33.", ((1 + 2.0**-11, 1 - 2.0**-11 + 2.0**-22),), _TOP),
    "fused": Pattern("The product is not rounded before it is added.", ((1 + _ULP, 1.5),), -1.5),
    "double-rounding": Pattern(
        "Adding in float64 and narrowing makes a false tie.", (*_each(2), (1 + _ULP, 1 - _ULP)), _TOP
    ),
    "tie-in-product": Pattern(
        "A tiny sum breaks the tie in a wide product.", ((1 + 3 * _ULP, 1.5),), 2.0**-60
    ),
    "bias-last": Pattern("Bias is added after all products.", _each(1, 1), bias=_TOP),
    "bias-rounds-apart": Pattern("The sum is rounded before bias is added.", _each(_TOP, 1), bias=1.0),
    "bias-tie": Pattern("Adding bias rounds ties to even.", _each(1), bias=_TOP + 2),
    "bias-subnormal": Pattern("A subnormal bias is kept.", _each(0.0), bias=3 * _LEAST, pinned=True),
    "bias-nan": Pattern("A NaN bias gives the canonical NaN.", _each(1), bias=nan),
    "bias-infinity": Pattern("Opposite infinities in sum and bias give NaN.", _each(inf), bias=-inf),
    "bias-zero": Pattern("The sum starts from +0, so a bias of −0 leaves +0.", ((0.0, -1.0),), bias=-0.0),
    "zero-product": Pattern("The sum starts from +0, not from the first product.", ((0.0, -1.0),)),
    "zero-c": Pattern("−0 + −0 is −0.", ((0.0, -1.0),), -0.0),
    "zero-input": Pattern("An input of −0 keeps its sign.", ((-0.0, 1.0),), -0.0),
    "zero-mixed": Pattern("−0 + +0 is +0: a zero product is not skipped.", ((0.0, 1.0),), -0.0),
    "zero-by-cancelling": Pattern("x − x is +0.", _each(-1), 1.0),
    "zero-times-infinity": Pattern("0 × ∞ is NaN, so a zero is not skipped.", ((0.0, inf), (1.0, 1.0))),
    "zero-times-nan": Pattern("0 × NaN is NaN.", ((0.0, nan), (1.0, 1.0))),
    "opposite-infinities": Pattern("∞ − ∞ is the canonical NaN.", _each(-inf), inf),
    "infinity-stays": Pattern("An infinite sum stays infinite.", _each(-1), inf),
    "nan-stays": Pattern("A NaN sum comes out canonical, whatever its sign.", _each(1), nan),
    "overflow": Pattern(
        "Overflow gives infinity, not the largest number.", ((2.0**64, 2.0**63),) * 3, pinned=True
    ),
    "overflow-tie": Pattern(
        "Half an ulp over the largest number overflows.", _each(2.0**103), _MAX, pinned=True
    ),
    "overflow-missed": Pattern("Less than that does not.", _each(1.5 * 2.0**102), _MAX, pinned=True),
    "overflow-stays": Pattern("Overflow is not undone.", _each(2.0**127, -(2.0**127)), 2.0**127, pinned=True),
    "wide-product": Pattern(
        "A product beyond FP32's range may still give a finite sum.",
        ((2.0**64, 2.0**64),),
        -(2.0**127),
        pinned=True,
    ),
    "subnormal-sum": Pattern(
        "A subnormal sum of normal terms is kept.", _each(-(2.0**-126)), 1.5 * 2.0**-126, pinned=True
    ),
    "subnormal-c": Pattern("A subnormal C is kept.", _each(0.0), 3 * _LEAST, pinned=True),
    "subnormal-tie": Pattern(
        "Ties among subnormals round to even.", ((2.0**-75, 2.0**-75),), _LEAST, pinned=True
    ),
    "subnormal-sticky": Pattern(
        "A subnormal sum is rounded once, not to 24 bits first.",
        ((1.0078125 * 2.0**-75, 2.0**-75),),
        2.0**-127,
        pinned=True,
    ),
    "underflow-sign": Pattern(
        "A product that underflows leaves its sign.", ((2.0**-80, -(2.0**-80)),), pinned=True
    ),
}


@cache
def _shifts(dtype: DataType, value: str) -> tuple[int, ...]:
    """The powers of two that scale a value, given in hex, to one that the type holds, sign and all."""
    values = np.ldexp(float.fromhex(value), _SHIFTS)
    codes, held = FORMATS[dtype].encode(values)
    held &= (np.signbit(FORMATS[dtype].decode(codes)) == np.signbit(values)) | np.isnan(values)
    return tuple(_SHIFTS[held].tolist())


@cache
def _factorings(left: DataType, right: DataType, x: str, y: str) -> dict[int, Term]:
    """For each power of two by which x·y can be scaled, factors that the two types hold."""
    found: dict[int, Term] = {}
    for a, b in ((x, y), (y, x)):
        lefts, rights = _shifts(left, a), set(_shifts(right, b))
        for total in set(_TOTALS) - found.keys() if rights else ():
            if (i := next((i for i in lefts if total - i in rights), None)) is not None:
                found[total] = float.fromhex(a) * 2.0**i, float.fromhex(b) * 2.0 ** (total - i)
    return found


def _scale_exponents(form: Form, side: Role) -> range:
    """Those that a side's scale can have while FP32 holds every scaled element."""
    if SCALE_OF[side] not in form.roles:
        return range(1)
    if form.type_of(SCALE_OF[side]) is not DataType.E8M0:
        return range(-48, 15)
    return range(-127, 127 - exponent_of(FORMATS[form.type_of(side)].largest))


def realised(
    name: str, revision: Revision, function: Function, left: DataType, right: DataType, scaled: bool = False
) -> Recipe | None:
    """With `scaled`, the scales bring a pinned pattern within reach of the types."""
    pattern, addend = PATTERNS[name], FUNCTIONS[function].addend
    if (pattern.bias is not None and addend is not Role.BIAS) or (pattern.c == 0 and addend is not Role.C):
        return None
    terms = pattern.terms if addend is Role.C or pattern.c is None else (*_each(pattern.c), *pattern.terms)
    form = Form(function, left, right, 1, 2, len(terms), revision=revision)
    scaled &= pattern.pinned
    p, q = (exponent_of(max(map(abs, side))) if scaled else 0 for side in zip(*terms, strict=True))
    options = [_factorings(left, right, ldexp(x, -p).hex(), ldexp(y, -q).hex()) for x, y in terms]
    of_a, of_b = (_scale_exponents(form, side) if scaled else range(1) for side in SIDES)
    made_up = range(p + q - of_a[-1] - of_b[-1], p + q - of_a[0] - of_b[0] + 1)
    shifts = set(options[0]).intersection(*options, made_up if pattern.pinned else options[0])
    if not shifts:
        return None
    shift = min(sorted(shifts), key=abs)
    a, b = np.array([option[shift] for option in options]).T
    # The second column is the mirror image, to catch rounding that leans one way.
    operands = plain(form) | {Role.A: codes_of(left, a[None]), Role.B: codes_of(right, np.c_[b, -b])}
    if scaled:
        total, shift = p + q - shift, 0
        first = min((each for each in of_a if total - each in of_b), key=lambda each: abs(2 * each - total))
        for role, exponent in ((Role.A_SCALE, first), (Role.B_SCALE, total - first)):
            if role in operands:
                exponents = np.full(form.shape_of(role), exponent)
                operands[role] = scale_codes(Stream(name, 0), form.type_of(role), exponents, rich=False)
    value = pattern.c if addend is Role.C else pattern.bias
    if addend is not None and value is not None:
        words = np.array([[value * 2.0**shift, -value * 2.0**shift]], np.float32).view(np.uint32)
        operands[addend] = np.array([_ODD_NANS], np.uint32) if isnan(value) else words
    return fixed(form, name, pattern.note, operands)


def patterns(function: Function, revision: Revision) -> Iterator[Recipe]:
    """Each pattern for each float type on both sides or, failing that, on either side of the widest type."""
    widest = DataType.BF16 if FUNCTIONS[function].mx else DataType.FP32
    for dtype in inputs(function):
        for name in PATTERNS if not FORMATS[dtype].is_integer else ():
            if recipe := realised(name, revision, function, dtype, dtype):
                yield recipe
            elif function.name.startswith("TMATMUL"):
                pair = (dtype, widest) if (dtype + function + len(name)) % 2 else (widest, dtype)
                yield from filter(None, [realised(name, revision, function, *pair)])


def near_ties(function: Function, revision: Revision) -> Iterator[Recipe]:
    """Sums that miss a tie by x²·2^-70, for x in steps of a tenth: a sticky bit that reaches only so far."""
    note = "A sum a hair from a tie, at every distance: too few guard bits."
    addend, x = FUNCTIONS[function].addend, 1
    while x < 4096 and not FUNCTIONS[function].mx:
        form = Form(
            function, DataType.FP32, DataType.FP32, 1, 4, 1 if addend is Role.C else 2, revision=revision
        )
        operands = plain(form)
        operands[Role.A][0, -1] += x
        operands[Role.B][-1] = [0x33800000 - 2 * x, 0xB3800000 - 2 * x] * 2
        operands[Role.C if addend is Role.C else Role.B][0] = [0x3F800001] * 2 + [0x3F800002] * 2
        yield fixed(form, "near-ties", note, operands, str(x))
        x += 1 + x // 10


def far_patterns(function: Function, revision: Revision) -> Iterator[Recipe]:
    """The patterns on rounding, moved far from 1, where a software adder may take another path."""
    for name in ("sticky", "far-sticky", "fused", "double-rounding"):
        near = realised(name, revision, function, DataType.FP32, DataType.FP32)
        assert near is not None
        for part, power in (("large", 80), ("small", -70)):
            yield Recipe(near.form, near.tag, near.note, partial(_moved, near, power), part)


def _moved(near: Recipe, power: int, form: Form, rng: Stream) -> Operands:
    operands = near.make(form, rng)
    moved = (np.ldexp(operands[role].view(np.float32), power).view(np.uint32) for role in (Role.A, Role.C))
    return operands | dict(zip((Role.A, Role.C), moved, strict=True))
