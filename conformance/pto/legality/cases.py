"""Legality cases and their enumeration."""

from itertools import product

from msgspec import Struct

from ..spec.messages import Fault, Function
from ..spec.revisions import Revision
from ..spec.rules import (
    FUNCTIONS,
    MAX_DIMENSION,
    SHARED_COUNTS,
    TYPE_CODES,
    Classification,
    Reason,
    classify_codes,
    function_name,
)

OMITTED_CODE = 31
LATER_TYPE_POINT = "which fault E6M2 and RCPE6M2 raise"
OMITTED_CODE_POINT = "code 31 for B"
_EDGES = (32, 64, 96, 128, 256, 1024, 4096, 16384, 32768, 65472, 65504)
BOUNDARY_KS = (1, *(edge + step for edge in _EDGES for step in (-1, 0, 1)), MAX_DIMENSION)


class GroupCounts(Struct, frozen=True):
    """How many scale groups each side has at one K."""

    k: int
    left: int | None
    right: int | None


class LegalityCase(Struct, frozen=True, gc=False):
    id: str
    revision: Revision
    function: int
    left: int
    right: int
    shared_count: int
    verdict: Classification
    fault: Fault | None
    """None if the combination is legal, or if any fault will do."""
    group_counts: tuple[GroupCounts, ...] = ()
    """For a legal combination, the K of each decode query and the counts that it must give."""
    open_point: str | None = None


def case_id(group: str, left: str, right: str, shared_count: int) -> str:
    return f"{group}/{left}-{right}/s{shared_count}"


def group_name(function: int) -> str:
    return f"legality/{function_name(function)}"


def query_ks(verdict: Classification) -> tuple[int, ...]:
    """Group counts do not depend on placement, so only the all-Local form walks the boundaries."""
    scaled = verdict.left_scale or verdict.right_scale
    return BOUNDARY_KS if scaled and not verdict.shared_order else (65,)


def make_case(
    group: str, revision: Revision, function: int, left: int, right: int, shared_count: int
) -> LegalityCase:
    verdict = classify_codes(function, left, right, shared_count, revision)
    counts: tuple[GroupCounts, ...] = ()
    if verdict.legal:
        rules = verdict.left_scale, verdict.right_scale
        counts = tuple(
            GroupCounts(k, *(rule.groups(k) if rule else None for rule in rules)) for k in query_ks(verdict)
        )
    may_run = (
        right == OMITTED_CODE
        and verdict.reason is Reason.RESERVED_RIGHT_TYPE
        and classify_codes(function, left, left, shared_count).legal
    )
    name = case_id(group, revision.type_name(left), revision.type_name(right), shared_count)
    # That a later type is rejected is certain, but with which fault only for A's type under one function.
    unconfirmed = (left in revision.later_types and function != Function.TMATMUL_MX_ACC) or (
        right in revision.later_types and left in revision.types
    )
    fault = None if unconfirmed and function in FUNCTIONS else verdict.fault
    point = OMITTED_CODE_POINT if may_run else None
    return LegalityCase(name, revision, function, left, right, shared_count, verdict, fault, counts, point)


def order(case: LegalityCase) -> tuple[int, int, int]:
    return case.left, case.right, case.shared_count


def enumerate_function(function: int, revision: Revision) -> list[LegalityCase]:
    """All type pairs at all Shared counts and, for an assigned function, each pair with a reserved code."""
    named = revision.type_codes
    combinations: list[tuple[int, int, int]] = list(product(named, named, SHARED_COUNTS))
    if function in FUNCTIONS:
        pairs = product(TYPE_CODES, TYPE_CODES)
        combinations += [(a, b, 0) for a, b in pairs if not {a, b} <= named]
    group = group_name(function)
    return [
        make_case(group, revision, function, int(a), int(b), count) for a, b, count in sorted(combinations)
    ]
