"""What commands print, and the backend of those that write no report."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

import typer

from ..masking import scrubbed
from ..text import visible

if TYPE_CHECKING:
    from ..run.backend import Backend
    from ..run.settings import Settings


def _encodable(text: str, stream: TextIO) -> str:
    return visible(text).encode(stream.encoding, "backslashreplace").decode(stream.encoding)


def say(text: str = "", colour: str | None = None) -> None:
    try:
        typer.secho(_encodable(text, sys.stdout), fg=colour, bold=bool(colour) or None)
    except BrokenPipeError:  # the reader has seen enough, which changes no verdict
        discard(sys.stdout)


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def complain(text: str) -> None:
    try:
        print(f"tilecert: {_encodable(scrubbed(text), sys.stderr)}", file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send what is left for a broken stream nowhere, or Python complains of it on the way out."""
    with open(os.devnull, "wb") as nothing:
        os.dup2(nothing.fileno(), stream.fileno())


def open_closed_streams() -> None:
    """Give /dev/null to each standard stream that is closed, or some pipe would take its place."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
            os.set_inheritable(number, True)
            setattr(sys, name, open(number, "w" if number else "r", closefd=False))  # noqa: SIM115


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function that takes how much of how much is done. It draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task(title, total=None)
    bar.start()
    try:
        yield lambda done, total: bar.update(task, completed=done, total=total)
    finally:
        with contextlib.suppress(OSError):  # the terminal has hung up, and the report is still to write
            bar.stop()


@contextlib.contextmanager
def live_backend(settings: "Settings") -> Iterator["Backend"]:
    """An open backend for a command that writes no report. If it cannot go on, the command exits with 1."""
    from ...adapters.contract import BackendUnavailable
    from ..run.backend import Backend

    try:
        with Backend(settings) as backend:
            backend.open()
            yield backend
    except BackendUnavailable as error:
        complain(str(error))
        raise typer.Exit(1) from None
