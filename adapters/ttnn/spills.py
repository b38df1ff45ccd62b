"""How ttnn's compute kernels carry partial sums between blocks of K, which their arguments tell."""

from pathlib import Path

from msgspec.structs import astuple

from ..tensix.programs import Spills, TileFormat
from .capture import Capture, CapturedKernel


def spills_of(capture: Capture) -> Spills | None:
    if declared := capture.spills:
        block, partial_format, *ways = astuple(declared)
        return Spills(block, TileFormat[partial_format], *ways)
    return next(filter(None, map(_spills, capture.kernels)), None)


def _spills(kernel: CapturedKernel) -> Spills | None:
    if not kernel.compute:
        return None
    named, cbs, direct = kernel.named_compile_time_args, kernel.dfb_bindings, kernel.compute.direct

    def through(cb: int, block: int, *, l1_accumulate: bool, last_in_l1: bool = False) -> Spills:
        is_direct = cbs.get("intermed0_reload_alias", cb) in direct
        return Spills(block, TileFormat[kernel.formats[cb]], is_direct, l1_accumulate, last_in_l1)

    adds_in_l1 = "PACKER_L1_ACC" in kernel.defines
    if "in0_block_w" in named and "intermed0" in cbs:
        if named.get("num_blocks_inner_dim") == 1:
            return None
        return through(
            cbs["intermed0"],
            named["in0_block_w"],
            l1_accumulate=adds_in_l1,
            last_in_l1=adds_in_l1 and "bias" in cbs,
        )
    if "K_block_tiles" in named and "intermediate" in cbs:  # minimal_matmul
        return through(cbs["intermediate"], named["K_block_tiles"], l1_accumulate=True, last_in_l1=True)
    if Path(kernel.source).name.startswith("bmm_large_block_zm") and "cb_intermed0" in named:
        return through(named["cb_intermed0"], kernel.compile_time_args[0], l1_accumulate=adds_in_l1)
    return None
