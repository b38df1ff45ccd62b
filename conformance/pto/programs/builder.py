"""From cases to a program: load the operands, run the bundle, store the results, and perhaps compare."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from ..matmul.tiles import contents
from ..spec import encoding as e
from ..spec.messages import Tile
from . import bundles
from .assembler import A0, A1, A2, A3, ALIGNMENT, MARK, MARK_ADDRESS, PE, ZERO, Label
from .case import ProgramCase
from .comparing import compare
from .elf import ElfProgram
from .frame import Frame
from .golden import Golden
from .machine import TargetMachine
from .results import FLAGS_OFFSET, Mark, StoredMatrix, result_layout, row_bytes, row_major

_FLAGS_SHIFT, _FLAGS_MASK = 32, 0x1F


def build_program(
    cases: Sequence[ProgramCase],
    machine: TargetMachine,
    goldens: Sequence[Golden] | None = None,
    lenient: bool = False,
) -> ElfProgram:
    """Build one pack. With no golden copies the program checks nothing, and passes whatever happens.

    A `lenient` program passes whether or not a case on an open point traps.
    """
    builder = _ProgramBuilder(cases[0], machine, goldens is not None)
    areas = [builder.add(case, lenient and bool(case.open_point)) for case in cases]
    frame = builder.frame
    if not cases[0].traps:
        frame.barrier()
        frame.park_other_pes()
        if goldens is not None:
            image, mask = b"".join(each.image for each in goldens), b"".join(each.mask for each in goldens)
            differences = compare(frame.asm, areas[0], image, mask)
            frame.end_with(True)
            for branch in differences:
                frame.asm.land(branch)
    return frame.finish([area.offset for area in areas])


@lru_cache(maxsize=256)
def _in_memory(tile: Tile) -> bytes:
    return row_major(contents(tile, tile.data), tile.dtype)


class _ProgramBuilder:
    def __init__(self, first: ProgramCase, machine: TargetMachine, checks: bool) -> None:
        self._revision, self._checks = first.revision, checks
        self.frame = Frame(machine, first.revision.name, len(first.request.pes))
        self._asm, self._hands = self.frame.asm, bundles.Hands(first.revision)
        self._pes = range(self.frame.pes)
        self.frame.end_with(not checks)

    def add(self, case: ProgramCase, either_way: bool) -> Label:
        """Give the start of the case's results."""
        asm, frame, request, layout = self._asm, self.frame, case.request, result_layout(case)
        blank = bytearray(layout.size)
        for stored, tile in zip(layout.matrices, request.pes[0].destinations, strict=False):
            blank[stored.offset : stored.end] = tile.data[:1] * (stored.end - stored.offset)
        area, names = asm.results.add(bytes(blank)), self._hands.allocate(request)

        asm.set_each(MARK_ADDRESS, [area.plus(4 * pe) for pe in self._pes])
        asm.set(MARK, Mark.LOAD_TRAPPED)
        if either_way:
            frame.end_with(True)
        self._set_up(case, names)
        asm.set(MARK, Mark.BUNDLE_TRAPPED)
        excused = either_way or not self._checks
        if case.traps:
            frame.end_together([traps or excused for traps in case.traps])
        asm.bundle(bundles.matrix(request, self._hands, names))
        if case.traps:
            frame.end_together([not traps or excused for traps in case.traps])
        elif either_way:
            frame.end_with(not self._checks)

        if case.stores_tiles:
            asm.set(MARK, Mark.STORE_TRAPPED)
        for place, stored in enumerate(layout.matrices):
            tiles = [pe.destinations[place] for pe in case.active]
            self._store(tiles, self._hands.field(names.destinations[place]), area, stored)
        if case.stores_flags:
            frame.barrier()
            self._store_flags(area.plus(FLAGS_OFFSET))
        asm.set(MARK, Mark.DONE)
        asm.scalar(e.SWI.word(a=MARK, b=MARK_ADDRESS))
        return area

    def _set_up(self, case: ProgramCase, names: bundles.OperandNames) -> None:
        asm, request, whole = self._asm, case.request, self._revision.one_pe_loads_shared
        for tile, register in zip(request.shared, names.shared, strict=True):
            self._point_at([tile])
            transfer = bundles.transfer_of(tile, self._revision)
            mode = bundles.FIRST_PE if whole else bundles.ALL_PES
            asm.bundle(bundles.shared_load(transfer, tile.rows, register, mode))
        for name in dict.fromkeys(names.sources):
            self._load(_on_each_pe(case, names.sources.index(name)), name.hand, bundles.pe_mode_of(request))
        if case.stores_flags:
            self._set_flags(request.flags)
        # Where each PE loads a quarter of a Shared tile, the bundle does not wait for the others' quarters.
        if case.stores_flags or not whole:
            self.frame.barrier()
        count = len(request.pes[0].scalars)
        for place, register in enumerate(bundles.SCALAR_REGISTERS[:count]):
            words = [
                (pe if len(pe.scalars) == count else request.pes[0]).scalars[place] for pe in request.pes
            ]
            places = {word: asm.data.add(word.to_bytes(8, "little")) for word in dict.fromkeys(words)}
            asm.set_each(register, [places[word] for word in words])
            asm.scalar(e.LDI.word(d=register, a=register))

    def _point_at(self, tiles: Sequence[Tile]) -> None:
        places = {tile: self._asm.data.add(_in_memory(tile)) for tile in dict.fromkeys(tiles)}
        self._asm.set_each(A0, [places[tile] for tile in tiles])
        self._asm.set_each(A1, [row_bytes(tile.dtype, tile.columns) for tile in tiles])

    def _load(self, tiles: Sequence[Tile], hand: int, pe_mode: int) -> None:
        asm = self._asm
        self._point_at(tiles)
        rows = tiles[0].rows if len({tile.rows for tile in tiles}) == 1 else None
        if rows is None:
            asm.set_each(A2, [tile.rows for tile in tiles])
        transfers = [bundles.transfer_of(tile, self._revision) for tile in tiles]
        kinds = list(dict.fromkeys(transfers))
        if len(kinds) == 1:
            asm.bundle(bundles.local_load(kinds[0], rows, hand, pe_mode))
            return
        # A PE with fewer rows may have another layout. It branches, so that every PE runs just one load and
        # their hands stay in step, whatever a load does to the hand of a PE outside its mask.
        for kind in kinds:
            asm.set_each(A3, [int(own != kind) for own in transfers])
            with asm.only_if_equal(A3, ZERO):
                asm.bundle(bundles.local_load(kind, rows, hand, pe_mode))

    def _store(self, tiles: Sequence[Tile], field: int, area: Label, stored: StoredMatrix) -> None:
        """All PEs but the last that has rows have the same number of them."""
        starts = [area.plus(stored.offset + pe * tiles[0].rows * stored.stride) for pe in self._pes]
        self._asm.set_each(A0, starts)
        self._asm.set(A1, stored.stride)
        for _, group in groupby(range(len(tiles)), lambda pe: tiles[pe].rows):
            pes = tuple(group)
            tile = tiles[pes[0]]
            transfer = bundles.transfer_of(tile, self._revision)
            self._asm.bundle(bundles.store(transfer, tile.rows, field, e.PE_MODES.index(pes)))

    def _set_flags(self, flags: int) -> None:
        """The PEs have their flags in common. The register's low half is kept, by way of memory."""
        asm = self._asm
        state = asm.data.add((flags << _FLAGS_SHIFT).to_bytes(ALIGNMENT, "little"))
        with asm.only_if_equal(PE, ZERO):
            asm.system(e.SSRGET.word(d=A0, register=e.CORE_STATE))
            asm.set(A1, state)
            asm.scalar(e.SWI.word(a=A0, b=A1), e.LDI.word(d=A0, a=A1))
            asm.system(e.SSRSET.word(a=A0, register=e.CORE_STATE))

    def _store_flags(self, place: Label) -> None:
        asm = self._asm
        with asm.only_if_equal(PE, ZERO):
            asm.system(e.SSRGET.word(d=A0, register=e.CORE_STATE))
            asm.set(A1, place)
            asm.scalar(
                e.SRLI.word(d=A0, a=A0, constant=_FLAGS_SHIFT),
                e.ANDI.word(d=A0, a=A0, constant=_FLAGS_MASK),
                e.SWI.word(a=A0, b=A1),
            )


def _on_each_pe(case: ProgramCase, place: int) -> list[Tile]:
    """No load makes a tile without rows, so a PE with none takes PE 0's, unless it has one of that shape."""
    tiles = [pe.sources[place] for pe in case.active]
    first = tiles[0]
    for pe in case.request.pes[len(tiles) :]:
        own = pe.sources[place] if place < len(pe.sources) else first
        alike = all(
            getattr(own, name) == getattr(first, name) for name in Tile.__struct_fields__ if name != "data"
        )
        tiles.append(own if alike else first)
    return tiles
