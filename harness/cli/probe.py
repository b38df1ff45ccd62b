"""The command that finds how a backend sums."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from ...conformance.errors import InputError
from .console import complain, live_backend, say_all
from .options import BACKEND, takes

if TYPE_CHECKING:
    from ..run.settings import Settings


@takes(*BACKEND, "revision", "json")
def probe(
    settings: "Settings",
    types: Annotated[
        list[str] | None,
        Option(
            "--type", metavar="TYPE", help="An input type; may be repeated. By default, all that can tell."
        ),
    ] = None,
    shape: Annotated[
        str | None, Option("--shape", metavar="MxNxK", help="The shape to probe at; 16x16x128 by default.")
    ] = None,
    write_support: Annotated[
        Path | None, Option(metavar="FILE", help="Write a support file from what the backend accepts.")
    ] = None,
) -> None:
    """Find what a backend accepts and how it sums, and the options under which to certify it.

    Exits with 1 if the backend breaks, or fails a trial product even under those options.
    """
    import msgspec

    from ...adapters.contract import BackendError
    from ..probe.findings import lines, support_text
    from ..probe.scope import find_scope
    from ..probe.survey import parse_shape, parse_types, survey
    from ..probe.target import Target
    from ..reports.outputs import check_outputs, replacing
    from ..run.vectors import edition_for

    chosen, size, json = parse_types(types or ()), parse_shape(shape), settings.json
    if write_support and write_support.is_file():
        raise InputError(f"{write_support} exists; remove it, or name another file")
    check_outputs([json, write_support], settings.input_files())
    with live_backend(settings) as live:
        record = live.open()
        target = Target.of(live, record, edition_for(settings, live).revision)
        try:
            report = survey(
                target,
                record.identity,
                chosen,
                size,
                settings.flags,
                str(write_support or "support.yaml"),
                find_scope(target),
            )
        except BackendError as error:
            complain(f"the backend broke: {error}")
            raise Exit(1) from None
    if json:
        with replacing(json) as file:
            file.write(msgspec.json.format(msgspec.json.encode(report)) + b"\n")
    if write_support:
        with replacing(write_support) as file:
            file.write(support_text(report.advice.support).encode())
    say_all(lines(report, written=bool(write_support)))
    raise Exit(not report.advice.confirmed)
