"""Setups as entries of a case file."""

from pathlib import Path

from ...errors import InputError
from ...suite.edition import Edition
from .case import GemmSetup, TensixGemmCase, make_case
from .operands import EXACT_FILLS, LONGEST_EXTREMES, NEED_EXACT_DATA, GemmFill
from .plan import DST_WIDTHS

MAX_TILES = 8192
"""In A, B and C together."""
MAX_PAIRS = 32_768


def from_entry(name: str, setup: GemmSetup, folder: Path, edition: Edition) -> TensixGemmCase:
    if words := problem(setup):
        raise InputError(words)
    return make_case(f"tensix-gemm/custom/{name}", setup)


def problem(setup: GemmSetup) -> str | None:
    """Say why no case can be made of the setup."""
    mt, kt, nt = setup.mt, setup.kt, setup.nt
    if (
        tiles := setup.batch * (mt * kt + mt * nt) + (1 if setup.shared_b else setup.batch) * kt * nt
    ) > MAX_TILES:
        return (
            f"A, B and C have {tiles} tiles in all, over the limit of {MAX_TILES}; mt, kt and nt count tiles"
        )
    if setup.pairs > MAX_PAIRS:
        product = "batch·mt·kt·nt" if setup.batch > 1 else "mt·kt·nt"
        return f"{product} is {setup.pairs}, over the limit of {MAX_PAIRS}; mt, kt and nt count tiles"
    if setup.dst_bits not in DST_WIDTHS:
        return f"dst_bits is 16 or 32, not {setup.dst_bits}"
    if setup.fill is GemmFill.EXTREMES and kt > LONGEST_EXTREMES:
        return f"with fill {setup.fill}, kt is at most {LONGEST_EXTREMES}"
    if setup.features & NEED_EXACT_DATA and setup.fill not in EXACT_FILLS:
        return f"padding, bias and relu need exact data: fill is {' or '.join(EXACT_FILLS)}, not {setup.fill}"
    return None
