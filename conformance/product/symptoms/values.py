"""Wrong elements that hold a constant, or their own right value altered."""

from collections.abc import Iterator

import numpy as np

from ...numerics.formats import Values
from .wrong import Wrong

_MIN_NORMAL = 2.0**-126
_NARROW_TYPES = {7: " (BF16)", 10: " (FP16 or TF32)"}
_AGENTS_FILL = {True: 0x7FDA5A5A, False: 0x5A5A5A5A}
"""For floats and for integers, as docs/c-kernels.md has it."""
_CLOSE = (20, 14, 9, 6, 3)


def permitted(wrong: Wrong) -> str | None:
    if (np.isnan(wrong.got) & np.isnan(wrong.right)).all():
        return "a NaN with another sign or payload than 7FC00000"
    return None if wrong.got.any() or wrong.right.any() else "a zero of the other sign"


def constants(wrong: Wrong) -> Iterator[str]:
    got, right = wrong.got, wrong.right
    if wrong.case.prior_word is not None and (wrong.words == wrong.case.prior_word).all():
        yield "what D held before, so they were never written"
    elif (wrong.words == _AGENTS_FILL[wrong.case.is_float]).all():
        yield "what the C agent filled D with, so they were never written or the old D was read"
    if np.isnan(got).all():
        if np.isinf(right).all():
            yield "NaN where an infinity is right"
        yield "NaN"
    elif np.isinf(got).all():
        yield "an infinity"
    elif not got.any():
        if (np.abs(right) < _MIN_NORMAL).all():
            yield "zero where the right value is subnormal"
        yield "zero"


def _narrowed(values: Values, bits: int, toward_zero: bool) -> Values:
    unit = np.frexp(values)[1] - 1 - bits
    scaled = np.ldexp(values, -unit)
    return np.asarray(np.ldexp(np.trunc(scaled) if toward_zero else np.rint(scaled), unit))


def _fraction_bits(values: Values) -> int:
    """The fewest that hold all the values."""
    whole = np.bitwise_or.reduce(np.ldexp(np.abs(np.frexp(values)[0]), 53).astype(np.int64))
    return 53 - (int(whole) & -int(whole)).bit_length()


def altered(wrong: Wrong) -> Iterator[str]:
    got, right = wrong.got, wrong.right
    if not np.isfinite(got).all() or not got.any() or np.isnan(right).any():
        return
    if (np.abs(got) < np.abs(right)).all() and (got * right > 0).all() and _is_limit(got):
        limit = np.abs(got).max()
        yield f"the right value saturated at about 2^{np.rint(np.log2(limit)):.0f}"
    if not wrong.is_finite:
        return
    if wrong.are(-right):
        yield "the right value negated"
    power = np.rint(np.log2(np.abs(got[0] / right[0])))
    if np.isfinite(power) and power and wrong.are(right * 2.0**power):
        yield f"the right value times 2^{power:.0f}"
        yield "the right value times a power of two"
    elif (np.frexp(got)[0] == np.frexp(right)[0]).all():
        yield "the right value times a power of two"
    yield from _rounded(got, right)
    if not wrong.case.is_float:
        for bits in (24, 16, 8):
            if not ((got - right) % 2**bits).any():
                yield f"the right low {bits} bits, as if a product or a sum wrapped there"


def _is_limit(got: Values) -> bool:
    """A type's largest value lies just under a power of two, and its least may be that power."""
    power = 2.0 ** np.rint(np.log2(np.abs(got).max()))
    under = (np.abs(got) < power) & (np.abs(got) >= power * (1 - 2.0**-7))
    return bool(power >= 128 and (under | (got == -power)).all() and len(np.unique(got)) <= 2)


def _rounded(got: Values, right: Values) -> Iterator[str]:
    """A few elements fit several widths, so each is given, the usual ones first."""
    least = max(_fraction_bits(got), 2)
    for toward_zero, verb in ((False, "rounded"), (True, "cut")):
        for bits in sorted(range(least, min(least + 4, 24)), key=lambda width: width not in _NARROW_TYPES):
            if (_narrowed(right, bits, toward_zero) == got).all():
                yield f"the right value {verb} to {bits} fraction bits{_NARROW_TYPES.get(bits, '')}"


def vague(wrong: Wrong) -> Iterator[str]:
    """What narrows the search without naming a cause."""
    got, right = wrong.got, wrong.right
    if np.isfinite(got).all() and not np.isfinite(right).any():
        yield "a number where NaN or an infinity is right"
    if not wrong.is_finite:
        return
    if not wrong.case.is_float:
        yield from _clipped_terms(wrong)
        return
    # Against the terms, not their sum, which may have cancelled.
    product = wrong.case.product
    scale = np.abs(product.a[wrong.rows] * product.b[:, wrong.columns].T).sum(axis=1)
    error = (np.abs(got - right) / np.maximum(scale, np.abs(right))).max()
    for bits in _CLOSE:
        if error <= 2.0**-bits:
            yield f"the right value to within 2^-{bits} of its terms' size, so bits are lost on the way"


def _clipped_terms(wrong: Wrong) -> Iterator[str]:
    product = wrong.case.product
    terms = product.a[wrong.rows] * product.b[:, wrong.columns].T
    sizes = np.abs(terms)
    if (sizes.max(axis=1) >= 2**12).all() and (
        np.abs(wrong.got - wrong.right) <= 2 * sizes.sum(axis=1)
    ).all():
        yield "sums of large products, off by less than twice their size: a 16-bit step may overflow"
