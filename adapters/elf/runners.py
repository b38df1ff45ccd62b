"""What runs an ELF file: a user's command, or the bundled simulator."""

import hashlib
import re
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple, Protocol

from ...conformance.errors import InputError
from ...conformance.pto.matmul.form import PES
from ...conformance.pto.programs.elf import ElfProgram
from ...conformance.pto.programs.machine import TargetMachine
from ..build.tools import words
from ..child import Child
from ..identity import content_digest
from ..simulator import Simulator
from ..simulator.programs.run import Board, End, run_elf
from ..supervision import Crash, Hang, ending

_PLACEHOLDER = re.compile(r"\{(elf|result|address|size|pes|worker)\}")


class RunnerExit(NamedTuple):
    status: int
    dump: bytes | None
    account: str
    """How it ended, in words that follow "the runner"."""


class ElfRunner(Protocol):
    dumps: bool

    def identity(self) -> str: ...

    def run(self, program: ElfProgram, worker: int, seconds: float) -> RunnerExit:
        """Raise Hang if the program does not end."""


class CommandRunner:
    def __init__(self, command: str) -> None:
        self._words = words(command, "the runner's command")
        named = set(_PLACEHOLDER.findall(command))
        if "elf" not in named:
            raise InputError(
                'the runner\'s command must say where the program goes, as in elf:"COMMAND {elf}"'
            )
        if named & {"address", "size"} and "result" not in named:
            raise InputError("the runner's command has {address} or {size}, but no {result} for the dump")
        self.dumps = "result" in named

    def identity(self) -> str:
        """Any word may name a file that is under test, as a script does after its interpreter."""
        files = (shutil.which(self._words[0]) or "", *self._words[1:])
        digest = hashlib.sha256(b"".join(content_digest(file) for file in files if Path(file).is_file()))
        return f"{Path(self._words[0]).name} (digest {digest.hexdigest()[:12]})"

    def run(self, program: ElfProgram, worker: int, seconds: float) -> RunnerExit:
        with tempfile.TemporaryDirectory(prefix="tilecert-") as folder:
            elf, result, area = Path(folder, "program.elf"), Path(folder, "result.bin"), program.results
            elf.write_bytes(program.file())
            values = {"elf": elf, "result": result, "pes": program.pes, "worker": worker}
            values |= {"address": f"{area.address:#x}", "size": len(area.content)}
            with Child(
                [_PLACEHOLDER.sub(lambda at: str(values[at[1]]), word) for word in self._words]
            ) as child:
                status = child.wait(time.monotonic() + seconds)
            said = f". Its last words:\n{child.last_words()}" if child.last_words() else ""
            if status is None:
                needs = ", on a program that needs four PEs" if program.pes > 1 else ""
                raise Hang(f"the runner did not end within {seconds:g} s{needs}{said}")
            dump = None
            if self.dumps and result.is_file():
                with result.open("rb") as file:
                    dump = file.read(len(area.content) + 1)
            return RunnerExit(status, dump, f"{ending(status)}{said}")


class SimulatorRunner:
    def __init__(self, simulator: Simulator, machine: TargetMachine, dumps: bool = True) -> None:
        self._simulator, self.dumps = simulator, dumps
        number = machine.pe_number
        self._board = Board(
            finisher=machine.finisher_address,
            pe_register=number if isinstance(number, int) else None,
            pes=1 if number == "none" else PES,
        )

    def identity(self) -> str:
        return self._simulator.identity()

    def run(self, program: ElfProgram, worker: int, seconds: float) -> RunnerExit:
        run = run_elf(program.file(), self._board, self._simulator)
        if run.end in (End.HUNG, End.CRASHED):
            raise (Hang if run.end is End.HUNG else Crash)(f"the program did not end: {run.reason}")
        dump = run.dump(program.results.address, len(program.results.content)) if self.dumps else None
        return RunnerExit(int(run.end is End.FAILED), dump, f"ended thus: {run.reason}")
