"""Commands that make and read certificates."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Argument, Exit

from ..options import FLAGS, Options
from .console import complain, progress_bar, say, say_all
from .options import REPORTS, takes
from .signals import Signals

if TYPE_CHECKING:
    from ..reports.outputs import Outputs
    from ..results.report import Report
    from ..results.run_results import RunResults
    from ..run.settings import Settings


def _end(
    report: "Report", results: "RunResults", settings: "Settings", outputs: "Outputs", signal: int | None
) -> NoReturn:
    from ..reports.run_notes import verdict_lines
    from ..reports.terminal import summary_lines
    from ..results.verdict import exit_code, why_nothing_passed

    say_all(summary_lines(report, results.failures(), settings.verbose))
    verdict, *reasons = verdict_lines(report)
    say(verdict, report.verdict.colour)
    say_all(reasons)
    for problem in outputs.problems.values():
        complain(problem)
    if signal and (report.failure_groups or not report.finished):
        json = None if report.finished else outputs.reports.get("json")
        complain(
            f"interrupted; to go on, run the same command with --resume {json}" if json else "interrupted"
        )
        raise Exit(128 + signal)
    if (code := exit_code(report, settings.require_complete)) == 2:
        complain(why_nothing_passed(report))
    raise Exit(2 if outputs.problems else code)


@takes(*FLAGS, checked=False)
def certify(options: Options) -> None:
    """Run the vectors against a backend and give a verdict.

    Exits with 0 if some case passed and none failed, 1 on a failure or a backend error, and 2 on bad input
    or if no case is supported.
    """

    from ...adapters.contract import BackendUnavailable
    from ..certificate import issue_certificate
    from ..reports.json_file import read_report
    from ..reports.outputs import Outputs
    from ..run.retries import Retrier
    from ..run.schedule import run
    from ..run.settings import make_settings

    outputs = Outputs(options)
    outputs.start()
    settings = make_settings(options)
    earlier = read_report(settings.resume) if settings.resume else None
    with Signals() as signals:
        try:
            with progress_bar("Certifying") as progress:
                results, chosen = run(settings, signals.cancel, progress, earlier)
        except BackendUnavailable as error:
            complain(str(error))
            raise Exit(1) from None
        retrier = Retrier(settings, chosen, signals.cancel)
        report = issue_certificate(results, outputs, lambda: chosen, retrier, signals.interrupting)
    _end(report, results, settings, outputs, signals.caught)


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

    outputs = Outputs(settings)
    outputs.start(reports)
    results = merged([(str(path), read_report(path)) for path in reports])
    with Signals() as signals:
        vectors = partial(recorded_vectors, results.conditions, settings.vectors)
        report = issue_certificate(results, outputs, vectors, None, signals.interrupting)
    _end(report, results, settings, outputs, signals.caught)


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


def schema(
    kind: Annotated[str, Argument(help="report, cases, support or known-failures.")] = "report",
) -> None:
    """Print the JSON Schema of a kind of file."""
    from ...conformance.userfile.names import choose
    from ..reports.schemas import SCHEMAS, schema_text

    print(schema_text(choose(kind, SCHEMAS, "kind of file")), end="")
