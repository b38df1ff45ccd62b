"""The command that runs a PTO program on the bundled simulator."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option

from ...conformance.errors import InputError
from .console import say

_MOST_FILE_BYTES = 1 << 30


def _parse_number(text: str) -> int:
    try:
        return int(text, 16 if text.strip().lower().startswith("0x") else 10)
    except ValueError:
        raise BadParameter(f"{text!r} is no whole number, such as 4096 or 0x1000") from None


def _number(metavar: str, text: str) -> Any:
    return Option(parser=_parse_number, metavar=metavar, help=text)


def simulate(
    file: Annotated[Path, Argument(metavar="FILE.elf", help="A PTO program.")],
    dump: Annotated[
        Path | None, Option(metavar="FILE", help="Write a range of memory, however the program ends.")
    ] = None,
    address: Annotated[int | None, _number("ADDRESS", "Of the dump; by default cross_model_result.")] = None,
    size: Annotated[int | None, _number("BYTES", "Of the dump; by default cross_model_result_size.")] = None,
    revision: Annotated[
        str | None, Option("--revision", metavar="REVISION", help="By default, that of the file's note.")
    ] = None,
    arithmetic: Annotated[str, Option(metavar="NAME", help="pto or pto-unfused.")] = "pto",
    ram_start: Annotated[int | None, _number("ADDRESS", "Where RAM starts; 0 by default.")] = None,
    ram_size: Annotated[int | None, _number("BYTES", "Of RAM; 128 MiB by default.")] = None,
    finisher: Annotated[int | None, _number("ADDRESS", "Takes the verdict; 0x10009000 by default.")] = None,
    pes: Annotated[int | None, _number("N", "PEs that start at the entry; 4 by default.")] = None,
    pe_register: Annotated[
        int | None, _number("N", "The system register that has a PE's number, as a0 does; 0x802 by default.")
    ] = None,
    limit: Annotated[
        int | None, _number("WORDS", "Stop after so many; 100 million by default. A tile bundle adds 1,000.")
    ] = None,
) -> None:
    """Run a PTO program on the bundled simulator. Exits with 0 if it passes, and with 1 if not."""
    from ...adapters.simulator import Simulator
    from ...adapters.simulator.programs.run import Board, End, run_elf
    from ..reports.outputs import check_outputs, replacing

    if not file.is_file():
        raise InputError(f"{file}: {'not a regular file' if file.exists() else 'no such file'}")
    if file.stat().st_size > _MOST_FILE_BYTES:
        raise InputError(f"{file}: a program may have 1 GiB at most")
    if dump:
        check_outputs([dump], [file])
    elif (address, size) != (None, None):
        raise InputError("--address and --size need --dump FILE")
    given: dict[str, Any] = {
        "revision": revision,
        "ram_start": ram_start,
        "ram_size": ram_size,
        "finisher": finisher,
        "pes": pes,
        "pe_register": pe_register,
        "limit": limit,
    }
    board = Board(**{name: value for name, value in given.items() if value is not None})
    simulator = Simulator(arithmetic)
    try:
        run = run_elf(file.read_bytes(), board, simulator)
    except InputError as error:
        raise InputError(f"cannot run {file}: {error}") from None
    if dump:
        address = run.symbols.get("cross_model_result") if address is None else address
        size = run.symbols.get("cross_model_result_size") if size is None else size
        if address is None or size is None:
            raise InputError(f"{file} has no symbols for its results, so --dump needs --address and --size")
        memory = run.dump(address, size)
        with replacing(dump) as output:
            output.write(memory)
    say(f"{run.end.value}: {run.reason}")
    raise Exit(run.end is not End.PASSED)
