"""A gemm-call group's file: its contract, and a YAML line for each vector, with the digest of its arrays."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from ..errors import InputError
from ..suite.contract import Contract
from ..suite.deferred import stored_only
from .case import CallCase, drawn
from .contracts import checked_contract
from .data.families import FAMILIES
from .form import CallForm, problem


class CallLine(Struct, forbid_unknown_fields=True):
    call: dict[str, Any]
    """The fields of its form."""
    digest: str


class CallDocument(Struct, forbid_unknown_fields=True):
    seed: int
    contract: Contract
    cases: list[CallLine]


def encode(cases: Sequence[CallCase]) -> CallDocument:
    lines = [CallLine(msgspec.to_builtins(case.form), case.data.digest) for case in cases]
    for line in lines:
        del line.call["contract"]
    return CallDocument(cases[0].seed, cases[0].form.contract, lines)


def decode(group: str, document: CallDocument) -> list[CallCase]:
    cases, contract = [], msgspec.to_builtins(checked_contract(document.contract))
    for line in document.cases:
        form = msgspec.convert(line.call | {"contract": contract}, CallForm)
        if why := problem(form):
            raise InputError(why)
        if form.family in FAMILIES:
            cases.append(drawn(group, form, document.seed, line.digest))
        else:
            name = f"{group}/{form.label}"
            cases.append(CallCase(name, form, document.seed, stored_only(name, line.digest), True))
    return cases
