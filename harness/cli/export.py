"""`tilecert export`: vectors as plain files, for runs that tilecert cannot drive."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .console import progress_bar, say
from .options import VECTORS, takes

if TYPE_CHECKING:
    from ..run.settings import Settings


@takes(*VECTORS, "suites", "keywords", "support", "arithmetic")
def export(
    settings: "Settings",
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="Where the files go.")],
    smoke: Annotated[
        bool,
        Option("--smoke", help="Of the selected cases, only about 200 small ones that touch everything."),
    ] = False,
    file_format: Annotated[
        str,
        Option(
            "--format",
            metavar="hex|bin|elf",
            help="Text for $readmemh (the default), raw bytes, or programs that check themselves.",
        ),
    ] = "hex",
    word_bits: Annotated[
        int, Option("--word-bits", metavar="N", help="The width of a hex word: 8 to 1024; 32 by default.")
    ] = 32,
    expected: Annotated[
        bool, Option("--expected/--no-expected", help="Write the expected results too, as by default.")
    ] = True,
    machine: Annotated[
        Path | None,
        Option("--machine", metavar="FILE", help="For programs: addresses, finisher and release."),
    ] = None,
    packed: Annotated[bool, Option("--pack", help="Put up to 16 legal cases into each program.")] = False,
    images: Annotated[
        list[str] | None,
        Option("--image", metavar="bin|hex", help="Write each program as a flat image too, raw or as text."),
    ] = None,
) -> None:
    """Write vectors as files for RTL or an emulator; `certify results:DIR` judges the results."""
    import shlex
    from itertools import chain

    from ...adapters.elf.export import program_style, program_suites, with_programs
    from ...adapters.offline.hexfile import checked_word_bits
    from ...adapters.offline.index import ELF, RESULTS, with_declared
    from ...conformance.errors import InputError
    from ...conformance.store.vectorset import open_set
    from ...conformance.suite.support import Support
    from ...conformance.userfile.names import choose
    from ..export.choosing import chosen_groups
    from ..export.smoke import smoke as smoke_selection
    from ..export.writer import FORMATS, Style, write_export
    from ..results.selection import Keywords
    from ..run.declaration import checked

    bits = checked_word_bits(word_bits, "--word-bits")
    form = choose(file_format, FORMATS, "format")
    if form != ELF and (machine or packed or images):
        raise InputError("--machine, --pack and --image go with --format elf")
    style = Style(form, bits, settings.arithmetic, expected, program_style(machine, packed, images or ()))
    scope = checked(Support(**settings.declared))
    source = open_set(settings.vectors, settings.tier, settings.revision)
    suites = program_suites(settings.suites, source.manifest.suites) if form == ELF else settings.suites
    whole = with_declared(source, scope)
    left_out: list[str] = []
    earlier = set(output.glob(f"{RESULTS}.*"))
    with progress_bar("Exporting") as progress:
        groups = chosen_groups(whole, suites, Keywords(settings.keywords), scope, progress)
        groups = with_programs(groups, style.programs.machine, left_out) if form == ELF else groups
        cases = smoke_selection(groups) if smoke else chain.from_iterable(groups)
        counts = write_export(output, cases, source.manifest, style, scope if whole.added else None)

    for moved in set(output.glob(f"{RESULTS}.*")) - earlier:
        say(f"The results of an earlier run are now in {moved}")
    command = ["tilecert", "certify", f"results:{output}", *settings.words(*VECTORS, "arithmetic")]
    if len(counts) < len(source.manifest.suites):
        command += [word for name in counts for word in ("--suite", name)]
    say(f"{output}: {', '.join(f'{count:,} {name}' for name, count in counts.items())}")
    if left_out:
        say(f"No program can set up {len(left_out):,} of the selected cases, such as {left_out[0]}")
    if form == ELF and expected:
        say("Each program checks itself. `tilecert simulate FILE.elf` runs one on the simulator.")
    results = "each program's dump, as NAME.bin," if form == ELF else "the results"
    say(f"Write {results} into {output / RESULTS}, then run: {shlex.join(command)}")
