"""A legality case as a row of an export's table."""

from collections.abc import Hashable
from functools import cache

from ...suite.offline.forms import ExportedRow, TableKeys
from ...suite.offline.smoke import Features, Kind
from ...suite.offline.text import line
from ..exchange.export import INSTRUCTION, tile_fields
from ..spec.messages import Tile
from ..spec.rules import FUNCTIONS
from .cases import LegalityCase
from .stimulus import request_for

_ANY_FAULT, _OPEN = -1, -2
_KEYS = TableKeys(
    """\
# function left right shared NAME ID local, then `register type rows columns layout capacity` of each Shared
# tile, of each Local tile of PE 0, and of its D. M is 1, N and K are 2, and every source holds zeros.""",
    f"# function left right shared fault, which is {_ANY_FAULT} if any fault will do, "
    f"and {_OPEN} on an open point",
)
_KIND = Kind("combination", 30)


@cache
def _descriptor(tile: Tile) -> str:
    return line(*tile_fields(tile))


def exported(case: LegalityCase) -> ExportedRow:
    request = request_for(case)
    combination, first = (case.function, case.left, case.right, case.shared_count), request.pes[0]
    head = line(*combination, INSTRUCTION.name(request), case.id, len(first.sources))
    stimulus = "  ".join([head, *map(_descriptor, (*request.shared, *first.sources, first.destination))])
    fault = _OPEN if case.open_point else 0 if case.verdict.legal else int(case.fault or _ANY_FAULT)
    return ExportedRow(_KEYS, stimulus, line(*combination, fault, "#", case.verdict.reason))


def features(case: LegalityCase) -> Features:
    reason, codes = case.verdict.reason, (case.left, case.right)
    needed: list[Hashable] = [reason, ("Shared count", case.shared_count)]
    needed += [("type", code) for code in codes if code in case.revision.types]
    wanted: list[Hashable] = [(reason, case.shared_count)]
    if case.function in FUNCTIONS:
        needed.append(("function", case.function))
    if case.verdict.legal:
        wanted.append(("legal", case.function))
    return Features(_KIND, needed, wanted)
