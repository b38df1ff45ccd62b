"""Calls of ttnn to certify: `tilecert certify ttnn:calls.py:blocks --level portable`.

Add `-O python=PATH` if ttnn is in another environment than tilecert.
"""

from pathlib import Path

import ttnn

KERNELS = Path(__file__).parents[1] / "metalium"


def blocks(a, b, *, core_grid, activation=None, **keywords):
    """A program config: each core has 4×4 tiles of C, in blocks of 2×2."""
    config = ttnn.MatmulMultiCoreReuseMultiCastProgramConfig(
        compute_with_storage_grid_size=ttnn.CoreCoord(8, 8),
        in0_block_w=1,
        out_subblock_h=1,
        out_subblock_w=2,
        out_block_h=2,
        out_block_w=2,
        per_core_M=4,
        per_core_N=4,
        transpose_mcast=False,
        fuse_batch=False,
        fused_activation=ttnn.UnaryWithParam(ttnn.UnaryOpType.RELU) if activation else None,
    )
    return ttnn.linear(a, b, program_config=config, **keywords)


def minimal(a, b, *, dtype, compute_kernel_config, core_grid, bias=None):
    """Another operation. Its ReLU is on the vector unit, so this takes no `activation`."""
    if a.shape[-1] % 32:
        raise NotImplementedError("minimal_matmul sums the padding of K, and so needs it to be zero")
    sizes = {"M_block_size": 2, "K_block_size": 2, "N_block_size": 2, "subblock_h": 1, "subblock_w": 2}
    config = ttnn.MinimalMatmulConfig(**sizes, compute_with_storage_grid_size=ttnn.CoreCoord(2, 2))
    return ttnn.experimental.minimal_matmul(
        a, b, bias_tensor=bias, config=config, dtype=dtype, compute_kernel_config=compute_kernel_config
    )


def own_kernels(a, b, *, dtype, compute_kernel_config, core_grid):
    """`generic_op` on one core, with the kernels of ../metalium and so with their race."""
    if len(a.shape) > 2 or a.shape[1] % 32:
        raise NotImplementedError("these kernels take no batch, and no padding along K")
    c = ttnn.empty([a.shape[0], b.shape[1]], dtype, ttnn.TILE_LAYOUT, a.device(), ttnn.DRAM_MEMORY_CONFIG)
    mt, kt, nt = (size // 32 for size in (*a.padded_shape, b.padded_shape[1]))
    core = ttnn.CoreCoord(0, 0)
    cores = ttnn.CoreRangeSet([ttnn.CoreRange(core, core)])

    def kernel(name, tensors, args, config):
        return ttnn.KernelDescriptor(
            kernel_source=str(KERNELS / name),
            core_ranges=cores,
            compile_time_args=[
                n for each in tensors for n in ttnn.TensorAccessorArgs(each).get_compile_time_args()
            ],
            runtime_args=[(core, args)],
            config=config,
        )

    def cb(index, tensor):
        size = ttnn.tile_size(tensor.dtype)
        pages = ttnn.CBFormatDescriptor(index, tensor.dtype, size)
        return ttnn.CBDescriptor(total_size=2 * size, core_ranges=cores, format_descriptors=[pages])

    compute = ttnn.ComputeConfigDescriptor(
        math_fidelity=compute_kernel_config.math_fidelity,
        fp32_dest_acc_en=compute_kernel_config.fp32_dest_acc_en,
    )
    reader_args = [a.buffer_address(), b.buffer_address(), mt, kt, nt, 0, mt * nt]
    kernels = [
        kernel("reader.cpp", [a, b], reader_args, ttnn.ReaderConfigDescriptor()),
        kernel("compute.cpp", [], [mt * nt, kt], compute),
        kernel("writer.cpp", [c], [c.buffer_address(), mt * nt, 0], ttnn.WriterConfigDescriptor()),
    ]
    program = ttnn.ProgramDescriptor(kernels=kernels, semaphores=[], cbs=[cb(0, a), cb(1, b), cb(16, c)])
    return ttnn.generic_op([a, b, c], program)
