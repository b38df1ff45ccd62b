"""The gemm-call suite behind the suite interface."""

from collections.abc import Mapping

from ..errors import InputError
from ..suite.edition import Edition
from ..suite.method import Method
from ..suite.record import Codec, Description, Entries, Generator, Judge, Search, Suite, Tier, one_by_one
from . import contracts, describe, entries, evidence, files, scope, search
from .case import SUITE_NAME, CallCase, drawn
from .judging.judge import judge
from .messages import GemmQuestion
from .plan.themes import THEMES, forms
from .variation import VARIATION
from .wire import WIRE

GEMM = Method(GemmQuestion.method, WIRE)


def _added(tier: Tier, edition: Edition, methods: frozenset[str]) -> Mapping[str, int]:
    if GEMM.name not in methods:
        return {}
    if not edition.support.contracts:
        raise InputError(
            "gemm-call cases are built for contracts, and none is declared; "
            "list them in a backend's `support`, which explain and generate take as --backend, or in "
            "a file for --support"
        )
    counts = {
        f"{SUITE_NAME}/{contract.name}/{theme}": len(forms(contract, theme))
        for contract in edition.support.contracts
        for theme in THEMES[tier]
    }
    return {group: count for group, count in counts.items() if count}


def _build(group: str, edition: Edition) -> list[CallCase]:
    _, name, theme = group.split("/")
    for contract in edition.support.contracts or ():
        if contract.name == name:
            return [drawn(group, form, edition.seed) for form in forms(contract, theme)]
    raise InputError(f"{group} is built from the contract {name}, which is not declared")


SUITE: Suite[CallCase] = Suite(
    name=SUITE_NAME,
    cell=lambda case: (str(case.form.contract.name), case.form.contract.a, case.form.contract.b),
    shape=lambda case: case.shape,
    work=lambda case: case.form.sizes,
    generator=Generator(
        specification=lambda _: "the backend's GEMM contracts",
        groups=lambda _: [],
        build=_build,
        bins=lambda *_: {},
        covered=lambda _: (),
        added=_added,
    ),
    codec=Codec(
        documents={1: files.CallDocument},
        encode=lambda _, cases: (files.encode(cases), {}),
        decode=lambda group, document, *_: files.decode(group, document),
        deferred=lambda case: case.data,
    ),
    judge=Judge(
        asks=(GEMM,),
        checked=contracts.checked,
        names=contracts.NAMES,
        supports=scope.supports,
        questions=scope.questions,
        outcomes=one_by_one(judge),
        always_scoped=True,
        unjudged=evidence.unjudged,
    ),
    description=Description(
        explain=describe.explain,
        traits=describe.traits,
        declared=describe.contracts_text,
        crash_note=describe.crash_note,
    ),
    entries=Entries(entries.CallEntry, entries.from_entry, entries.to_entry),
    search=Search(search.fresh, search.simpler),
    variation=VARIATION,
)
