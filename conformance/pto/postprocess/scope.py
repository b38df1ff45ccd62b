"""A backend's declared scope, read in post-processing's terms."""

from msgspec.structs import replace

from ...numerics.formats import FP32
from ...suite.support import Support
from ...userfile.names import member
from .. import scope
from ..matmul.form import Form
from .cases.case import PostCase
from .cases.sums import has_subnormal_input, partial_sums
from .messages import QuantMode, RMode
from .rules.modes import mode_name

NAMES = {"Support.modes": list(QuantMode.__members__), "Support.roundings": list(RMode.__members__)}


def _rounding_name(rmode: RMode) -> str:
    """RMode 0 and 1 are the same rounding."""
    return (rmode or RMode.RNE).name


def checked(support: Support) -> Support:
    modes, roundings = support.modes, support.roundings
    return replace(
        scope.checked(support),
        modes=modes and tuple(member(QuantMode, name, "mode").name for name in modes),
        roundings=roundings and tuple(_rounding_name(member(RMode, name, "rounding")) for name in roundings),
    )


def rmodes(support: Support) -> list[RMode]:
    return [
        rmode for rmode in RMode if support.roundings is None or _rounding_name(rmode) in support.roundings
    ]


def takes(form: Form, support: Support) -> bool:
    """Tell whether the product is in scope as it stands, since an instruction cannot be padded."""
    sizes = form.m, form.n, form.k
    names = form.function.name, form.left.name, form.right.name
    return (
        support.fits(*sizes)
        and support.padded(*sizes) == sizes
        and scope.inside(support, *names, form.placement, form.cscale)
    )


def inside(case: PostCase, support: Support) -> bool:
    setup, pe = case.setup, case.request.pes[0]
    return (
        takes(setup.form, support)
        and scope.holds_tiles(support, (*case.request.shared, *pe.sources, *pe.destinations))
        and (support.modes is None or mode_name(setup.fields.mode) in support.modes)
        and (setup.rule.fixed is not None or setup.fields.rounding in rmodes(support))
    )


def keeps_p(case: PostCase, support: Support) -> bool:
    """Tell whether P is still exact in a narrower accumulator, or with subnormals flushed."""
    if case.faults or not (support.relaxes_arithmetic and case.setup.form.is_float):
        return True
    product = case.setup.form.product(case.data[0])
    most, unit = partial_sums(product)
    if support.flush_subnormals and ((unit < FP32.min_normal).any() or has_subnormal_input(product)):
        return False
    return bool((most <= unit * 2 ** (support.accumulator_bits + 1)).all())
