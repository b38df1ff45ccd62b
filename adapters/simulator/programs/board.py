"""The machine that a program runs on: its settings, and all that its PEs share."""

import struct

from msgspec import Struct

from ....conformance.pto.spec.messages import Instruction
from ..adapter import Simulator
from ..pto.forms import TYPES
from .events import End, ProgramEnded, illegal_instruction
from .matrix import MatrixUnit
from .ram import Ram
from .registers import SharedTiles
from .transfers import TransferUnit
from .words import BundleKind, BundleStart, DecodedWord, MatrixAttributes

TILE_BUNDLE_WORDS = 1000
"""What a tile bundle counts against the limit, so that an endless loop of them ends in good time too."""
_FOUR_BYTES = struct.Struct("<I")
_VERDICTS = {0x5555: End.PASSED, 0x3333: End.FAILED}


class Board(Struct, frozen=True, kw_only=True):
    ram_start: int = 0
    ram_size: int = 128 << 20
    finisher: int | None = 0x10009000
    """None for a machine that stops at the symbol `cross_model_stop` instead."""
    pes: int = 4
    """How many start at the entry. The others run only while PE 0 waits, or spends long in scalar code."""
    pe_in_a0: bool = True
    pe_register: int | None = 0x802
    """The system register that holds a PE's number."""
    revision: str | None = None
    """By default, that of the release in the file's note."""
    limit: int = 100_000_000
    """The words that all PEs together may run."""


class System:
    def __init__(self, board: Board, simulator: Simulator, revision: str, stop: int | None) -> None:
        self.board, self.stop, self._simulator = board, stop, simulator
        self.rules = simulator.decoder.rules(revision)
        self.ram, shared = Ram(board.ram_start, board.ram_size), SharedTiles()
        self.transfers = TransferUnit(
            simulator.decoder, self.rules, simulator.pto.rules(revision), self.ram, shared
        )
        self.matrix = MatrixUnit(simulator, revision, shared)
        self.words = 0
        self.changes = 0
        """Counts all that a PE does beyond its GPRs. While it stands still, a PE that spins spins on."""
        self._decoded: dict[int, tuple[DecodedWord, int]] = {}

    def word_at(self, address: int) -> int:
        low = self.ram.load(address, 2)
        return low | self.ram.load(address + 2, 2) << 16 if low & 1 else low

    def fetch(self, address: int) -> tuple[DecodedWord, int]:
        """Return the word at an address, and its length."""
        at = address - self.ram.start
        if at & 1 or not 0 <= at < self.ram.size - 2:
            word = self.word_at(address)
        else:
            (word,) = _FOUR_BYTES.unpack_from(self.ram.data, at)
            word = word if word & 1 else word & 0xFFFF
        if word not in self._decoded:
            decoded = self._checked(self._simulator.decoder.decode(self.rules, word))
            self._decoded[word] = decoded, 4 if word & 1 else 2
        return self._decoded[word]

    def _checked(self, word: DecodedWord) -> DecodedWord:
        """Raise what a word's own codes raise."""
        if isinstance(word, MatrixAttributes):
            if self._simulator.post.checks.of_codes(word.fields):
                raise illegal_instruction("B.FPATR has a reserved value")
        elif isinstance(word, BundleStart):
            if word.kind is BundleKind.MATRIX:
                codes, checks = (
                    Instruction(word.function, word.dtype, None, 1, 1, 1),
                    self._simulator.pto.checks,
                )
                if not (checks.function(codes) and checks.left_code(codes)):
                    raise illegal_instruction(f"there is no function {word.function} on type {word.dtype}")
            elif word.dtype not in TYPES:
                raise illegal_instruction(f"there is no type {word.dtype}")
        return word

    def store(self, address: int, value: int) -> None:
        if address == self.board.finisher:
            raise ProgramEnded(_VERDICTS.get(value, End.CRASHED), f"the finisher was given {value:#x}")
        if self.ram.load(address, 4) != value:
            self.ram.store(address, 4, value)
            self.changes += 1
