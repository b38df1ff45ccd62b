"""The command that finds how a backend sums."""

from typing import Annotated

from typer import Exit, Option

from . import options as o
from .console import complain, live_backend, say_all


def probe(
    backend: o.BackendName,
    types: Annotated[
        list[str] | None,
        Option(
            "--type", metavar="TYPE", help="An input type; may be repeated. By default, all that can tell."
        ),
    ] = None,
    shape: Annotated[
        str | None, Option("--shape", metavar="MxNxK", help="The shape to probe at; 16x16x128 by default.")
    ] = None,
    timeout: o.Timeout = None,
    option: o.BackendOptions = None,
    json: o.JsonFile = None,
) -> None:
    """Find from its outputs how a backend sums, and the options under which to certify it.

    Exits with 1 if the backend breaks, or fails a trial product even under those options.
    """
    import msgspec

    from ...adapters.contract import BackendError
    from ..probe.bench import Subject
    from ..probe.findings import lines
    from ..probe.survey import parse_shape, parse_types, survey
    from ..reports.outputs import refuse_unwritable, replacing
    from ..run.settings import make_settings

    settings = make_settings(backend, options=option or (), timeout=timeout)
    chosen, size = parse_types(types or ()), parse_shape(shape)
    if json:
        refuse_unwritable(json)
    with live_backend(settings) as live:
        record = live.open()
        subject = Subject(live, frozenset(record.methods), record.support)
        try:
            report = survey(subject, record.identity, chosen, size, settings.flags)
        except BackendError as error:
            complain(f"the backend broke: {error}")
            raise Exit(1) from None
    if json:
        with replacing(json) as file:
            file.write(msgspec.json.format(msgspec.json.encode(report)) + b"\n")
    say_all(lines(report))
    raise Exit(not report.advice.confirmed)
