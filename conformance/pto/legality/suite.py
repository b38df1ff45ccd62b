"""The legality suite behind the suite interface."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from msgspec import Struct

from ...suite.edition import Edition
from ...suite.method import Question
from ...suite.outcome import Criteria, Outcome
from ...suite.record import (
    Codec,
    Description,
    Entries,
    Entry,
    Exporter,
    Generator,
    Judge,
    Search,
    Suite,
    Tier,
    one_by_one,
)
from ...suite.support import Support
from ...userfile.schema import Between
from .. import scope
from ..exchange.answers import UNTOUCHED_D
from ..exchange.methods import DECODE, EXECUTE
from ..spec.loading import all_loadable
from ..spec.messages import DataType, DecodeQuery, Function, Request
from ..spec.reasons import explain_combination
from ..spec.revisions import REVISIONS, revision_named
from ..spec.rules import (
    FUNCTION_CODES,
    FUNCTIONS,
    SHARED_COUNTS,
    TYPE_CODES,
    Placement,
    Reason,
    classify_codes,
    function_code,
    function_name,
    placements,
    type_code,
)
from ..wording import AXES, request_text, signature_traits
from . import export, files
from .cases import BOUNDARY_KS, LATER_TYPE_POINT, LegalityCase, enumerate_function, group_name, make_case
from .judge import DECODING, judge
from .stimulus import K, M, N, request_for

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_GROUPS = {group_name(function): function for function in FUNCTION_CODES}


def _bins(tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
    return {
        "functions by Shared count": frozenset(f"{f} {s}" for f, s in product(FUNCTION_CODES, SHARED_COUNTS)),
        "pairs of type codes": frozenset(f"{a} {b}" for a, b in product(TYPE_CODES, TYPE_CODES)),
        "reasons": frozenset(reason.value for reason in Reason),
        "K of scale group counts": frozenset(map(str, BOUNDARY_KS)),
    }


def _covered(case: LegalityCase) -> Iterable[tuple[str, str]]:
    yield "functions by Shared count", f"{case.function} {case.shared_count}"
    yield "pairs of type codes", f"{case.left} {case.right}"
    yield "reasons", case.verdict.reason
    for counts in case.group_counts:
        if counts.left or counts.right:
            yield "K of scale group counts", str(counts.k)


def _supports(case: LegalityCase, support: Support) -> bool:
    # An illegal count names no placement; it still needs a backend that has Shared tiles.
    placement = Placement.SHARED_B if case.shared_count else Placement.LOCAL
    if case.verdict.legal:
        signature = Function(case.function), DataType(case.left), DataType(case.right)
        placement = placements(*signature)[case.shared_count]
    return support.fits(M, N, K) and scope.inside(support, *_cell(case), placement)


def _questions(case: LegalityCase, methods: frozenset[str], support: Support) -> Sequence[Question]:
    if not case.group_counts or DecodeQuery.method not in methods:
        return (request_for(case),)
    signature = Function(case.function), DataType(case.left), DataType(case.right)
    return (
        request_for(case),
        *(DecodeQuery(*signature, case.shared_count, c.k) for c in case.group_counts),
    )


def _judge(
    case: LegalityCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
) -> Outcome:
    return judge(case, cast(Request, questions[0]), answers, by)


def _needs_injection(case: LegalityCase) -> bool:
    request = request_for(case)
    return not all_loadable(request.shared, [request.pes[0].sources], case.revision)


def _cell(case: LegalityCase) -> tuple[str, str, str]:
    return (
        function_name(case.function),
        case.revision.type_name(case.left),
        case.revision.type_name(case.right),
    )


def _traits(case: LegalityCase) -> frozenset[str]:
    traits = signature_traits(case.function, case.left, case.right, case.shared_count)
    return traits | {"a legal combination" if case.verdict.legal else f"the rule {case.verdict.reason}"}


def _explain(case: LegalityCase) -> str:
    parts = [explain_combination(case.function, case.left, case.right, case.shared_count, case.revision)]
    if case.open_point:
        parts.append(f"Rests on an open point ({case.open_point}), so it changes no verdict.")
    elif case.fault is None and case.verdict.fault:
        parts.append(f"Any fault passes, since it is an open point {LATER_TYPE_POINT}.")
    combination = case.function, case.left, case.right, case.shared_count
    for other in REVISIONS.values():
        if classify_codes(*combination, other) != case.verdict:
            parts.append(f"Under {other.name}: {explain_combination(*combination, other)}")
    return "\n\n".join([*parts, request_text(request_for(case))])


def _explain_combination(words: Sequence[str], shared: int, k: int | None, edition: Edition) -> str:
    revision = revision_named(edition.revision)
    return explain_combination(
        function_code(words[0]), type_code(words[1]), type_code(words[-1]), shared, revision, k
    )


class LegalityEntry(Struct):
    function: str
    left: str
    right: str | None = None
    shared: Annotated[int, Between(0, max(SHARED_COUNTS))] = 0


def _from_entry(name: str, entry: LegalityEntry, folder: Path, edition: Edition) -> LegalityCase:
    codes = function_code(entry.function), type_code(entry.left), type_code(entry.right or entry.left)
    return make_case(f"legality/custom/{name}", revision_named(edition.revision), *codes, entry.shared)


def _to_entry(case: LegalityCase) -> Entry:
    left, right = (
        case.revision.type_name(code) if code in case.revision.type_codes else code
        for code in (case.left, case.right)
    )
    function = function_name(case.function) if case.function in FUNCTIONS else case.function
    return {"function": function, "left": left, "right": right, "shared": case.shared_count}


def _strategy(support: Support, edition: Edition) -> "SearchStrategy[LegalityCase]":
    from hypothesis import strategies as st

    revision = revision_named(edition.revision)
    functions = st.sampled_from([int(Function[name]) for name in support.functions or Function.__members__])
    if not support.functions:
        functions |= st.sampled_from(FUNCTION_CODES)
    codes = st.sampled_from([int(DataType[name]) for name in support.types or ()] or TYPE_CODES)
    declared = [(int(DataType[left]), int(DataType[right])) for left, right in support.pairs or ()]
    return st.builds(
        lambda function, pair, count: make_case("legality/fuzz", revision, function, pair[0], pair[1], count),
        functions,
        st.sampled_from(declared) if declared else st.tuples(codes, codes),
        st.sampled_from(SHARED_COUNTS),
    )


SUITE = Suite[LegalityCase](
    name="legality",
    cell=_cell,
    generator=Generator(
        specification=lambda edition: revision_named(edition.revision).title,
        groups=lambda _: list(_GROUPS),
        build=lambda group, edition: enumerate_function(_GROUPS[group], revision_named(edition.revision)),
        bins=_bins,
        covered=_covered,
        revisions=tuple(REVISIONS),
    ),
    codec=Codec(
        documents={1: files.LegalityDocument},
        encode=lambda _, cases: (files.encode(cases), {}),
        decode=lambda group, document, _, edition: files.decode(
            group, document, revision_named(edition.revision)
        ),
    ),
    judge=Judge(
        asks=(EXECUTE, DECODE),
        checked=scope.checked,
        supports=_supports,
        needs_injection=_needs_injection,
        questions=_questions,
        outcomes=one_by_one(_judge),
        shown_by=UNTOUCHED_D | {"wrong decoding": DECODING},
    ),
    description=Description(
        explain=_explain, explain_combination=_explain_combination, traits=_traits, axes=AXES
    ),
    export=Exporter(lambda case, _: export.exported(case), export.features),
    entries=Entries(LegalityEntry, _from_entry, _to_entry),
    search=Search(_strategy),
)
