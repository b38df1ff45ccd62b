"""Wrong elements that hold the sum of only some of their terms."""

from collections.abc import Iterator

import numpy as np

from ...numerics.formats import Values
from ..messages import Role
from .wrong import Wrong

_BLOCKS = (2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096)
_MOST_CUTS = 3
"""Where more cuts than this give the same sums, the data does not show which was made."""


def _addend(wrong: Wrong) -> tuple[str, Values]:
    product = wrong.case.product
    if Role.BIAS in product.operands:
        return "the bias", product.decoded(Role.BIAS)[0, wrong.columns]
    if Role.C not in product.operands:
        return "", np.zeros(len(wrong.rows))
    c = product.decoded(Role.C)[wrong.rows, wrong.columns]
    if Role.C_SCALE in product.operands:
        c = c * 2.0 ** -product.operands[Role.C_SCALE][wrong.rows, 0].astype(np.float64)
    return "C", c


def _heads(kept: int, k: int) -> Iterator[str]:
    """A cut has several readings. Other cases show which one holds."""
    if kept == k - 1:
        yield "the sum without the last product"
    yield f"the sum over only the first {kept} of K"
    for block in _BLOCKS:
        if kept == k - k % block:
            yield f"the sum without the last K mod {block} products"
        if kept == (k - 1) // block * block:
            yield f"the sum without the last block of {block} along K"
    if kept in (k // 2, (k + 1) // 2):
        yield "the sum over only the first half of K"


def _tails(lost: int, k: int) -> Iterator[str]:
    yield "the sum without the first product" if lost == 1 else f"the sum without the first {lost} of K"
    for block in _BLOCKS:
        if lost == (k - 1) // block * block:
            yield f"the sum over only the last block of {block} along K"
    if lost in (k // 2, (k + 1) // 2):
        yield "the sum over only the second half of K"


def missing_terms(wrong: Wrong) -> Iterator[str]:
    if not np.isfinite(wrong.got).all():
        return
    product, (name, addend) = wrong.case.product, _addend(wrong)
    terms = product.a[wrong.rows].T * product.b[:, wrong.columns]
    k, heads, tails = len(terms), np.cumsum(terms, axis=0), np.cumsum(terms[::-1], axis=0)[::-1]

    def cuts(sums: Values) -> list[int]:
        places: list[int] = np.flatnonzero(wrong.matches(sums).all(axis=1)).tolist()
        return places if len(places) <= _MOST_CUTS else []

    if name and wrong.are(heads[-1]):
        yield f"the sum without {name}"
    if name and wrong.are(heads[-1] + 2 * addend):
        yield f"the sum with {name} added twice"
    if name and wrong.are(addend):
        yield f"{name} alone, with no product added"
    for place in cuts(heads[:-1] + addend):
        yield from _heads(place + 1, k)
    for place in dict.fromkeys(cuts(tails[1:] + addend) + cuts(tails[1:])):
        yield from _tails(place + 1, k)
    for place in cuts(heads[-1] + addend - terms[1:-1]):
        yield f"the sum without the product at k = {place + 1}"
    for place in cuts(heads[-1] + addend + terms):
        doubled = "the last product" if place == k - 1 else f"the product at k = {place}"
        yield f"the sum with {doubled} added twice"
    for first, which in enumerate(("even", "odd")):
        if k > 2 and wrong.are(terms[first::2].sum(axis=0) + addend):
            yield f"the sum over only the {which} k"
