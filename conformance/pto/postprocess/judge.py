"""Judging a post-processing vector: the faults, then every element of each destination, then the flags."""

import numbers
import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from ...errors import InputError
from ...numerics.formats import Codes
from ...numerics.rounding import Mask
from ...numerics.sums import Arithmetic
from ...product.datatypes import FORMATS
from ...product.judging.failure import picture
from ...suite.excerpt import Elements
from ...suite.method import NO_ANSWER
from ...suite.outcome import Criteria, Level, Outcome, Status, fingerprint, malformed, open_tally
from ..exchange.answers import UNTOUCHED_D, same_faults, wrong_faults
from ..matmul.tiles import contents
from ..spec.messages import Fault, PeResult, Tile
from .cases.case import ZERO_SUM_POINT, PostCase
from .cases.other_sums import given_by_another_sum
from .cases.zero_sums import with_either_zero
from .logical import answered_codes
from .messages import EpilogueResult, PostPeResult, PostRequest, PostResult
from .rules.result import Destination
from .wording import failures

_FLAGS, _MAXIMA = "status flags", "maxima"
_WRONG_FLAGS, _FLAGS_CHANGED = "wrong flags", "flags changed by a fault"
SHOWN_BY = UNTOUCHED_D | {_WRONG_FLAGS: _FLAGS, _FLAGS_CHANGED: _FLAGS, failures.WRONG_MAXIMUM: _MAXIMA}
_LOGICAL = ("layouts and operand streams", "rejection of illegal instructions")
_ALL_FLAGS = 0x1F


@dataclass
class _Shown:
    """What an answer shows of an instruction that executed."""

    flags: int | None
    flags_besides: int = 0
    """Those that must be set, whatever post-processing raises."""
    summed: bool = False
    """The backend worked P out itself."""
    codes: dict[Destination, Codes] = field(default_factory=dict)
    unknown: dict[Destination, Mask] = field(default_factory=dict)
    not_exercised: tuple[str, ...] = ()


def _flags_problem(flags: object) -> str | None:
    if flags is None or (isinstance(flags, numbers.Integral) and 0 <= int(flags) <= _ALL_FLAGS):
        return None
    return f"the flags are {reprlib.repr(flags)}, not None or a number from 0 to {_ALL_FLAGS}"


def _misshapen(request: PostRequest, answer: object) -> str | None:
    if not isinstance(answer, PostResult):
        return f"postprocess returned {reprlib.repr(answer)}, not a PostResult"
    if len(answer.pes) != len(request.pes):
        return f"postprocess returned {len(answer.pes)} results for {len(request.pes)} PEs"
    for result, own in zip(answer.pes, request.pes, strict=True):
        if not isinstance(result, PostPeResult):
            return f"postprocess returned {reprlib.repr(result)} in place of a PostPeResult"
        if result.fault is not None and not (isinstance(result.fault, int) and result.fault in tuple(Fault)):
            return f"the fault is {reprlib.repr(result.fault)}, not a Fault or None"
        for images in filter(lambda given: given is not None, (result.destinations, result.unknown)):
            if not isinstance(images, list | tuple) or len(images) != len(own.destinations):
                return f"a PE with {len(own.destinations)} destinations gave {reprlib.repr(images)} for them"
            for place, (data, tile) in enumerate(zip(images, own.destinations, strict=True)):
                if data is not None and not isinstance(data, bytes | bytearray):
                    return f"destination {place} is {type(data).__name__}, not bytes"
                if data is not None and len(data) != tile.capacity:
                    return f"destination {place} has {len(data)} bytes, but its capacity is {tile.capacity}"
    return _flags_problem(answer.flags)


def _untouched(case: PostCase, answer: PostResult, pes: range, when: str) -> Outcome:
    """Check that these PEs wrote nothing."""
    hidden, names = False, [*case.setup.outputs, "the extra destination"]
    for pe in pes:
        result = answer.pes[pe]
        for place, tile in enumerate(case.request.pes[pe].destinations):
            data, unknown = result.destinations[place], result.unknown and result.unknown[place]
            hidden |= data is None
            if data is not None and (data != tile.data or (unknown and any(unknown))):
                message = f"PE {pe} changed {names[place]}, which must stay as it was {when}"
                return Outcome(Status.FAILED, f"D written {when}", message, fingerprint(bytes([pe, place])))
    return Outcome(Status.PASSED, not_exercised=(f"D {when}",) if hidden else ())


