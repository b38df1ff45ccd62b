"""A matmul vector: the Request and what must come of it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...numerics.sums import Arithmetic
from ..messages import DataType, Fault, Request, Role
from ..product import Operands, Product, Words
from .form import Form, power_of_two
from .generators.defects import DEFECTS
from .tiles import lay_out, read_back

WIDE_INPUT_POINT = "a scaled input that FP32 cannot hold"
UNEVEN_ROWS_POINT = "a scaled Shared A with a PE's row count no power of two"


@dataclass(frozen=True)
class MatmulCase:
    id: str
    tag: str
    """The stimulus family or, in a vector that must be rejected, the defect."""
    note: str
    """The fault that the family hunts, or the rule that the defect breaks."""
    form: Form
    """For a vector that must be rejected, the legal form that was spoilt."""
    request: Request
    faults: tuple[Fault | None, ...] = ()
    """Each PE's fault. Empty if the vector executes."""
    expected: bytes = b""
    """D in the `pto` arithmetic: M×N little-endian words."""
    unfused: bytes = b""
    """The same in `pto-unfused`; empty where that is no different."""
    open_elements: bytes = b""
    """M×N flags for the elements that rest on an open point; empty if none does."""
    open_point: str | None = None

    @cached_property
    def product(self) -> Product:
        return Product(*self.form.signature, read_back(self.form, self.request))

    @property
    def result_type(self) -> DataType:
        return self.form.result_type

    @property
    def is_float(self) -> bool:
        return self.form.is_float

    @property
    def prior_word(self) -> int:
        return int.from_bytes(self.request.pes[0].destination.data[:4], "little")

    @property
    def element_point(self) -> str:
        return self.open_point or WIDE_INPUT_POINT

    def place_of(self, row: int) -> str:
        pes = self.form.pe_rows
        return f" on PE {next(pe for pe, rows in enumerate(pes) if row in rows)}" if len(pes) > 1 else ""

    def words(self, arithmetic: str) -> Words:
        data = self.unfused if self.unfused and arithmetic == Arithmetic.PTO_UNFUSED else self.expected
        return np.frombuffer(data, "<u4").astype(np.uint32, copy=False).reshape(self.form.m, self.form.n)

    def open_mask(self) -> NDArray[np.bool_]:
        shape = self.form.m, self.form.n
        return (
            np.frombuffer(self.open_elements, bool).reshape(shape)
            if self.open_elements
            else np.zeros(shape, bool)
        )


def case_id(group: str, label: str, form: Form) -> str:
    placement = ".".join([f"s{len(form.streams[0])}", *form.flags()])
    return f"{group}/{form.left.name}-{form.right.name}/{label}/{placement}/m{form.m}n{form.n}k{form.k}"


def executed(name: str, tag: str, note: str, form: Form, operands: Operands) -> MatmulCase:
    product = Product(*form.signature, operands)
    expected = unfused = product.result(Arithmetic.PTO).astype("<u4").tobytes()
    if form.is_float:
        unfused = product.result(Arithmetic.PTO_UNFUSED).astype("<u4").tobytes()
    undecided, point = np.zeros((form.m, form.n), bool), None
    if Role.A_SCALE in operands or Role.B_SCALE in operands:
        undecided = product.rests_on_wide_inputs()
    if Role.A_SCALE in form.streams[0]:
        for rows in form.pe_rows:
            if rows and not power_of_two(len(rows)):
                undecided[rows.start : rows.stop], point = True, UNEVEN_ROWS_POINT
    results = (
        expected,
        b"" if unfused == expected else unfused,
        undecided.tobytes() if undecided.any() else b"",
    )
    case = MatmulCase(name, tag, note, form, lay_out(form, operands), (), *results, point)
    vars(case)["product"] = product  # what `read_back` would give
    return case


def rejected(name: str, defect_name: str, form: Form) -> MatmulCase | None:
    """Spoil a legal form; None if the defect does not apply to it."""
    defect = DEFECTS[defect_name]
    request = defect.make(form)
    if request is None:
        return None
    faults = tuple(
        defect.fault if defect.idle_pes_fault or pe.destination.rows else None for pe in request.pes
    )
    return MatmulCase(name, defect_name, defect.why, form, request, faults, open_point=defect.open_point)
