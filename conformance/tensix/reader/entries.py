"""Setups as entries of a case file."""

from itertools import combinations
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from ...errors import InputError
from ...suite.edition import Edition
from ...suite.record import Entry
from ...userfile.schema import Between, Named, written
from ..spec.messages import TileFormat
from . import contract
from .cases import ReaderSetup, TensixCase, make_case
from .operands import LONGEST_KT, ReaderFill

MAX_TILES = 65_536
"""In A, B and C together."""
MAX_PAIRS = 131_072
_LAYOUTS = {contract.layout_name(n_major): n_major for n_major in (False, True)}
_DEFAULT = ReaderSetup(1, 1, 1)
_Tiles = Annotated[int, Between(0, 4096)]


class PlaceEntry(Struct, frozen=True):
    x: Annotated[int, Between(0, 63)] | None = None
    y: Annotated[int, Between(0, 63)] | None = None
    address: Annotated[int, Between(0, contract.BANK_BYTES)] | None = None
    cb: Annotated[int, Between(0, contract.CB_COUNT - 1)] | None = None


class ReaderEntry(Struct):
    mt: _Tiles
    kt: _Tiles
    nt: _Tiles
    depth: Annotated[int, Between(0, 2**32 - 1)] = _DEFAULT.depth
    shrink_depth: bool = _DEFAULT.shrink_depth
    layout: Annotated[str, Named(names=_LAYOUTS)] = contract.layout_name(_DEFAULT.n_major)
    b_format: Annotated[TileFormat, Named(names=written(list(contract.B_FORMATS)))] = _DEFAULT.b_format
    a: PlaceEntry = PlaceEntry()
    b: PlaceEntry = PlaceEntry()
    c: PlaceEntry = PlaceEntry()
    fill: ReaderFill = _DEFAULT.fill
    seed: int = 0


def from_entry(name: str, entry: ReaderEntry, folder: Path, edition: Edition) -> TensixCase:
    placed = [written(operand) for operand in (entry.a, entry.b, entry.c)]
    a_cb, b_cb, c_cb = (given.pop("cb", cb) for given, cb in zip(placed, _DEFAULT.cbs, strict=True))
    a, b, c = (getattr(_DEFAULT, key)._replace(**given) for key, given in zip("abc", placed, strict=True))
    how = entry.mt, entry.kt, entry.nt, entry.depth, entry.shrink_depth, _LAYOUTS[entry.layout]
    setup = ReaderSetup(*how, entry.b_format, a, b, c, (a_cb, b_cb, c_cb), entry.fill, entry.seed)
    if words := problem(setup):
        raise InputError(words)
    return make_case(f"tensix/custom/{name}", setup)


def to_entry(setup: ReaderSetup) -> Entry:
    entry: Entry = {
        "mt": setup.mt,
        "kt": setup.kt,
        "nt": setup.nt,
        "depth": setup.depth,
        "shrink_depth": setup.shrink_depth,
        "layout": contract.layout_name(setup.n_major),
        "b_format": setup.b_format.name,
        "fill": setup.fill.value,
        "seed": setup.seed,
    }
    for key, cb, usual_cb in zip("abc", setup.cbs, _DEFAULT.cbs, strict=True):
        place = getattr(setup, key)
        if (place, cb) != (getattr(_DEFAULT, key), usual_cb):
            entry[key] = {"x": place.x, "y": place.y, "address": hex(place.address), "cb": cb}
    return entry


def problem(setup: ReaderSetup) -> str | None:
    """Say why no case can be made of the setup. One that the host must refuse is still a case."""
    mt, kt, nt = setup.mt, setup.kt, setup.nt
    if (tiles := mt * kt + kt * nt + mt * nt) > MAX_TILES:
        return f"A, B and C have {tiles} tiles in all, over the limit of {MAX_TILES}"
    if mt * kt * nt > MAX_PAIRS:
        return f"mt·kt·nt is {mt * kt * nt}, over the limit of {MAX_PAIRS} pairs"
    if kt > LONGEST_KT[setup.fill]:
        return f"with fill {setup.fill}, C is exact only up to kt = {LONGEST_KT[setup.fill]}"
    if len(set(setup.cbs)) < len(setup.cbs):
        return "a, b and c need three different CBs, not {}, {} and {}".format(*setup.cbs)
    operands = list(zip("abc", (setup.a, setup.b, setup.c), setup.sizes, strict=True))
    for key, place, size in operands:
        alignment = contract.WRITE_ALIGNMENT if key == "c" else contract.READ_ALIGNMENT
        if place.address % alignment:
            return f"{key}: address {place.address:#x} must be a multiple of {alignment}"
        if place.address + size > contract.BANK_BYTES:
            return f"{key}: {size} bytes at {place.address:#x} pass the bank's end, {contract.BANK_BYTES:#x}"
    for (key, p, p_size), (other, q, q_size) in combinations(operands, 2):
        if p[:2] == q[:2] and max(p.address, q.address) < min(p.address + p_size, q.address + q_size):
            return f"{key} and {other} overlap in bank ({p.x},{p.y})"
    return None
