"""The `tilecert` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys
from typing import Annotated

import typer

from ...conformance.errors import InputError
from ..options import require_linux
from . import certify, diagnose, export, investigate, probe, simulate, sources, vectors
from .console import complain, discard, open_closed_streams

app = typer.Typer(
    help="Golden vectors and certification for tile matmul: PTO and Tenstorrent Tensix.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    certify.certify,
    vectors.generate,
    export.export,
    simulate.simulate,
    vectors.explain,
    certify.merge,
    certify.compare,
    vectors.diff,
    diagnose.diagnose,
    investigate.shrink,
    investigate.fuzz,
    investigate.faults,
    probe.probe,
    certify.backends,
    sources.sources,
    certify.schema,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tilecert {version('tilecert')}")
        raise typer.Exit


@app.callback()
def _common(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    open_closed_streams()
    try:
        try:
            require_linux()
            app(prog_name="tilecert")
        finally:
            sys.stdout.flush()
    except OSError as error:
        discard(sys.stdout)
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        sys.exit(2)
    except InputError as error:
        complain(str(error))
        sys.exit(2)
