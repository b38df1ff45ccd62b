"""Judging a case by the results that its program left, or by how the program ended."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ...numerics.environment import in_default_environment
from ...suite.offline.forms import Image
from ...suite.outcome import Criteria, Outcome, Status, fingerprint, open_tally
from ...suite.record import AnySuite
from ..exchange.answers import wrong_faults
from ..legality.judge import DECODING
from ..postprocess.messages import PostPeResult, PostRequest, PostResult
from ..spec.layouts import pack
from ..spec.messages import Fault, PeResult
from .case import ProgramCase
from .golden import Golden
from .results import FLAGS_OFFSET, Mark, result_layout

_AFTER_A_TRAP = ("which fault it was", "D after a fault")
_FLAGS_AFTER_A_TRAP = "status flags after a fault"
_TILE_BYTES = "a tile's bytes and padding"
_INEXACT = "have results that may be rounded, which only a dump can show"
_MOVES = {Mark.LOAD_TRAPPED: "load", Mark.STORE_TRAPPED: "store"}


def _unobservable(case: ProgramCase) -> tuple[str, ...]:
    if case.traps:
        return (*_AFTER_A_TRAP, _FLAGS_AFTER_A_TRAP) if case.question is case.request else _AFTER_A_TRAP
    if not case.stores_tiles:
        return (DECODING,)
    return (_TILE_BYTES, "D on an idle PE") if len(case.active) < len(case.request.pes) else (_TILE_BYTES,)


def _left_open(case: ProgramCase, agrees: bool) -> Outcome:
    return Outcome(Status.OPEN, tallies=open_tally(f"{case.open_point} (cases)", agrees))


def _trap_text(traps: Sequence[bool]) -> str:
    if all(traps) or not any(traps):
        return "a trap" if any(traps) else "no trap"
    return f"a trap on PE {', '.join(str(pe) for pe, trapped in enumerate(traps) if trapped)} only"


def _wrong_traps(case: ProgramCase, traps: Sequence[bool]) -> Outcome:
    """Diagnosis compares faults, so a trap counts as the commonest one."""
    expected = [Fault.TileLegality if trap else None for trap in case.traps]
    outcome = wrong_faults(expected, [PeResult(Fault.TileLegality if t else None, None) for t in traps], "")
    message = f"expected {_trap_text(case.traps)}, got {_trap_text(traps)}: {case.reason}"
    return replace(outcome, message=message)


def marks_of(case: ProgramCase, area: bytes) -> list[int]:
    marks: list[int] = np.frombuffer(area, "<u4", len(case.request.pes)).tolist()
    return marks


def _by_marks(case: ProgramCase, marks: list[int]) -> Outcome | None:
    """None if the bundle executed, as it must, and its results were stored."""
    for pe, mark in enumerate(marks):
        if mark in _MOVES:
            move = _MOVES[Mark(mark)]
            message = f"a legal {move} trapped on PE {pe}; `tilecert explain` shows its words"
            failure = Outcome(Status.FAILED, f"{move} trapped", message, fingerprint(move.encode()))
            return _left_open(case, False) if case.open_point else failure
    traps = tuple(mark == Mark.BUNDLE_TRAPPED for mark in marks)
    if any(traps) and not case.traps:
        # The first trap ends the program, so the other PEs may not have come so far.
        traps = tuple(mark != Mark.DONE for mark in marks)
        return _left_open(case, False) if case.open_point else _wrong_traps(case, traps)
    if not set(marks) <= {Mark.DONE, Mark.BUNDLE_TRAPPED}:
        message = f"the dump shows that the program did not get through this case: its marks are {marks}"
        return _left_open(case, False) if case.open_point else Outcome(Status.ERROR, "not executed", message)
    if not case.traps:
        return None
    if case.open_point:
        return _left_open(case, traps == case.traps)
    passed = Outcome(Status.PASSED, not_exercised=_unobservable(case))
    return passed if traps == case.traps else _wrong_traps(case, traps)


def _tiles(case: ProgramCase, area: bytes) -> list[list[bytes | None]]:
    """Lay the stored matrices out as each PE's destinations."""
    pes: list[list[bytes | None]] = [[None] * len(pe.destinations) for pe in case.request.pes]
    for place, stored in enumerate(result_layout(case).matrices):
        codes = stored.read(area)
        for images, pe in zip(pes, case.active, strict=False):
            tile = pe.destinations[place]
            images[place] = pack(codes[: tile.rows], tile.dtype, tile.layout, tile.capacity, 0)
            codes = codes[tile.rows :]
    return pes


def answer_from(case: ProgramCase, area: Image) -> list[PeResult] | PostResult:
    """Give what an adapter would answer, for a case that executed."""
    tiles = _tiles(case, area.data)
    known: list[list[bytes | None]] = [[None] * len(pe) for pe in tiles]
    unknown = _tiles(case, area.unknown) if area.unknown else known
    pes = list(zip(tiles, unknown, strict=True))
    if not isinstance(case.question, PostRequest):
        return [PeResult(None, data[0], mask[0]) for data, mask in pes]
    flags = int.from_bytes(area.data[FLAGS_OFFSET : FLAGS_OFFSET + 4], "little")
    return PostResult(tuple(PostPeResult(None, tuple(data), tuple(mask)) for data, mask in pes), flags)


@in_default_environment
def judge_dumps(suite: AnySuite, dumped: Sequence[tuple[ProgramCase, Image]], by: Criteria) -> list[Outcome]:
    """Each case comes with its own part of the result area."""
    settled = []
    for case, area in dumped:
        head = area.unknown and any(area.unknown[: FLAGS_OFFSET + 4])
        unknown = Outcome(Status.FAILED, "unknown bits", "the marks or the flags have x or z bits")
        settled.append(unknown if head else _by_marks(case, marks_of(case, area.data)))
    answered = [
        (case.source, [case.question], [answer_from(case, area)])
        for (case, area), outcome in zip(dumped, settled, strict=True)
        if outcome is None
    ]
    judged = iter(suite.judge.outcomes(answered, by))
    return [
        outcome or replace(next(judged), not_exercised=_unobservable(case))
        for (case, _), outcome in zip(dumped, settled, strict=True)
    ]


def judge_pass(case: ProgramCase, golden: Golden) -> Outcome:
    """The outcome of a case whose program checked itself and passed."""
    if case.traps and case.open_point:
        return _left_open(case, True)
    if golden.unjudged:
        return Outcome(Status.UNJUDGED, not_exercised=_unobservable(case), unseen=(_INEXACT,))
    status = Status.OPEN if case.stores_tiles and not golden.compared else Status.PASSED
    return Outcome(status, not_exercised=_unobservable(case))


def judge_failure(case: ProgramCase, excused: bool) -> Outcome:
    """It is `excused` if the program passes once its open point may go either way."""
    if excused:
        return _left_open(case, False)
    if case.traps:
        what = f"expected {_trap_text(case.traps)} in the bundle and none before it: {case.reason}"
    else:
        what = "a bundle trapped, or a result differs from the golden copy"
    message = f"the program failed: {what}\nAn exit status tells no more. A dump, through {{result}}, would."
    return Outcome(Status.FAILED, "program failed", message)
