"""A function's legality file: a line for each legal combination, and rectangles of rejected ones."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product

from msgspec import Struct

from ..spec.messages import DataType, Fault, Role
from ..spec.revisions import LATER_TYPE_CODES, Revision
from ..spec.rules import TYPE_CODES, Classification, Reason, ScaleRule
from .cases import GroupCounts, LegalityCase, case_id, order

# A file names a code as its revision does, so both spellings are read whichever codes are assigned today.
_TYPE_CODES = {f"code{code}": code for code in TYPE_CODES} | {dtype.name: int(dtype) for dtype in DataType}
_TYPE_CODES |= LATER_TYPE_CODES
_ANY_FAULT = "any"


class Legal(Struct, forbid_unknown_fields=True, omit_defaults=True):
    left: str
    right: str
    shared: int
    sources: int
    local_sources: int
    shared_order: str
    local_order: str
    result: str
    cscale: bool
    queries: str
    """A key of the file's `queries`."""
    left_scale: str | None = None
    right_scale: str | None = None
    """Carrier and group size, such as E8M0/32."""


class Rejected(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Every combination of one of `left`, one of `right` and one of `shared` is a case."""

    reason: Reason
    fault: str
    left: list[str]
    right: list[str]
    shared: list[int]
    open_point: str | None = None


class Queries(Struct, forbid_unknown_fields=True):
    """The K of each decode query and, by group size, the number of scale groups at each."""

    k: list[int]
    groups: dict[str, list[int]]


class LegalityDocument(Struct, forbid_unknown_fields=True):
    function: int
    queries: dict[str, Queries]
    legal: list[Legal]
    rejected: list[Rejected]


def encode(cases: Sequence[LegalityCase]) -> LegalityDocument:
    queries: dict[str, Queries] = {}
    legal = [_legal(case, queries) for case in cases if case.verdict.legal]
    rejected = _rectangles([case for case in cases if not case.verdict.legal], cases[0].revision.type_name)
    return LegalityDocument(cases[0].function, queries, legal, rejected)


def _legal(case: LegalityCase, queries: dict[str, Queries]) -> Legal:
    verdict, counts = case.verdict, case.group_counts
    assert verdict.result_type is not None
    name = "boundaries" if len(counts) > 1 else "single"
    table = queries.setdefault(name, Queries([count.k for count in counts], {}))
    scales = []
    for rule, groups in (
        (verdict.left_scale, [c.left for c in counts]),
        (verdict.right_scale, [c.right for c in counts]),
    ):
        scales.append(f"{rule.carrier.name}/{rule.group_size}" if rule else None)
        if rule:
            table.groups[f"size {rule.group_size}"] = [count or 0 for count in groups]
    return Legal(
        case.revision.type_name(case.left),
        case.revision.type_name(case.right),
        case.shared_count,
        len(verdict.shared_order) + len(verdict.local_order),
        len(verdict.local_order),
        " ".join(role.name for role in verdict.shared_order),
        " ".join(role.name for role in verdict.local_order),
        verdict.result_type.name,
        verdict.cscale_allowed,
        name,
        *scales,
    )


def _rectangles(cases: Sequence[LegalityCase], type_name: Callable[[int], str]) -> list[Rejected]:
    """Merge Shared counts, then right types, then left types, wherever all the rest is the same."""
    Verdict = tuple[Reason, Fault | None, str | None]
    counts: dict[tuple[Verdict, int, int], list[int]] = defaultdict(list)
    for case in cases:
        counts[(case.verdict.reason, case.fault, case.open_point), case.left, case.right].append(
            case.shared_count
        )
    rights: dict[tuple[Verdict, int, tuple[int, ...]], list[str]] = defaultdict(list)
    for (verdict, left, right), shared in counts.items():
        rights[verdict, left, tuple(shared)].append(type_name(right))
    lefts: dict[tuple[Verdict, tuple[str, ...], tuple[int, ...]], list[str]] = defaultdict(list)
    for (verdict, left, same_counts), names in rights.items():
        lefts[verdict, tuple(names), same_counts].append(type_name(left))
    return [
        Rejected(
            reason, fault.name if fault else _ANY_FAULT, left_names, list(right_names), list(same), point
        )
        for ((reason, fault, point), right_names, same), left_names in lefts.items()
    ]


def decode(group: str, document: LegalityDocument, revision: Revision) -> list[LegalityCase]:
    cases = [_legal_case(group, revision, document, line) for line in document.legal]
    for block in document.rejected:
        verdict, fault = (
            Classification(block.reason),
            None if block.fault == _ANY_FAULT else Fault[block.fault],
        )
        cases += [
            LegalityCase(
                case_id(group, left, right, shared),
                revision,
                document.function,
                _TYPE_CODES[left],
                _TYPE_CODES[right],
                shared,
                verdict,
                fault,
                (),
                block.open_point,
            )
            for left, right, shared in product(block.left, block.right, block.shared)
        ]
    return sorted(cases, key=order)


def _legal_case(group: str, revision: Revision, document: LegalityDocument, line: Legal) -> LegalityCase:
    left_scale, right_scale = _scale(line.left_scale), _scale(line.right_scale)
    verdict = Classification(
        Reason.LEGAL,
        tuple(Role[name] for name in line.shared_order.split()),
        tuple(Role[name] for name in line.local_order.split()),
        DataType[line.result],
        line.cscale,
        left_scale,
        right_scale,
    )
    table = document.queries[line.queries]
    counts = tuple(
        GroupCounts(
            k,
            *(
                table.groups[f"size {rule.group_size}"][i] if rule else None
                for rule in (left_scale, right_scale)
            ),
        )
        for i, k in enumerate(table.k)
    )
    at = _TYPE_CODES[line.left], _TYPE_CODES[line.right], line.shared
    name = case_id(group, line.left, line.right, line.shared)
    return LegalityCase(name, revision, document.function, *at, verdict, None, counts)


def _scale(text: str | None) -> ScaleRule | None:
    if text is None:
        return None
    carrier, size = text.split("/")
    return ScaleRule(DataType[carrier], int(size))