def judge_tiles(case: PostCase, answer: object, by: Criteria) -> Outcome:
    request, setup = case.request, case.setup
    if problem := _misshapen(request, answer):
        return malformed(problem)
    result = cast(PostResult, answer)
    expected = case.faults or (None,) * len(request.pes)
    as_expected = same_faults(expected, [pe.fault for pe in result.pes], by)
    if case.open_point and (case.faults or not as_expected):
        return Outcome(Status.OPEN, tallies=open_tally(f"{case.open_point} (cases)", as_expected))
    if not as_expected:
        why = case.note if case.faults else "the instruction is legal"
        return wrong_faults(expected, [PeResult(pe.fault, None) for pe in result.pes], why)
    if case.faults:
        return _judge_fault(case, result)

    active = len(setup.active_rows)
    idle = _untouched(case, result, range(active, len(request.pes)), "on an idle PE")
    if idle.status is not Status.PASSED:
        return idle
    shown = _Shown(result.flags, request.flags | case.raised_by_cscale, summed=True)
    shown.not_exercised = idle.not_exercised
    for place, destination in enumerate(setup.outputs):
        codes, unknown = [], []
        for own, pe in zip(request.pes[:active], result.pes, strict=False):
            tile, data, mask = (
                own.destinations[place],
                pe.destinations[place],
                pe.unknown and pe.unknown[place],
            )
            if data is None:
                return malformed(f"postprocess returned neither a fault nor {destination}")
            codes.append(contents(tile, data))
            unknown.append(_undriven(tile, mask) if mask else np.zeros(codes[-1].shape, bool))
        shown.codes[destination], shown.unknown[destination] = np.concatenate(codes), np.concatenate(unknown)
    return _judge_shown(case, shown, by)


def _undriven(tile: Tile, mask: bytes) -> Mask:
    """A byte with x or z bits makes both of its 4-bit elements unknown."""
    return np.asarray(contents(tile, bytes(0xFF if byte else 0 for byte in mask)) != 0)


def _judge_fault(case: PostCase, result: PostResult) -> Outcome:
    outcome = _untouched(case, result, range(len(result.pes)), "after a fault")
    if result.flags is None:
        return replace(outcome, not_exercised=(*outcome.not_exercised, _FLAGS))
    if outcome.status is Status.PASSED and result.flags != case.request.flags:
        before, after = failures.flags_text(case.request.flags), failures.flags_text(result.flags)
        message = f"a fault must change no flag, but they went from {before} to {after}"
        return Outcome(Status.FAILED, _FLAGS_CHANGED, message, fingerprint(bytes([result.flags])))
    return outcome


def _result(case: PostCase, rows: range, answer: object) -> EpilogueResult:
    """Right values stand in for those of a PE that was refused, so that the others are still judged."""
    if answer is NO_ANSWER:
        right = {
            output.name.lower(): codes[rows.start : rows.stop] for output, codes in case.outputs().items()
        }
        return EpilogueResult(right["d"], right.get("row_max"), right.get("group_max"))
    return answer if isinstance(answer, EpilogueResult) else EpilogueResult(cast(ArrayLike, answer))


