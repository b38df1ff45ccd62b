"""Which of a backend's contracts answers a case. One from a file may have been made for another backend."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..suite.contract import Contract
from ..suite.method import Question
from ..suite.support import Support
from .case import GIVEN, CallCase
from .form import CallForm, outside_contract
from .kernel import SIDES, element_range
from .placement import question

_OPERAND_FIELDS = ("a", "b", "d", "a_scale", "b_scale", "a_zero", "b_zero")


def _answers(contract: Contract, form: CallForm) -> bool:
    own = form.contract
    if any(getattr(contract, field) != getattr(own, field) for field in _OPERAND_FIELDS):
        return False
    for side in SIDES:
        if getattr(contract, f"{side}_range"):
            (low, high), (own_low, own_high) = element_range(contract, side), element_range(own, side)
            if own_low < low or own_high > high:
                return False
    if contract.overflow == "never" and own.overflow != "never" and form.family != GIVEN:
        return False
    return (not form.bias or contract.bias == own.bias) and not outside_contract(
        replace(form, contract=contract)
    )


def answering(case: CallCase, support: Support) -> Contract | None:
    """The one of the case's own name or, if there is none, the first that has its operands and takes it."""
    declared = support.contracts or ()
    named = [contract for contract in declared if contract.name == case.form.contract.name]
    return next((contract for contract in named or declared if _answers(contract, case.form)), None)


def supports(case: CallCase, support: Support) -> bool:
    """A scope of `any_of` has no contracts, and limits no call."""
    return support.contracts is None or answering(case, support) is not None


def questions(case: CallCase, _: frozenset[str], support: Support) -> Sequence[Question]:
    contract = answering(case, support)
    return () if contract is None else (question(replace(case.form, contract=contract), case.operands),)
