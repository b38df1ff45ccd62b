"""The end of every run, however it was driven: its verdict, its diagnosis and its files."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ..conformance.errors import InputError
from ..conformance.store.vectorset import VectorSet, open_set, shipped_set
from .diagnosis.placing import Placing, place_all
from .reports.clusters import MOST_CLUSTERS
from .reports.outputs import Outputs
from .results.report import Behaviour, Conditions, Report
from .results.run_results import RunResults
from .results.verdict import conclude
from .run.retries import Retrier, samples

_UNDIAGNOSED = "The run was stopped before its diagnosis; `tilecert diagnose REPORT` makes one."


def recorded_vectors(ran: Conditions, moved_to: Path | None) -> VectorSet:
    """Open the set of a run that only its report tells of."""
    folder = moved_to or ran.vector_folder
    try:
        chosen = open_set(folder) if folder else shipped_set(ran.tier, ran.revision, ran.vector_digest)
        if chosen.manifest.digest != ran.vector_digest:
            chosen = chosen.extended(ran.backend.support, ran.backend.methods, ran.suites)
        if chosen.manifest.digest != ran.vector_digest:
            raise InputError("the vectors here are not those that were run")
    except InputError as error:
        raise InputError(f"{error}; give the run's set with --vectors.") from None
    return chosen


def _undiagnosed(results: RunResults) -> Report:
    report = conclude(results)
    results.retried_examples = {}
    place_all(report, results, Placing())
    return report


def _retry_examples(report: Report, results: RunResults, retrier: Retrier | None) -> None:
    """Try the rerun line of each cluster's example, unless that has been done."""
    examples = {cluster.example: number for number, cluster in enumerate(report.clusters[:MOST_CLUSTERS], 1)}
    untried = examples.keys() - {retry.id for retry in results.retries}
    if retrier and untried:
        results.retries += retrier.retry([failure for failure in results.failures() if failure.id in untried])
    report.retries = results.retries
    results.retried_examples = {
        examples[retry.id]: retry for retry in results.retries if retry.id in examples
    }
    for number, retry in results.retried_examples.items():
        report.clusters[number - 1].steady &= retry.behaviour is Behaviour.STEADY


def issue_certificate(
    results: RunResults,
    outputs: Outputs,
    vectors: Callable[[], VectorSet] | None,
    retrier: Retrier | None = None,
    interrupting: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Report:
    """`vectors` opens the run's set if there are failures to diagnose; with None, none is diagnosed.

    The reports are written before that work too, so that not even a kill loses the run.
    """
    report = _undiagnosed(results)
    if report.failure_groups:
        report.diagnosis_note = _UNDIAGNOSED
        outputs.write(report, results, final=False)
        try:
            with interrupting():
                report = _investigated(results, vectors, retrier)
        except KeyboardInterrupt:
            report = _undiagnosed(results)
            report.diagnosis_note = _UNDIAGNOSED
    outputs.write(report, results)
    return report


def _investigated(
    results: RunResults, vectors: Callable[[], VectorSet] | None, retrier: Retrier | None
) -> Report:
    if retrier and not results.retries:
        results.retries = retrier.retry(samples(results.failures()))
    if vectors:
        from .diagnosis.diagnosis import diagnose  # loads the catalogue
        from .experiments.live import reopened

        with reopened(retrier.settings, retrier.cancel) if retrier else nullcontext() as experimenter:
            diagnose(report := conclude(results), results, vectors, experiment=experimenter)
    else:
        report = _undiagnosed(results)
    _retry_examples(report, results, retrier)
    return report
