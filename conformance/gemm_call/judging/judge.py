"""The outcome of one call. No order of summation is normative here, so both levels judge alike."""

import reprlib
from collections.abc import Sequence
from typing import cast

import numpy as np
from msgspec.structs import replace

from ...numerics.environment import in_default_environment
from ...numerics.formats import Codes, Values
from ...numerics.terms import Mask
from ...product.judging.failure import Comparison, wrong_result
from ...product.judging.judge import Judged, judged_as, tallied
from ...product.messages import DataType
from ...product.product import Words
from ...suite.deferred import Arrays
from ...suite.method import Question
from ...suite.outcome import Criteria, Outcome, Status, fingerprint, malformed
from ..case import CallCase
from ..evidence import evidence
from ..form import CallForm
from ..kernel import operand_format
from ..messages import GemmAnswer, GemmQuestion
from ..values import result_codes
from .admitted import call_envelope
from .misreadings import misreadings
from .side_effects import side_effect_text

_ELEMENTS = "Elements of GEMM calls"
_NO_SPARSE_MEMORY = "with offsets past 2^31 elements not run: the backend has no sparse memory"


@in_default_environment
def judge(case: CallCase, questions: Sequence[Question], answers: Sequence[object], _: Criteria) -> Outcome:
    asked, answer = cast(GemmQuestion, questions[0]), answers[0]
    if not isinstance(answer, GemmAnswer):
        return malformed(f"the answer is {reprlib.repr(answer)}; a Python backend derives from GemmAdapter")
    if answer.d is None:
        return Outcome(Status.UNJUDGED, unseen=(_NO_SPARSE_MEMORY,))
    prior = asked.operands["d"].codes
    if (answer.d.shape, answer.d.dtype) != (prior.shape, prior.dtype):
        return malformed(f"D came back as {answer.d.dtype} {answer.d.shape}, not {prior.dtype} {prior.shape}")
    outcome = _judge_elements(replace(case.form, contract=asked.contract), case.operands, answer.d)
    if answer.side_effects:
        texts = [side_effect_text(asked, effect) for effect in answer.side_effects]
        harms = (f"{effect.harm.name} {effect.operand}".encode() for effect in answer.side_effects)
        message = "\n".join(filter(None, [*(text for _, text in texts), outcome.message]))
        outcome = Outcome(Status.FAILED, texts[0][0], message, fingerprint(*harms), outcome.picture)
    return replace(outcome, unseen=tuple(f"run with no check of {what}" for what in answer.unchecked))


def _words(form: CallForm, values: Values) -> Words:
    """A 16-bit D is shown as FP32."""
    with np.errstate(invalid="ignore"):
        return values.astype(np.float32 if form.is_float else np.int32).view(np.uint32)


def _judge_elements(form: CallForm, arrays: Arrays, codes: Codes) -> Outcome:
    number = operand_format(form.contract, "d")
    if form.is_empty:
        return Outcome(Status.PASSED, tallies=evidence(form, is_exact=True))
    bound, sums = call_envelope(form, arrays)
    got = number.decode(codes.reshape(sums.shape))
    wrong, classes = ~bound.admits(got), judged_as(bound)
    outcome = tallied(_ELEMENTS, classes)
    if not wrong.any():
        if outcome.status is not Status.PASSED:
            return outcome
        is_exact = bool((classes == Judged.EQUAL).all())
        return replace(outcome, tallies={**outcome.tallies, **evidence(form, is_exact)})

    def place_of(row: int) -> str:
        return " (row {1} of matrix {0})".format(*divmod(row, form.m)) if form.batch > 1 else ""

    words = _words(form, got), _words(form, number.decode(result_codes(form, sums)))
    judged, dtype = classes <= Judged.BOUNDED, DataType.FP32 if form.is_float else DataType.S32
    failure = wrong_result(Comparison(*words, wrong, judged, dtype, bound, place_of), any_nan=True)
    kind, hint = _reading(form, arrays, codes.reshape(sums.shape), got, wrong)
    message = "\n".join(filter(None, [failure.message, hint]))
    return replace(failure, kind=kind, message=message, tallies=outcome.tallies)


def _reading(form: CallForm, arrays: Arrays, codes: Codes, got: Values, wrong: Mask) -> tuple[str, str]:
    """Name the sort of failure, with a hint where there is one to give."""
    unwritten = (codes == arrays["d"].reshape(codes.shape))[wrong].all()
    hints = ["These elements still hold what D held before the call." if unwritten else ""]
    if not form.k:
        hints.append("K is 0, so the sum of the products is 0.")
    if not unwritten or form.beta:
        hints.append(misreadings(form, arrays, got, wrong))
    return "element not written" if unwritten else "wrong value", " ".join(filter(None, hints))
