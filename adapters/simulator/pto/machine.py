"""The stages of a matrix instruction, and the path through them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ....conformance.pto.spec.messages import DataType, Fault, Layout, PeResult, PeTiles, Request, Role, Tile
from ..arrays import Codes, Index, Values, Words
from . import arithmetic, formats, forms, storage
from .arithmetic import Addends, Summation
from .checks import Checks
from .forms import Signature
from .job import Job, result_layout, share_rows
from .revisions import Rules, rules_of

_MOST_PRODUCTS = 1 << 24
"""On one PE: 32 rows against the largest Shared tile of 4-bit elements."""


def _fetch(request: Request) -> Request:
    return request


def _bind(request: Request, form: Signature, pe: int) -> dict[Role, Tile]:
    local = (*form.local, Role.C_SCALE) if request.instruction.cscale else form.local
    return dict(zip(form.shared, request.shared, strict=False)) | dict(
        zip(local, request.pes[pe].sources, strict=False)
    )


def _reject(request: Request, tiles: PeTiles, fault: Fault) -> PeResult:
    return PeResult(fault, tiles.destination.data)


def _idle(job: Job) -> PeResult:
    return PeResult(None, job.destination.data)


def _pack(job: Job, terms: Addends) -> Addends:
    return terms


def _fused(job: Job) -> Summation:
    return Summation()


def _unfused(job: Job) -> Summation:
    return Summation(fused=False)


@dataclass(frozen=True, slots=True)
class PtoStages:
    """The stages in the order in which they run. None calls another, so each can be replaced alone."""

    fetch: Callable[[Request], Request] = _fetch
    rules: Callable[[str], Rules] = rules_of
    decode: Callable[[int, DataType, DataType, int], Signature] = forms.decode
    share_rows: Callable[[int, int], tuple[int, int]] = share_rows
    bind: Callable[[Request, Signature, int], dict[Role, Tile]] = _bind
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
    pack: Callable[[Job, Addends], Addends] = _pack
    summation: Callable[[Job], Summation] = _fused
    add_up: Callable[[Job, Summation, Addends], Values] = arithmetic.add_up
    encode: Callable[[Job, Values], Words] = arithmetic.encode
    place: Callable[[Job, Layout], Index] = storage.place
    store: Callable[[Job, Index, Codes], bytes] = storage.store


ARITHMETICS = {"pto": PtoStages(), "pto-unfused": PtoStages(summation=_unfused)}


def execute(stages: PtoStages, request: Request) -> list[PeResult]:
    request = stages.fetch(request)
    jobs = dispatch(stages, request)
    if isinstance(jobs, Fault):
        return [stages.reject(request, tiles, jobs) for tiles in request.pes]
    shared: dict[Role, Values] = {}
    return [_run_pe(stages, request, job, shared) for job in jobs]


def dispatch(stages: PtoStages, request: Request) -> list[Job] | Fault:
    """Decode an instruction, and give each PE its part."""
    instruction, rules = request.instruction, stages.rules(request.revision)
    if fault := stages.checks.of_codes(instruction):
        return fault
    form = stages.decode(instruction.function, *forms.input_types(request), len(request.shared))
    if fault := stages.checks.of_form(form):
        return fault
    jobs = []
    for pe, own in enumerate(request.pes):
        rows = stages.share_rows(instruction.m, pe) if request.shared else (0, instruction.m)
        tiles = stages.bind(request, form, pe)
        jobs.append(
            Job(instruction, form, rules, pe, *rows, len(own.sources), tiles, own.sources, (own.destination,))
        )
    return jobs


def _run_pe(stages: PtoStages, request: Request, job: Job, shared: dict[Role, Values]) -> PeResult:
    if fault := stages.checks.of_any_pe(job):
        return stages.reject(request, request.pes[job.pe], fault)
    if job.rows == 0:
        return stages.idle(job)
    layout = stages.result_layout(job)
    if fault := stages.checks.of_active_pe(job, layout):
        return stages.reject(request, request.pes[job.pe], fault)
    if is_oversized(job):
        return _idle(job)
    with np.errstate(all="ignore"):
        return PeResult(None, stages.store(job, stages.place(job, layout), product(stages, job, shared)))


def is_oversized(job: Job) -> bool:
    """Tell whether no tiles hold such operands. Only a check that was taken out lets them through."""
    return job.rows * max(1, job.instruction.n) * max(1, job.instruction.k) > _MOST_PRODUCTS


def product(stages: PtoStages, job: Job, shared: dict[Role, Values]) -> Words:
    """Return this PE's rows of the product. `shared` keeps a Shared B from one PE to the next."""
    a = _scaled(stages, job, Role.A, Role.A_SCALE)
    b = shared[Role.B] if shared else _scaled(stages, job, Role.B, Role.B_SCALE)
    if job.is_shared(Role.B):
        shared[Role.B] = b
    first = stages.start(job, read(stages, job, Role.C), read(stages, job, Role.C_SCALE))
    terms = stages.pack(job, Addends(first, a, b, read(stages, job, Role.BIAS)))
    return stages.encode(job, stages.add_up(job, stages.summation(job), terms))


def read(stages: PtoStages, job: Job, role: Role) -> Values | None:
    return stages.values(job, role, _codes(stages, job, role)) if role in job.tiles else None


def _codes(stages: PtoStages, job: Job, role: Role) -> Codes:
    return stages.gather(job, role, stages.select(job, role, stages.locate(job, role)))


def _scaled(stages: PtoStages, job: Job, role: Role, scale: Role) -> Values:
    unscaled = read(stages, job, role)
    if unscaled is None:
        return np.zeros(job.shape(role))
    if scale not in job.tiles:
        return unscaled
    spread = _codes(stages, job, scale).take(stages.groups(job, scale), axis=1, mode="clip")
    return stages.scale(job, role, unscaled, stages.factors(job, scale, spread))
