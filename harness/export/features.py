"""What a smoke selection should touch in each case. Nothing here depends on data, so no seed changes it."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum

from ...conformance.errors import InputError
from ...conformance.pto.datatypes import FORMATS
from ...conformance.pto.layouts import cell_shape
from ...conformance.pto.legality.cases import LegalityCase
from ...conformance.pto.matmul.case import MatmulCase
from ...conformance.pto.matmul.form import slots
from ...conformance.pto.messages import Layout, Role
from ...conformance.pto.rules import FUNCTIONS, RESERVED_TYPE_CODES
from ...conformance.registry import suite_of
from ...conformance.suite import Case
from ...conformance.tensix.reader import contract
from ...conformance.tensix.reader.cases import Refusal, TensixCase
from ...conformance.tensix.reader.describe import traits


class Kind(Enum):
    """A kind of case, with its share of the selection."""

    PRODUCT = 130
    REJECTION = 25
    LEGALITY = 30
    TENSIX = 15


@dataclass(frozen=True)
class Candidate:
    case: Case
    kind: Kind
    needed: list[Hashable]
    """What the selection must touch, however many cases that takes."""
    wanted: list[Hashable]
    """What it touches as far as there is room."""
    cost: int = 0
    small: bool = True


SMALL_BYTES = 16 * 1024
SMALL_PRODUCTS = 16 * 1024
SMALL_PAIRS = 16


def candidate(case: Case) -> Candidate:
    match case:
        case LegalityCase():
            return _legality(case)
        case MatmulCase():
            return _rejection(case) if case.faults else _product(case)
        case TensixCase():
            return _tensix(case)
    raise InputError(f"the {suite_of(case.id).name} suite has no smoke selection")


def _legality(case: LegalityCase) -> Candidate:
    reason, codes = case.verdict.reason, (case.left, case.right)
    needed: list[Hashable] = [reason, ("Shared count", case.shared_count)]
    needed += [("type", code) for code in codes if code not in RESERVED_TYPE_CODES]
    needed += [("function", case.function)] * (case.function in FUNCTIONS)
    wanted: list[Hashable] = [(reason, case.shared_count)]
    wanted += [("legal", case.function)] * case.verdict.legal
    return Candidate(case, Kind.LEGALITY, needed, wanted)


def _bytes(case: MatmulCase) -> int:
    local = (tile for pe in case.request.pes for tile in (*pe.sources, pe.destination))
    return sum(tile.capacity for tile in (*case.request.shared, *local))


def _rejection(case: MatmulCase) -> Candidate:
    form, size = case.form, _bytes(case)
    needed: list[Hashable] = [("fault", fault) for fault in case.faults if fault]
    operand, _, flaw = case.tag.rpartition("-")
    wanted: list[Hashable] = [("function", form.function), ("operand", operand), ("flaw", flaw), case.tag]
    return Candidate(case, Kind.REJECTION, [*needed, form.placement], wanted, size, size <= SMALL_BYTES)


def _product(case: MatmulCase) -> Candidate:
    form, tiles = case.form, slots(case.form)
    needed: list[Hashable] = [(form.function, form.placement), ("A", form.left), ("B", form.right)]
    needed += [flag.rstrip("0123456789") for flag in form.flags()]
    needed += [
        ("result", form.function, form.type_of(Role.C)),
        ("active PEs", sum(map(bool, form.pe_rows))),
        ("D", form.placement, tiles.pes[0][-1].layout),
    ]
    wanted: list[Hashable] = [("data", case.tag)]
    wanted += [(form.function, "A", form.left)] * (form.n > 1 and form.k > 1)
    for slot in (*tiles.shared, *tiles.pes[0]):
        bits = FORMATS[slot.dtype].bits
        stored = slot.role, slot.layout, bits, slot.transposed
        wanted.append((slot.role, slot.layout, slot.dtype, slot.transposed))
        # A tile of one row, one column or one cell would lie the same way in a wrong layout.
        rows, columns = (1, 1) if slot.layout is Layout.ROW_MAJOR else cell_shape(slot.layout, bits)
        shown = {
            "stored": True,
            "a matrix": slot.rows > 1 and slot.columns > 1,
            "a matrix of cells across": slot.rows > 1 and slot.columns > columns,
            "a matrix of cells down": slot.rows > rows and slot.columns > 1,
        }
        needed += [(stored, how) for how, holds in shown.items() if holds]
    size, products = _bytes(case), form.m * form.n * form.k
    small = size <= SMALL_BYTES and products <= SMALL_PRODUCTS
    return Candidate(case, Kind.PRODUCT, needed, wanted, size + products, small)


def _tensix(case: TensixCase) -> Candidate:
    program, size = case.program, sum(case.setup.sizes)
    pairs = program.mt * program.kt * program.nt
    needed: list[Hashable] = ["refused"]
    if not isinstance(case.expected, Refusal):
        form = program.b_format, program.n_major
        # With one row or column of tiles, both orders of B are the same.
        needed = [form, ("in blocks", contract.block_pairs(program) > 1)]
        needed += [(form, "a matrix")] * (program.kt > 1 and program.nt > 1)
    return Candidate(case, Kind.TENSIX, needed, [*sorted(traits(case))], size, pairs <= SMALL_PAIRS)
