"""What a case covers, what can be said of it, and the case in full."""

from collections.abc import Iterator
from itertools import product

from ...suite.record import Tier
from ..spec.messages import Program
from ..spec.tiles import TILE_BYTES
from . import contract
from .cases import Refusal, TensixCase
from .operands import ReaderFill
from .plan import BANKS, OTHER_BANKS
from .wording import input_images

_DEPTHS = (
    "depth 0",
    "depth 1",
    "a depth that divides Kt",
    "a depth equal to Kt",
    "a depth that does not divide Kt",
    "a depth above Kt",
)
_ROUTES = {True: "requested of the host", False: "handed to the reader"}
_SHAPES = ("Mt = 1", "Kt = 1", "Nt = 1", "a prime Kt", "Kt = Nt", "three different sides", "a side above 256")
_MEMORY = (
    "an operand at address 0",
    "an operand at the top of a bank",
    "an operand across 2 GiB",
    "an operand above 2 GiB",
    "A and B in one bank",
    "A and B at different x",
    "other CB indices than 0, 1 and 16",
    "a CB index above 31",
)
_PRESSURE = (
    "a CB that is filled more than once",
    "more than two output tiles",
    "a read of several bursts",
    "the deepest CBs that fit",
    "more than 65,536 pages",
)
_REFUSALS = ("Mt = 0", "Kt = 0", "Nt = 0", "CBs that overflow L1")
_FAR_ROW = "offsets past 16 MiB"
_FAR = ("an A of over 16 MiB", "a B of over 16 MiB", "a C of over 16 MiB")
_MODEL_SIZE = "a B of at least 2,048 tiles"
_SHOWN_PAIRS = 24


def _those(names: tuple[str, ...], *holds: bool) -> list[str]:
    return [name for name, true in zip(names, holds, strict=True) if true]


def _depth(program: Program) -> str:
    depth, kt = program.depth, program.kt
    if depth < 2:
        return _DEPTHS[depth]
    return _those(_DEPTHS[2:], depth < kt and kt % depth == 0, depth == kt, depth < kt, depth > kt)[0]


def _features(program: Program) -> dict[str, list[str]]:
    mt, kt, nt = sides = program.mt, program.kt, program.nt
    if contract.refusal(program):
        return {"refusals": _those(_REFUSALS, mt == 0, kt == 0, nt == 0, 0 not in sides)}
    a, b = program.a, program.b
    spans = [(buffer.address, buffer.address + len(buffer.data)) for buffer in (a, b, program.c)]
    cbs = program.a_cb, program.b_cb, program.c_cb
    prime = kt > 1 and all(kt % divisor for divisor in range(2, kt))
    pages = contract.input_pages(program)
    return {
        "shapes": _those(
            _SHAPES, mt == 1, kt == 1, nt == 1, prime, kt == nt, len(set(sides)) == 3, max(sides) > 256
        ),
        "placement": _those(
            _MEMORY,
            any(start == 0 for start, _ in spans),
            any(end == contract.BANK_BYTES for _, end in spans),
            any(start < 2**31 < end for start, end in spans),
            any(end > 2**31 for _, end in spans),
            (a.x, a.y) == (b.x, b.y),
            a.x != b.x,
            cbs != (0, 1, 16),
            max(cbs) > 31,
        ),
        _FAR_ROW: _those(_FAR, *(end - start > 2**24 for start, end in spans)),
        "pressure": _those(
            _PRESSURE,
            mt * kt * nt > pages,
            mt * nt > contract.C_PAGES,
            contract.block_pairs(program) * contract.A_BYTES > contract.BURST_BYTES,
            pages == 2 * contract.deepest(program.b_format),
            mt * kt * nt > contract.COUNTER_PERIOD,
        ),
    }


def bins(tier: Tier) -> dict[str, frozenset[str]]:
    layouts = contract.layout_name(False), contract.layout_name(True)
    forms = [f"{kind.name} {layout}" for kind, layout in product(contract.B_FORMATS, layouts)]
    rows = {
        "B's format and layout by depth": [
            f"{form}, {depth}, {route}" for form, depth, route in product(forms, _DEPTHS, _ROUTES.values())
        ],
        "B's format and layout at depth 48": forms,
        "shapes": _SHAPES,
        "placement": _MEMORY,
        "pressure": _PRESSURE,
        "refusals": _REFUSALS,
        "bank coordinates": [f"({x},{y})" for x, y in BANKS + OTHER_BANKS],
        "fills": [fill.value for fill in ReaderFill],
        _FAR_ROW: _FAR,
    }
    if tier is Tier.FULL:
        rows[_MODEL_SIZE] = forms
    return {row: frozenset(names) for row, names in rows.items()}


