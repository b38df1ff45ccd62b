"""A program in Metal 2.0's style, on one core."""

from pathlib import Path

from tilecert.adapters.tensix import programs as tt

CORE = tt.CoreCoord(0, 0)
WRITER = """
void kernel_main() {{
    const auto c = std::get<0>(make_tensor_accessors(tensor::outputs));
    for (uint32_t n = 0; n < {nt}; n++) {{
        cb_wait_front(dfb::out, 1);
        noc_async_write_page(n, c, get_read_ptr(dfb::out));
        noc_async_write_barrier();
        cb_pop_front(dfb::out, 1);
    }}
}}
"""


def named(case, reading="", computing="", pair="matmul_tiles(0, 1, 0, 0, 0)", padding=0, zeros=0, spare=0):
    """`spare` bytes of L1 go to a CB that lies before the others."""
    if case.mt > 1:
        raise tt.Decline("C has more than one row of tiles")
    buffers = {"left": 0, "right": 1, "out": 2}
    both = {"core_ranges": [CORE], "named_compile_time_args": {"kt": case.kt}, "runtime_arg_names": ["nt"]}
    reader = tt.KernelDescriptor(
        kernel_source=Path(__file__).with_name("reader.cpp"),
        config=tt.ReaderConfigDescriptor(),
        defines={"FIRST": reading, "PADDING": padding, "ZERO_PADDING": zeros},
        runtime_args={CORE: [case.nt, 77, *[0] * 998]},
        common_runtime_args=[88, 99],
        common_runtime_arg_names=["shared"],
        dfb_bindings=buffers,
        semaphore_bindings={"start": 3},
        tensor_bindings={"a": case.a, "b": case.b},
        **both,
    )
    compute = tt.KernelDescriptor(
        kernel_source=Path(__file__).with_name("compute.cpp"),
        config=case.compute_config,
        defines={"FIRST": computing, "PADDING": padding, "PAIR": pair},
        runtime_args={CORE: [case.nt]},
        dfb_bindings=buffers,
        **both,
    )
    writer = tt.KernelDescriptor(
        kernel_source=WRITER.format(nt=case.nt),
        source_type=tt.KernelDescriptor.SourceType.SOURCE_CODE,
        core_ranges=[CORE],
        config=tt.WriterConfigDescriptor(),
        dfb_bindings=buffers,
        tensor_bindings={"outputs": [case.c]},
    )
    pages = [tt.CBFormatDescriptor(9, case.a.data_format, spare)]
    cbs = [tt.CBDescriptor(total_size=spare, core_ranges=[CORE], format_descriptors=pages)] if spare else []
    return tt.ProgramDescriptor(
        kernels=[reader, compute, writer],
        cbs=[*cbs, *(tensor.cb([CORE], 1, index) for index, tensor in enumerate((case.a, case.b, case.c)))],
        semaphores=[tt.SemaphoreDescriptor(id=3, core_ranges=[CORE], initial_value=5)],
    )
