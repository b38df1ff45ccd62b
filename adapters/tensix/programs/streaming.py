"""`single-core` and `multi-core`: each output tile is summed whole in Dst, from tiles read for it."""

from .case import Case
from .descriptors import CBDescriptor, CoreCoord, ProgramDescriptor
from .examples import CB_A, CB_B, CB_C, Source, chosen, compute_kernel, reader_kernel, writer_kernel


def single_core(
    case: Case, *, reader: Source = None, compute: Source = None, writer: Source = None
) -> ProgramDescriptor:
    case.decline_features()
    core, shape = CoreCoord(0, 0), [case.mt, case.kt, case.nt]
    reader_args, writer_args = [case.a.address, case.b.address, *shape], [case.c.address, case.mt, case.nt]
    return ProgramDescriptor(
        kernels=[
            reader_kernel(case, chosen(reader, "single_core/reader.cpp"), {core: reader_args}),
            compute_kernel(case, chosen(compute, "single_core/compute.cpp"), {core: []}, shape),
            writer_kernel(case, chosen(writer, "single_core/writer.cpp"), {core: writer_args}),
        ],
        cbs=_double_buffers(case, [core]),
    )


def multi_core(
    case: Case, *, reader: Source = None, compute: Source = None, writer: Source = None
) -> ProgramDescriptor:
    case.decline_features()
    outputs = case.mt * case.nt
    cores = [CoreCoord(x, y) for x in range(case.grid.x) for y in range(case.grid.y)][:outputs]
    share, extra = divmod(outputs, len(cores))
    reader_args, compute_args, writer_args = {}, {}, {}
    for position, core in enumerate(cores):
        first, count = position * share + min(position, extra), share + 1 if position < extra else share
        reader_args[core] = [case.a.address, case.b.address, case.mt, case.kt, case.nt, first, count]
        compute_args[core] = [count, case.kt]
        writer_args[core] = [case.c.address, count, first]
    return ProgramDescriptor(
        kernels=[
            reader_kernel(case, chosen(reader, "multi_core/reader.cpp"), reader_args),
            compute_kernel(case, chosen(compute, "multi_core/compute.cpp"), compute_args, []),
            writer_kernel(case, chosen(writer, "multi_core/writer.cpp"), writer_args),
        ],
        cbs=_double_buffers(case, cores),
    )


def _double_buffers(case: Case, cores: list[CoreCoord]) -> list[CBDescriptor]:
    return [case.a.cb(cores, 2, CB_A), case.b.cb(cores, 2, CB_B), case.c.cb(cores, 2, CB_C)]
