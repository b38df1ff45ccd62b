"""Which cases can share a program."""

from collections.abc import Iterable, Iterator
from operator import add, le

from ..matmul.form import POOL_BYTES
from ..spec.encoding import SHARED_REGISTERS
from .bundles import DESTINATION_TILES, SOURCE_TILES
from .case import ProgramCase

MOST_CASES = DESTINATION_TILES
_ROOM = DESTINATION_TILES, SOURCE_TILES, SHARED_REGISTERS, POOL_BYTES, POOL_BYTES


def _needs(case: ProgramCase) -> tuple[int, ...]:
    shared, pe = case.request.shared, case.request.pes[0]
    sizes = (sum(tile.capacity for tile in pool) for pool in ((*pe.sources, *pe.destinations), shared))
    return len(pe.destinations), len(pe.sources), len(shared), *sizes


def packs(cases: Iterable[ProgramCase], most: int = MOST_CASES) -> Iterator[list[ProgramCase]]:
    """Group the cases. One that may trap is alone, since a trap ends its program.

    The cases of a pack have the same PEs with rows, so that all of those have made the same destinations.
    """
    filling: dict[object, tuple[list[ProgramCase], tuple[int, ...]]] = {}
    for case in cases:
        if case.traps or case.open_point:
            yield [case]
            continue
        key, needs = (case.revision, len(case.request.pes), len(case.active)), _needs(case)
        pack, used = filling.get(key, ([], (0,) * len(needs)))
        used = tuple(map(add, used, needs))
        if pack and (len(pack) == most or not all(map(le, used, _ROOM))):
            yield pack
            pack, used = [], needs
        filling[key] = [*pack, case], used
    yield from (pack for pack, _ in filling.values())
