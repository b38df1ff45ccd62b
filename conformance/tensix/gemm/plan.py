"""Which cases each group holds. Nothing here depends on the seed.

A program with its block sizes in compile-time arguments is built anew for each shape and Dst width, so the
groups share a few shapes.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle, product

from msgspec.structs import replace

from ...numerics.rng import spread
from ..spec.messages import TileFormat
from .case import GemmSetup
from .messages import Fidelity
from .operands import EXACT_FILLS, GemmFill

DST_WIDTHS = (16, 32)
COMPARISON_GROUP = "fidelities"
_BF16 = TileFormat.Float16_b
_BLOCK_FORMATS = (TileFormat.Bfp8_b, TileFormat.Bfp4_b)
_B_FORMATS = (_BF16, *_BLOCK_FORMATS)

_SMALL = GemmSetup(2, 2, 2, (2, 2))
_THREE_BLOCKS = GemmSetup(2, 6, 2, (4, 4))
_THIN = (
    GemmSetup(1, 1, 1),
    GemmSetup(1, 7, 1, (2, 2)),
    GemmSetup(1, 2, 5, (3, 1)),
    GemmSetup(5, 3, 1, (2, 2)),
)
_RAGGED = (GemmSetup(3, 5, 7, (4, 2)), GemmSetup(2, 8, 3, (3, 2)), GemmSetup(3, 3, 2, (2, 3)))
# The row of ten cores spans the two columns of the NoC that hold no Tensix.
_BLOCKED = (GemmSetup(4, 6, 4, (2, 2)), GemmSetup(4, 6, 6), GemmSetup(2, 4, 10, (10, 2)))
_MANY_SUBBLOCKS = (GemmSetup(8, 6, 4), GemmSetup(8, 6, 6, (2, 2)))
_WHOLE_GRID = GemmSetup(8, 6, 8, (8, 8))
# Three cores of four, or five of six, so that the box around those that work has an idle one.
_IDLE_CORES = (GemmSetup(1, 1, 3, (2, 2)), GemmSetup(3, 2, 1, (2, 2)), GemmSetup(1, 4, 5, (3, 2)))
# Subblocks of 8×1, 1×8 and 4×2 in a 16-bit Dst, and blocks that neither side of C is a multiple of.
_OBLONG = (
    GemmSetup(16, 4, 1, (2, 1)),
    GemmSetup(1, 4, 16, (2, 1)),
    GemmSetup(8, 12, 4, (2, 2)),
    GemmSetup(5, 8, 7, (3, 2)),
)
_SHAPES = (*_THIN, _SMALL, _THREE_BLOCKS, *_RAGGED, *_BLOCKED)


def _exact(setup: GemmSetup) -> GemmSetup:
    """No fidelity changes these products, so the label alone chooses one."""
    key = setup.label
    return replace(
        setup, fill=spread(EXACT_FILLS, "fill", key), fidelity=spread(list(Fidelity), "fidelity", key)
    )


def _both_widths(shapes: Iterable[GemmSetup]) -> Iterator[GemmSetup]:
    """One format, at the fidelity that most kernels are written for, with each operand dense once."""
    for shape, (dst_bits, fill) in product(shapes, zip(DST_WIDTHS, EXACT_FILLS, strict=True)):
        yield replace(shape, dst_bits=dst_bits, fill=fill)


def _one_width(shapes: Iterable[GemmSetup]) -> Iterator[GemmSetup]:
    for shape, fill in zip(shapes, cycle(EXACT_FILLS)):
        yield replace(shape, dst_bits=16, fill=fill)


def _block_b(shapes: Iterable[GemmSetup]) -> Iterator[GemmSetup]:
    for shape in shapes:
        widths = spread((DST_WIDTHS, DST_WIDTHS[::-1]), shape.label)
        for b_format, dst_bits in zip(_BLOCK_FORMATS, widths, strict=True):
            yield _exact(replace(shape, b_format=b_format, dst_bits=dst_bits))


def _whole_grid() -> Iterator[GemmSetup]:
    yield replace(_WHOLE_GRID, dst_bits=16)
    yield replace(_WHOLE_GRID, b_format=TileFormat.Bfp8_b, fill=GemmFill.SPARSE_B)


def _real(shapes: Iterable[GemmSetup]) -> Iterator[GemmSetup]:
    for shape in shapes:
        dst_bits, fidelity = spread(DST_WIDTHS, "dst", shape.label), spread(list(Fidelity), shape.label)
        yield replace(shape, dst_bits=dst_bits, fidelity=fidelity, fill=GemmFill.SAME_SIGN)


def _mixed_formats() -> Iterator[GemmSetup]:
    """Every pair of formats among A, B and C, each with exact and with real data."""
    for a_format, b_format in product(TileFormat, repeat=2):
        for turn, fill in enumerate((spread(EXACT_FILLS, a_format.name, b_format.name), GemmFill.SAME_SIGN)):
            c_format = TileFormat((a_format + b_format + turn) % len(TileFormat))
            formats = {"a_format": a_format, "b_format": b_format, "c_format": c_format}
            yield replace(_THREE_BLOCKS, **formats, dst_bits=DST_WIDTHS[(a_format + turn) % 2], fill=fill)


def _one_format() -> Iterator[GemmSetup]:
    for kind, dst_bits, fill in product(TileFormat, DST_WIDTHS, (GemmFill.SPARSE_B, GemmFill.NORMAL)):
        yield replace(
            _THREE_BLOCKS, a_format=kind, b_format=kind, c_format=kind, dst_bits=dst_bits, fill=fill
        )


def _fidelities() -> Iterator[GemmSetup]:
    """The same A and B for each fidelity and Dst width, so that reports can compare their errors."""
    for fidelity, dst_bits in product(Fidelity, DST_WIDTHS):
        small = replace(_SMALL, fidelity=fidelity, dst_bits=dst_bits)
        yield from (replace(small, b_format=kind, fill=GemmFill.SAME_SIGN) for kind in _B_FORMATS)
        yield replace(small, fill=GemmFill.SAME_SIGN, c_format=TileFormat.Float32)
        yield replace(small, fill=GemmFill.SINGLE)
        yield replace(small, fill=GemmFill.SINGLE, c_format=TileFormat.Float32)
        yield replace(_THREE_BLOCKS, fidelity=fidelity, dst_bits=dst_bits, fill=GemmFill.NORMAL)


def _values() -> Iterator[GemmSetup]:
    for b_format, dst_bits, fill in product(_B_FORMATS, DST_WIDTHS, (GemmFill.SPREAD, GemmFill.EXTREMES)):
        yield replace(_SMALL, b_format=b_format, dst_bits=dst_bits, fill=fill)
    for shape, b_format in product((_SMALL, _THREE_BLOCKS), _B_FORMATS):
        yield replace(shape, b_format=b_format, fill=GemmFill.INTEGERS)
        yield replace(shape, b_format=b_format, c_format=TileFormat.Float32, fill=GemmFill.INTEGERS)


def _long_k() -> Iterator[GemmSetup]:
    yield GemmSetup(1, 258, 1, dst_bits=16)
    yield GemmSetup(2, 24, 2, (2, 2), fill=GemmFill.INTEGERS)
    yield GemmSetup(2, 24, 2, (2, 2), b_format=TileFormat.Bfp8_b, fill=GemmFill.SAME_SIGN)


def _every_format(c_format: TileFormat) -> Iterator[GemmSetup]:
    for a_format, b_format, dst_bits in product(TileFormat, TileFormat, DST_WIDTHS):
        setup = replace(
            _THREE_BLOCKS, a_format=a_format, b_format=b_format, c_format=c_format, dst_bits=dst_bits
        )
        yield _exact(setup)
        yield from (replace(setup, fidelity=fidelity, fill=GemmFill.SAME_SIGN) for fidelity in Fidelity)


def _large(shape: GemmSetup) -> Iterator[GemmSetup]:
    yield replace(shape, dst_bits=16)
    yield replace(shape, b_format=TileFormat.Bfp8_b, fill=GemmFill.SPARSE_B)


CORE: dict[str, Callable[[], Iterator[GemmSetup]]] = {
    "shapes": partial(_both_widths, _SHAPES),
    "subblocks": partial(_both_widths, _MANY_SUBBLOCKS),
    "whole-grid": _whole_grid,
    "block-b": partial(_block_b, _SHAPES),
    "real": partial(_real, _SHAPES),
    "mixed-formats": _mixed_formats,
    "one-format": _one_format,
    COMPARISON_GROUP: _fidelities,
    "values": _values,
    "long-k": _long_k,
    "idle-cores": partial(_one_width, _IDLE_CORES),
    "oblong-blocks": partial(_one_width, _OBLONG),
}

_LARGE = {
    "square-640": GemmSetup(20, 20, 20, (11, 10)),
    "attention-1536": GemmSetup(1, 48, 48, (8, 8)),
    "prefill-1536": GemmSetup(4, 48, 48, (8, 4)),
    "primes": GemmSetup(13, 11, 17, (7, 5)),
    "long-sides": GemmSetup(258, 2, 2, (2, 3)),
    "wide": GemmSetup(2, 2, 258, (3, 2)),
}

FULL: dict[str, Callable[[], Iterator[GemmSetup]]] = {
    **CORE,
    **{f"every-format-{kind.name}": partial(_every_format, kind) for kind in TileFormat},
    "real-subblocks": partial(_real, (*_MANY_SUBBLOCKS, _WHOLE_GRID)),
    **{f"large-{name}": partial(_large, shape) for name, shape in _LARGE.items()},
}