def covered(case: TensixCase) -> Iterator[tuple[str, str]]:
    program = case.program
    for row, names in _features(program).items():
        yield from ((row, name) for name in names)
    if isinstance(case.expected, Refusal):
        return
    form = f"{program.b_format.name} {contract.layout_name(program.n_major)}"
    yield "B's format and layout by depth", f"{form}, {_depth(program)}, {_ROUTES[program.shrink_depth]}"
    if contract.block_pairs(program) == 48:
        yield "B's format and layout at depth 48", form
    if program.kt * program.nt >= 2048:
        yield _MODEL_SIZE, form
    yield "fills", case.setup.fill.value
    for buffer in (program.a, program.b, program.c):
        yield "bank coordinates", f"({buffer.x},{buffer.y})"


def traits(case: TensixCase) -> frozenset[str]:
    program = case.program
    found = {name for names in _features(program).values() for name in names}
    found |= {f"a {program.b_format.name} B", f"{contract.layout_name(program.n_major)} B"}
    if isinstance(case.expected, Refusal):
        return frozenset({*found, "a program that the host must refuse"})
    found.add(f"{_depth(program)} {_ROUTES[program.shrink_depth]}")
    conditions = {
        "a block-float B": program.b_format is not contract.A_FORMAT,
        "blocks of more than one pair": contract.block_pairs(program) > 1,
        "blocks of one pair": contract.block_pairs(program) == 1,
        "several blocks for each output tile": contract.block_pairs(program) < program.kt,
        "a depth that the host shrinks": contract.handed_depth(program) != program.depth,
        "a non-divisor handed to the reader": contract.handed_non_divisor(program),
        "Mt > 1": program.mt > 1,
        "Kt > 1": program.kt > 1,
        "Nt > 1": program.nt > 1,
        "Kt ≠ Nt": program.kt != program.nt,
        "dense tiles": case.setup.fill is ReaderFill.DENSE,
    }
    return frozenset(found | {name for name, holds in conditions.items() if holds})


def explain(case: TensixCase) -> str:
    program, run = case.program, case.expected
    lines = [
        case.id,
        f"Mt × Kt × Nt = {program.mt} × {program.kt} × {program.nt} tiles; "
        f"depth {program.depth} is {_ROUTES[program.shrink_depth]}.",
        f"B is {program.b_format.name}, {TILE_BYTES[program.b_format]} bytes a tile, "
        f"stored {contract.layout_name(program.n_major)}. Fill: {case.setup.fill}, seed {case.setup.seed}.",
    ]
    for name, buffer, cb in zip("ABC", (program.a, program.b, program.c), case.setup.cbs, strict=True):
        where = f"{buffer.address:#x} in bank ({buffer.x},{buffer.y})"
        lines.append(f"{name}: {len(buffer.data)} bytes at {where}, through CB {cb}")
    if isinstance(run, Refusal):
        return "\n".join([*lines, "", f"The host must refuse this: {run.reason}."])
    lines += [
        "",
        f"Reader's compile-time arguments: {', '.join(map(str, run.compile_time_arguments))}",
        f"Reader's runtime arguments: {', '.join(map(str, run.runtime_arguments))}",
        f"The input CBs have {contract.input_pages(program)} pages each, "
        f"and the reader works at depth {contract.block_pairs(program)}.",
        f"At most {run.traffic.reads} reads, {run.traffic.barriers} barriers "
        f"and {run.traffic.bytes_read} bytes at strict.",
    ]
    if contract.handed_non_divisor(program):
        lines.append("The depth does not divide Kt, which is the host's error, so only strict judges this.")
    a, b = input_images(program)
    lines += ["", f"Compute consumes {len(run.pairs)} pairs:"]
    lines += [
        f"  {number:2}  {a.name(a_index)} × {b.name(b_index)}  (tiles {a_index} and {b_index} in DRAM)"
        for number, (a_index, b_index) in enumerate(run.pairs[:_SHOWN_PAIRS].tolist())
    ]
    if len(run.pairs) > _SHOWN_PAIRS:
        lines.append(f"  and {len(run.pairs) - _SHOWN_PAIRS} more")
    return "\n".join(lines)
