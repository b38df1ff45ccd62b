"""A matrix bundle: its words become a request to the simulator, and the answer becomes new tiles."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ....conformance.pto.postprocess.messages import PostFields, PostPe, PostPeResult, PostRequest, PostResult
from ....conformance.pto.spec.messages import Instruction, PeTiles, Request, Tile
from ..adapter import Simulator
from ..post.machine import PostMachine
from .bundle import OpenBundle
from .events import MustWait, Trap, bundle_control, tile_legality
from .registers import NO_TILE, POISON, LocalTiles, SharedTiles
from .words import ALL_PES, BindScalars, BindShared, DataAttributes

_NO_POSTPROCESSING = PostFields()


class _Issued(Struct, frozen=True):
    """What one PE brings to a matrix instruction."""

    instruction: Instruction
    fields: PostFields
    shared: list[BindShared]
    operands: PostPe
    bundle: OpenBundle
    local: LocalTiles


class MatrixUnit:
    def __init__(self, simulator: Simulator, revision: str, shared: SharedTiles) -> None:
        self._simulator, self._revision, self._shared = simulator, revision, shared
        self._post = PostMachine(simulator.pto, simulator.post, simulator.finishing)
        self._arrived: dict[int, _Issued] = {}
        self.outcomes: dict[int, Trap | None] = {}
        """Of a cooperative bundle, for the PEs that have yet to go on from it."""
        self.flags = 0

    def run(self, bundle: OpenBundle, pe: int, gprs: list[int], local: LocalTiles) -> None:
        """Run a bundle on one PE. A cooperative one runs when the last of the four PEs reaches it."""
        if not bundle.shared:
            (trap,) = self._execute([self._issue(bundle, gprs, local)])
        else:
            if pe not in self.outcomes:
                if pe not in self._arrived:
                    self._arrived[pe] = self._issue(bundle, gprs, local)
                if len(self._arrived) < len(ALL_PES):
                    raise MustWait
                self.outcomes = dict(enumerate(self._execute([self._arrived.pop(each) for each in ALL_PES])))
            trap = self.outcomes.pop(pe)
        if trap:
            raise trap

    def _issue(self, bundle: OpenBundle, gprs: list[int], local: LocalTiles) -> _Issued:
        start, matrix = bundle.start, bundle.matrix
        if matrix is None:
            raise bundle_control("B.FPATR is missing")
        data = bundle.data or DataAttributes()
        if data.layout or data.compare or data.canonicalise:
            raise tile_legality("B.DATR has a field that a matrix bundle does not take")
        if any(word.capacity or word.pes != ALL_PES for word in bundle.shared):
            raise tile_legality("a matrix bundle's Shared tiles are sources, and need all four PEs")
        m, n, k = map(bundle.dimension, range(3))
        right = data.dtype if bundle.data else None
        instruction = Instruction(
            start.function,
            start.dtype,
            right,
            m,
            n,
            k,
            matrix.trans_a,
            matrix.trans_b,
            matrix.cscale,
            data.pad,
        )
        fields = replace(matrix.fields, rounding=data.rounding, saturate=data.saturate)
        destinations = tuple(
            replace(NO_TILE, register=word.hand, capacity=word.capacity, data=POISON * word.capacity)
            for word in bundle.destinations
        )
        scalars = self._scalars(bundle.scalars or BindScalars((0, 0, 0), 0), fields, gprs)
        operands = PostPe(tuple(map(local.read, bundle.sources)), scalars, destinations)
        return _Issued(instruction, fields, bundle.shared, operands, bundle, local)

    def _scalars(self, word: BindScalars, fields: PostFields, gprs: list[int]) -> tuple[int, ...]:
        """An unused field that is not zero gives a word too many, which the instruction rejects."""
        used = len(self._simulator.post.streams(fields).scalars)
        named = (*word.sources[:used], *filter(None, (*word.sources[used:], word.result)))
        return tuple(gprs[number] for number in named)

    def _shared_source(self, word: BindShared) -> Tile:
        tile = self._shared.read(word.register) or NO_TILE
        if self._simulator.pto.rules(self._revision).pitches:
            return tile
        # The width that must match exactly is then the physical one too.
        return replace(tile, pitch=0) if tile.pitch == tile.columns else NO_TILE

    def _execute(self, group: Sequence[_Issued]) -> list[Trap | None]:
        first = group[0]
        asked = [(each.instruction, each.fields, each.shared) for each in group]
        if asked.count(asked[0]) < len(group):
            return [tile_legality("the PEs disagree on a cooperative bundle")] * len(group)
        shared, pes = tuple(map(self._shared_source, first.shared)), tuple(each.operands for each in group)
        request = self._post.described(
            PostRequest(first.instruction, first.fields, shared, pes, self.flags, self._revision)
        )
        result = self._answer(request)
        traps = [_retire(*each) for each in zip(group, request.pes, result.pes, strict=True)]
        # The simulator counts only the operands against the pool, so it may have run what had no room.
        had_room = all(answer.fault or not trap for trap, answer in zip(traps, result.pes, strict=True))
        if result.flags is not None and had_room:
            self.flags = result.flags
        for word in first.shared:
            if word.last_use and not any(traps):
                self._shared.free(word.register)
        return traps

    def _answer(self, request: PostRequest) -> PostResult:
        is_plain = all(len(own.destinations) == 1 and not own.scalars for own in request.pes)
        if not is_plain or request.fields != _NO_POSTPROCESSING or request.instruction.cscale:
            return self._simulator.postprocess(request)
        pes = tuple(PeTiles(own.sources, own.destinations[0]) for own in request.pes)
        answers = self._simulator.execute(Request(request.instruction, request.shared, pes, request.revision))
        return PostResult(tuple(PostPeResult(answer.fault, (answer.d,)) for answer in answers))


def _retire(issued: _Issued, own: PostPe, answer: PostPeResult) -> Trap | None:
    """Give a PE its new tiles, or return its trap. A PE with no rows touches nothing."""
    if answer.fault:
        return Trap(answer.fault, "the matrix instruction is rejected")
    new = [
        replace(tile, data=data)
        for tile, data in zip(own.destinations, answer.destinations, strict=True)
        if tile.rows and data is not None
    ]
    if new:
        try:
            issued.local.check_room(new)
        except Trap as trap:
            return trap
        issued.local.commit(issued.bundle.sources, new)
    return None
