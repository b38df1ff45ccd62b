"""Commands that make and read certificates."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from ..options import FLAGS, Options
from .console import complain, on_signals, progress_bar, say, say_all
from .options import REPORTS, takes

if TYPE_CHECKING:
    from ..results.report import Report
    from ..results.run_results import RunResults
    from ..run.settings import Settings

_COLOURS = {"certified": "green", "partial": "yellow", "failed": "red"}


def _show(report: "Report", results: "RunResults", verbose: bool) -> None:
    from ..reports.run_notes import verdict_line
    from ..reports.terminal import summary_lines

    say_all(summary_lines(report, results.failures(), verbose))
    say(verdict_line(report), _COLOURS[report.verdict])


def _exit_code(report: "Report", require_complete: bool) -> int:
    from ..results.verdict import exit_code, why_nothing_passed

    code = exit_code(report, require_complete)
    if code == 2:
        complain(why_nothing_passed(report))
    return code


@takes(*FLAGS, checked=False)
def certify(options: Options) -> None:
    """Run the vectors against a backend and give a verdict.

    Exits with 0 if some case passed and none failed, 1 on a failure or a backend error, and 2 on bad input
    or if no case is supported.
    """
    import threading

    from ...adapters.contract import BackendUnavailable
    from ..certificate import issue_certificate
    from ..reports.json_file import read_report
    from ..reports.outputs import Outputs
    from ..run.retries import Retrier, samples
    from ..run.schedule import run
    from ..run.settings import make_settings

    outputs = Outputs.of(options)
    outputs.start(options.input_files(), [options.resume] if options.resume else [])
    settings = make_settings(options)
    earlier = read_report(settings.resume) if settings.resume else None
    cancel, signals = threading.Event(), list[int]()

    def interrupt(number: int) -> None:
        signals.append(number)
        cancel.set()

    with on_signals(interrupt):
        try:
            with progress_bar("Certifying") as progress:
                results, chosen = run(settings, cancel, progress, earlier)
        except BackendUnavailable as error:
            complain(str(error))
            raise Exit(1) from None
        if not (signals or results.retries):
            cancel.clear()  # -x has set it
            results.retries = Retrier(settings, chosen, cancel).retry(samples(results.failures()))
        report = issue_certificate(results, outputs, None if signals else lambda: chosen)
    _show(report, results, settings.verbose)
    if signals and not report.finished:
        hint = f"; to go on, run the same command with --resume {outputs.json}" if outputs.json else ""
        complain(f"interrupted{hint}")
        raise Exit(128 + signals[0])
    raise Exit(_exit_code(report, settings.require_complete))


@takes("vectors", "require_complete", *REPORTS)
def merge(
    settings: "Settings",
    reports: Annotated[list[Path], Argument(metavar="REPORT...", help="The JSON report of each shard.")],
) -> None:
    """Join the reports of a run's shards into one certificate. --vectors says where their set lies now."""
    from ..certificate import issue_certificate, recorded_vectors
    from ..reports.json_file import read_report
    from ..reports.outputs import Outputs
    from ..results.merge import merge as merged

    outputs = Outputs.of(settings)
    outputs.start(reading=reports)
    results = merged([(str(path), read_report(path)) for path in reports])
    report = issue_certificate(
        results, outputs, lambda: recorded_vectors(results.conditions, settings.vectors)
    )
    _show(report, results, settings.verbose)
    raise Exit(_exit_code(report, settings.require_complete))


def compare(
    old: Annotated[Path, Argument(help="The earlier JSON report.")],
    new: Annotated[Path, Argument(help="The later one.")],
) -> None:
    """Say what changed between two reports.

    Exits with 1 if a case newly fails or no longer runs, or the verdict has become `failed`.
    """
    from ..reports.json_file import read_report
    from ..results.compare import changes

    found = list(changes(read_report(old), read_report(new)))
    say_all([change.text for change in found] or ["no difference"])
    raise Exit(any(change.regression for change in found))


def backends() -> None:
    """List the backends, and what is missing where one cannot run."""
    from ...adapters.loading import BUNDLED, installed
    from ..reports.terminal import table

    rows = [["BACKEND", "Runs", "Here"]]
    rows += [
        [kind.usage, kind.summary, f"needs {missing}" if (missing := kind.lacks()) else "ready"]
        for kind in BUNDLED.values()
    ]
    rows += [[name, target, "installed"] for name, target in installed().items()]
    say_all(table([*rows, ["FILE.py:Class, module:Class", "your own adapter", "ready"]]))


def schema() -> None:
    """Print the JSON Schema of reports."""
    from ..reports.json_file import schema_text

    print(schema_text(), end="")
