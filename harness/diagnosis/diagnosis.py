"""From a run's failures to a list of bugs. It needs only the run's record and its vectors."""

from collections.abc import Callable, Sequence

from ...adapters.catalogue import CATALOGUE, Bug
from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.outcome import OTHER_ARITHMETIC
from ..results.report import Behaviour, Diagnosis, Report
from ..results.run_results import RunResults
from ..text import plural
from .analysis import Analysis, Found, Try
from .budget import SECOND, Budget
from .evidence import Asking, RunEvidence, grouped
from .placing import Placing, place_all
from .traits import only_with

_LOADING = 6
"""The work of loading cases at an effort of 1, in units of SECOND."""
_LACKING = (
    "The report keeps none of the wrong elements, as those of format 1 do not, so only catalogued bugs can "
    "be found in it. Run the backend again to learn where the other failures lie and what they hold."
)


def _unsteady_kinds(report: Report, results: RunResults) -> dict[str, Behaviour]:
    """Give the kinds of failure of which none stayed the same when it was run again."""
    groups = dict.fromkeys(results.group_of(retry.id) for retry in report.retries)
    kinds = {failure.id: failure.kind for failure in results.failures(groups)}
    retried = grouped((retry for retry in report.retries if retry.id in kinds), lambda retry: kinds[retry.id])
    return {
        kinds[retries[0].id]: retries[0].behaviour
        for retries in retried
        if all(retry.behaviour is not Behaviour.STEADY for retry in retries)
    }


def _note(report: Report, analysis: Analysis) -> str:
    notes, failures = [], [seen.failure for seen in analysis.search.evidence.failures]
    if placed := sum(cluster.count - cluster.examined for cluster in report.clusters):
        notes.append(
            f"{plural(placed, 'failure')} went unexamined, each to the cluster of the cases most like it."
        )
    if placed or analysis.search.cut_short:
        notes.append("`tilecert diagnose REPORT` goes further from a --json report.")
    if any(group.kind == OTHER_ARITHMETIC for group in report.failure_groups):
        notes.append("`tilecert probe` finds how the backend sums, and the options that suit it.")
    # Every failure has had its method since reports first kept wrong elements.
    if failures and not any(failure.method or not failure.output for failure in failures):
        notes.append(_LACKING)
    return " ".join(notes)


def _fill_in(report: Report, results: RunResults, analysis: Analysis, found: list[Found]) -> None:
    search, placing, named = analysis.search, Placing(), {}
    for number, (cluster, members, suspect, _) in enumerate(found):
        for seen in members:
            placing.add(seen.failure, number)
        if suspect:
            named[cluster.example] = Diagnosis(
                name=suspect.bug.name,
                summary=cluster.explanation,
                reproduced=len(search.exact.intersection(members)),
                sampled=len(search.causes) + len(search.unmatched),
                example=cluster.example,
                shared=cluster.shared,
                alternatives=tuple(rival.bug.name for rival in analysis.alternatives[suspect]),
            )
    steady = (seen for each in found if each.cluster.steady for seen in each.members)
    kinds = {
        (alike[0].suite.name, alike[0].failure.kind): alike
        for alike in grouped(steady, lambda seen: (seen.suite, seen.failure.kind))
    }
    for group in report.failure_groups:
        alike = kinds.get((group.suite, group.kind), [])
        group.shared = only_with(analysis.traits.of(alike)) if len(alike) == group.count else ""
    report.clusters = [each.cluster for each in found]
    place_all(report, results, placing)
    report.diagnoses = [named[cluster.example] for cluster in report.clusters if cluster.bug]
    report.experiments = sorted(analysis.experiments.values(), key=lambda each: each.origin)
    report.diagnosis_note = _note(report, analysis)


def diagnose(
    report: Report,
    results: RunResults,
    vectors: Callable[[], VectorSet],
    effort: float = 1,
    experiment: Try | None = None,
    catalogue: Sequence[Bug] = CATALOGUE,
) -> list[Found]:
    """Fill in the report's clusters, diagnoses, experiments and note, and give each failure its cluster."""
    asking = Asking(
        report.backend,
        report.level,
        report.arithmetic,
        report.revision,
        report.not_exercised,
        bool(report.fallbacks),
    )
    try:
        evidence = RunEvidence(results, vectors(), asking, Budget(int(_LOADING * max(effort, 1) * SECOND)))
        unsteady = _unsteady_kinds(report, results)
        analysis = Analysis(asking, evidence, effort, catalogue, unsteady, experiment, results.experiments)
        found = analysis.clusters()
        _fill_in(report, results, analysis, found)
    except InputError as error:
        place_all(report, results, Placing())
        report.diagnosis_note = f"No diagnosis: {error}"
        return []
    return found
