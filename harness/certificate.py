"""The end of every run, however it was driven: its verdict, its diagnosis and its files."""

from collections.abc import Callable
from pathlib import Path

from ..conformance.errors import InputError
from ..conformance.store.vectorset import VectorSet, open_set, shipped_set
from .diagnosis.placing import Placing, place_all
from .reports.outputs import Outputs
from .results.report import Conditions, Report
from .results.run_results import RunResults
from .results.verdict import conclude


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


def issue_certificate(
    results: RunResults, outputs: Outputs, vectors: Callable[[], VectorSet] | None
) -> Report:
    """`vectors` opens the run's set if there are failures to diagnose; with None, none is diagnosed."""
    report = conclude(results)
    if report.failure_groups and vectors:
        from .diagnosis.diagnosis import diagnose  # loads the catalogue

        diagnose(report, results, vectors)
    elif report.failure_groups:
        place_all(report, results, Placing())
    outputs.write(report, results)
    return report
