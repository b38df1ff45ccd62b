"""The stages of a matrix instruction, and the path through them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ....conformance.pto.messages import DataType, Fault, Layout, PeResult, PeTiles, Request, Role, Tile
from ..arrays import Codes, Index, Values, Words
from . import arithmetic, formats, forms, storage
from .checks import Checks
from .forms import Form
from .job import Job, result_layout, share_rows

_MOST_PRODUCTS = 1 << 24
"""On one PE: 32 rows against the largest Shared tile of 4-bit elements."""


def _fetch(request: Request) -> Request:
    return request


def _bind(request: Request, form: Form, pe: int) -> dict[Role, Tile]:
    local = form.local + (Role.C_SCALE,) * request.instruction.cscale
    return dict(zip(form.shared, request.shared, strict=False)) | dict(
        zip(local, request.pes[pe].sources, strict=False)
    )


def _reject(request: Request, tiles: PeTiles, fault: Fault) -> PeResult:
    return PeResult(fault, tiles.destination.data)


def _idle(job: Job) -> PeResult:
    return PeResult(None, job.destination.data)


@dataclass(frozen=True, slots=True)
class PtoStages:
    """The stages in the order in which they run. None calls another, so each can be replaced alone."""

    fetch: Callable[[Request], Request] = _fetch
    decode: Callable[[int, DataType, DataType, int], Form] = forms.decode
    share_rows: Callable[[int, int], tuple[int, int]] = share_rows
    bind: Callable[[Request, Form, int], dict[Role, Tile]] = _bind
    result_layout: Callable[[Job], Layout] = result_layout
    checks: Checks = Checks()  # noqa: RUF009 (it is frozen)
    reject: Callable[[Request, PeTiles, Fault], PeResult] = _reject
    idle: Callable[[Job], PeResult] = _idle
    locate: Callable[[Job, Role], Index] = storage.locate
    select: Callable[[Job, Role, Index], Index] = storage.select
    gather: Callable[[Job, Role, Index], Codes] = storage.gather
    values: Callable[[Job, Role, Codes], Values] = formats.values
    groups: Callable[[Job, Role], Index] = formats.groups
    factors: Callable[[Job, Role, Codes], Values] = formats.factors
    scale: Callable[[Job, Role, Values, Values], Values] = formats.scale
    start: Callable[[Job, Values | None, Values | None], Values] = arithmetic.start
    multiply: Callable[[Job, Values, Values], Values] = arithmetic.exact_products
    order: Callable[[Job, Values, Values, Values | None], Values] = arithmetic.order
    add_up: Callable[[Job, Values], Values] = arithmetic.add_up
    encode: Callable[[Job, Values], Words] = arithmetic.encode
    place: Callable[[Job, Layout], Index] = storage.place
    store: Callable[[Job, Index, Words], bytes] = storage.store


ARITHMETICS = {"pto": PtoStages(), "pto-unfused": PtoStages(multiply=arithmetic.rounded_products)}


def execute(stages: PtoStages, request: Request) -> list[PeResult]:
    request = stages.fetch(request)
    fault = stages.checks.of_codes(request.instruction)
    if fault is None:
        form = stages.decode(request.instruction.function, *forms.input_types(request), len(request.shared))
        fault = stages.checks.of_form(form)
        if fault is None:
            return [_run_pe(stages, request, form, pe) for pe in range(len(request.pes))]
    return [stages.reject(request, tiles, fault) for tiles in request.pes]


def _run_pe(stages: PtoStages, request: Request, form: Form, pe: int) -> PeResult:
    instruction, tiles = request.instruction, request.pes[pe]
    first_row, rows = stages.share_rows(instruction.m, pe) if request.shared else (0, instruction.m)
    bound = stages.bind(request, form, pe)
    job = Job(instruction, form, pe, first_row, rows, len(tiles.sources), bound, tiles.destination)
    if fault := stages.checks.of_any_pe(job):
        return stages.reject(request, tiles, fault)
    if rows == 0:
        return stages.idle(job)
    layout = stages.result_layout(job)
    if fault := stages.checks.of_active_pe(job, layout):
        return stages.reject(request, tiles, fault)
    if rows * max(1, instruction.n) * max(1, instruction.k) > _MOST_PRODUCTS:
        # No tiles hold such operands, so only a check that was taken out lets this through.
        return _idle(job)
    with np.errstate(all="ignore"):
        return PeResult(None, stages.store(job, stages.place(job, layout), _compute(stages, job)))


def _compute(stages: PtoStages, job: Job) -> Words:
    def codes(role: Role) -> Codes:
        return stages.gather(job, role, stages.select(job, role, stages.locate(job, role)))

    def values(role: Role) -> Values | None:
        return stages.values(job, role, codes(role)) if role in job.tiles else None

    def scaled(role: Role, scale: Role) -> Values:
        unscaled = values(role)
        if unscaled is None:
            return np.zeros(job.shape(role))
        if scale not in job.tiles:
            return unscaled
        spread = codes(scale).take(stages.groups(job, scale), axis=1, mode="clip")
        return stages.scale(job, role, unscaled, stages.factors(job, scale, spread))

    products = stages.multiply(job, scaled(Role.A, Role.A_SCALE), scaled(Role.B, Role.B_SCALE))
    first = stages.start(job, values(Role.C), values(Role.C_SCALE))
    return stages.encode(job, stages.add_up(job, stages.order(job, first, products, values(Role.BIAS))))
