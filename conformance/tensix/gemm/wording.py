"""A wrong C in words: which tiles are wrong, and what the first of them holds instead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ..bound import Bound, Mask, Values
from ..oracle import golden_c, matrices, operands, spill_count
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE, split_tiles, unpack_tiles
from .messages import Fidelity, Spills, TensixGemm
from .operands import NEED_EXACT_DATA

_TILES_NAMED = 8
_LONGEST_SEARCHED = 64
"""In tile pairs. Beyond it, looking for the cause would cost more than running the case."""


def spills_words(gemm: TensixGemm, spills: Spills | None) -> str:
    if not spills or not spill_count(gemm, spills):
        return "no spills"
    pairs = "pair" if spills.block == 1 else f"{spills.block} pairs"
    words = f"{'direct ' if spills.direct else ''}{spills.partial_format.name} spills every {pairs}"
    if spills.last_in_l1:
        return f"{words}, all added in L1"
    return f"{words}, added in L1" if spills.l1_accumulate else words


def as_tiles(matrix: NDArray[Any]) -> NDArray[Any]:
    """Give a matrix's tiles in row-major order."""
    rows, columns = (side // SIDE for side in matrix.shape)
    return matrix.reshape(rows, SIDE, columns, SIDE).transpose(0, 2, 1, 3).reshape(-1, SIDE, SIDE)


@dataclass(frozen=True)
class WrongC:
    gemm: TensixGemm
    spills: Spills | None
    bound: Bound
    data: bytes
    got: Values
    wrong: Mask
    golden: Values | None
    """The only right values, at `strict`."""

    def message(self) -> str:
        wrong_tiles = np.flatnonzero(as_tiles(self.wrong).any(axis=(1, 2))).tolist()
        first, names = wrong_tiles[0], [self._name(index) for index in wrong_tiles[:_TILES_NAMED]]
        more = ", ..." if len(wrong_tiles) > _TILES_NAMED else ""
        cause = next(self._causes(first), None)
        elements = self._elements(first)
        return "\n".join(
            [
                f"{names[0]} {cause}\nIt {elements}" if cause else f"{names[0]} {elements}",
                f"Wrong tiles, {len(wrong_tiles)} of {self.wrong.size // SIDE**2}: {', '.join(names)}{more}",
            ]
        )

    def picture(self) -> tuple[str, ...]:
        """One mark for each tile, unless C is a single tile."""
        shape = self.gemm.batch * self.gemm.mt, self.gemm.nt
        marks = self.wrong if shape == (1, 1) else as_tiles(self.wrong).any(axis=(1, 2)).reshape(shape)
        return tuple("".join(row) for row in np.where(marks, "x", "."))

    def _name(self, index: int) -> str:
        number, m, n = self._place(index)
        return f"C[{m}][{n}] of matrix {number}" if self.gemm.batch > 1 else f"C[{m}][{n}]"

    def _place(self, index: int) -> tuple[int, int, int]:
        """A tile's matrix in the batch, and its row and column there."""
        row, column = divmod(index, self.gemm.nt)
        return *divmod(row, self.gemm.mt), column

    def _elements(self, index: int) -> str:
        wrong = as_tiles(self.wrong)[index]
        row, column = np.argwhere(wrong)[0]
        m, n = divmod(index, self.gemm.nt)
        place = m * SIDE + row, n * SIDE + column
        if self.golden is not None:
            expected = f"{self.golden[place]:.9g}"
        elif radius := self.bound.radius[place]:
            expected = f"{self.bound.exact[place]:.9g} ± {radius:.3g}"
        else:
            expected = f"exactly {self.bound.exact[place]:.9g}"
        found = f"expected {expected}, got {self.got[place]:.9g}"
        return f"has {wrong.sum()} of {wrong.size} elements wrong: at ({row},{column}), {found}"

    def _causes(self, index: int) -> Iterator[str]:
        tile = split_tiles(self.data, self.gemm.c_format)[index]
        if tile == split_tiles(self.gemm.c, self.gemm.c_format)[index]:
            yield "was never written"
        got = as_tiles(self.got)[index]
        if not got.any():
            yield "is all zeros"
        if self.gemm.kt <= _LONGEST_SEARCHED:
            alone = self._alone(index)
            yield from (
                words for words, other in self._other_products(index, alone) if self._gives(other, got)
            )
            yield from (f"has the bits of {words}" for words, c in self._other_settings(alone) if c == tile)
            if np.isfinite(got).all() and not alone.features & NEED_EXACT_DATA:
                yield from self._other_sums(index, alone, got)

    def _alone(self, index: int) -> TensixGemm:
        """The product that gives only this tile."""
        number, m, n = self._place(index)
        gemm = matrices(self.gemm)[number]
        a = split_tiles(gemm.a, gemm.a_format)[m * gemm.kt : (m + 1) * gemm.kt]
        b = split_tiles(gemm.b, gemm.b_format)[n :: gemm.nt]
        bias = gemm.bias and split_tiles(gemm.bias, TileFormat.Float16_b)[n]
        rows, k, columns = gemm.padding
        padding = rows if m == gemm.mt - 1 else 0, k, columns if n == gemm.nt - 1 else 0
        return replace(gemm, mt=1, nt=1, a=b"".join(a), b=b"".join(b), bias=bias, padding=padding)

    def _other_products(self, index: int, alone: TensixGemm) -> Iterator[tuple[str, TensixGemm]]:
        rows, k, columns = alone.padding
        if k:
            yield "sums the padding of K's last tile", replace(alone, padding=(rows, 0, columns))
        if alone.bias is not None:
            yield "lacks the bias", replace(alone, bias=None)
        if alone.relu:
            yield "lacks the ReLU", replace(alone, relu=False)
        tiles = self.gemm.mt * self.gemm.nt
        if index >= tiles and not self.gemm.shared_b:
            yield "was multiplied by the B of matrix 0", replace(alone, b=self._alone(index % tiles).b)

    def _gives(self, gemm: TensixGemm, tile: Values) -> bool:
        """The tile is what the device makes of this product, leaving its padding aside."""
        rows, _, columns = gemm.sizes
        other = unpack_tiles(golden_c(gemm, self.spills), gemm.c_format, (SIDE, SIDE))
        return np.array_equal(tile[:rows, :columns], other[:rows, :columns])

    def _other_settings(self, gemm: TensixGemm) -> Iterator[tuple[str, bytes]]:
        declared = spills_words(gemm, self.spills)
        for fidelity in reversed(Fidelity):
            if fidelity is not gemm.fidelity:
                c = golden_c(replace(gemm, fidelity=fidelity), self.spills)
                yield f"{fidelity.name}, not {gemm.fidelity.name}", c
        other = 48 - gemm.dst_bits
        if not (self.spills and self.spills.direct):
            yield (
                f"a {other}-bit Dst, not {gemm.dst_bits}",
                golden_c(replace(gemm, dst_bits=other), self.spills),
            )
        for block in (gemm.kt, *(size for size in (1, 2, 4, 8) if size < gemm.kt)):
            spills = Spills(block, gemm.c_format)
            if (words := spills_words(gemm, spills)) != declared:
                yield f"{words}, but the program declares {declared}", golden_c(gemm, spills)

    def _other_sums(self, index: int, alone: TensixGemm, got: Values) -> Iterator[str]:
        """Name a sum that lies far nearer to the tile than the right one does. This decides no verdict."""
        tiles = as_tiles(self.bound.exact)
        right = tiles[index]
        near = min(np.linalg.norm(got - right), np.linalg.norm(got)) / 8

        def is_near(candidate: Values) -> bool:
            return bool(np.linalg.norm(got - candidate) < near)

        for other, tile in enumerate(tiles):
            if other != index and is_near(tile):
                yield f"holds what belongs in {self._name(other)}"
            if other != index and is_near(right + tile):
                yield f"holds its own sum plus that of {self._name(other)}"
        if is_near(right.T):
            yield "is transposed"
        a, b = (operand.values() for operand in operands(alone))
        pairs = as_tiles(a) @ as_tiles(b)
        counts = np.rint(np.linalg.lstsq(pairs.reshape(len(pairs), -1).T, got.ravel(), rcond=None)[0])
        if (counts >= 0).all() and is_near(np.tensordot(counts, pairs, 1)):
            yield _miscounted(counts.astype(int).tolist())


def _miscounted(counts: Sequence[int]) -> str:
    parts = []
    for count, run in groupby(range(len(counts)), key=counts.__getitem__):
        first, *rest = run
        pairs = f"pairs k = {first} to {rest[-1]}" if rest else f"pair k = {first}"
        if count != 1:
            parts.append(f"has {count} times the tile {pairs}" if count else f"lacks the tile {pairs}")
    return " and ".join(parts)
