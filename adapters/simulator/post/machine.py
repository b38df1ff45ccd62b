"""The path of an instruction with post-processing. Its product takes the stages of any other."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ....conformance.pto.postprocess.messages import PostFields, PostPe, PostPeResult, PostRequest, PostResult
from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Fault, Layout, PeResult, PeTiles, Request, Role, Tile
from ..arrays import Codes, Index, Values
from ..pto.job import Job
from ..pto.machine import PtoStages, dispatch, is_oversized, product, read
from ..pto.storage import BITS, elements, fitted, index_table, written
from ..pto.sums import fp32
from .checks import PostChecks, PostJob, PostRole, Streams, mode_of, streams
from .elements import NX, UF
from .epilogue import NO_WORDS, EpilogueStages, Operands, finish
from .task import Task, rounding_of

_NO_D = Tile(-1, T.FP32, 0, 0, Layout.CUBE_M16, 0, b"")


def _fetch(request: PostRequest) -> PostRequest:
    return request


def _locate(post: PostJob, operand: PostRole) -> Index:
    """Return the place of each element of a source, or of a destination."""
    bits, shape = BITS[post.dtype(operand)], post.shape(operand)
    if tile := post.sources.get(operand):
        return fitted(index_table(tile.layout, bits, tile.rows, post.job.pitch(tile)), shape)
    return index_table(post.layout(operand), bits, *shape)


def _described(post: PostJob) -> tuple[Tile, ...]:
    job = post.job
    results = [(job.d_type, post.d_layout, (job.rows, job.instruction.n))]
    results += [(post.dtype(role), post.layout(role), post.shape(role)) for role in post.destinations]
    described = tuple(
        replace(tile, dtype=dtype, layout=layout, rows=rows, columns=columns)
        for tile, (dtype, layout, (rows, columns)) in zip(job.destinations, results, strict=False)
    )
    return described + job.destinations[len(described) :]


def _cscale_flags(c: Values, c_scale: Values) -> int:
    exact = c * 2.0**-c_scale
    return UF | NX if (np.abs(fp32(exact) - exact) > 0).any() else 0


def _status(before: int, raised: list[int], faults: list[Fault | None]) -> int:
    """Return the sticky flags, given those that each PE raised."""
    return int(np.bitwise_or.reduce([before, *raised]))


@dataclass(frozen=True, slots=True)
class PostStages:
    """The stages that only a whole instruction has."""

    fetch: Callable[[PostRequest], PostRequest] = _fetch
    streams: Callable[[PostFields], Streams] = streams
    checks: PostChecks = PostChecks()  # noqa: RUF009 (it is frozen)
    locate: Callable[[PostJob, PostRole], Index] = _locate
    cscale_flags: Callable[[Values, Values], int] = _cscale_flags
    status: Callable[[int, list[int], list[Fault | None]], int] = _status


@dataclass(frozen=True)
class PostMachine:
    pto: PtoStages
    stages: PostStages
    epilogue: EpilogueStages

    def _dispatch(self, request: PostRequest) -> tuple[Request, list[PostJob] | Fault]:
        added = self.stages.streams(request.fields)
        pes = tuple(
            PeTiles(
                own.sources[: max(0, len(own.sources) - len(added.sources))], (*own.destinations, _NO_D)[0]
            )
            for own in request.pes
        )
        plain = self.pto.fetch(Request(request.instruction, request.shared, pes, request.revision))
        jobs = self.stages.checks.of_codes(request.fields) or dispatch(self.pto, plain)
        if isinstance(jobs, Fault):
            return plain, jobs
        parts = zip(jobs, request.pes, strict=True)
        return plain, [self._post_job(job, request.fields, added, own) for job, own in parts]

    def described(self, request: PostRequest) -> PostRequest:
        """Give the destinations, of which a program names only capacities, the descriptors that they get."""
        _, jobs = self._dispatch(request)
        if isinstance(jobs, Fault):
            return request
        parts = zip(jobs, request.pes, strict=True)
        return replace(request, pes=tuple(replace(own, destinations=_described(job)) for job, own in parts))

    def run(self, request: PostRequest) -> PostResult:
        request = self.stages.fetch(request)
        plain, jobs = self._dispatch(request)
        shared: dict[Role, Values] = {}
        results, raised = [], []
        for pe, own in enumerate(request.pes):
            outcome: Fault | PeResult | tuple[PostPeResult, int]
            if isinstance(jobs, Fault):
                outcome = jobs
            else:
                with np.errstate(all="ignore"):
                    outcome = self._run_pe(jobs[pe], shared)
            if isinstance(outcome, Fault):
                outcome = self.pto.reject(plain, plain.pes[pe], outcome)
            if isinstance(outcome, PeResult):
                after = (outcome.d, *(tile.data for tile in own.destinations[1:]))
                outcome = PostPeResult(outcome.fault, after[: len(own.destinations)]), 0
            results.append(outcome[0])
            raised.append(outcome[1])
        flags = self.stages.status(request.flags, raised, [result.fault for result in results])
        return PostResult(tuple(results), flags)

    def _post_job(self, job: Job, fields: PostFields, added: Streams, own: PostPe) -> PostJob:
        mode, count = mode_of(fields), len(own.sources) - len(added.sources)
        job = replace(
            job,
            local_count=count,
            sources=own.sources,
            destinations=own.destinations,
            quantised_to=mode.output,
        )
        task = Task(
            rules=job.rules,
            mode=mode,
            accumulator=job.form.result,
            relu=fields.relu,
            rounding=rounding_of(mode, fields.rounding),
            saturate=fields.saturate,
            row_max=fields.row_max,
            group_width=max(8 * fields.group_code, 16 * (fields.group_code - 1)),
            max_abs=fields.max_abs,
        )
        sources = dict(zip(added.sources, own.sources[max(0, count) :], strict=False))
        destinations = dict(zip(added.destinations, own.destinations[1:], strict=False))
        return PostJob(
            job, fields, task, added, self.pto.result_layout(job), own.scalars, sources, destinations
        )

    def _run_pe(
        self, post: PostJob, shared: dict[Role, Values]
    ) -> Fault | PeResult | tuple[PostPeResult, int]:
        job, checks = post.job, self.stages.checks
        if fault := self.pto.checks.of_any_pe(job) or checks.of_any_pe(post):
            return fault
        untouched = PostPeResult(None, tuple(tile.data for tile in job.destinations)), 0
        if not job.destinations:
            return untouched
        if job.rows == 0:
            return self.pto.idle(job)
        given = self._read(post)
        if fault := (
            checks.of_sources(post, given)
            or self.pto.checks.of_active_pe(job, post.d_layout)
            or checks.of_destinations(post)
        ):
            return fault
        if is_oversized(job) or not job.instruction.n:
            return untouched
        return self._write(post, product(self.pto, job, shared), given)

    def _read(self, post: PostJob) -> dict[PostRole, Codes]:
        given: dict[PostRole, Codes] = {
            operand: np.array([word], np.uint64)
            for operand, word in zip(post.streams.scalars, post.scalars, strict=False)
        }
        for operand, tile in post.sources.items():
            index = self.stages.locate(post, operand)
            given[operand] = elements(tile.data, BITS[post.dtype(operand)], index).ravel()
        return given

    def _write(self, post: PostJob, p: Codes, given: dict[PostRole, Codes]) -> tuple[PostPeResult, int]:
        job = post.job
        after = [tile.data for tile in job.destinations]
        quant, slope = given.get(PostRole.QUANT, NO_WORDS), given.get(PostRole.SLOPE, NO_WORDS)
        results, flags = finish(
            self.epilogue, post.task, Operands(p, quant, slope, given.get(PostRole.ROW_MAX_IN))
        )
        after[0] = self.pto.store(job, self.pto.place(job, post.d_layout), results.d.codes)
        for position, (operand, tile) in enumerate(post.destinations.items(), 1):
            if maxima := results.row_max if operand is PostRole.ROW_MAX_OUT else results.group_max:
                index = self.stages.locate(post, operand)
                after[position] = written(tile.data, BITS[post.dtype(operand)], index, maxima.codes)
        if (c_scale := read(self.pto, job, Role.C_SCALE)) is not None:
            c = read(self.pto, job, Role.C)
            flags |= 0 if c is None else self.stages.cscale_flags(c, c_scale)
        return PostPeResult(None, tuple(after)), flags
