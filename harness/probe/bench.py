"""Putting single dot products to a backend, whatever its contract."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, cast

import numpy as np
from msgspec.structs import replace

from ...adapters.contract import BackendError, Unsupported
from ...conformance.method import Question
from ...conformance.numerics.formats import Values
from ...conformance.pto import scope
from ...conformance.pto.answers import fault_text, misshapen
from ...conformance.pto.datatypes import FORMATS
from ...conformance.pto.elements.logical import operation, result_words
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import codes_of, exponent_of, plain
from ...conformance.pto.matmul.legality import problem
from ...conformance.pto.matmul.tiles import contents, lay_out
from ...conformance.pto.messages import DataType, PeResult, Request, Role
from ...conformance.pto.product import Operands, Product
from ...conformance.pto.rules import FUNCTIONS, Placement
from ...conformance.support import Support
from .findings import Undetermined

ADDEND = -1
"""The position of C or bias among a dot product's terms."""
Dot = Mapping[int, tuple[float, float]]
"""The two factors at each position. All other products are zero."""
_REACH = 30
"""Factors stay within 2^±30: their products span more than any accumulator, and FP32 holds them all."""


class Asker(Protocol):
    def ask(self, questions: Sequence[Question]) -> list[object]: ...


@dataclass(frozen=True)
class Subject:
    """The backend under the probe."""

    backend: Asker
    methods: frozenset[str]
    support: Support

    def placed(self, form: Form) -> Form | None:
        """The form in the first placement that is legal and within the declared support."""
        names = form.function.name, form.left.name, form.right.name
        for placement in Placement:
            moved = replace(form, placement=placement)
            declared = self.support.fits(form.m, form.n, form.k) and scope.inside(
                self.support, *names, placement
            )
            if declared and not problem(moved):
                return moved
        return None

    def products(self, form: Form, batch: Sequence[Operands]) -> list[Values]:
        """Raises Undetermined if the backend refuses one, and BackendError if it breaks."""
        questions: list[Question] = [
            lay_out(form, operands)
            if Request.method in self.methods
            else operation(Product(*form.signature, operands))
            for operands in batch
        ]
        answers = self.backend.ask(questions)
        return [_read(form, *pair) for pair in zip(questions, answers, strict=True)]

    def bench(self, wanted: Form, addend: Role | None) -> "Bench":
        """Find a function with this addend that the backend runs on the wanted types."""
        refusals = []
        for function, rule in FUNCTIONS.items():
            form = replace(wanted, function=function, m=1 if rule.gemv else wanted.m)
            if rule.addend is addend and (placed := self.placed(form)):
                try:
                    self.products(placed, [plain(placed)])
                except Undetermined as refusal:
                    refusals.append(refusal)
                else:
                    return Bench(self, placed)
        name = {None: "plain product", Role.C: "function with C"}.get(addend, "function with a bias")
        raise (
            refusals[0]
            if refusals
            else Undetermined(f"the backend declares no {name} for these types and this shape")
        )


def _read(form: Form, question: Question, answer: object) -> Values:
    if isinstance(answer, Unsupported):
        raise Undetermined(f"the backend refuses {form.function.name}{f' ({answer})' * bool(str(answer))}")
    if isinstance(answer, BaseException):
        raise BackendError(str(answer))
    if isinstance(question, Request):
        if wrong := misshapen(question, answer):
            raise BackendError(wrong)
        result, tile = cast(Sequence[PeResult], answer), question.pes[0].destination
        if any(pe.fault for pe in result):
            faults = fault_text([pe.fault for pe in result])
            raise Undetermined(f"the backend rejects a legal {form.function.name} with {faults}")
        # Only the first PE's rows are read.
        if result[0].d is None or (result[0].unknown and contents(tile, result[0].unknown).any()):
            raise BackendError("execute returned no D, or one with x or z bits")
        return FORMATS[DataType.FP32].decode(contents(tile, result[0].d))
    words = result_words(answer, (form.m, form.n), form.is_float)
    if isinstance(words, str):
        raise BackendError(words)
    return FORMATS[DataType.FP32].decode(words)


def _exponents(dtype: DataType) -> tuple[int, int]:
    """The least and greatest e for which 2^e and 1.5·2^e are normal numbers of the type."""
    number = FORMATS[dtype]
    return max(exponent_of(number.min_normal), -_REACH), min(exponent_of(number.largest / 1.5), _REACH)


@dataclass
class Bench:
    """One function, pair of types and shape. A kernel may sum otherwise at another."""

    subject: Subject
    form: Form
    at_once: int = 1
    """How many dot products lie along one result's diagonal. More than 1 only if those elements sum alike."""
    low: int = field(init=False)
    high: int = field(init=False)
    """The exponents of the least and greatest products in use."""

    def __post_init__(self) -> None:
        self._left, self._right = _exponents(self.form.left), _exponents(self.form.right)
        self.low, self.high = self._left[0] + self._right[0], self._left[1] + self._right[1]

    @property
    def diagonal(self) -> int:
        return min(len(self.form.pe_rows[0]), self.form.n)

    def term(self, exponent: int, significand: float = 1.0) -> tuple[float, float]:
        """Normal factors of significand·2^exponent."""
        left = max(exponent // 2, self._left[0], exponent - self._right[1])
        left = min(left, self._left[1], exponent - self._right[0])
        return significand * 2.0**left, 2.0 ** (exponent - left)

    def sums(self, dots: Sequence[Dot], at_once: int | None = None) -> list[float]:
        step = at_once or self.at_once
        batches = [dots[first : first + step] for first in range(0, len(dots), step)]
        results = self.subject.products(self.form, [self._operands(batch) for batch in batches])
        return [
            float(value)
            for batch, result in zip(batches, results, strict=True)
            for value in result.diagonal()[: len(batch)]
        ]

    def _operands(self, dots: Sequence[Dot]) -> Operands:
        form, addend = self.form, FUNCTIONS[self.form.function].addend
        a, b, extra = np.zeros((form.m, form.k)), np.zeros((form.k, form.n)), np.zeros(form.n)
        for place, dot in enumerate(dots):
            for position, (left, right) in dot.items():
                if position == ADDEND:
                    extra[place] = left * right
                else:
                    a[place, position], b[position, place] = left, right
        values = {Role.A: a, Role.B: b}
        if addend is not None:
            values[addend] = np.broadcast_to(extra, form.shape_of(addend))
        return plain(form) | {role: codes_of(form.type_of(role), its) for role, its in values.items()}


Triple = tuple[int, int, int]
"""The positions of a large term, of its negative, and of a small term."""


def survive(bench: Bench, triples: Sequence[Triple], gaps: Sequence[int] | None = None) -> list[bool]:
    """Tell whether each small term comes through whole: the least there is, or 2^−gap of the large one.

    One too small for the accumulator does so only if the large terms have cancelled before it meets them.
    """
    exponents = [bench.high - gap for gap in gaps] if gaps else [bench.low] * len(triples)
    # At a power of two, the negative one would lose a binade to the small term and show one bit too many.
    large, negative = bench.term(bench.high, 1.5), bench.term(bench.high, -1.5)
    dots = [
        {plus: large, minus: negative, small: bench.term(exponent)}
        for (plus, minus, small), exponent in zip(triples, exponents, strict=True)
    ]
    return [got == 2.0**exponent for got, exponent in zip(bench.sums(dots), exponents, strict=True)]
