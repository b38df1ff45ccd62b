"""The one result that a contract with an S32 D admits, and where overflow leaves it open."""

import numpy as np

from ...numerics.bound import Envelope
from ...numerics.formats import Values
from ...numerics.terms import Mask, Terms, add_terms, gather
from ..form import CallForm
from ..values import SideValues, in_s32, paired_parts

_TOP = 2**31 - 1


def integer_envelope(
    form: CallForm, a: SideValues, b: SideValues, addends: dict[str, Values]
) -> tuple[Envelope, Values]:
    """Give the sums before ReLU, wrapped or clamped, both as a bound and by themselves."""
    products = Terms(*gather(a.whole, b.whole.T))
    exact = products.positive - products.negative
    total, true = exact.astype(np.int64) * int(form.alpha), exact * form.alpha
    added = [addend * (form.beta if name == "d" else 1) for name, addend in addends.items()]
    for name, addend in addends.items():
        total += addend.astype(np.int64) * int(form.beta if name == "d" else 1)
    true = true + sum(added)
    if form.contract.overflow == "wrap":
        # A kernel with a wider sum may apply ReLU before it wraps.
        undecided = ((true > _TOP) | (true < -_TOP - 1)) & form.relu
    else:
        total = np.where(np.abs(true) < 2**62, total, np.clip(true, -(2**62), 2**62).astype(np.int64))
        undecided = _may_overflow(form, a, b, products, added)
    sums = in_s32(form, total).astype(np.float64)
    return Envelope(sums, sums, np.full(sums.shape, np.nan), undecided, np.zeros(sums.shape, bool)), sums


def _may_overflow(form: CallForm, a: SideValues, b: SideValues, terms: Terms, added: list[Values]) -> Mask:
    """Mark where some order overflows, but for terms of one sign, which saturate alike in every order."""
    if a.zero_points is not None or b.zero_points is not None:
        terms = Terms(*gather(*paired_parts(a.parts, b.parts)))
    above, below = (terms.negative, terms.positive) if form.alpha < 0 else (terms.positive, terms.negative)
    gain = max(abs(form.alpha), 1)
    terms = terms._replace(positive=above * gain, negative=below * gain)
    for addend in added:
        add_terms(terms, addend)
    risky = np.maximum(terms.positive, terms.negative) > _TOP
    if form.contract.overflow == "saturate" and form.alpha > 0:
        risky &= (terms.positive > 0) & (terms.negative > 0)
    return np.asarray(risky)
