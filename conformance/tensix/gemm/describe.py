"""What a case covers, what can be said of it, and the case in full."""

from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from ...suite.record import Tier
from ..bound import error_bound
from ..oracle import matrices, operands
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE, unpack_tiles
from .case import GemmSetup, TensixGemmCase
from .messages import Fidelity
from .operands import EXACT_FILLS, GemmFill
from .plan import DST_WIDTHS

_CORNER = 4


def _is_prime(number: int) -> bool:
    return number > 2 and all(number % divisor for divisor in range(2, number))


def _cores(setup: GemmSetup) -> int:
    return setup.grid[0] * setup.grid[1]


_SHAPES: dict[str, Callable[[GemmSetup], bool]] = {
    "a single tile pair": lambda setup: setup.pairs == 1,
    "Mt = 1": lambda setup: setup.mt == 1,
    "Nt = 1": lambda setup: setup.nt == 1,
    "odd prime sides": lambda setup: all(map(_is_prime, (setup.mt, setup.kt, setup.nt))),
    "Kt ≠ Nt": lambda setup: setup.kt != setup.nt,
    "Mt ≠ Nt": lambda setup: setup.mt != setup.nt,
    "odd Kt": lambda setup: setup.kt % 2 == 1,
    "Kt of 6 or more": lambda setup: setup.kt >= 6,
    "one core": lambda setup: _cores(setup) == 1,
    "fewer outputs than cores": lambda setup: setup.mt * setup.nt < _cores(setup),
    "more outputs than cores": lambda setup: setup.mt * setup.nt > _cores(setup),
    "outputs that the cores cannot share evenly": lambda setup: setup.mt * setup.nt % _cores(setup) != 0,
    "more than 8 outputs to a core": lambda setup: setup.mt * setup.nt > 8 * _cores(setup),
    "a grid of 8×8 or more": lambda setup: min(setup.grid) >= 8,
    "more than 7 columns of cores": lambda setup: setup.grid[0] > 7,
}
_CONDITIONS: dict[str, Callable[[GemmSetup], bool]] = {
    "Mt > 1": lambda setup: setup.mt > 1,
    "Kt > 1": lambda setup: setup.kt > 1,
    "Kt > 2": lambda setup: setup.kt > 2,
    "Nt > 1": lambda setup: setup.nt > 1,
    "even Kt": lambda setup: setup.kt % 2 == 0,
    "several cores": lambda setup: _cores(setup) > 1,
    "more than 4 outputs to a core": lambda setup: setup.mt * setup.nt > 4 * _cores(setup),
    "A and B in different formats": lambda setup: setup.a_format is not setup.b_format,
    "B and C in different formats": lambda setup: setup.b_format is not setup.c_format,
    "data that can round": lambda setup: setup.fill not in EXACT_FILLS,
    "a batch": lambda setup: setup.batch > 1,
    "a batch that shares B": lambda setup: setup.batch > 1 and setup.shared_b,
    "a B for each matrix of a batch": lambda setup: setup.batch > 1 and not setup.shared_b,
    "padding in M": lambda setup: setup.padding[0] > 0,
    "padding in K": lambda setup: setup.padding[1] > 0,
    "padding in N": lambda setup: setup.padding[2] > 0,
    "a bias": lambda setup: setup.bias,
    "ReLU": lambda setup: setup.relu,
    "packer accumulation on": lambda setup: setup.packer_l1_acc is True,
    "packer accumulation off": lambda setup: setup.packer_l1_acc is False,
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
        "fill": [fill.value for fill in GemmFill],
        **{operand: list(TileFormat.__members__) for operand in "ABC"},
    }
    return {row: frozenset(_crossed(values, names)) for row, names in _rows(tier).items()}


def covered(setup: GemmSetup) -> Iterator[tuple[str, str]]:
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


def traits(setup: GemmSetup) -> frozenset[str]:
    found = [name for name, holds in (_SHAPES | _CONDITIONS).items() if holds(setup)]
    found += [f"a {kind.name} {operand}" for operand, kind in zip("ABC", setup.formats, strict=True)]
    return frozenset([*found, setup.fidelity.name, _dst(setup.dst_bits), f"fill {setup.fill}"])


def explain(case: TensixGemmCase) -> str:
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
