"""Cases as files of programs, and the records that list them in an export's index."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path

from ...conformance.errors import InputError
from ...conformance.pto.programs.builder import build_program
from ...conformance.pto.programs.case import SUITES, ProgramCase, obstacle, program_case
from ...conformance.pto.programs.golden import golden_copy
from ...conformance.pto.programs.machine import TargetMachine, read_machine
from ...conformance.pto.programs.packing import MOST_CASES, packs
from ...conformance.registry import METHODS
from ...conformance.suite.offline.forms import NAME_DIGITS
from ...conformance.suite.offline.text import line
from ...conformance.suite.outcome import Criteria
from ...conformance.suite.record import Case
from ...conformance.userfile.names import choose
from ..offline.hexfile import write_hex
from ..offline.index import CASE, PROGRAM

KEY = f"""\
# {PROGRAM} NAME pes entry image_address result_address result_size
#   {CASE} STIMULUS offset ID
# Numbers are decimal. `offset` counts bytes in the results, and `end` closes a program."""
_IMAGES = ("bin", "hex")


@dataclass(frozen=True)
class ProgramStyle:
    machine: TargetMachine = field(default_factory=TargetMachine)
    packed: bool = False
    images: Sequence[str] = ()


def program_style(machine: Path | None, packed: bool, images: Iterable[str]) -> ProgramStyle:
    kinds = (choose(kind, _IMAGES, "kind of image") for typed in images for kind in typed.split(","))
    return ProgramStyle(read_machine(machine), packed, tuple(dict.fromkeys(kinds)))


def program_suites(asked: Sequence[str], held: Collection[str]) -> Sequence[str]:
    """None that are asked for means all that have programs."""
    chosen = asked or [name for name in SUITES if name in held]
    if not chosen or not set(chosen) <= set(SUITES):
        raise InputError(f"only cases of these suites become programs: {', '.join(SUITES)}")
    return chosen


def with_programs(
    groups: Iterable[list[Case]], machine: TargetMachine, left_out: list[str]
) -> Iterator[list[Case]]:
    """Keep the cases that a program for this machine can set up, and note the IDs of the others."""
    for cases in groups:
        loadable = [
            not obstacle(case) and (machine.cooperates or not case.request.shared)
            for case in map(program_case, cases)
        ]
        left_out += (case.id for case, kept in zip(cases, loadable, strict=True) if not kept)
        yield list(compress(cases, loadable))


def stimulus_name(case: ProgramCase) -> str:
    form = METHODS[case.question.method].offline
    assert form is not None
    return form.name(case.question)


def write_programs(
    write: Callable[[str, bytes], None],
    cases: Iterable[Case],
    style: ProgramStyle,
    arithmetic: str | None,
    word_bits: int,
) -> Iterator[str]:
    """Give each program's record. With no arithmetic, the programs have no golden copy."""
    written = set()
    for pack in packs(map(program_case, cases), MOST_CASES if style.packed else 1):
        goldens = (
            [golden_copy(case, Criteria(arithmetic=arithmetic)) for case in pack] if arithmetic else None
        )
        program = build_program(pack, style.machine, goldens, lenient=True)
        file = program.file()
        name = hashlib.sha256(file).hexdigest()[:NAME_DIGITS]
        if name not in written:
            written.add(name)
            write(f"{name}.elf", file)
            for kind in style.images:
                image = program.flat().content
                padded = image + bytes(-len(image) % (word_bits // 8))
                write(f"{name}.{kind}", write_hex(padded, word_bits) if kind == "hex" else image)
        start, results = min(program.code, program.data, program.results).address, program.results
        lines = [
            line(
                PROGRAM, name, program.pes, program.code.address, start, results.address, len(results.content)
            )
        ]
        for case, offset in zip(pack, program.offsets, strict=True):
            assert case.source is not None
            lines.append("  " + line(CASE, stimulus_name(case), offset, case.source.id))
        yield "\n".join(["", *lines, "end"])
