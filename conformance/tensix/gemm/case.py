"""A case: the parameters that make it, its question, and the C of a program that never spills."""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

import numpy as np
from msgspec import Struct

from ...numerics.rng import Stream
from ...suite.deferred import Arrays, Deferred
from ...userfile.schema import Between, Named
from ..bound import Bound, error_bound
from ..oracle import golden_c
from ..spec.messages import TileFormat
from ..spec.packer import pack
from ..spec.tiles import SIDE, TILE_BYTES, pack_tiles
from .messages import Fidelity, Spills, TensixGemm
from .operands import Fill, Sizes, operands

PRIOR_C = b"\xad\xde"
"""Repeated, these bytes are huge values in every format, which no bounded product gives."""
_Tiles = Annotated[int, Between(1, 4096)]
# All the Tensix cores of a Blackhole.
_Columns = Annotated[int, Between(1, 14), Named("grid's number of columns")]
_Rows = Annotated[int, Between(1, 10), Named("grid's number of rows")]


class Setup(Struct, frozen=True):
    """All that a case is made from, and the keys of its entry in a case file."""

    mt: _Tiles
    kt: _Tiles
    nt: _Tiles
    grid: Annotated[tuple[_Columns, _Rows], Named("columns and rows of cores, such as [8, 4]")] = (1, 1)
    a_format: TileFormat = TileFormat.Float16_b
    b_format: TileFormat = TileFormat.Float16_b
    c_format: TileFormat = TileFormat.Float16_b
    fidelity: Fidelity = Fidelity.HiFi4
    dst_bits: int = 32
    fill: Fill = Fill.SPARSE_A
    seed: int = 0

    @property
    def formats(self) -> tuple[TileFormat, TileFormat, TileFormat]:
        return self.a_format, self.b_format, self.c_format

    @property
    def pairs(self) -> int:
        return self.mt * self.kt * self.nt

    @property
    def label(self) -> str:
        """The end of the case's ID."""
        formats = "-".join(kind.name for kind in self.formats)
        shape = f"{self.mt}x{self.kt}x{self.nt}/grid{self.grid[0]}x{self.grid[1]}"
        return f"{self.fill}/{formats}/{self.fidelity.name}/dst{self.dst_bits}/{shape}"

    def question(self, a: bytes, b: bytes) -> TensixGemm:
        return TensixGemm(
            mt=self.mt,
            kt=self.kt,
            nt=self.nt,
            a_format=self.a_format,
            b_format=self.b_format,
            c_format=self.c_format,
            fidelity=self.fidelity,
            dst_bits=self.dst_bits,
            grid=self.grid,
            a=a,
            b=b,
            c=PRIOR_C * (self.mt * self.nt * TILE_BYTES[self.c_format] // len(PRIOR_C)),
        )


@dataclass(frozen=True)
class GemmCase:
    id: str
    setup: Setup
    data: Deferred = field(repr=False)
    """The bytes `a`, `b` and `c`, built when they are first needed."""
    open_point: None = field(default=None, repr=False)

    @property
    def gemm(self) -> TensixGemm:
        return self.setup.question(self.data.arrays["a"].tobytes(), self.data.arrays["b"].tobytes())

    @property
    def c(self) -> bytes:
        """The matrix unit's C when no sum is spilled."""
        return self.data.arrays["c"].tobytes()


def make_case(prefix: str, setup: Setup, digest: str | None = None) -> GemmCase:
    case_id = f"{prefix}/{setup.label}"
    return GemmCase(case_id, setup, Deferred(case_id, partial(_arrays, setup), digest))


def _arrays(setup: Setup) -> Arrays:
    """Cases that differ only in grid, fidelity or Dst width have the same A and B."""
    stream = Stream(f"tensix-gemm/{setup.fill}/{setup.mt}x{setup.kt}x{setup.nt}", setup.seed)
    a, b = operands(
        setup.fill, Sizes(SIDE * setup.mt, SIDE * setup.kt, SIDE * setup.nt, setup.formats), stream
    )
    gemm = setup.question(pack_tiles(a, setup.a_format), pack_tiles(b, setup.b_format))
    images = {"a": gemm.a, "b": gemm.b, "c": device_c(gemm, None, error_bound(gemm))}
    return {name: np.frombuffer(data, np.uint8) for name, data in images.items()}


def device_c(gemm: TensixGemm, spills: Spills | None, bound: Bound) -> bytes:
    """The matrix unit's C. Where nothing can round that is the exact product, which costs far less."""
    return golden_c(gemm, spills) if bound.radius.any() else pack(bound.exact, gemm.c_format)
