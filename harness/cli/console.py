"""What commands print, and how they are interrupted."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

import typer

from ..reports.text import visible

if TYPE_CHECKING:
    from ..run.backend import Backend
    from ..run.settings import Settings


def _encodable(text: str, stream: TextIO) -> str:
    return visible(text).encode(stream.encoding, "backslashreplace").decode(stream.encoding)


def say(text: str = "", colour: str | None = None) -> None:
    typer.secho(_encodable(text, sys.stdout), fg=colour, bold=bool(colour) or None)


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def complain(text: str) -> None:
    print(f"tilecert: {_encodable(text, sys.stderr)}", file=sys.stderr)


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function that takes how much of how much is done. It draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextlib.contextmanager
def on_signals(react: Callable[[int], object]) -> Iterator[None]:
    """Have Ctrl-C and SIGTERM call `react` in place of ending the process."""
    before = {
        number: signal.signal(number, lambda caught, _: react(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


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
