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
from ..common import prior_c
from ..oracle import golden_c
from ..spec.messages import TileFormat
from ..spec.packer import pack
from ..spec.tiles import SIDE, TILE_BYTES, pack_tiles
from .messages import Feature, Fidelity, Spills, TensixGemm
from .operands import GemmFill, OperandSizes, operands, padded_operands

_Tiles = Annotated[int, Between(1, 4096)]
_Padding = Annotated[int, Between(0, SIDE - 1)]
# All the Tensix cores of a Blackhole.
_Columns = Annotated[int, Between(1, 14), Named("grid's number of columns")]
_Rows = Annotated[int, Between(1, 10), Named("grid's number of rows")]


class GemmSetup(Struct, frozen=True):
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
    fill: GemmFill = GemmFill.SPARSE_A
    seed: int = 0
    batch: _Tiles = 1
    shared_b: bool = False
    padding: Annotated[tuple[_Padding, _Padding, _Padding], Named("the padding of M, K and N")] = (0, 0, 0)
    bias: bool = False
    relu: bool = False
    packer_l1_acc: bool | None = None

    @property
    def formats(self) -> tuple[TileFormat, TileFormat, TileFormat]:
        return self.a_format, self.b_format, self.c_format

    @property
    def pairs(self) -> int:
        return self.batch * self.mt * self.kt * self.nt

    @property
    def features(self) -> frozenset[Feature]:
        return self._stimulus(b"", b"", b"", b"").features

    @property
    def feature_words(self) -> list[str]:
        words = {
            Feature.BATCH: f"batch{self.batch}{'-shared-b' if self.shared_b else ''}",
            Feature.RAGGED: "padding{}x{}x{}".format(*self.padding),
            Feature.PACKER_L1_ACC: f"l1-acc-{'on' if self.packer_l1_acc else 'off'}",
        }
        return [words.get(feature, feature) for feature in Feature if feature in self.features]

    @property
    def label(self) -> str:
        """The end of the case's ID."""
        formats = "-".join(kind.name for kind in self.formats)
        shape = f"{self.mt}x{self.kt}x{self.nt}/grid{self.grid[0]}x{self.grid[1]}"
        return "/".join(
            [self.fill, formats, self.fidelity.name, f"dst{self.dst_bits}", *self.feature_words, shape]
        )

    def question(self, a: bytes, b: bytes, bias: bytes = b"") -> TensixGemm:
        size = self.batch * self.mt * self.nt * TILE_BYTES[self.c_format]
        return self._stimulus(a, b, prior_c(size), bias)

    def _stimulus(self, a: bytes, b: bytes, c: bytes, bias: bytes) -> TensixGemm:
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
            c=c,
            batch=self.batch,
            shared_b=self.shared_b and self.batch > 1,
            padding=self.padding,
            bias=bias if self.bias else None,
            relu=self.relu,
            packer_l1_acc=self.packer_l1_acc,
        )


@dataclass(frozen=True)
class TensixGemmCase:
    id: str
    setup: GemmSetup
    data: Deferred = field(repr=False)
    """The bytes `a`, `b`, `c` and any `bias`, built when they are first needed."""
    open_point: None = field(default=None, repr=False)

    @property
    def gemm(self) -> TensixGemm:
        return self.setup.question(
            **{name: data.tobytes() for name, data in self.data.arrays.items() if name != "c"}
        )

    @property
    def c(self) -> bytes:
        """The matrix unit's C when no sum is spilled."""
        return self.data.arrays["c"].tobytes()


def make_case(prefix: str, setup: GemmSetup, digest: str | None = None) -> TensixGemmCase:
    case_id = f"{prefix}/{setup.label}"
    return TensixGemmCase(case_id, setup, Deferred(case_id, partial(_arrays, setup), digest))


def _arrays(setup: GemmSetup) -> Arrays:
    """Cases that differ only in grid, fidelity or Dst width have the same A and B."""
    stream = Stream(f"tensix-gemm/{setup.fill}/{setup.mt}x{setup.kt}x{setup.nt}", setup.seed)
    sizes = OperandSizes(SIDE * setup.mt, SIDE * setup.kt, SIDE * setup.nt, setup.formats, setup.padding[1])
    images = {"a": b"", "b": b""}
    for number in range(setup.batch):
        if setup.bias or any(setup.padding):
            a, b, row = padded_operands(setup.fill, sizes, stream, setup.bias)
            if setup.bias:
                images["bias"] = pack_tiles(np.pad(row[None], ((0, SIDE - 1), (0, 0))), TileFormat.Float16_b)
        else:
            a, b = operands(setup.fill, sizes, stream)
        images["a"] += pack_tiles(a, setup.a_format)
        if not (number and setup.shared_b):
            images["b"] += pack_tiles(b, setup.b_format)
    gemm = setup.question(**images)
    images["c"] = device_c(gemm, None, error_bound(gemm))
    return {name: np.frombuffer(data, np.uint8) for name, data in images.items()}


def device_c(gemm: TensixGemm, spills: Spills | None, bound: Bound) -> bytes:
    """The matrix unit's C. Where nothing can round that is the exact product, which costs far less."""
    return golden_c(gemm, spills) if bound.radius.any() else pack(bound.exact, gemm.c_format)
