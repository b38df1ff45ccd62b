"""Run by ttnn's Python. One function does many things, since each start of the backend takes seconds."""

import os
import socket

import ttnn


def sharded(a, b, core_grid, **keywords):
    config = ttnn.create_sharded_memory_config(
        tuple(a.shape), ttnn.CoreGrid(x=1, y=1), ttnn.ShardStrategy.BLOCK
    )
    return ttnn.matmul(ttnn.to_memory_config(a, config), b, **keywords)


def k_block_of_64(a, b, core_grid, **keywords):
    sizes = {"out_subblock_h": 1, "out_subblock_w": 1, "per_core_M": 2, "per_core_N": 2}
    config = ttnn.MatmulMultiCoreReuseProgramConfig(
        compute_with_storage_grid_size=(1, 1), in0_block_w=64, **sizes
    )
    return ttnn.matmul(a, b, program_config=config, **keywords)


def with_own_data(a, b, **keywords):
    c = ttnn.matmul(a, b, **keywords)
    ttnn.ones([32, 32], dtype=ttnn.bfloat16, layout=ttnn.TILE_LAYOUT, device=a.device())
    return c


def declining(a, b, **keywords):
    raise NotImplementedError("not this one")


BY_KT = {
    11: sharded,
    12: k_block_of_64,
    13: lambda a, b, **keywords: ttnn.linear(a, b, activation="gelu", **keywords),
    14: lambda a, b, **keywords: ttnn.neg(ttnn.matmul(a, b, **keywords)),
    15: with_own_data,
    16: declining,
    17: lambda a, b, **keywords: ttnn.matmul(a, b, memory_config=ttnn.L1_MEMORY_CONFIG, **keywords),
    21: lambda a, b, **keywords: socket.socket(socket.AF_UNIX),
    22: lambda a, b, **keywords: None,
    23: lambda a, b, dtype, **keywords: ttnn.matmul(a, b, dtype=ttnn.float32, **keywords),
    24: lambda a, b, **keywords: os._exit(3),
    25: lambda a, b, **keywords: (ttnn.matmul(a, b, **keywords), {"block": 2}),
    6: lambda a, b, **keywords: (ttnn.matmul(a, b, **keywords), {"block": 5, "partial_format": "Float32"}),
}


def by_kt(a, b, **keywords):
    print("what a function prints is no reply", flush=True)
    return BY_KT.get(a.shape[-1] // 32, ttnn.matmul)(a, b, **keywords)
