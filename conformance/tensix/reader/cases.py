"""A Tensix case: the parameters that make it, its program, and what must come of that."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..common import prior_c
from ..spec.messages import Buffer, Program, TileFormat, Traffic
from ..spec.tiles import TILE_BYTES, pack_tiles
from . import contract
from .operands import ReaderFill, operands, product


class Place(NamedTuple):
    x: int
    y: int
    address: int


class ReaderSetup(Struct, frozen=True):
    """All that a case is made from."""

    mt: int
    kt: int
    nt: int
    depth: int = 1
    shrink_depth: bool = True
    n_major: bool = False
    b_format: TileFormat = TileFormat.Float16_b
    a: Place = Place(17, 12, 0x100000)
    b: Place = Place(17, 15, 0x200000)
    c: Place = Place(17, 18, 0x300000)
    cbs: tuple[int, int, int] = (0, 1, 16)
    fill: ReaderFill = ReaderFill.SCATTERED
    seed: int = 0

    @property
    def sizes(self) -> tuple[int, int, int]:
        """The bytes of A, B and C."""
        return (
            self.mt * self.kt * contract.A_BYTES,
            self.kt * self.nt * TILE_BYTES[self.b_format],
            self.mt * self.nt * contract.C_BYTES,
        )

    @property
    def label(self) -> str:
        """The end of the case's ID."""
        layout = contract.layout_name(self.n_major).lower()
        depth = f"{'depth' if self.shrink_depth else 'handed'}{self.depth}"
        return f"{self.b_format.name}/{layout}/{self.mt}x{self.kt}x{self.nt}/{depth}"

    def program(self, a: bytes, b: bytes, c: bytes) -> Program:
        buffers = Buffer(*self.a, a), Buffer(*self.b, b), Buffer(*self.c, c)
        shape = self.mt, self.kt, self.nt
        return Program(
            *shape, self.depth, self.shrink_depth, self.n_major, self.b_format, *buffers, *self.cbs
        )


class Run(Struct, frozen=True):
    """What a program that the host accepts must do."""

    compile_time_arguments: tuple[int, ...]
    runtime_arguments: tuple[int, ...]
    order: bytes
    """The array that `pairs` gives, as bytes so that runs compare by value."""
    traffic: Traffic
    c: bytes

    @property
    def pairs(self) -> NDArray[np.uint32]:
        """For each pair in consumption order, the index of its tile in A's image and in B's."""
        return np.frombuffer(self.order, "<u4").reshape(-1, 2)


class Refusal(Struct, frozen=True):
    reason: str


class TensixCase(Struct, frozen=True):
    id: str
    setup: ReaderSetup
    program: Program
    expected: Run | Refusal

    @property
    def open_point(self) -> None:
        return None

    def __repr__(self) -> str:
        return f"TensixCase({self.id!r}, {self.setup})"


def make_cases(setups: Iterable[tuple[str, ReaderSetup]]) -> list[TensixCase]:
    """Build a case from each prefix of an ID and its setup. Equal images are built and held once."""

    @cache
    def images(
        mt: int, kt: int, nt: int, fill: ReaderFill, b_format: TileFormat, seed: int
    ) -> tuple[bytes, NDArray[np.int8], bytes, bytes]:
        a, b = operands(mt, kt, nt, fill, b_format, seed)
        c = pack_tiles(product(a, b), contract.C_FORMAT)
        return pack_tiles(a.matrix(), contract.A_FORMAT), b.matrix(), c, prior_c(len(c))

    b_images: dict[object, bytes] = {}
    cases = []
    for prefix, setup in setups:
        key = setup.mt, setup.kt, setup.nt, setup.fill, setup.b_format, setup.seed
        a, b, c, prior = images(*key)
        if (key, setup.n_major) not in b_images:
            b_images[key, setup.n_major] = pack_tiles(b, setup.b_format, setup.n_major)
        program = setup.program(a, b_images[key, setup.n_major], prior)
        cases.append(TensixCase(f"{prefix}/{setup.label}", setup, program, _expected(program, c)))
    return cases


def make_case(prefix: str, setup: ReaderSetup) -> TensixCase:
    return make_cases([(prefix, setup)])[0]


def _expected(program: Program, c: bytes) -> Run | Refusal:
    if reason := contract.refusal(program):
        return Refusal(reason)
    return Run(
        contract.compile_time_arguments(program),
        contract.runtime_arguments(program),
        contract.pair_order(program.mt, program.kt, program.nt, program.n_major).tobytes(),
        contract.traffic(program),
        c,
    )
