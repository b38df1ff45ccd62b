"""Setups as entries of a case file."""

from itertools import combinations

from ...errors import InputError
from ...suite.record import Entry
from ...userfile import reading as userfile
from ...userfile.names import choose
from ..spec.messages import TileFormat
from . import contract
from .cases import Place, Setup
from .operands import LONGEST_KT, Fill

MAX_SIDE = 4096
MAX_TILES = 65_536
"""In A, B and C together."""
MAX_PAIRS = 131_072
_KEYS = ("mt", "kt", "nt", "depth", "shrink_depth", "layout", "b_format", "a", "b", "c", "fill", "seed")
_LAYOUTS = {contract.layout_name(n_major): n_major for n_major in (False, True)}
_DEFAULT = Setup(1, 1, 1)


def from_entry(entry: Entry, seed: int) -> Setup:
    given = userfile.fields(entry, _KEYS, required=("mt", "kt", "nt"))

    def name(key: str, default: str, names: list[str]) -> str:
        return choose(userfile.text(given.get(key, default), key), names, key)

    mt, kt, nt = (userfile.integer(given[key], key, 0, MAX_SIDE) for key in ("mt", "kt", "nt"))
    (a, a_cb), (b, b_cb), (c, c_cb) = (
        _operand(given.get(key, {}), key, place, cb)
        for key, place, cb in zip("abc", (_DEFAULT.a, _DEFAULT.b, _DEFAULT.c), _DEFAULT.cbs, strict=True)
    )
    setup = Setup(
        mt,
        kt,
        nt,
        userfile.integer(given.get("depth", _DEFAULT.depth), "depth", 0, 2**32 - 1),
        userfile.flag(given.get("shrink_depth", _DEFAULT.shrink_depth), "shrink_depth"),
        _LAYOUTS[name("layout", contract.layout_name(_DEFAULT.n_major), list(_LAYOUTS))],
        TileFormat[name("b_format", _DEFAULT.b_format.name, [kind.name for kind in contract.B_FORMATS])],
        a,
        b,
        c,
        (a_cb, b_cb, c_cb),
        Fill(name("fill", _DEFAULT.fill, [fill.value for fill in Fill])),
        userfile.integer(given["seed"], "seed", -(2**63), 2**64 - 1) if "seed" in given else seed,
    )
    if words := problem(setup):
        raise InputError(words)
    return setup


def to_entry(setup: Setup) -> Entry:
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


def problem(setup: Setup) -> str | None:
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


def _operand(entry: object, key: str, place: Place, cb: int) -> tuple[Place, int]:
    limits = {"x": 63, "y": 63, "address": contract.BANK_BYTES, "cb": contract.CB_COUNT - 1}
    try:
        given = {**place._asdict(), "cb": cb, **userfile.fields(entry, limits)}
        x, y, address, cb = (userfile.integer(given[name], name, 0, most) for name, most in limits.items())
    except InputError as error:
        raise InputError(f"{key}: {error}") from None
    return Place(x, y, address), cb