def judge_logical(case: PostCase, answers: Sequence[object], by: Criteria) -> Outcome:
    setup = case.setup
    results = [_result(case, rows, answer) for rows, answer in zip(setup.active_rows, answers, strict=True)]
    for problem in filter(None, (_flags_problem(result.flags) for result in results)):
        return malformed(problem)
    flags = [int(result.flags) for result in results if result.flags is not None]
    shown = _Shown(
        int(np.bitwise_or.reduce(flags)) if len(flags) == len(results) else None, not_exercised=_LOGICAL
    )
    for destination in setup.outputs:
        given = [getattr(result, destination.name.lower()) for result in results]
        if destination is not Destination.D and any(part is None for part in given):
            # Without its maxima, a backend cannot have raised their flags.
            shown.not_exercised, shown.flags = (*_LOGICAL, _MAXIMA), None
            continue
        dtype, columns = setup.type_of(destination), setup.columns_of(destination)
        try:
            shown.codes[destination] = np.concatenate(
                [
                    answered_codes(part, destination, dtype, (len(rows), columns))
                    for part, rows in zip(given, setup.active_rows, strict=True)
                ]
            )
        except InputError as error:
            return malformed(f"in what epilogue returned, {error}")
    return _judge_shown(case, shown, by)


def _open_tallies(case: PostCase, differs: Mask) -> dict[tuple[str, str, str], int]:
    """Count D's open elements under each point, by whether they are as we read it."""
    left = case.open_masks()[Destination.D].copy()
    tallies: dict[tuple[str, str, str], int] = {}
    points = [(name, doubt.where) for name, doubt in case.result.elements.doubts.items() if doubt.bits]
    for name, where in [*points, (ZERO_SUM_POINT, left.copy())]:
        for agrees in (True, False):
            tallies |= open_tally(
                f"{name} (elements)", agrees, int((left & where & (differs != agrees)).sum())
            )
        left &= ~where
    return tallies


def _judge_shown(case: PostCase, shown: _Shown, by: Criteria) -> Outcome:
    expected, undecided = case.outputs(), case.open_masks()
    hidden = shown.not_exercised + (() if shown.flags is not None else (_FLAGS,))
    unseen = tuple(f"did not show their {what}" for what in hidden if what in (_FLAGS, _MAXIMA))
    outcome = Outcome(Status.PASSED, not_exercised=hidden, unseen=unseen)
    for destination, got in shown.codes.items():
        differs, unknown = got != expected[destination], shown.unknown.get(destination)
        if by.any_nan and differs.any():
            number = FORMATS[case.setup.type_of(destination)]
            differs &= ~(np.isnan(number.decode(got)) & np.isnan(number.decode(expected[destination])))
        if by.level is Level.PORTABLE and shown.summed and differs.any():
            differs &= ~given_by_another_sum(case, destination, got)
        if by.arithmetic == Arithmetic.PTO_UNFUSED and shown.summed and differs.any():
            differs &= ~np.any([got == other for other in with_either_zero(case, destination)], axis=0)
        if unknown is not None:
            differs |= unknown
        if destination is Destination.D and case.open_elements:
            outcome = replace(outcome, tallies=_open_tallies(case, differs))
        if (wrong := differs & ~undecided[destination]).any():
            kind, message = failures.wrong_elements(case, destination, got, wrong, unknown)
            # Only the first wrong destination counts, so that a backend that shows less has the same output.
            output = fingerprint(destination.encode(), wrong.tobytes(), got[wrong].astype("<u4").tobytes())
            drawn = picture(wrong, ~undecided[destination])
            words = got.astype(np.uint32), expected[destination].astype(np.uint32)
            elements = Elements.of(wrong, *words, is_float=False)
            failure = Outcome(Status.FAILED, kind, message, output, drawn, elements=elements)
            return replace(failure, not_exercised=outcome.not_exercised, tallies=outcome.tallies)
    if shown.flags is not None:
        wanted, free = case.raised | shown.flags_besides, case.open_flags & ~shown.flags_besides
        if wrong_flags := (shown.flags ^ wanted) & ~free:
            message = failures.wrong_flags(case, wanted, shown.flags, wrong_flags)
            output = fingerprint(b"flags", bytes([wrong_flags]))
            return replace(outcome, status=Status.FAILED, kind=_WRONG_FLAGS, message=message, output=output)
        if free:
            tally = open_tally("flags that an open point raises or not (cases)", shown.flags == wanted)
            outcome = replace(outcome, tallies={**outcome.tallies, **tally})
    if all(undecided[destination].all() for destination in shown.codes):
        return replace(outcome, status=Status.OPEN)
    return outcome
