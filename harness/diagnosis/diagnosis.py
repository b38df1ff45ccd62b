"""From a run's failures to a list of bugs. It needs only the run's record and its vectors."""

from collections.abc import Callable, Sequence

from ...adapters.catalogue import CATALOGUE, Bug
from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.outcome import OTHER_ARITHMETIC
from ..results.report import Behaviour, Diagnosis, Report
from ..results.run_results import RunResults
from ..text import plural
from . import review
from .analysis import Analysis
from .budget import SECOND, Budget
from .evidence import Evidence, RunEvidence, piles
from .placing import Placing, place_all
from .simulation import Asking

_LOADING = 7
"""The work of loading cases at an effort of 1, in units of SECOND."""
_LACKING = (
    "The report keeps none of the wrong elements, as those of format 1 do not, so only catalogued bugs can "
    "be found in it. Run the backend again to learn where the other failures lie and what they hold."
)


def _unsteady_kinds(report: Report, results: RunResults) -> dict[str, Behaviour]:
    """Give the kinds of failure of which none stayed the same when it was run again."""
    groups = dict.fromkeys(results.group_of(its.id) for its in report.retries)
    kinds = {its.id: its.kind for its in results.failures(groups)}
    retried = piles((its for its in report.retries if its.id in kinds), lambda its: kinds[its.id])
    return {
        kinds[pile[0].id]: pile[0].behaviour
        for pile in retried
        if all(its.behaviour is not Behaviour.STEADY for its in pile)
    }


def _note(report: Report, evidence: Evidence, cut_short: bool) -> str:
    notes = []
    if placed := sum(its.count - its.examined for its in report.clusters):
        notes.append(
            f"{plural(placed, 'failure')} went unexamined, each to the cluster of the cases most like it."
        )
    if placed or cut_short:
        notes.append("`tilecert diagnose REPORT` goes further from a --json report.")
    if any(its.kind == OTHER_ARITHMETIC for its in report.failure_groups):
        notes.append("`tilecert probe` finds how the backend sums, and the options that suit it.")
    # Every failure has had its method since reports first kept wrong elements.
    if evidence.failures and not any(
        its.failure.method or not its.failure.output for its in evidence.failures
    ):
        notes.append(_LACKING)
    return " ".join(notes)


def _analyse(
    report: Report, results: RunResults, evidence: Evidence, effort: float, catalogue: Sequence[Bug]
) -> None:
    asking = Asking(
        report.backend, report.level, report.arithmetic, report.not_exercised, bool(report.fallbacks)
    )
    suspects = [bug for bug in catalogue if report.revision in bug.revisions]
    unsteady = _unsteady_kinds(report, results)
    analysis, placing, named = Analysis(asking, evidence, suspects, effort, unsteady), Placing(), {}
    search, found = analysis.search, list(analysis.clusters())
    for number, (cluster, members, bug) in enumerate(found):
        for seen in members:
            placing.add(seen.failure, number)
        if bug:
            named[bug.name] = Diagnosis(
                name=bug.name,
                summary=bug.summary,
                reproduced=len(search.exact.intersection(members)),
                sampled=len(search.causes) + len(search.unmatched),
                example=cluster.example,
                shared=cluster.shared,
                alternatives=review.alternatives(search, bug),
            )
    by_kind = piles(evidence.failures, lambda its: (its.suite.name, its.failure.kind))
    shared = {
        (pile[0].suite.name, pile[0].failure.kind): analysis.traits.shared(pile)
        for pile in by_kind
        if pile[0].failure.kind not in unsteady
    }
    for group in report.failure_groups:
        group.shared = shared.get((group.suite, group.kind), "")
    report.clusters = [its.cluster for its in found]
    place_all(report, results, placing)
    report.diagnoses = [named[its.bug] for its in report.clusters if its.bug]
    report.diagnosis_note = _note(report, evidence, search.cut_short)


def diagnose(
    report: Report,
    results: RunResults,
    vectors: Callable[[], VectorSet],
    effort: float = 1,
    catalogue: Sequence[Bug] = CATALOGUE,
) -> None:
    """Fill in the report's clusters, its diagnoses and its note, and give each failure its cluster."""
    try:
        evidence = RunEvidence(results, vectors(), Budget(int(_LOADING * max(effort, 1) * SECOND)))
        _analyse(report, results, evidence, effort, catalogue)
    except InputError as error:
        place_all(report, results, Placing())
        report.diagnosis_note = f"No diagnosis: {error}"
