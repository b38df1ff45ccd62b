"""All that describes a call apart from its data. `msgspec.structs.replace` gives a variant of one."""

import math
from typing import Annotated

import numpy as np
from msgspec import Struct

from ..product.messages import DataType
from ..suite.contract import Contract
from ..suite.record import Shape
from ..userfile.schema import Between, Named
from .kernel import MATRICES, block_of, largest_size, operand_type, orders, takes
from .messages import OPERANDS

MAX_ELEMENTS = 2**24
"""Of A, B and D together, so that a process stays under 1 GB."""
MAX_K = 2**18
"""Up to here, float64 sums products of 16-bit integers and their zero points exactly."""
POINTERS = ("tight", "odd", "round")
_MAX_SPAN = 2**26
_MAX_FAR_LINES = 8192
_FAR_STEP = 4096


class MatrixLayout(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A *line* is a row of a matrix that is stored by rows, and a column of one that is stored by columns."""

    order: Annotated[str, Named(names=("rows", "columns"))] = "rows"
    gap: Annotated[int, Between(0, _MAX_SPAN)] = 0
    """Elements between one line and the next. With a gap, a spare line also follows each matrix."""
    step: Annotated[int, Between(1, _MAX_SPAN)] = 1
    """From one element of a line to the next."""
    shared: bool = False
    """One matrix serves the whole batch."""
    interleaved: bool = False
    """The same lines of all the batch's matrices lie side by side."""
    far: Annotated[str, Named(names=("lines", "batch"))] | None = None
    """What lies so far apart that offsets pass 2^31 elements, and 2^32 too if there are four or more."""


class CallForm(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    contract: Contract
    """A checked one."""
    m: int = 1
    n: int = 1
    k: int = 1
    batch: int = 1
    alpha: float = 1.0
    beta: float = 0.0
    bias: bool = False
    relu: bool = False
    a: MatrixLayout = MatrixLayout()
    b: MatrixLayout = MatrixLayout()
    d: MatrixLayout = MatrixLayout()
    pointers: str = "tight"
    """tight: operands end as near to unreadable memory as the contract allows. odd: pointers have the
    contract's alignment and no better. round: they are multiples of 64."""
    family: str = "exact"
    part: int = 0
    """Counts the cases over which a family spreads what one case cannot hold."""

    @property
    def sizes(self) -> Shape:
        return self.m, self.n, self.k

    @property
    def is_float(self) -> bool:
        return self.contract.d != "S32"

    @property
    def is_empty(self) -> bool:
        """D has no element."""
        return not self.batch * self.m * self.n

    @property
    def elements(self) -> int:
        return sum(math.prod(self.shape_of(name)) for name in MATRICES)

    @property
    def operands(self) -> list[str]:
        return [name for name in OPERANDS if getattr(self if name == "bias" else self.contract, name)]

    def layout_of(self, name: str) -> MatrixLayout:
        return getattr(self, name) if name in MATRICES else MatrixLayout()

    def type_of(self, name: str) -> DataType:
        return operand_type(self.contract, name)

    def shape_of(self, name: str) -> tuple[int, int, int]:
        """Matrices, rows and columns."""
        if name == "bias":
            return 1, 1, self.n
        whole = {"a": (self.m, self.k), "b": (self.k, self.n), "d": (self.m, self.n)}[name[0]]
        if name in MATRICES:
            return 1 if self.layout_of(name).shared else self.batch, *whole
        extents = zip(whole, block_of(self.contract, name) or (), strict=True)
        rows, columns = (-(-size // extent) if isinstance(extent, int) else 1 for size, extent in extents)
        return 1, rows, columns

    def lines_of(self, name: str) -> tuple[int, int]:
        """How many lines each matrix has, and how many elements each line."""
        _, rows, columns = self.shape_of(name)
        return (rows, columns) if self.layout_of(name).order == "rows" else (columns, rows)

    def strides_of(self, name: str) -> tuple[int, int, int]:
        """As in BLAS, a leading dimension is at least 1, even in an empty matrix."""
        layout, (lines, length) = self.layout_of(name), self.lines_of(name)
        line = _far_stride(lines) if layout.far == "lines" else max(length, 1) * layout.step + layout.gap
        matrix = (
            _far_stride(self.batch) if layout.far == "batch" else (max(lines, 1) + bool(layout.gap)) * line
        )
        if layout.far == "lines":  # it has no second matrix, and an int is to hold each stride
            matrix = line
        if layout.interleaved:
            matrix, line = line, max(self.batch, 1) * line
        within = (line, layout.step) if layout.order == "rows" else (layout.step, line)
        return 0 if layout.shared else matrix, *within

    @property
    def label(self) -> str:
        """The end of an ID."""
        words = ["".join(self.layout_of(name).order[0] for name in MATRICES)]
        for name in MATRICES:
            layout = self.layout_of(name)
            named = {f"gap{layout.gap}": layout.gap, f"step{layout.step}": layout.step > 1}
            named |= {"shared": layout.shared, "interleaved": layout.interleaved}
            named |= {f"far-{layout.far}": bool(layout.far)}
            words += [f"{name}-{word}" for word, holds in named.items() if holds]
        options = {
            f"batch{self.batch}": self.batch != 1,
            f"alpha{number_text(self.alpha)}": self.alpha != 1,
            f"beta{number_text(self.beta)}": self.beta != 0,
            "bias": self.bias,
            "relu": self.relu,
            self.pointers: self.pointers != "tight",
        }
        words += [word for word, holds in options.items() if holds]
        family = f"{self.family}.{self.part}" if self.part else self.family
        return f"{family}/{'_'.join(words)}/m{self.m}n{self.n}k{self.k}"


def number_text(value: float) -> str:
    """The shortest text that gives this FP32 number."""
    return str(np.float32(value)).removesuffix(".0").replace("+", "")


def _far_stride(count: int) -> int:
    """It stays under 2^31, as a BLAS needs, if there are three or more to spread."""
    reach = 2**32 if count > 3 else 2**31
    return (reach // max(count - 1, 1) // _FAR_STEP + 3) * _FAR_STEP


def plain_form(contract: Contract) -> CallForm:
    """The 1×1×1 call with no feature that the contract does not force."""
    a, b, d = (MatrixLayout(order=orders(contract, name)[0]) for name in MATRICES)
    return CallForm(contract=contract, a=a, b=b, d=d)


def outside_contract(form: CallForm) -> str | None:
    """Say what the call has that its contract does not take; None if nothing."""
    contract, layouts = form.contract, [form.layout_of(name) for name in MATRICES]
    needed = {
        "alpha": form.alpha != 1,
        "beta": form.beta not in (0, 1),
        "accumulate": form.beta == 1,
        "padding": any(layout.gap or layout.far == "lines" for layout in layouts),
        "strides": any(layout.step > 1 or layout.interleaved for layout in layouts),
        "batch": form.batch != 1 or any(layout.shared or layout.interleaved for layout in layouts),
        "empty": 0 in (form.batch, *form.sizes),
        "relu": form.relu,
        "large-offsets": any(layout.far for layout in layouts),
    }
    for feature, used in needed.items():
        if used and not takes(contract, feature):
            return f"the call needs {feature}, which the contract does not take"
    if form.bias and not contract.bias:
        return "the call has a bias, but the contract has none"
    for name, layout in zip(MATRICES, layouts, strict=True):
        if layout.order not in orders(contract, name):
            return f"{name} is stored by {layout.order}, which the contract's {name}_order does not allow"
    for axis, size in zip("mnk", form.sizes, strict=True):
        if size % getattr(contract, f"multiple_{axis}") or size > (largest_size(contract, axis) or size):
            return f"{axis} is {size}, which the contract's max_{axis} and multiple_{axis} do not allow"
    return None


def problem(form: CallForm) -> str | None:
    """Say why no case can have this form; None if one can."""
    if why := outside_contract(form):
        return why
    if form.elements > MAX_ELEMENTS or max(form.batch, form.m, form.n) > MAX_ELEMENTS or form.k > MAX_K:
        return f"the limits are {MAX_ELEMENTS} elements in A, B and D together, and {MAX_K} for k"
    for name, value in (("alpha", form.alpha), ("beta", form.beta)):
        if not form.is_float and not (float(value).is_integer() and abs(value) <= 2**24):
            return f"{name} is {value}, but an S32 d takes a whole number of at most 2^24"
    if form.d.shared:
        return "a batch cannot share d"
    return next(filter(None, (_layout_problem(form, name) for name in MATRICES)), None)


def _layout_problem(form: CallForm, name: str) -> str | None:
    layout, shape, (lines, length) = form.layout_of(name), form.shape_of(name), form.lines_of(name)
    dense_span = shape[0] * (lines + 1) * (length * layout.step + layout.gap)
    if dense_span > _MAX_SPAN:
        return f"with its gaps, {name} is over the limit of {_MAX_SPAN} elements"
    if not layout.far:
        return None
    apart = lines if layout.far == "lines" else shape[0]
    if apart < 3 or not math.prod(shape) or shape[0] * lines > _MAX_FAR_LINES:
        return f"a far {name} needs 3 or more to lie apart, and 1 to {_MAX_FAR_LINES} lines in all"
    if layout.interleaved or (layout.far == "lines" and shape[0] > 1):
        return f"{name} cannot be far and interleaved, or have far lines in a batch"
    return None
