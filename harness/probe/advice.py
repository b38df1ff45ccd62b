"""From the findings to the options under which to certify, tried on products that the oracle judges."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as replace_fields
from itertools import product

import numpy as np
from msgspec.structs import replace

from ...adapters.contract import BackendError, Unsupported
from ...conformance.numerics.sums import Arithmetic
from ...conformance.product.datatypes import FORMATS
from ...conformance.product.judging.narrow import holds
from ...conformance.pto.matmul.case import MatmulCase
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import ADDENDS, codes_of, plain
from ...conformance.pto.matmul.generators.recipe import Recipe, fixed, of_family
from ...conformance.pto.matmul.suite import SUITE
from ...conformance.pto.spec.messages import DataType, Operation, Role
from ...conformance.pto.spec.rules import FUNCTIONS, MX_INPUTS, ORDINARY_INPUTS
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Criteria, Level
from ...conformance.suite.support import FULL_ACCUMULATOR_BITS, UNLIMITED, Support
from ..masking import shell_line
from ..results.statuses import FAILING
from .findings import Advice, Probed, Undetermined
from .target import Target, values_of

_RESULT_TYPES = (DataType.BF16, DataType.FP16)
_FAMILIES = ("rounding", "ties", "cancellation", "subnormal", "overflow", "specials")
_SHAPES = ((1, 1, 70), (7, 5, 33), (16, 8, 64), (2, 3, 520), (3, 9, 2))
"""Libraries choose kernels by shape, so one that sums in order at the probed shape may not at these."""


@dataclass(frozen=True)
class _Trial:
    case: MatmulCase
    questions: Sequence[Question]
    answer: object

    def failure(self, by: Criteria) -> str | None:
        if isinstance(self.answer, BaseException):
            message = str(self.answer)
        else:
            outcome = SUITE.outcome(self.case, self.questions, [self.answer], by)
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


def _recipes(target: Target, probed: Form) -> Iterator[Recipe]:
    for turn, (function, rule) in enumerate(FUNCTIONS.items()):
        usual = replace(probed, function=function, m=1 if rule.gemv else probed.m)
        for place, family in enumerate(_FAMILIES):
            m, n, k = _SHAPES[(turn + place) % len(_SHAPES)]
            other = replace(usual, m=1 if rule.gemv else m, n=n, k=k, cscale=rule.cscale and place % 2 == 1)
            forms = [form for form in map(target.placed, (other, usual)) if form]
            # The probed function may be all that the backend has, so it gets both shapes.
            yield from (of_family(form, family) for form in forms[: 1 + (function is probed.function)])
        if small := target.placed(replace(usual, m=1, n=min(4, probed.n), k=2)):
            yield _zeros_and_nans(small)


def _trials(target: Target, probed: Form) -> Iterator[_Trial]:
    for recipe in _recipes(target, probed):
        case = recipe.build(recipe.id(f"probe/{recipe.form.function.name}"), 0)
        questions, (answer,) = target.ask(case.form, [case.product.operands])
        if not isinstance(answer, Unsupported):
            yield _Trial(case, questions, answer)


def _failure(trials: Sequence[_Trial], by: Criteria) -> str | None:
    return next(filter(None, (trial.failure(by) for trial in trials)), None)


def _options(by: Criteria) -> list[str]:
    options = ["--level", by.level.value]
    if by.arithmetic != Arithmetic.PTO:
        options += ["--arithmetic", by.arithmetic]
    if by.accumulator_bits < FULL_ACCUMULATOR_BITS:
        options += ["--accumulator-bits", str(by.accumulator_bits)]
    flags = {"--flush-subnormals": by.flush_subnormals, "--any-nan": by.any_nan}
    return options + [flag for flag, given in flags.items() if given]


def _result_type(trials: Sequence[_Trial]) -> str | None:
    """Name the 16-bit type that holds every logical result, though it does not hold the right ones."""
    got, right = [np.zeros(1)], [np.zeros(1)]
    for trial in trials:
        if isinstance(trial.questions[0], Operation):
            with contextlib.suppress(BackendError, Undetermined):
                got.append(values_of(trial.case.form, trial.questions[0], trial.answer).ravel())
                right.append(FORMATS[DataType.FP32].decode(trial.case.words(Arithmetic.PTO)).ravel())
    for dtype in _RESULT_TYPES:
        held, exact = (holds(FORMATS[dtype], np.concatenate(each)).all() for each in (got, right))
        if held and not exact:
            return dtype.name
    return None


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
        ("the handling of subnormal inputs", found.subnormal_inputs, "kept"),
        ("the handling of subnormal results", found.subnormal_results, "kept"),
    ):
        if finding.value not in (None, strict):
            return f"with {probed.name}, {what} is not PTO's"
    return None


def _strict(results: Sequence[Probed], result_type: str | None) -> list[Criteria]:
    """Give the strict criteria that are worth trying, the tightest first."""
    unfused = any(probed.findings.fused.value is False for probed in results)
    return [
        Criteria(Level.STRICT, arithmetic.value, any_nan=any_nan, result_type=result_type)
        for any_nan in (False, True)
        for arithmetic in list(Arithmetic)[:: -1 if unfused else 1]
    ]


def _by_type(support: Support, needs: Mapping[str, Criteria]) -> Support:
    """Give each type its own arithmetic. A case takes the first scope that has both of its types."""
    names = support.types or [dtype.name for dtype in {**ORDINARY_INPUTS, **MX_INPUTS}]
    widths = sorted({FULL_ACCUMULATOR_BITS, *(by.accumulator_bits for by in needs.values())}, reverse=True)
    scopes: dict[tuple[str, ...], Support] = {}
    for flush, bits in product((False, True), widths):
        own = {name: needs.get(name, Criteria()) for name in names}
        types = tuple(
            name for name, by in own.items() if by.accumulator_bits >= bits and by.flush_subnormals <= flush
        )
        limit = None if len(types) == len(names) else types
        scopes.setdefault(types, Support(types=limit, accumulator_bits=bits, flush_subnormals=flush))
    both = (given.within(scope) for given in support.any_of or [UNLIMITED] for scope in scopes.values())
    return replace(support, any_of=[scope for scope in both if scope.types is None or scope.types])


def _choose(
    target: Target, trials: Sequence[_Trial], results: Sequence[Probed], result_type: str | None
) -> tuple[Criteria, Support, bool, list[str]]:
    """Give the criteria, the declaration, whether every trial passes under them, and the reasons."""
    # A narrow result looks like a narrow accumulator that flushes, so then only the trials can tell.
    not_strict = None if result_type else next(filter(None, map(_departure, results)), None)
    support = replace(target.support, result_type=result_type)
    for strict in [] if not_strict else _strict(results, result_type):
        if not (failure := _failure(trials, strict)):
            but = ", but for the sign and payload of NaNs" if strict.any_nan else ""
            matched = (
                f"All {len(trials)} trial products equal the {strict.arithmetic} arithmetic bit for bit{but}."
            )
            return strict, support, True, [matched]
        not_strict = not_strict or failure
    reasons = [f"Not strict: {not_strict}."]
    passed = f"All {len(trials)} trial products pass with these options."

    needs = {name: _needs(probed) for probed in results for name in (probed.left, probed.right)}
    needs |= {probed.left: _needs(probed) for probed in results}
    if result_type:
        for flush in dict.fromkeys([False, any(by.flush_subnormals for by in needs.values())]):
            narrow = Criteria(Level.PORTABLE, flush_subnormals=flush, result_type=result_type)
            if not _failure(trials, narrow):
                return narrow, support, True, [*reasons, passed]
    if len(set(needs.values())) == 1:
        by = replace(_needs(results[0]), result_type=result_type)
        failure = _failure(trials, by)
    else:
        by, support = Criteria(Level.PORTABLE), _by_type(support, needs)
        reasons.append("The types sum differently, so the support file gives each its own arithmetic.")
        scopes = (
            replace_fields(target, support=support).scope(trial.case.form) or support for trial in trials
        )
        failures = map(
            _Trial.failure, trials, (Criteria.of(by.level, by.arithmetic, scope) for scope in scopes)
        )
        failure = next(filter(None, failures), None)
    if failure:
        # The options stay as measured: loosening them until everything passes would hide a bug.
        return by, support, False, [*reasons, f"Expect failures that the findings do not explain: {failure}."]
    return by, support, True, [*reasons, passed]


def advise(
    target: Target,
    results: Sequence[tuple[Form, Probed]],
    flags: tuple[str, ...],
    support_file: str,
    narrowed: bool,
) -> Advice:
    """`narrowed` says that the target's support is what it was found to take, not what it declares."""
    trials = [trial for form, _ in results for trial in _trials(target, form)]
    declared = target.support.result_type
    result_type = declared or _result_type(trials)
    by, support, confirmed, reasons = _choose(target, trials, [probed for _, probed in results], result_type)
    if result_type != declared:
        reasons.insert(0, f"Every result is rounded to {result_type}.")
    if narrowed:
        reasons.insert(0, "The backend refuses some products that it does not declare out of its scope.")
    options, needs_file = _options(by), narrowed or support != target.support
    if needs_file:
        options += ["--support", support_file]
    return Advice(
        options=options,
        command=shell_line(["tilecert", "certify", *flags, *options]),
        confirmed=confirmed,
        reasons=reasons,
        support=replace(support, any_nan=by.any_nan or support.any_nan),
        needs_support_file=needs_file,
    )
