"""A whole product on Tensix, bit for bit: unpacking, the matrix unit, spills and packing."""

import numbers
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ..errors import InputError
from ..userfile.names import member
from .gemm.messages import Fidelity, Spills, TensixGemm
from .spec.matrix_unit import SIGNIFICANT_BITS, Dst, accumulate
from .spec.messages import TileFormat
from .spec.packer import FLOAT_BITS, added_in_l1, pack
from .spec.tiles import SIDE, TILE_BYTES
from .spec.unpacker import Unpacked, unpack

Format = TileFormat | str | int


def tensix_golden(
    a: bytes,
    b: bytes,
    shape: Sequence[int],
    a_format: Format = "Float16_b",
    b_format: Format = "Float16_b",
    c_format: Format = "Float16_b",
    fidelity: Fidelity | str | int = "HiFi4",
    dst_bits: int = 32,
    block: int | None = None,
    partial_format: Format | None = None,
    direct: bool = False,
    l1_accumulate: bool = False,
    last_in_l1: bool = False,
) -> bytes:
    """Give the tile bytes of C = A·B as Blackhole's matrix unit computes it. Tiles are in row-major order.

    `shape` is (mt, kt, nt) in tiles, and `dst_bits` is 32 with `fp32_dest_acc_en`, otherwise 16.
    With `block`, partial sums leave Dst after every so many tile pairs, in `partial_format`, which is C's
    format unless given. `direct` reloads Float32 partial sums whole (`UnpackToDestFp32`), and with
    `l1_accumulate` the packer adds up all blocks but the last, or with `last_in_l1` that one too.
    """
    if not (np.shape(shape) == (3,) and all(map(_is_count, shape))):
        raise InputError(f"shape is (mt, kt, nt): three numbers of tiles, each at least 1, not {shape!r}")
    if dst_bits not in SIGNIFICANT_BITS:
        raise InputError(f"dst_bits is 16 or 32, not {dst_bits!r}")
    mt, kt, nt = map(int, shape)
    gemm = TensixGemm(
        mt=mt,
        kt=kt,
        nt=nt,
        a_format=member(TileFormat, a_format, "tile format"),
        b_format=member(TileFormat, b_format, "tile format"),
        c_format=member(TileFormat, c_format, "tile format"),
        fidelity=member(Fidelity, fidelity, "fidelity"),
        dst_bits=int(dst_bits),
        grid=(1, 1),
        a=_tile_bytes(a, "a"),
        b=_tile_bytes(b, "b"),
        c=b"",
    )
    for name, data, kind, tiles in (
        ("a", gemm.a, gemm.a_format, mt * kt),
        ("b", gemm.b, gemm.b_format, kt * nt),
    ):
        if len(data) != (size := tiles * TILE_BYTES[kind]):
            raise InputError(f"{name} has {len(data)} bytes, but {tiles} tiles of {kind.name} take {size}")
    partials = gemm.c_format if partial_format is None else member(TileFormat, partial_format, "tile format")
    flags = bool(direct), bool(l1_accumulate), bool(last_in_l1)
    spills = Spills(kt if block is None else block, partials, *flags)
    if problem := spills_problem(gemm, spills):
        raise InputError(problem)
    return golden_c(gemm, spills)


def spills_problem(gemm: TensixGemm, spills: Spills) -> str | None:
    """Say why the device cannot spill in this way, if it has to spill at all."""
    if not _is_count(spills.block):
        return f"block is a number of tile pairs, at least 1, not {spills.block!r}"
    if spills.last_in_l1 and not spills.l1_accumulate:
        return "last_in_l1 needs l1_accumulate"
    if not spill_count(gemm, spills):
        return None
    if spills.direct and (gemm.dst_bits != 32 or spills.partial_format is not TileFormat.Float32):
        return "direct needs Float32 partial sums and a 32-bit Dst"
    if spills.l1_accumulate and spills.partial_format not in FLOAT_BITS:
        return f"l1_accumulate needs Float32 or Float16_b partial sums, not {spills.partial_format.name}"
    return None


def spill_count(gemm: TensixGemm, spills: Spills | None) -> int:
    """How often each sum leaves Dst before C is packed."""
    return 0 if spills is None else (gemm.kt - 1) // int(spills.block) + bool(spills.last_in_l1)


def matrices(gemm: TensixGemm) -> list[TensixGemm]:
    """The products of a batch, each on its own."""

    def part(data: bytes, number: int) -> bytes:
        size = len(data) // gemm.batch
        return data[number * size : (number + 1) * size]

    return [
        replace(gemm, batch=1, a=part(gemm.a, number), b=gemm.b if gemm.shared_b else part(gemm.b, number))
        for number in range(gemm.batch)
    ]


def operands(gemm: TensixGemm) -> tuple[Unpacked, Unpacked]:
    """A and B of a single product, with zeros in the padding of K."""
    a = unpack(gemm.a, gemm.a_format, gemm.mt, gemm.kt, gemm.dst_bits)
    b = unpack(gemm.b, gemm.b_format, gemm.kt, gemm.nt, gemm.dst_bits)
    k = gemm.sizes[1]
    for padding in (a[:, k:], b[k:]):
        padding.exponents[...] = padding.significands[...] = 0
    return a, b


def bias_row(gemm: TensixGemm) -> Unpacked:
    """Zeros if there is no bias."""
    data = gemm.bias or bytes(gemm.nt * TILE_BYTES[TileFormat.Float16_b])
    return unpack(data, TileFormat.Float16_b, 1, gemm.nt, gemm.dst_bits)[0]


def golden_c(gemm: TensixGemm, spills: Spills | None = None) -> bytes:
    """How the device rounds when it adds a bias is not modelled, so that sum must be exact."""
    sums = np.vstack([_final_dst(product, spills) for product in matrices(gemm)]) + bias_row(gemm).values()
    return pack(np.maximum(sums, 0.0) if gemm.relu else sums, gemm.c_format)


def _final_dst(gemm: TensixGemm, spills: Spills | None) -> Dst:
    a, b = operands(gemm)
    zeros = np.zeros((gemm.mt * SIDE, gemm.nt * SIDE))
    spills = spills or Spills(gemm.kt, gemm.c_format)
    length = int(spills.block) * SIDE

    def gained(dst: Dst, number: int) -> Dst:
        ks = slice(number * length, (number + 1) * length)
        return accumulate(dst, a[:, ks], b[ks], gemm.fidelity, gemm.dst_bits)

    def reloaded(dst: Dst) -> Dst:
        if spills.direct:
            return dst
        kind = spills.partial_format
        return unpack(pack(dst, kind), kind, gemm.mt, gemm.nt, gemm.dst_bits).values()

    count, partial = spill_count(gemm, spills), zeros
    for number in range(count):
        if spills.l1_accumulate:
            partial = added_in_l1(partial, gained(zeros, number), spills.partial_format)
        else:
            partial = reloaded(gained(partial, number))
    if count and spills.l1_accumulate:
        partial = reloaded(partial)
    return gained(partial, count)


def _is_count(value: object) -> bool:
    return isinstance(value, numbers.Integral) and int(value) >= 1


def _tile_bytes(data: bytes, name: str) -> bytes:
    try:
        return memoryview(data).tobytes()
    except TypeError:
        raise InputError(f"{name} takes tile bytes, as pack_tiles gives, not {type(data).__name__}") from None
