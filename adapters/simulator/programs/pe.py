"""One PE running words: its bundles, branches, system registers and traps."""

from .board import TILE_BUNDLE_WORDS, System
from .bundle import TILE_BUNDLES, OpenBundle
from .events import End, MustWait, ProgramEnded, Trap, bundle_control, illegal_instruction
from .loops import skip_rounds
from .registers import LocalTiles
from .words import (
    ALL_ONES,
    GPRS,
    Access,
    BundleKind,
    BundleStart,
    BundleStop,
    CallHost,
    Compute,
    GetSystem,
    Header,
    LoadScalar,
    SetIfUnequal,
    SetSystem,
    StoreScalar,
)

_A0 = 2
_CORE_STATE, _THREAD_ID, _HANDLER, _TRAP_NUMBER = 0x20, 0x26, 0xF01, 0xF02
_TURN_WORDS = 1 << 22
"""A PE's turn ends after so many words without a tile bundle, in case it counts while it waits."""


class ProcessingElement:
    def __init__(self, system: System, number: int, entry: int) -> None:
        self.number, self.address = number, entry
        self.last_trap = ""
        self._system, self._local = system, LocalTiles(system.rules)
        self._bundle: OpenBundle | None = None
        self._gprs = [0] * GPRS
        self._gprs[_A0] = number if system.board.pe_in_a0 else 0
        self._registers = {_THREAD_ID: 0, _HANDLER: 0, _TRAP_NUMBER: 0}
        if system.board.pe_register is not None:
            self._registers[system.board.pe_register] = number
        self._is_stuck, self._turn_ends = False, 0
        self._seen: tuple[object, ...] = ()
        self._seen_changes = self._jumps = 0

    def take_turn(self) -> bool:
        """Run for a while. Tell whether the PE can go on without anything that another PE does."""
        system, head, rounds = self._system, -1, 0
        self._turn_ends = system.words + _TURN_WORDS
        while not self._is_stuck:
            try:
                self._run_until_jump_back()
                head, rounds = self.address, rounds + 1 if self.address == head else 1
            except MustWait:
                return False
            except Trap as trap:
                self.last_trap = f"PE {self.number} raised {trap} at {self.address:#x}"
                self._registers[_TRAP_NUMBER], rounds = trap.number, 0
                if not self._registers[_HANDLER]:
                    self.last_trap += ", and has no handler"
                    self._is_stuck = True
                    break
                self.address = self._registers[_HANDLER]
            if self._is_spinning():
                return False
            if system.words > system.board.limit:
                raise ProgramEnded(End.HUNG, f"it has not ended after {system.board.limit:,} words")
            if system.words > self._turn_ends:
                return True
            if rounds == 2:
                most = min(self._turn_ends, system.board.limit) - system.words
                system.words += skip_rounds(system.fetch, system.ram, head, self._gprs, most)
        return False

    def _is_spinning(self) -> bool:
        """Tell whether the PE has been in this very state before, by Brent's search for a cycle."""
        state = self.address, self._bundle is None, self._registers[_TRAP_NUMBER], *self._gprs
        if self._seen_changes != self._system.changes:
            self._seen_changes, self._jumps = self._system.changes, 0
        elif state == self._seen:
            return True
        self._jumps += 1
        if self._jumps.bit_count() == 1:
            self._seen = state
        return False

    def _run_until_jump_back(self) -> None:
        system, gprs = self._system, self._gprs
        while True:
            if self.address == system.stop:
                raise ProgramEnded(End.STOPPED, "it reached cross_model_stop")
            system.words += 1
            word, length = system.fetch(self.address)
            if type(word) is Compute:
                if word.result:
                    gprs[word.result] = word.operation(gprs[word.source], word.constant) & ALL_ONES
            elif type(word) is BundleStart or type(word) is BundleStop:
                if self._bundle is None and type(word) is BundleStop:
                    raise bundle_control("no bundle is open")
                if self._bundle and (target := self._close(self._bundle)) is not None:
                    self.address, here = target, self.address
                    if target <= here:
                        return
                    continue
                if type(word) is BundleStart:
                    self._bundle = OpenBundle(word, self.address)
            else:
                self._run_word(word)
            self.address += length

    def _run_word(self, word: Header | Access) -> None:
        system, gprs, bundle = self._system, self._gprs, self._bundle
        if type(word) is LoadScalar:
            self._write(word.result, system.ram.load(gprs[word.address], word.size, signed=True))
        elif type(word) is SetIfUnequal:
            if not bundle or bundle.start.kind is not BundleKind.COND or bundle.taken is not None:
                raise bundle_control("setc belongs in a COND bundle, once")
            bundle.taken = gprs[word.left] != gprs[word.right]
        elif type(word) is StoreScalar:
            system.store(gprs[word.address], gprs[word.source] & 0xFFFFFFFF)
        elif type(word) is GetSystem or type(word) is SetSystem:
            if not bundle or bundle.start.kind is not BundleKind.SYS:
                raise bundle_control("a system register is used outside a SYS bundle")
            self._use_system_register(word)
        elif type(word) is CallHost:
            raise illegal_instruction(f"there is no host for {word.mnemonic}")
        elif bundle and bundle.start.kind in TILE_BUNDLES:
            bundle.add(word, gprs)
        else:
            raise bundle_control("a header word is outside a tile bundle")

    def _write(self, gpr: int, value: int) -> None:
        if gpr:
            self._gprs[gpr] = value & ALL_ONES

    def _use_system_register(self, word: GetSystem | SetSystem) -> None:
        system = self._system
        readable = self._registers | {_CORE_STATE: system.matrix.flags << 32}
        if type(word) is GetSystem:
            if word.register not in readable:
                raise illegal_instruction(f"there is no system register {word.register:#x}")
            self._write(word.result, readable[word.register])
            return
        value = self._gprs[word.source]
        if word.register == _CORE_STATE:
            system.matrix.flags = value >> 32 & 0x1F
        elif word.register in (_HANDLER, _TRAP_NUMBER):
            self._registers[word.register] = value
        else:
            raise illegal_instruction(f"system register {word.register:#x} cannot be written")
        system.changes += value != readable[word.register]

    def _close(self, bundle: OpenBundle) -> int | None:
        """End the open bundle, and return where it jumps to. One that faults stays open."""
        system, kind = self._system, bundle.start.kind
        if kind in TILE_BUNDLES and self.number in bundle.pes():
            system.words += TILE_BUNDLE_WORDS
            if kind is BundleKind.TLOAD:
                system.transfers.load(bundle, self.number, self._gprs, self._local)
            elif kind is BundleKind.TSTORE:
                system.transfers.store(bundle, self._gprs, self._local)
            else:
                system.matrix.run(bundle, self.number, self._gprs, self._local)
            system.changes += 1
            self._turn_ends = system.words + _TURN_WORDS
        self._bundle = None
        return bundle.address + bundle.start.offset if bundle.taken else None
