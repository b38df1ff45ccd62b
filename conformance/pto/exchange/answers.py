"""What both PTO suites check in the answer to a Request: its form, its faults and an untouched D."""

import reprlib
from collections.abc import Sequence

from ...suite.outcome import Criteria, Outcome, Status, fingerprint
from ..spec.messages import Fault, PeResult, Request

UNTOUCHED_D = {f"D written {when}": f"D {when}" for when in ("after a fault", "on an idle PE")}
"""Each kind of failure that `judge_untouched` gives, and what is not exercised if D cannot be read."""
_TILE_FAULTS = (Fault.TileLegality, Fault.TileAllocation)
_FAULT_OR_NONE = (None, *Fault)


def misshapen(request: Request, answer: object) -> str | None:
    """Say how the answer breaks the contract; None if it is one PeResult for each PE."""
    if not isinstance(answer, list | tuple):
        return f"execute returned {reprlib.repr(answer)}, not a list with one PeResult for each PE"
    if len(answer) != len(request.pes):
        return f"execute returned {len(answer)} results for {len(request.pes)} PEs"
    for result, tiles in zip(answer, request.pes, strict=True):
        if not isinstance(result, PeResult):
            return f"execute returned {reprlib.repr(result)} in place of a PeResult"
        if result.fault is not None and not (
            isinstance(result.fault, int) and result.fault in _FAULT_OR_NONE
        ):
            return f"the fault is {reprlib.repr(result.fault)}, not a Fault or None"
        for data in (result.d, result.unknown):
            if data is None:
                continue
            if not isinstance(data, bytes | bytearray):
                return f"D is {type(data).__name__}, not bytes"
            if len(data) != tiles.destination.capacity:
                return f"D has {len(data)} bytes, but its capacity is {tiles.destination.capacity}"
    return None


def changed(request: Request, results: Sequence[PeResult], pe: int) -> bool:
    """Tell whether the PE shows a D that differs from what it was before."""
    result = results[pe]
    if result.d is None:
        return False
    return result.d != request.pes[pe].destination.data or bool(result.unknown and any(result.unknown))


def shown_faults(results: Sequence[PeResult]) -> bytes:
    return bytes(result.fault or 0 for result in results)


def fault_text(faults: Sequence[int | None]) -> str:
    names = [Fault(fault).name if fault else "no fault" for fault in faults]
    return (
        names[0] if len(set(names)) == 1 else ", ".join(f"{name} on PE {pe}" for pe, name in enumerate(names))
    )


def same_faults(expected: Sequence[Fault | None], got: Sequence[int | None], by: Criteria) -> bool:
    """A program sees one trap for TileLegality and TileAllocation."""
    return all(
        wanted == raised or (by.loads_tiles and wanted in _TILE_FAULTS and raised in _TILE_FAULTS)
        for wanted, raised in zip(expected, got, strict=True)
    )


def wrong_faults(expected: Sequence[Fault | None], results: Sequence[PeResult], why: str) -> Outcome:
    """The failure of an answer whose faults are not those expected. `why` names the rule at stake."""
    got = [result.fault for result in results]
    kind = (
        "wrong fault"
        if any(expected) and any(got)
        else "legal, but rejected"
        if any(got)
        else "illegal, but accepted"
    )
    message = f"expected {fault_text(expected)}, got {fault_text(got)}: {why}"
    return Outcome(Status.FAILED, kind, message, fingerprint(shown_faults(results)))


def judge_untouched(request: Request, results: Sequence[PeResult], pes: Sequence[int], when: str) -> Outcome:
    """Check that these PEs wrote nothing. `when` is "after a fault" or "on an idle PE"."""
    written = [pe for pe in pes if changed(request, results, pe)]
    if written:
        message = f"PE {written[0]} changed D, which must stay as it was {when}"
        return Outcome(
            Status.FAILED, f"D written {when}", message, fingerprint(shown_faults(results), bytes(written))
        )
    hidden = any(results[pe].d is None for pe in pes)
    return Outcome(Status.PASSED, not_exercised=(f"D {when}",) if hidden else ())
