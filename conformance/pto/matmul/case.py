"""A matmul vector: the Request and what must come of it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...numerics.sums import Arithmetic
from ...product.product import Operands, Product, Words
from ...suite.deferred import Deferred
from ..spec.messages import DataType, Fault, Request, Role
from .content import Content, Packed, PackedContent
from .form import Form
from .generators.defects import DEFECTS
from .legality import open_point
from .tiles import lay_out, read_back

WIDE_INPUT_POINT = "a scaled input that FP32 cannot hold"


@dataclass(frozen=True)
class MatmulCase:
    id: str
    tag: str
    """The stimulus family or, in a vector that must be rejected, the defect."""
    note: str
    """The fault that the family hunts, or the rule that the defect breaks."""
    form: Form
    """For a vector that must be rejected, the legal form that the defect was put into."""
    stored: Content | PackedContent | Deferred
    faults: tuple[Fault | None, ...] = ()
    """Each PE's fault. Empty if the vector executes."""
    open_point: str | None = None

    @cached_property
    def content(self) -> Content:
        if isinstance(self.stored, Deferred):
            return Packed(self.stored.arrays, self.form.revision.name)[0]
        return self.stored.unpacked() if isinstance(self.stored, PackedContent) else self.stored

    @property
    def request(self) -> Request:
        return self.content.request

    @property
    def expected(self) -> bytes:
        return self.content.expected

    @property
    def unfused(self) -> bytes:
        return self.content.unfused

    @property
    def open_elements(self) -> bytes:
        return self.content.open_elements

    @cached_property
    def operands(self) -> Operands:
        return read_back(self.form, self.request)

    @property
    def product(self) -> Product:
        """A new one each time: its decoded values take up to sixteen times the room of the codes."""
        return self.form.product(self.operands)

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
        point, rows = open_point(self.form)
        return point if point and rows else WIDE_INPUT_POINT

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


def computed(form: Form, operands: Operands) -> Content:
    product = form.product(operands)
    expected = unfused = product.result(Arithmetic.PTO).astype("<u4").tobytes()
    if form.is_float:
        unfused = product.result(Arithmetic.PTO_UNFUSED).astype("<u4").tobytes()
    undecided = np.zeros((form.m, form.n), bool)
    if Role.A_SCALE in operands or Role.B_SCALE in operands:
        undecided = product.rests_on_wide_inputs()
    for rows in open_point(form)[1]:
        undecided[rows.start : rows.stop] = True
    return Content(
        lay_out(form, operands),
        expected,
        b"" if unfused == expected else unfused,
        undecided.tobytes() if undecided.any() else b"",
    )


def executed(name: str, tag: str, note: str, form: Form, operands: Operands) -> MatmulCase:
    case = MatmulCase(name, tag, note, form, computed(form, operands), (), open_point(form)[0])
    vars(case)["operands"] = operands  # what `read_back` would give
    return case


def rejected(name: str, defect_name: str, form: Form) -> MatmulCase | None:
    """Put a defect into a legal form; None if the defect does not apply to it."""
    defect = DEFECTS[defect_name]
    request = defect.request(form)
    if request is None:
        return None
    faults = tuple(
        defect.fault if defect.idle_pes_fault or pe.destination.rows else None for pe in request.pes
    )
    return MatmulCase(name, defect_name, defect.why, form, Content(request), faults, defect.open_point)
