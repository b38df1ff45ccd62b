"""The end of every run, however it was driven: its verdict, its diagnosis and its files."""

from collections.abc import Callable

from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ..reports.outputs import Outputs
from .report import Report
from .run_results import RunResults
from .verdict import conclude


def issue_certificate(
    results: RunResults, outputs: Outputs, vectors: Callable[[], VectorSet] | None
) -> Report:
    """`vectors` opens the run's set if there are failures to diagnose; with None, none is diagnosed."""
    report = conclude(results)
    if report.failure_groups and vectors:
        from ..triage.diagnosis import diagnose  # loads the catalogue

        try:
            diagnose(report, results, vectors())
        except InputError as error:
            report.diagnosis_note = f"No diagnosis: {error}"
    outputs.write(report, results)
    return report
