"""What a case covers, what can be said of it, and the case in full."""

from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from ...suite.record import Tier
from ..bound import error_bound
from ..oracle import matrices, operands
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE, unpack_tiles
from .case import GemmCase, Setup
from .messages import Fidelity
from .operands import EXACT_FILLS, Fill
from .plan import DST_WIDTHS

_CORNER = 4


def _is_prime(number: int) -> bool:
    return number > 2 and all(number % divisor for divisor in range(2, number))


def _cores(setup: Setup) -> int:
    return setup.grid[0] * setup.grid[1]


_SHAPES: dict[str, Callable[[Setup], bool]] = {
    "a single tile pair": lambda its: its.pairs == 1,
    "Mt = 1": lambda its: its.mt == 1,
    "Nt = 1": lambda its: its.nt == 1,
    "odd prime sides": lambda its: all(map(_is_prime, (its.mt, its.kt, its.nt))),
    "Kt ≠ Nt": lambda its: its.kt != its.nt,
    "Mt ≠ Nt": lambda its: its.mt != its.nt,
    "odd Kt": lambda its: its.kt % 2 == 1,
    "Kt of 6 or more": lambda its: its.kt >= 6,
    "one core": lambda its: _cores(its) == 1,
    "fewer outputs than cores": lambda its: its.mt * its.nt < _cores(its),
    "more outputs than cores": lambda its: its.mt * its.nt > _cores(its),
    "outputs that the cores cannot share evenly": lambda its: its.mt * its.nt % _cores(its) != 0,
    "more than 8 outputs to a core": lambda its: its.mt * its.nt > 8 * _cores(its),
    "a grid of 8×8 or more": lambda its: min(its.grid) >= 8,
    "more than 7 columns of cores": lambda its: its.grid[0] > 7,
}
_CONDITIONS: dict[str, Callable[[Setup], bool]] = {
    "Mt > 1": lambda its: its.mt > 1,
    "Kt > 1": lambda its: its.kt > 1,
    "Kt > 2": lambda its: its.kt > 2,
    "Nt > 1": lambda its: its.nt > 1,
    "even Kt": lambda its: its.kt % 2 == 0,
    "several cores": lambda its: _cores(its) > 1,
    "more than 4 outputs to a core": lambda its: its.mt * its.nt > 4 * _cores(its),
    "A and B in different formats": lambda its: its.a_format is not its.b_format,
    "B and C in different formats": lambda its: its.b_format is not its.c_format,
    "data that can round": lambda its: its.fill not in EXACT_FILLS,
    "a batch": lambda its: its.batch > 1,
    "a batch that shares B": lambda its: its.batch > 1 and its.shared_b,
    "a B for each matrix of a batch": lambda its: its.batch > 1 and not its.shared_b,
    "padding in M": lambda its: its.padding[0] > 0,
    "padding in K": lambda its: its.padding[1] > 0,
    "padding in N": lambda its: its.padding[2] > 0,
    "a bias": lambda its: its.bias,
    "ReLU": lambda its: its.relu,
    "packer accumulation on": lambda its: its.packer_l1_acc is True,
    "packer accumulation off": lambda its: its.packer_l1_acc is False,
}


def _dst(dst_bits: int) -> str:
    return f"a {dst_bits}-bit Dst"


def _data(exact: bool) -> str:
    return "exact data" if exact else "data that can round"


def _rows(tier: Tier) -> dict[str, tuple[str, ...]]:
    """Each row of the coverage table crosses these properties."""
    rows = {
        "shape and grid by Dst": ("shape", "dst"),
        "formats of A and B by data": ("A", "B", "data"),
        "formats of A and C": ("A", "C"),
        "formats of B and C by data": ("B", "C", "data"),
        "fidelity by Dst and data": ("fidelity", "dst", "data"),
        "fills": ("fill",),
    }
    if tier is Tier.FULL:
        return {**rows, "all formats by fidelity and Dst": ("A", "B", "C", "fidelity", "dst")}
    return rows


def bins(tier: Tier) -> dict[str, frozenset[str]]:
    values = {
        "shape": list(_SHAPES),
        "dst": [_dst(width) for width in DST_WIDTHS],
        "data": [_data(True), _data(False)],
        "fidelity": list(Fidelity.__members__),
        "fill": [fill.value for fill in Fill],
        **{operand: list(TileFormat.__members__) for operand in "ABC"},
    }
    return {row: frozenset(_crossed(values, names)) for row, names in _rows(tier).items()}


def covered(setup: Setup) -> Iterator[tuple[str, str]]:
    values = {
        "shape": [name for name, holds in _SHAPES.items() if holds(setup)],
        "dst": [_dst(setup.dst_bits)],
        "data": [_data(setup.fill in EXACT_FILLS)],
        "fidelity": [setup.fidelity.name],
        "fill": [setup.fill.value],
        **{operand: [kind.name] for operand, kind in zip("ABC", setup.formats, strict=True)},
    }
    return ((row, name) for row, names in _rows(Tier.FULL).items() for name in _crossed(values, names))


def _crossed(values: dict[str, list[str]], names: tuple[str, ...]) -> Iterator[str]:
    return map(", ".join, product(*(values[name] for name in names)))


def traits(setup: Setup) -> frozenset[str]:
    found = [name for name, holds in (_SHAPES | _CONDITIONS).items() if holds(setup)]
    found += [f"a {kind.name} {operand}" for operand, kind in zip("ABC", setup.formats, strict=True)]
    return frozenset([*found, setup.fidelity.name, _dst(setup.dst_bits), f"fill {setup.fill}"])


def explain(case: GemmCase) -> str:
    setup, gemm = case.setup, case.gemm
    bound = error_bound(gemm)
    exact, bounded, too_wide = bound.counts()
    lines = [
        case.id,
        f"Mt × Kt × Nt = {setup.mt} × {setup.kt} × {setup.nt} tiles; "
        f"{setup.grid[0]} × {setup.grid[1]} cores (columns × rows) are on offer.",
        f"A is {setup.a_format.name}, B is {setup.b_format.name} and C is {setup.c_format.name}; "
        f"{setup.fidelity.name} with {_dst(setup.dst_bits)}. Fill: {setup.fill}, seed {setup.seed}.",
        *(
            [
                "M × K × N = {} × {} × {} elements, with {}.".format(
                    *gemm.sizes, ", ".join(setup.feature_words)
                )
            ]
            if gemm.features
            else []
        ),
        "",
        "For a program that does not spill, strict asks for the C below.",
        f"Of its {exact + bounded + too_wide} elements, portable asks for {exact} exactly and bounds "
        f"{bounded}; on {too_wide} the bound is too wide.",
    ]
    a, b = (operand.values() for operand in operands(matrices(gemm)[0]))
    c = unpack_tiles(case.c, setup.c_format, (SIDE * setup.batch * setup.mt, SIDE * setup.nt))
    for name, matrix in (("A", a), ("B", b), ("C", c)):
        lines += ["", f"{name}, with {np.count_nonzero(matrix)} of {matrix.size} elements not zero, begins:"]
        lines += ["".join(f"{value:16.8g}" for value in row) for row in matrix[:_CORNER, :_CORNER]]
    return "\n".join(lines)
