"""`reuse` and `reuse-mcast`: each core computes a block of C, and spills its sums between steps of K."""

from collections.abc import Sequence

from .blocking import blocking
from .case import Case
from .descriptors import (
    NOC,
    CoreCoord,
    CoreRange,
    ProgramDescriptor,
    SemaphoreDescriptor,
    worker_core_from_logical_core,
)
from .examples import Source, chosen, compute_kernel, reader_kernel, writer_kernel

_A_READY, _A_FLAG, _B_READY, _B_FLAG = _SEMAPHORES = range(4)


def reuse(
    case: Case,
    *,
    reader: Source = None,
    compute: Source = None,
    writer: Source = None,
    dst_tiles: int | None = None,
) -> ProgramDescriptor:
    """`dst_tiles` is the most that a subblock may have: by default, what half of Dst holds."""
    plan = blocking(case, lambda down, across: down * across <= case.grid.x * case.grid.y, dst_tiles)
    blocks = {
        CoreCoord(number % case.grid.x, number // case.grid.x): block
        for number, block in enumerate(_rectangle(0, 0, plan.across, plan.down))
    }
    reader_args = {core: plan.reader_args(block) for core, block in blocks.items()}
    writer_args = {core: plan.writer_args(block) for core, block in blocks.items()}
    return ProgramDescriptor(
        kernels=[
            reader_kernel(case, chosen(reader, "reuse/reader.cpp"), reader_args),
            compute_kernel(
                case, chosen(compute, "reuse/compute.cpp"), dict.fromkeys(blocks, ()), plan.compute_args()
            ),
            writer_kernel(case, chosen(writer, "reuse/writer.cpp"), writer_args),
        ],
        cbs=plan.cbs(list(blocks)),
        spills=plan.spills,
    )


def reuse_mcast(
    case: Case,
    *,
    reader: Source | Sequence[Source] = None,
    compute: Source = None,
    writer: Source = None,
    dst_tiles: int | None = None,
) -> ProgramDescriptor:
    """`reader` is one for all cores, or four: for the corner, the left column, the top row and the rest."""
    plan = blocking(
        case, lambda down, across: 2 <= down <= case.grid.y and 2 <= across <= case.grid.x, dst_tiles
    )
    across, down = plan.across, plan.down
    readers = reader if isinstance(reader, Sequence) and not isinstance(reader, str) else [reader] * 4
    cores = _rectangle(0, 0, across, down)
    regions = (
        (_rectangle(0, 0, 1, 1), NOC.NOC_0),
        (_rectangle(0, 1, 1, down), NOC.NOC_0),
        (_rectangle(1, 0, across, 1), NOC.NOC_1),
        (_rectangle(1, 1, across, down), NOC.NOC_1),
    )

    def groups(core: CoreCoord) -> list[int]:
        row, column = _rectangle(0, core.y, across, core.y + 1), _rectangle(core.x, 0, core.x + 1, down)
        return [*_group_args(row), _A_READY, _A_FLAG, *_group_args(column), _B_READY, _B_FLAG]

    kernels = [
        compute_kernel(
            case, chosen(compute, "reuse/compute.cpp"), dict.fromkeys(cores, ()), plan.compute_args()
        )
    ]
    for source, (region, noc) in zip(readers, regions, strict=True):
        reader_args = {core: plan.reader_args(core, groups(core)) for core in region}
        writer_args = {core: plan.writer_args(core) for core in region}
        kernels.append(reader_kernel(case, chosen(source, "reuse_mcast/reader.cpp"), reader_args, noc))
        kernels.append(writer_kernel(case, chosen(writer, "reuse/writer.cpp"), writer_args, NOC(1 - noc)))
    return ProgramDescriptor(
        kernels=kernels,
        cbs=plan.cbs(cores),
        semaphores=[SemaphoreDescriptor(id=number, core_ranges=cores) for number in _SEMAPHORES],
        spills=plan.spills,
    )


def _rectangle(left: int, top: int, past_right: int, past_bottom: int) -> list[CoreCoord]:
    return list(CoreRange(CoreCoord(left, top), CoreCoord(past_right - 1, past_bottom - 1)))


def _group_args(cores: Sequence[CoreCoord]) -> list[int]:
    sender, *receivers = map(worker_core_from_logical_core, cores)
    return [*receivers[-1], *receivers[0], len(receivers), *sender]
