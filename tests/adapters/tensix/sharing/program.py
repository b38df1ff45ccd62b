"""C kernels on a row of cores, a column of C to each. The first core reads A and multicasts it."""

from tilecert.adapters.tensix import programs as tt
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS


def shared_a(case, reader="reader.c"):
    if not (case.mt == 1 and 2 <= case.nt <= case.grid.x):
        raise tt.Decline("C must be one row of tiles, with a core for each")
    cores = list(tt.CoreRangeSet([tt.CoreRange(tt.CoreCoord(0, 0), tt.CoreCoord(case.nt - 1, 0))]))
    last_x, _ = tt.worker_core_from_logical_core(cores[-1])
    a, b, c = case.a, case.b, case.c
    kernels = [
        tt.KernelDescriptor(
            kernel_source=reader,
            core_ranges=cores,
            compile_time_args=[b.page_size],
            runtime_args=[
                (core, [core.x, case.kt, case.nt, last_x, *a.noc_xy, a.address, *b.noc_xy, b.address])
                for core in cores
            ],
            config=tt.ReaderConfigDescriptor(),
        ),
        tt.KernelDescriptor(
            kernel_source=BUNDLED_KERNELS / "compute.c",
            core_ranges=cores,
            compile_time_args=[0, 1, 16],
            runtime_args=dict.fromkeys(cores, (1, case.kt, 1)),
            config=case.compute_config,
        ),
        tt.KernelDescriptor(
            kernel_source=BUNDLED_KERNELS / "writer.c",
            core_ranges=cores,
            compile_time_args=[16, c.page_size],
            runtime_args={core: [1, *c.noc_xy, c.address + core.x * c.page_size] for core in cores},
            config=tt.DataMovementConfigDescriptor(noc=tt.NOC.NOC_1),
        ),
    ]
    return tt.ProgramDescriptor(
        kernels=kernels,
        cbs=[a.cb(cores, 2, 0), b.cb(cores, 2, 1), c.cb(cores, 2, 16), c.cb(cores, 1, 7)],
        semaphores=[tt.SemaphoreDescriptor(id=n, core_ranges=cores, initial_value=n // 2) for n in range(3)],
        interleaved=False,
    )
