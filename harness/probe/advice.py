"""From the findings to the options under which to certify, tried on products that the oracle judges."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ...adapters.contract import Unsupported
from ...conformance.method import Question
from ...conformance.numerics.sums import Arithmetic
from ...conformance.outcome import Criteria, Level
from ...conformance.pto.datatypes import FORMATS
from ...conformance.pto.matmul.case import MatmulCase
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import ADDENDS, codes_of, plain
from ...conformance.pto.matmul.generators.recipe import Recipe, fixed, of_family
from ...conformance.pto.matmul.suite import MatmulSuite
from ...conformance.pto.messages import DataType, Role
from ...conformance.pto.rules import FUNCTIONS
from ...conformance.support import FULL_ACCUMULATOR_BITS
from ..results.statuses import FAILING
from .bench import Subject
from .findings import Advice, Probed

_SUITE = MatmulSuite()
_FAMILIES = ("rounding", "ties", "cancellation", "subnormal", "overflow", "specials")
_SHAPES = ((1, 1, 70), (7, 5, 33), (16, 8, 64), (2, 3, 520), (3, 9, 2))
"""Libraries choose kernels by shape, so one that sums in order at the probed shape may not at these."""


@dataclass(frozen=True)
class _Trial:
    case: MatmulCase
    questions: Sequence[Question]
    answer: object

    def objection(self, by: Criteria) -> str | None:
        if isinstance(self.answer, BaseException):
            message = str(self.answer)
        else:
            outcome = _SUITE.judge(self.case, self.questions, [self.answer], by)
            if outcome.status not in FAILING:
                return None
            message = outcome.message
        form = self.case.form
        what = f"{form.function.name} {form.left.name}×{form.right.name} at {form.m}×{form.n}×{form.k}"
        return f"{what}, {self.case.tag} data: " + message.partition("\n")[0]


def _zeros_and_nans(form: Form) -> Recipe:
    """Along D's row: a sum of −0 alone, a negative NaN, and ∞ × 0, as far as B's type has them."""
    operands = plain(form)
    number = FORMATS[form.right]
    codes, held = number.encode(np.resize([-0.0, np.nan, np.inf], form.n))
    codes[1::3] |= 1 << (number.bits - 1)
    operands[Role.B][:, held] = codes[held]
    operands[Role.A][:, 0] = 0
    for role in operands.keys() & set(ADDENDS):
        operands[role][...] = codes_of(DataType.FP32, -0.0)
    return fixed(form, "signed-zero and NaN", "", operands)


def _recipes(subject: Subject, probed: Form) -> Iterator[Recipe]:
    for turn, (function, rule) in enumerate(FUNCTIONS.items()):
        usual = replace(probed, function=function, m=1 if rule.gemv else probed.m)
        for place, family in enumerate(_FAMILIES):
            m, n, k = _SHAPES[(turn + place) % len(_SHAPES)]
            other = replace(usual, m=1 if rule.gemv else m, n=n, k=k, cscale=rule.cscale and place % 2 == 1)
            forms = [form for form in map(subject.placed, (other, usual)) if form]
            # The probed function may be all that the backend has, so it gets both shapes.
            yield from (of_family(form, family) for form in forms[: 1 + (function is probed.function)])
        if small := subject.placed(replace(usual, m=1, n=min(4, probed.n), k=2)):
            yield _zeros_and_nans(small)


def _trials(subject: Subject, probed: Form) -> Iterator[_Trial]:
    for recipe in _recipes(subject, probed):
        case = recipe.build(recipe.id(f"probe/{recipe.form.function.name}"), 0)
        questions = _SUITE.questions(case, subject.methods)
        answer = subject.backend.ask(questions)[0]
        if not isinstance(answer, Unsupported):
            yield _Trial(case, questions, answer)


def _objection(trials: Sequence[_Trial], by: Criteria) -> str | None:
    return next(filter(None, (trial.objection(by) for trial in trials)), None)


def _options(by: Criteria) -> list[str]:
    options = ["--level", by.level.value]
    options += ["--arithmetic", by.arithmetic] * (by.arithmetic != Arithmetic.PTO)
    options += ["--accumulator-bits", str(by.accumulator_bits)] * (
        by.accumulator_bits < FULL_ACCUMULATOR_BITS
    )
    return options + ["--flush-subnormals"] * by.flush_subnormals


def _needs(probed: Probed) -> Criteria:
    """The portable criteria that the measurements call for. What is undetermined relaxes nothing."""
    found = probed.findings
    bits = found.accumulator_bits.value
    return Criteria(
        Level.PORTABLE,
        accumulator_bits=min(max(bits, 1), FULL_ACCUMULATOR_BITS)
        if isinstance(bits, int)
        else FULL_ACCUMULATOR_BITS,
        flush_subnormals="flushed" in (found.subnormal_inputs.value, found.subnormal_results.value),
    )


def _departure(probed: Probed) -> str | None:
    """Name a finding that rules out both strict arithmetics."""
    found = probed.findings
    for what, finding, strict in (
        ("the order", found.order, "sequential"),
        ("the accumulator", found.accumulator_bits, FULL_ACCUMULATOR_BITS),
        ("the rounding", found.rounding, "nearest-even"),
        ("the place of C", found.c, "first"),
        ("the place of the bias", found.bias, "last"),
        ("the fate of subnormal inputs", found.subnormal_inputs, "kept"),
        ("the fate of subnormal results", found.subnormal_results, "kept"),
    ):
        if finding.value not in (None, strict):
            return f"with {probed.name}, {what} is not PTO's"
    return None


def advise(subject: Subject, results: Sequence[tuple[Form, Probed]], flags: tuple[str, ...]) -> Advice:
    trials = [trial for form, _ in results for trial in _trials(subject, form)]

    def advice(by: Criteria, confirmed: bool, *reasons: str) -> Advice:
        options = _options(by)
        command = shlex.join(["tilecert", "certify", *flags, *options])
        return Advice(options=options, command=command, confirmed=confirmed, reasons=list(reasons))

    not_strict = next(filter(None, (_departure(probed) for _, probed in results)), None)
    if not not_strict:
        unfused = any(probed.findings.fused.value is False for _, probed in results)
        for arithmetic in list(Arithmetic)[:: -1 if unfused else 1]:
            strict = Criteria(Level.STRICT, arithmetic.value)
            if not (objection := _objection(trials, strict)):
                matched = f"All {len(trials)} trial products equal the {arithmetic} arithmetic bit for bit."
                return advice(strict, True, matched)
            not_strict = not_strict or objection
    reasons = [f"Not strict: {not_strict}."]

    needs = {probed.name: _needs(probed) for _, probed in results}
    by = Criteria(
        Level.PORTABLE,
        accumulator_bits=min(its.accumulator_bits for its in needs.values()),
        flush_subnormals=any(its.flush_subnormals for its in needs.values()),
    )
    if spared := [name for name, its in needs.items() if its != by]:
        reasons += [f"These options are looser than {', '.join(spared)} would need; use -k to certify apart."]
    if objection := _objection(trials, by):
        # The options stay as measured: loosening them until everything passes would hide a fault.
        return advice(by, False, *reasons, f"Expect failures that the findings do not explain: {objection}.")
    return advice(by, True, *reasons, f"All {len(trials)} trial products pass with these options.")
