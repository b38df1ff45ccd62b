"""Bundled programs, launched otherwise, for the bugs that are not all in a kernel."""

from ..tensix.programs import (
    NOC,
    Case,
    CoreCoord,
    ProgramDescriptor,
    SemaphoreDescriptor,
    Spills,
    TileFormat,
    WriterConfigDescriptor,
    reuse,
    single_core,
    worker_core_from_logical_core,
)
from ..tensix.programs.blocking import blocking
from ..tensix.programs.case import Decline
from ..tensix.programs.examples import CB_C, CB_PARTIALS, chosen, compute_kernel, reader_kernel, writer_kernel


def writer_given_kt(case: Case) -> ProgramDescriptor:
    program = single_core(case)
    program.kernels[-1].runtime_args = {CoreCoord(0, 0): [case.c.address, case.mt, case.kt, case.nt]}
    return program


def on_one_noc(case: Case) -> ProgramDescriptor:
    program = single_core(case)
    program.kernels[-1].config = WriterConfigDescriptor(noc=NOC.NOC_1)
    return program


def adding_in_l1(case: Case, blocks: int) -> ProgramDescriptor:
    """`reuse`, with the partial sums in a CB of their own that holds so many blocks."""
    if case.c.data_format is not TileFormat.Float16_b:
        raise Decline("C is not Float16_b")
    program = reuse(case)
    *inputs, shared = program.cbs
    cores, pages = shared.core_ranges, shared.total_size // case.c.page_size
    program.cbs = [*inputs, case.c.cb(cores, pages, CB_C), case.c.cb(cores, blocks * pages, CB_PARTIALS)]
    assert program.spills is not None
    program.spills = Spills(program.spills.block, case.c.data_format, l1_accumulate=True)
    return program


def multicasting_to_a_box(case: Case) -> ProgramDescriptor:
    """Cores take columns of C, row by row, and the first sends A to the box around them all.

    The reader has the arguments of `reuse-mcast`. Of those for B, only the number of receivers is set: it
    counts the cores that work.
    """
    width = case.grid.x
    plan = blocking(case, lambda down, across: down == 1 and 2 <= across <= width * case.grid.y, None)
    blocks = {CoreCoord(at % width, at // width): CoreCoord(at, 0) for at in range(plan.across)}
    corner = CoreCoord(*map(max, zip(*blocks, strict=True)))
    first, last = map(worker_core_from_logical_core, (CoreCoord(0, 0), corner))
    box = [*last, *first, (corner.x + 1) * (corner.y + 1) - 1, *first, 0, 1]
    groups = [*box, 0, 0, 0, 0, plan.across - 1, 0, 0, 0, 0]
    reader_args = {core: plan.reader_args(block, groups) for core, block in blocks.items()}
    writer_args = {core: plan.writer_args(block) for core, block in blocks.items()}
    cores, compute = list(blocks), chosen(None, "reuse/compute.cpp")
    return ProgramDescriptor(
        kernels=[
            reader_kernel(case, chosen(None, "reuse_mcast/reader.cpp"), reader_args),
            compute_kernel(case, compute, dict.fromkeys(cores, ()), plan.compute_args()),
            writer_kernel(case, chosen(None, "reuse/writer.cpp"), writer_args),
        ],
        cbs=plan.cbs(cores),
        semaphores=[SemaphoreDescriptor(id=number, core_ranges=cores) for number in (0, 1)],
        spills=plan.spills,
    )
