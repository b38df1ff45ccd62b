"""A stored group beside the one that today's generator gives."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from numpy.typing import NDArray

from ..registry import suite_of
from ..suite.record import AnySuite, Case


def _array(array: NDArray[Any]) -> object:
    return array.dtype.str, array.shape, array.tobytes()


def _input(suite: AnySuite, case: Case) -> bytes:
    return msgspec.msgpack.encode(suite.questions(case, suite.methods), enc_hook=_array)


def _counterpart(suite: AnySuite, stored: Case, fresh: Case, has_arrays: bool) -> Case | None:
    kept, built = suite.codec.deferred(stored), suite.codec.deferred(fresh)
    if kept is None or built is None or has_arrays:
        return fresh if stored == fresh or _input(suite, stored) == _input(suite, fresh) else None
    # The set has no data for this case, only a digest, which holds unless the expectation was corrected.
    built.stored_digest = kept.stored_digest
    if stored != fresh:
        built.stored_digest = None
    return fresh


def reconciled(
    stored: Sequence[Case], fresh: Sequence[Case], has_arrays: bool, released: Collection[str]
) -> tuple[list[Case], bool]:
    """Give each stored case today's expectation if its input is today's, and tell whether all are.

    A case that was `released` and since withdrawn is no loss, as long as it changes no verdict.
    """
    suite, unmatched = suite_of(stored[0].id), {case.id: case for case in fresh}
    cases, generated = [], len({case.id for case in stored}) == len(stored)
    for case in stored:
        today = unmatched.pop(case.id, None)
        same = today and _counterpart(suite, case, today, has_arrays)
        generated &= bool(same or (not today and case.open_point and case.id in released))
        cases.append(same or case)
    return cases, generated
