"""Rows and operands wrongly divided among the four PEs."""

from collections.abc import Callable

from msgspec.structs import replace

from ...conformance.pto.spec.messages import Fault, Layout, PeResult, Request, Role, Tile
from ..simulator.pto.checks import POOL_BYTES, pool_bytes
from ..simulator.pto.forms import Signature
from ..simulator.pto.job import LEFT, Job
from .planting import LEGALITY, MATMUL, Area, Plant, Stage, always, check, pto, without_bias

bug = Area("cooperative rows")


def _rows_each(each: Callable[[int], int], when: Callable[[int], bool] = always) -> Plant:
    return pto(
        "share_rows",
        lambda right, m, pe: (pe * each(m), min(max(m - pe * each(m), 0), each(m))),
        lambda m, pe: when(m),
    )


def _reads_from(first_row: Callable[[Job], int], roles: tuple[Role, ...] = LEFT) -> Plant:
    return pto(
        "select",
        lambda right, job, role, stored: right(replace(job, first_row=first_row(job)), role, stored),
        lambda job, role, stored: role in roles,
    )


def _takes_from_pe_0(role: Role, pes: tuple[int, ...]) -> Plant:
    def bind(right: Stage, request: Request, form: Signature, pe: int) -> dict[Role, Tile]:
        own: dict[Role, Tile] = right(request, form, pe)
        first = right(request, form, 0).get(role)
        return own | {role: replace(own[role], data=first.data)} if first and role in own else own

    return pto("bind", bind, lambda request, form, pe: pe in pes)


def _is_partial(job: Job) -> bool:
    return bool(job.form.shared) and job.rows < (16 if job.instruction.m <= 64 else 32)


def _shared_bytes(job: Job) -> int:
    return sum(tile.capacity for role, tile in job.tiles.items() if job.is_shared(role))


BUGS = (
    bug(
        "rows-split-evenly",
        "M is divided evenly among the four PEs, not in blocks of 16 or 32",
        _rows_each(lambda m: -(-m // 4)),
    ),
    bug("always-16-rows-a-pe", "Each PE takes 16 rows even when M is above 64", _rows_each(lambda m: 16)),
    bug("always-32-rows-a-pe", "Each PE takes 32 rows even when M is at most 64", _rows_each(lambda m: 32)),
    bug(
        "m-of-64-takes-32-rows-a-pe",
        "At M = 64 exactly, each PE takes 32 rows, not 16",
        _rows_each(lambda m: 32, lambda m: m == 64),
    ),
    bug("every-pe-reads-first-rows", "Every PE reads a Shared A from row 0", _reads_from(lambda job: 0)),
    bug(
        "shared-a-offset-always-16",
        "PE i reads a Shared A from row 16·i even when each has 32 rows",
        _reads_from(lambda job: 16 * job.pe),
    ),
    bug(
        "pe-3-reads-rows-of-pe-2",
        "PE 3 reads PE 2's rows of a Shared A",
        _reads_from(lambda job: job.first_row // 3 * 2 if job.pe == 3 else job.first_row),
    ),
    bug(
        "shared-a-scale-not-offset",
        "Every PE reads its own rows of a Shared A, but the first rows of A's scale",
        _reads_from(lambda job: 0, (Role.A_SCALE,)),
    ),
    bug("every-pe-reads-a-of-pe-0", "Every PE reads PE 0's Local A", _takes_from_pe_0(Role.A, (1, 2, 3))),
    bug("pe-2-reads-c-of-pe-0", "PE 2 reads PE 0's C", _takes_from_pe_0(Role.C, (2,))),
    bug(
        "every-pe-reads-cscale-of-pe-0",
        "Every PE reads PE 0's CScale",
        _takes_from_pe_0(Role.C_SCALE, (1, 2, 3)),
    ),
    bug(
        "bias-only-on-pe-0",
        "Only PE 0 adds the bias",
        without_bias(lambda job, _: job.pe),
    ),
    bug(
        "pe-3-writes-nothing",
        "PE 3 succeeds without writing D",
        pto("store", lambda right, job, *_: job.destination.data, lambda job, *_: job.pe == 3),
    ),
    bug(
        "partial-pe-drops-last-row",
        "A PE after the first that has less than a full block of rows does not write its last row",
        pto(
            "store",
            lambda right, job, index, words: right(job, index[:-1], words[:-1]),
            lambda job, *_: job.pe and _is_partial(job),
        ),
    ),
    bug(
        "d-layout-follows-total-m",
        "With a Shared A and no C, D is CUBE_M32 whenever M is above 64, even on a PE with at most 16 rows",
        pto(
            "place",
            lambda right, job, layout: right(job, Layout.CUBE_M32),
            lambda job, _: job.is_shared(Role.A) and Role.C not in job.tiles and job.instruction.m > 64,
        ),
    ),
    bug(
        "idle-pe-clears-d",
        "A PE with no rows clears its D",
        pto("idle", lambda right, job: PeResult(right(job).fault, bytes(job.destination.capacity))),
        (*MATMUL, "legality"),
    ),
    bug(
        "idle-pe-faults",
        "A PE with no rows raises TileLegality",
        pto("idle", lambda right, job: PeResult(Fault.TileLegality, right(job).d)),
        LEGALITY,
    ),
    bug(
        "idle-pe-checks-cscale",
        "A PE with no rows rejects an illegal CScale, although it should succeed before that check",
        pto(
            "idle",
            lambda right, job: PeResult(Fault.TileLegality, right(job).d),
            lambda job: job.instruction.cscale and not job.form.cscale_allowed,
        ),
    ),
    bug(
        "shared-tiles-use-local-pool",
        "Shared tiles are counted against each PE's pool of 256 KiB, although they have their own",
        check("room", lambda right, job: right(job) and pool_bytes(job) + _shared_bytes(job) <= POOL_BYTES),
    ),
    bug(
        "pes-share-one-pool",
        "The Local tiles of all four PEs are counted against one pool of 256 KiB",
        check("room", lambda right, job: 4 * pool_bytes(job) <= POOL_BYTES, lambda job: job.form.shared),
    ),
    bug(
        "only-pe-0-checks-local-types",
        "Only PE 0 checks the types of its Local sources",
        check("local_type", always, lambda job, *_: job.pe),
    ),
)
