"""Running an ELF file on the simulator."""

from dataclasses import dataclass

from ....conformance.errors import InputError
from ....conformance.userfile.names import choose
from ..adapter import Simulator
from .board import Board, System
from .elf import Executable, read_elf
from .events import End, ProgramEnded, Trap
from .pe import ProcessingElement
from .ram import Ram
from .revisions import PROGRAM_RULES, RELEASES
from .words import ALL_PES, BundleStart, decode_word

__all__ = ["Board", "End", "ProgramRun", "run_elf"]


@dataclass(frozen=True)
class ProgramRun:
    end: End
    reason: str
    words: int
    """As counted against the limit."""
    ram: Ram
    symbols: dict[str, int]

    def dump(self, address: int, size: int) -> bytes:
        if not self.ram.holds(address, size):
            raise InputError(f"cannot dump {size} bytes at {address:#x}: they are outside {self.ram}")
        at = address - self.ram.start
        return self.ram.data[at : at + size]


def run_elf(elf: bytes, board: Board = Board(), simulator: Simulator | None = None) -> ProgramRun:  # noqa: B008
    """Run a program to its end. Raise InputError if the file is no program for this machine."""
    program = read_elf(elf)
    system = _load(program, board, simulator or Simulator())
    end, reason = _run(system, [ProcessingElement(system, pe, program.entry) for pe in range(board.pes)])
    return ProgramRun(end, reason, system.words, system.ram, program.symbols)


def _revision(program: Executable, board: Board) -> str:
    if board.revision is not None:
        return choose(board.revision, PROGRAM_RULES, "revision")
    if program.release not in RELEASES:
        found = "it has no PTO note" if program.release is None else f"its note names {program.release}"
        raise InputError(f"{found}; the simulator runs {', '.join(RELEASES)}, unless --revision is given")
    return RELEASES[program.release]


def _load(program: Executable, board: Board, simulator: Simulator) -> System:
    if not 1 <= board.pes <= len(ALL_PES):
        raise InputError(f"a machine has 1 to {len(ALL_PES)} PEs, not {board.pes}")
    if board.limit < 1:
        raise InputError(f"the limit must be at least 1 word, not {board.limit}")
    stop = program.symbols.get("cross_model_stop") if board.finisher is None else None
    system = System(board, simulator, _revision(program, board), stop)
    for segment in program.segments:
        if not system.ram.holds(segment.address, segment.size):
            raise InputError(f"its {segment.size} bytes at {segment.address:#x} are outside {system.ram}")
        at = segment.address - board.ram_start
        system.ram.data[at : at + len(segment.data)] = segment.data
    try:
        first = decode_word(system.rules, system.word_at(program.entry))
    except (Trap, ProgramEnded):
        first = None
    if not isinstance(first, BundleStart):
        raise InputError(f"its entry, {program.entry:#x}, is no BSTART")
    return system


def _run(system: System, pes: list[ProcessingElement]) -> tuple[End, str]:
    """Give the PEs turns, until one ends the program or none can go on."""
    moving = True
    while moving:
        changes, moving = system.changes, False
        for pe in pes:
            try:
                moving |= pe.take_turn()
            except ProgramEnded as ended:
                reason = f"{ended} (PE {pe.number}, at {pe.address:#x})"
                return ended.end, f"{reason}; earlier, {pe.last_trap}" if pe.last_trap else reason
        moving |= system.changes != changes or bool(system.matrix.outcomes)
    waits = ", ".join(f"PE {pe.number} at {pe.address:#x}" for pe in pes)
    return End.HUNG, next((pe.last_trap for pe in pes if pe.last_trap), f"every PE waits for ever: {waits}")
