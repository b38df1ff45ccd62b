"""Running every experiment on each type, and gathering the report."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...conformance.errors import InputError
from ...conformance.numerics.rng import Stream
from ...conformance.product.datatypes import FORMATS
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.legality import problem
from ...conformance.pto.spec.messages import DataType, Function, Role
from ...conformance.pto.spec.rules import MX_INPUTS, ORDINARY_INPUTS, Placement
from ...conformance.suite.support import Support
from ...conformance.userfile.names import member
from . import precision
from .advice import advise
from .dots import DotProbe
from .findings import Finding, Probed, ProbeReport, Summing, Undetermined
from .order import Order, addend_place, find_order, order_finding
from .target import PRODUCT_METHODS, Target
from .trees import Tree

Shape = tuple[int, int, int]
_DEFAULT_SHAPE = 16, 16, 128
_LEAST_K, _MOST_K = 4, 512
_FLOATS = [dtype for dtype in {**ORDINARY_INPUTS, **MX_INPUTS} if not FORMATS[dtype].is_integer]
_WIDE = [dtype for dtype in _FLOATS if FORMATS[dtype].largest / FORMATS[dtype].min_normal > 2**13]
"""The types whose products differ by enough for FP32 to lose one beside another."""


def parse_types(typed: Sequence[str]) -> list[DataType]:
    types = [member(DataType, name, "type") for word in typed for name in word.split(",")]
    for dtype in types:
        if dtype not in _FLOATS:
            names = ", ".join(each.name for each in _FLOATS)
            raise InputError(f"{dtype.name} is no floating-point input; --type takes {names}")
    return list(dict.fromkeys(types))


def parse_shape(typed: str | None) -> Shape | None:
    if typed is None:
        return None
    sizes = typed.lower().replace("×", "x").split("x")
    if len(sizes) != 3 or not all(size.strip().isdecimal() for size in sizes):
        raise InputError(f"--shape takes MxNxK, such as 16x16x128, not {typed!r}")
    m, n, k = map(int, sizes)
    if not _LEAST_K <= k <= _MOST_K:
        raise InputError(f"--shape takes a K from {_LEAST_K} to {_MOST_K}, not {k}")
    smallest = Form(Function.TMATMUL, DataType.E4M3, DataType.E4M3, m, n, k, Placement.LOCAL)
    if why := problem(smallest):
        raise InputError(f"--shape {typed}: {why}")
    return m, n, k


def _probe(target: Target, left: DataType, shape: Shape | None) -> DotProbe:
    """A probe for A of this type. B has the same type, unless the backend declares only other partners."""
    scopes = [target.support, *(target.support.any_of or ())]
    partners = [DataType[b] for each in scopes for a, b in each.pairs or () if a == left.name]
    right = left if left in partners or not partners else partners[0]
    limits = zip(_DEFAULT_SHAPE, *((each.max_m, each.max_n, each.max_k) for each in scopes), strict=True)
    m, n, k = shape or (min(filter(None, each)) for each in limits)
    if k < _LEAST_K:
        raise Undetermined(f"the backend takes no K of {_LEAST_K} or more")
    wanted = Form(Function.TMATMUL, left, right, m, n, k)
    if why := shape and left in ORDINARY_INPUTS and problem(wanted):
        raise Undetermined(why)
    refusals = []
    # Where there is no plain product, a zero C or bias makes one.
    for addend in (None, Role.BIAS, Role.C):
        try:
            return DotProbe.find(target, wanted, addend)
        except Undetermined as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _calibrate(probe: DotProbe) -> list[str]:
    """Check what every experiment takes for granted, adapt the probe, and give notes on what was odd."""
    notes = []
    size, one = probe.form.k, probe.term(0)
    if probe.sums([{position: one} for position in range(size)]) != [1.0] * size:
        raise Undetermined("a lone 1 × 1 does not give 1 at every k")
    exponents = range(probe.low, probe.high + 1)
    sums = probe.sums([{0: probe.term(exponent, 1.5)} for exponent in exponents])
    wrong = [e for e, got in zip(exponents, sums, strict=True) if got != 1.5 * 2.0**e]
    if 0 in wrong:
        raise Undetermined("a lone 1.5 × 1 does not give 1.5")
    if wrong:
        probe.low = max((e + 1 for e in wrong if e < 0), default=probe.low)
        probe.high = min((e - 1 for e in wrong if e > 0), default=probe.high)
        notes += [f"lone products are right only from 2^{probe.low} to 2^{probe.high}, short of FP32's range"]
    if not _share_diagonal(probe):
        notes += ["equal sums give different elements of D; the findings are for D[0,0]"]
    return notes


def _share_diagonal(probe: DotProbe) -> bool:
    """Let the probe use the whole diagonal if sums that depend on the order are the same all along it."""
    rng, count = Stream("diagonal", 0), probe.diagonal
    for _ in range(8):
        # Every term has its negative somewhere, so the sum is nothing but rounding errors.
        places = rng.permutation(probe.form.k).tolist()
        dot: dict[int, tuple[float, float]] = {}
        for plus, minus in zip(places[::2], places[1::2], strict=False):
            exponent = rng.integer(max(probe.low, probe.high - 60), probe.high)
            dot |= {plus: probe.term(exponent, 1.5), minus: probe.term(exponent, -1.5)}
        if len(set(map(repr, probe.sums([dot] * count, count)))) > 1:
            return False
    probe.at_once = count
    return True


def _finding(experiment: Callable[[], Finding]) -> Finding:
    try:
        return experiment()
    except Undetermined as why:
        return Finding(None, str(why))


def _summing(probe: DotProbe) -> Summing:
    order: Order | None = None
    width: precision.Width | None = None

    def ordering() -> Finding:
        nonlocal order
        order = find_order(probe)
        return order_finding(order)

    def accumulator() -> Finding:
        nonlocal width
        width = precision.find_width(probe)
        return precision.width_finding(width)

    def rounding() -> Finding:
        if width is None:
            raise Undetermined("no sum was seen to round")
        return precision.find_rounding(probe, width)

    def fusion() -> Finding:
        # In any usual order, position 0 is added directly to some other position.
        partners = range(1, probe.form.k)
        if isinstance(order, Tree):
            first, second, *_ = sorted(min(order.nodes, key=lambda node: (len(node), min(node))))
            return precision.find_fusion(probe, width, [(first, second)])
        return precision.find_fusion(probe, width, [(0, partner) for partner in partners])

    def with_addend(role: Role) -> DotProbe:
        other = DotProbe.find(probe.target, probe.form, role)
        other.low, other.high = probe.low, probe.high
        return other

    def place(role: Role) -> Finding:
        other = with_addend(role)
        if order is None:
            raise Undetermined("the order of the products is not known")
        return addend_place(other, order)

    with_c = None
    with contextlib.suppress(Undetermined):
        with_c = with_addend(Role.C)
    return Summing(
        order=_finding(ordering),
        accumulator_bits=_finding(accumulator),
        rounding=_finding(rounding),
        fused=_finding(fusion),
        c=_finding(lambda: place(Role.C)),
        bias=_finding(lambda: place(Role.BIAS)),
        subnormal_inputs=_finding(lambda: precision.subnormal_inputs(probe)),
        subnormal_results=_finding(lambda: precision.subnormal_results(probe, with_c)),
    )


def _probed(probe: DotProbe) -> Probed:
    try:
        notes = _calibrate(probe)
        findings = _summing(probe)
    except Undetermined as why:
        notes = [str(why)]
        findings = Summing(**dict.fromkeys(Summing.__struct_fields__, Finding(None, "see the note")))
    form = probe.form
    return Probed(
        left=form.left.name,
        right=form.right.name,
        function=form.function.name,
        shape=(form.m, form.n, form.k),
        findings=findings,
        notes=notes,
    )


def _probes(target: Target, types: Sequence[DataType], shape: Shape | None) -> list[DotProbe]:
    probes, refusals = [], []
    for candidates in [types] if types else [_WIDE, [dtype for dtype in _FLOATS if dtype not in _WIDE]]:
        for dtype in candidates:
            try:
                probes.append(_probe(target, dtype, shape))
            except Undetermined as why:
                refusals.append(f"{dtype.name}: {why}")
        if probes:
            break
    if types and refusals:
        raise InputError(f"cannot probe {refusals[0]}")
    if not probes:
        raise InputError(f"the backend runs no floating-point product to probe; for {refusals[0]}")
    return probes


def survey(
    target: Target,
    identity: str,
    types: Sequence[DataType],
    shape: Shape | None,
    flags: tuple[str, ...],
    support_file: str = "support.yaml",
    narrowed: Support | None = None,
) -> ProbeReport:
    """With no types given, probe those that the backend runs. Raises BackendError if it breaks.

    `narrowed` is what the backend was found to take, if that is less than it declares.
    """
    if not target.methods & PRODUCT_METHODS:
        raise InputError(f"{identity} computes no PTO product, so there is nothing to probe")
    if narrowed:
        target = replace(target, support=narrowed)
    results = [(probe.form, _probed(probe)) for probe in _probes(target, types, shape)]
    advice = advise(target, results, flags, support_file, bool(narrowed))
    return ProbeReport(backend=identity, types=[probed for _, probed in results], advice=advice)
