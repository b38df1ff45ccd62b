"""Setups as entries of a case file."""

import re

from ...errors import InputError
from ...suite.record import Entry
from ...userfile import reading as userfile
from ...userfile.names import choose
from ..spec.messages import TileFormat
from .case import Setup
from .messages import Fidelity
from .operands import LONGEST_EXTREMES, Fill
from .plan import DST_WIDTHS

MAX_SIDE = 4096
MAX_TILES = 8192
"""In A, B and C together."""
MAX_PAIRS = 32_768
LARGEST_GRID = (14, 10)
"""All the Tensix cores of a Blackhole."""
_SIDES = ("mt", "kt", "nt")
_FORMATS = ("a_format", "b_format", "c_format")
_KEYS = (*_SIDES, "grid", *_FORMATS, "fidelity", "dst_bits", "fill", "seed")
_DEFAULT = Setup(1, 1, 1)


def from_entry(entry: Entry, seed: int) -> Setup:
    given = to_entry(_DEFAULT) | {"seed": seed} | userfile.fields(entry, _KEYS, required=_SIDES)

    def name(key: str, names: list[str]) -> str:
        return choose(userfile.text(given[key], key), names, key)

    mt, kt, nt = (userfile.integer(given[key], key, 1, MAX_SIDE) for key in _SIDES)
    a_format, b_format, c_format = (TileFormat[name(key, [*TileFormat.__members__])] for key in _FORMATS)
    setup = Setup(
        mt,
        kt,
        nt,
        _grid(given["grid"]),
        a_format,
        b_format,
        c_format,
        Fidelity[name("fidelity", [*Fidelity.__members__])],
        userfile.integer(given["dst_bits"], "dst_bits", 0, 2**32),
        Fill(name("fill", [fill.value for fill in Fill])),
        userfile.integer(given["seed"], "seed", -(2**63), 2**64 - 1),
    )
    if words := problem(setup):
        raise InputError(words)
    return setup


def to_entry(setup: Setup) -> Entry:
    return {
        "mt": setup.mt,
        "kt": setup.kt,
        "nt": setup.nt,
        "grid": list(setup.grid),
        **{key: kind.name for key, kind in zip(_FORMATS, setup.formats, strict=True)},
        "fidelity": setup.fidelity.name,
        "dst_bits": setup.dst_bits,
        "fill": setup.fill.value,
        "seed": setup.seed,
    }


def problem(setup: Setup) -> str | None:
    """Say why no case can be made of the setup."""
    mt, kt, nt = setup.mt, setup.kt, setup.nt
    if (tiles := mt * kt + kt * nt + mt * nt) > MAX_TILES:
        return (
            f"A, B and C have {tiles} tiles in all, over the limit of {MAX_TILES}; mt, kt and nt count tiles"
        )
    if setup.pairs > MAX_PAIRS:
        return f"mt·kt·nt is {setup.pairs}, over the limit of {MAX_PAIRS}; mt, kt and nt count tiles"
    if setup.dst_bits not in DST_WIDTHS:
        return f"dst_bits is 16 or 32, not {setup.dst_bits}"
    if setup.fill is Fill.EXTREMES and kt > LONGEST_EXTREMES:
        return f"with fill {setup.fill}, kt is at most {LONGEST_EXTREMES}"
    return None


def _grid(given: object) -> tuple[int, int]:
    """Read `[8, 4]`, `8, 4` or `8x4`."""
    typed = ",".join(userfile.text(item, "grid") for item in userfile.items(given))
    sides = re.split("[,xX×]", typed)
    if len(sides) != 2:
        raise InputError(f"grid takes columns and rows of cores, such as [8, 4], not {typed!r}")
    return (
        userfile.integer(sides[0], "grid's number of columns", 1, LARGEST_GRID[0]),
        userfile.integer(sides[1], "grid's number of rows", 1, LARGEST_GRID[1]),
    )
