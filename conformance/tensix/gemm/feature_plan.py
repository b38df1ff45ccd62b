"""The cases that each declared feature adds. They are few, since most need kernels built for them alone.

The shapes are those for which ttnn picks each of its programs: the 2D one for a square C on a square grid,
and a 1D one for a single row or a single column of tiles.
"""

from msgspec.structs import replace

from ..spec.messages import TileFormat
from .case import GemmSetup
from .messages import Feature, Fidelity
from .operands import GemmFill

_SQUARE = GemmSetup(2, 6, 2, (2, 2), dst_bits=16)
_WIDE = GemmSetup(1, 6, 5, (2, 2), fill=GemmFill.SPARSE_B)
_TALL = GemmSetup(5, 6, 1, (2, 2), dst_bits=16, fill=GemmFill.SPARSE_B)
_UNEVEN = GemmSetup(3, 12, 5, (2, 2))
"""Long enough for three blocks of K, with which the packer first adds anything up."""
_FLOAT32 = dict.fromkeys(("a_format", "b_format", "c_format"), TileFormat.Float32)
_CROWDED = GemmSetup(16, 4, 16, fidelity=Fidelity.LoFi)

FEATURE_SETUPS: dict[Feature, tuple[GemmSetup, ...]] = {
    Feature.BATCH: (
        replace(_SQUARE, batch=2, shared_b=True),
        replace(_WIDE, batch=3, shared_b=True),
        replace(_TALL, batch=2, shared_b=True, b_format=TileFormat.Bfp8_b),
        replace(_SQUARE, batch=3),
        GemmSetup(4, 4, 6, (2, 1), batch=2, fill=GemmFill.SAME_SIGN),
        GemmSetup(1, 1, 1, batch=2),
    ),
    Feature.RAGGED: (
        GemmSetup(1, 1, 1, padding=(0, 31, 0)),
        replace(_SQUARE, padding=(28, 26, 14)),
        replace(_WIDE, padding=(31, 1, 15), a_format=TileFormat.Bfp8_b, c_format=TileFormat.Bfp8_b),
        replace(_TALL, padding=(1, 16, 31)),
        replace(_UNEVEN, padding=(7, 15, 0), a_format=TileFormat.Float32, c_format=TileFormat.Float32),
        GemmSetup(
            2, 3, 2, (2, 2), TileFormat.Bfp4_b, TileFormat.Bfp4_b, padding=(0, 9, 3), fill=GemmFill.SPARSE_B
        ),
        replace(_SQUARE, padding=(12, 20, 5), batch=2),
        replace(_SQUARE, padding=(12, 20, 5), batch=2, shared_b=True),
    ),
    Feature.BIAS: (
        GemmSetup(1, 1, 1, bias=True),
        replace(_UNEVEN, bias=True, dst_bits=16),
        replace(_WIDE, bias=True, b_format=TileFormat.Bfp8_b),
        replace(_TALL, bias=True, c_format=TileFormat.Bfp8_b),
        replace(_UNEVEN, bias=True, packer_l1_acc=False),
        replace(_SQUARE, bias=True, batch=2, shared_b=True, padding=(12, 20, 5)),
    ),
    Feature.RELU: (
        replace(_UNEVEN, relu=True),
        replace(_TALL, relu=True),
        replace(_WIDE, relu=True, bias=True),
        replace(_SQUARE, relu=True, batch=2, shared_b=True),
    ),
    Feature.PACKER_L1_ACC: (
        replace(_UNEVEN, packer_l1_acc=True, dst_bits=16, fill=GemmFill.SAME_SIGN, fidelity=Fidelity.HiFi2),
        replace(_UNEVEN, packer_l1_acc=False, dst_bits=16, fill=GemmFill.SAME_SIGN, fidelity=Fidelity.HiFi2),
        replace(_WIDE, packer_l1_acc=True),
        replace(_WIDE, packer_l1_acc=False),
        replace(_TALL, packer_l1_acc=False, c_format=TileFormat.Bfp8_b),
    ),
    Feature.OUTPUT_BLOCKS: (
        replace(_CROWDED, **_FLOAT32),
        replace(_CROWDED, **_FLOAT32, mt=1, nt=200, grid=(2, 1), fill=GemmFill.SPARSE_B),
        replace(_CROWDED, **_FLOAT32, mt=200, nt=1, grid=(2, 1)),
        replace(_CROWDED, **_FLOAT32, mt=29, kt=2, nt=31, grid=(2, 2)),
        replace(_CROWDED, mt=32, kt=2, nt=32, dst_bits=16, fill=GemmFill.SPARSE_B),
        replace(_CROWDED, **_FLOAT32, bias=True, relu=True),
        # The last cores' last block is short: in height, and then in width.
        replace(_CROWDED, **_FLOAT32, mt=23, nt=23, grid=(2, 2)),
        replace(_CROWDED, **_FLOAT32, mt=25, kt=2, nt=27, grid=(2, 2), bias=True),
        # Partial sums are packed after another block's ReLU.
        replace(_CROWDED, **_FLOAT32, mt=12, kt=8, nt=12, relu=True),
        # A matrix is too large for one core, so all cores go through the batch together.
        replace(_CROWDED, **_FLOAT32, mt=20, kt=2, nt=20, grid=(2, 2), batch=2),
    ),
}
