"""A program of one's own: each core computes one row of C's tiles."""

from tilecert.adapters.tensix import programs as tt


def row_per_core(case):
    if case.mt > case.grid.x * case.grid.y:
        raise tt.Decline("C has more rows of tiles than there are cores")
    cores = [tt.CoreCoord(row % case.grid.x, row // case.grid.x) for row in range(case.mt)]
    a, b, c = case.a, case.b, case.c

    reader = tt.KernelDescriptor(
        kernel_source="reader.cpp",
        core_ranges=cores,
        compile_time_args=a.accessor_args + b.accessor_args,
        runtime_args={
            core: [a.address, b.address, case.mt, case.kt, case.nt, row * case.nt, case.nt]
            for row, core in enumerate(cores)
        },
        config=tt.ReaderConfigDescriptor(),
    )
    compute = tt.KernelDescriptor(
        kernel_source="compute.cpp",
        core_ranges=cores,
        runtime_args={core: [case.nt, case.kt] for core in cores},
        config=case.compute_config,
    )
    writer = tt.KernelDescriptor(
        kernel_source="writer.cpp",
        core_ranges=cores,
        compile_time_args=c.accessor_args,
        runtime_args={core: [c.address, case.nt, row * case.nt] for row, core in enumerate(cores)},
        config=tt.WriterConfigDescriptor(),
    )
    cbs = [
        tt.CBDescriptor(
            total_size=2 * tensor.page_size,
            core_ranges=cores,
            format_descriptors=[tt.CBFormatDescriptor(index, tensor.data_format, tensor.page_size)],
        )
        for index, tensor in ((0, a), (1, b), (16, c))
    ]
    return tt.ProgramDescriptor(kernels=[reader, compute, writer], cbs=cbs)
