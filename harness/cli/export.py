"""`tilecert export`: vectors as plain files, for runs that tilecert cannot drive."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import options as o
from .console import progress_bar, say


def export(
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="Where the files go.")],
    vectors: o.Vectors = None,
    tier: o.TierName = None,
    suite: o.Suites = None,
    revision: o.Revision = None,
    keywords: o.Keywords = None,
    support: o.SupportFile = None,
    smoke: Annotated[
        bool,
        Option("--smoke", help="Of the selected cases, only about 200 small ones that touch everything."),
    ] = False,
    file_format: Annotated[
        str, Option("--format", metavar="hex|bin", help="Text for $readmemh (the default), or raw bytes.")
    ] = "hex",
    word_bits: Annotated[
        int, Option("--word-bits", metavar="N", help="The width of a hex word: 8 to 1024; 32 by default.")
    ] = 32,
    expected: Annotated[
        bool, Option("--expected/--no-expected", help="Write the expected results too, as by default.")
    ] = True,
    arithmetic: o.ArithmeticName = None,
) -> None:
    """Write vectors as files for RTL or an emulator; `certify results:DIR` judges the results."""
    import shlex
    from itertools import chain

    from ...adapters.offline.hexfile import checked_word_bits
    from ...adapters.offline.index import RESULTS
    from ...conformance.numerics.sums import Arithmetic
    from ...conformance.registry import suite_names
    from ...conformance.store.vectorset import open_set
    from ...conformance.suite.support import Support
    from ...conformance.userfile.names import choose
    from ..export.choosing import chosen_groups
    from ..export.smoke import smoke as smoke_selection
    from ..export.writer import FORMATS, Style, write_export
    from ..results.selection import Keywords
    from ..run.declaration import checked, read_support

    sums = choose(arithmetic or Arithmetic.PTO.value, [name.value for name in Arithmetic], "arithmetic")
    style = Style(
        choose(file_format, FORMATS, "format"),
        checked_word_bits(word_bits, "--word-bits"),
        sums,
        expected,
    )
    scope = checked(Support(**read_support(support))) if support else Support()
    source = open_set(vectors, tier, revision)
    with progress_bar("Exporting") as progress:
        groups = chosen_groups(source, suite_names(suite or ()), Keywords(keywords or ""), scope, progress)
        cases = smoke_selection(groups) if smoke else chain.from_iterable(groups)
        counts = write_export(output, cases, source.manifest, style)

    flags = {
        "--vectors": vectors,
        "--tier": tier,
        "--revision": revision,
        "--arithmetic": arithmetic,
    }
    command = ["tilecert", "certify", f"results:{output}"]
    command += [word for flag, value in flags.items() if value for word in (flag, str(value))]
    if len(counts) < len(source.manifest.suites):
        command += [word for name in counts for word in ("--suite", name)]
    say(f"{output}: {', '.join(f'{count:,} {name}' for name, count in counts.items())}")
    say(f"Write the results into {output / RESULTS}, then run: {shlex.join(command)}")
