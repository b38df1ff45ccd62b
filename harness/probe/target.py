"""Putting products to a backend, whatever its contract."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self, cast

from msgspec.structs import replace

from ...adapters.contract import BackendError, Unsupported
from ...conformance.numerics.formats import Values
from ...conformance.product.datatypes import FORMATS
from ...conformance.product.product import Operands
from ...conformance.pto import scope
from ...conformance.pto.exchange.answers import fault_text, misshapen
from ...conformance.pto.exchange.logical import operation, result_words
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.legality import problem
from ...conformance.pto.matmul.tiles import contents, lay_out
from ...conformance.pto.spec.messages import DataType, Operation, PeResult, Request
from ...conformance.pto.spec.revisions import revision_named
from ...conformance.pto.spec.rules import Placement
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.method import Question
from ...conformance.suite.support import Support
from ..results.report import BackendRecord
from .findings import Undetermined

PRODUCT_METHODS = frozenset([Request.method, Operation.method])


class Asker(Protocol):
    def ask(self, questions: Sequence[Question]) -> list[object]: ...


@dataclass(frozen=True)
class Target:
    """The backend under the probe."""

    backend: Asker
    methods: frozenset[str]
    support: Support
    revision: str = DEFAULT_REVISION

    @classmethod
    def of(cls, backend: Asker, record: BackendRecord, revision: str) -> Self:
        return cls(backend, frozenset(record.methods), record.support, revision)

    def scope(self, form: Form) -> Support | None:
        """Give the declaration that holds for the form; None if it lies outside."""

        def holds(each: Support) -> bool:
            names = form.function.name, form.left.name, form.right.name
            fits = each.fits(form.m, form.n, form.k) and (each.cscale or not form.cscale)
            return fits and scope.inside(each, *names, form.placement)

        support = self.support
        scopes = [support.within(each) for each in support.any_of or () if holds(each)]
        return next(filter(holds, [support] if support.any_of is None else scopes), None)

    def placed(self, form: Form, placements: Sequence[Placement] = tuple(Placement)) -> Form | None:
        """The form in the first placement that is legal and within the declared support."""
        moved = (replace(form, placement=each, revision=revision_named(self.revision)) for each in placements)
        return next((each for each in moved if not problem(each) and self.scope(each)), None)

    def ask(self, form: Form, batch: Sequence[Operands]) -> tuple[list[Question], list[object]]:
        """Ask with tiles, and logically if the backend has no other way or refuses those."""
        support = self.scope(form) or self.support
        sizes = form.m, form.n, form.k
        questions, answers = list[Question](), list[object]([Unsupported("these sizes are no tile's")])
        if Request.method in self.methods and support.padded(*sizes) == sizes and not problem(form):
            questions = [lay_out(form, operands) for operands in batch]
            answers = self.backend.ask(questions)
        if Operation.method in self.methods and any(isinstance(each, Unsupported) for each in answers):
            questions = [operation(form.function, form.product(operands), support) for operands in batch]
            answers = self.backend.ask(questions)
        return questions, answers

    def products(self, form: Form, batch: Sequence[Operands]) -> list[Values]:
        """Raises Undetermined if the backend refuses one, and BackendError if it breaks."""
        questions, answers = self.ask(form, batch)
        for answer in answers:
            if isinstance(answer, Unsupported):
                why = f" ({answer})" if str(answer) else ""
                raise Undetermined(f"the backend refuses {form.function.name}{why}")
        return [values_of(form, *pair) for pair in zip(questions, answers, strict=True)]


def values_of(form: Form, question: Question, answer: object) -> Values:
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
    asked = cast(Operation, question)
    words = result_words(answer, (len(asked.a), asked.b.shape[1]), form.is_float)
    if isinstance(words, str):
        raise BackendError(words)
    return FORMATS[DataType.FP32].decode(words[: form.m, : form.n])
