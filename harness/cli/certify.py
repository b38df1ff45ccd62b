"""Commands that make and read certificates."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import options as o
from .console import complain, on_signals, progress_bar, say, say_all

if TYPE_CHECKING:
    from ..results.report import Report
    from ..results.run_results import RunResults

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


def certify(
    backend: o.BackendName,
    vectors: o.Vectors = None,
    tier: o.TierName = None,
    revision: o.Revision = None,
    suite: o.Suites = None,
    level: o.LevelName = None,
    arithmetic: o.ArithmeticName = None,
    keywords: o.Keywords = None,
    stop_at_first: Annotated[bool, Option("-x", help="Stop at the first failure.")] = False,
    jobs: o.Jobs = None,
    shard: Annotated[
        str | None, Option("--shard", metavar="I/N", help="Run the Ith of N even shares.")
    ] = None,
    timeout: o.Timeout = None,
    repeat: Annotated[
        int | None, Option(metavar="N", help="Ask each case N times, to find races; all must pass.")
    ] = None,
    shuffle: Annotated[
        int | None, Option(metavar="SEED", help="Ask in a shuffled order, to find stale state.")
    ] = None,
    option: o.BackendOptions = None,
    support: o.SupportFile = None,
    accumulator_bits: o.AccumulatorBits = None,
    flush_subnormals: o.FlushSubnormals = False,
    any_nan: o.AnyNan = False,
    known_failures: Annotated[
        Path | None, Option(metavar="FILE", help="A YAML file of accepted failures.")
    ] = None,
    write_known_failures: Annotated[
        Path | None, Option(metavar="FILE", help="Write this run's failures as known.")
    ] = None,
    require_complete: o.RequireComplete = False,
    resume: Annotated[
        Path | None, Option(metavar="FILE", help="Go on from an unfinished JSON report.")
    ] = None,
    json: o.JsonFile = None,
    junit: o.JunitFile = None,
    html: o.HtmlFile = None,
    verbose: o.Verbose = False,
) -> None:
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
    from ..run.settings import input_files, job_count, make_settings

    outputs = Outputs(json or resume, junit, html, write_known_failures)
    outputs.start(input_files(backend, option or (), support, known_failures), [resume] if resume else [])
    settings = make_settings(
        backend,
        options=option or (),
        vectors=vectors,
        tier=tier,
        revision=revision,
        suites=suite or (),
        level=level,
        arithmetic=arithmetic,
        keywords=keywords,
        shard=shard,
        stop_at_first=stop_at_first,
        timeout=timeout,
        repeat=repeat,
        shuffle=shuffle,
        support=support,
        accumulator_bits=accumulator_bits,
        flush_subnormals=flush_subnormals,
        any_nan=any_nan,
        known_failures=known_failures or outputs.known_so_far,
    )
    earlier = read_report(resume) if resume else None
    cancel, signals = threading.Event(), list[int]()

    def interrupt(number: int) -> None:
        signals.append(number)
        cancel.set()

    with on_signals(interrupt):
        try:
            with progress_bar("Certifying") as progress:
                results, chosen = run(settings, job_count(jobs), cancel, progress, earlier)
        except BackendUnavailable as error:
            complain(str(error))
            raise Exit(1) from None
        if not (signals or results.retries):
            cancel.clear()  # -x has set it
            results.retries = Retrier(settings, chosen, cancel).retry(samples(results.failures()))
        report = issue_certificate(results, outputs, None if signals else lambda: chosen)
    _show(report, results, verbose)
    if signals and not report.finished:
        hint = f"; to go on, run the same command with --resume {outputs.json}" if outputs.json else ""
        complain(f"interrupted{hint}")
        raise Exit(128 + signals[0])
    raise Exit(_exit_code(report, require_complete))


def merge(
    reports: Annotated[list[Path], Argument(metavar="REPORT...", help="The JSON report of each shard.")],
    vectors: Annotated[
        Path | None, Option(metavar="DIR", help="Where the shards' own set lies now, for the diagnosis.")
    ] = None,
    require_complete: o.RequireComplete = False,
    json: o.JsonFile = None,
    junit: o.JunitFile = None,
    html: o.HtmlFile = None,
    verbose: o.Verbose = False,
) -> None:
    """Join the reports of a run's shards into one certificate."""
    from ..certificate import issue_certificate, recorded_vectors
    from ..reports.json_file import read_report
    from ..reports.outputs import Outputs
    from ..results.merge import merge as merged

    outputs = Outputs(json, junit, html)
    outputs.start(reading=reports)
    results = merged([(str(path), read_report(path)) for path in reports])
    report = issue_certificate(results, outputs, lambda: recorded_vectors(results.conditions, vectors))
    _show(report, results, verbose)
    raise Exit(_exit_code(report, require_complete))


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
        [its.usage, its.summary, f"needs {missing}" if (missing := its.lacks()) else "ready"]
        for its in BUNDLED.values()
    ]
    rows += [[name, target, "installed"] for name, target in installed().items()]
    say_all(table([*rows, ["FILE.py:Class, module:Class", "your own adapter", "ready"]]))


def schema() -> None:
    """Print the JSON Schema of reports."""
    from ..reports.json_file import schema_text

    print(schema_text(), end="")
