"""Reading the results of a PTO instruction that ran offline."""

from collections.abc import Sequence
from functools import partial

from ...suite.offline.forms import ResultFiles
from ...suite.offline.text import MalformedFile, quoted, statements
from ..spec.messages import Fault, PeResult, Request

Faults = list[Fault | None]
_FAULTS: dict[str, Fault | None] = {"0": None, "none": None}
_FAULTS |= {key: fault for fault in Fault for key in (str(fault.value), fault.name.lower())}


def _fault(word: str) -> Fault | None:
    try:
        return _FAULTS[word.lower().lstrip("0") or "0"]
    except KeyError:
        raise MalformedFile(f"{quoted(word)} is no fault: give 0 for none, 1, 2 or 3") from None


def parse_faults(words: Sequence[str], pes: int) -> Faults:
    if len(words) not in (1, pes):
        raise MalformedFile(f"{len(words)} faults are given for {pes} {'PEs' if pes > 1 else 'PE'}")
    return [_fault(word) for word in words] * (pes // len(words))


def _read_faults(text: str, pes: int) -> Faults:
    return parse_faults(statements(text, "fault")["fault"], pes)


def replay(request: Request, files: ResultFiles) -> list[PeResult]:
    op, pes = request.instruction, len(request.pes)
    combination = op.function, op.left, op.left if op.right is None else op.right, len(request.shared)
    if faults := files.table_row(combination, partial(parse_faults, pes=pes)):
        return [PeResult(fault, None) for fault in faults]
    results = []
    for pe, fault in enumerate(files.status(partial(_read_faults, pes=pes))):
        d = request.pes[pe].destination
        image = files.image(f"d{pe}", d.capacity, needed=fault is None and d.rows > 0)
        results.append(PeResult(fault, *image) if image else PeResult(fault, None))
    return results
