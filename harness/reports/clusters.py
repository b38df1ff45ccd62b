"""What is said of each cluster of failures, in the terminal, in JUnit and on the page."""

import textwrap
from collections.abc import Iterator

from ..results.report import Cluster, Report
from ..text import plural

MOST_CLUSTERS = 30
_MOST_CASE_FILE_LINES = 20
RUN_SHRUNK = (
    "Save it as small.yaml, run `tilecert generate --cases small.yaml -o small`, "
    "and certify with `--vectors small`."
)


def heading(report: Report) -> str:
    failures = plural(sum(cluster.count for cluster in report.clusters), "failure")
    text = f"{failures} in {plural(len(report.clusters), 'cluster')}"
    unexplained = sum(cluster.count for cluster in report.clusters if not cluster.explained)
    return f"{text}; {unexplained:,} unexplained" if unexplained else text


def details(report: Report, cluster: Cluster) -> list[str]:
    """Give the sentences that follow the cluster's headline."""
    extent = f"{plural(cluster.count, 'case')} in {', '.join(cluster.suites)}"
    said = [f"{extent}, {cluster.clue}." if cluster.shared else f"{extent}."]
    for found in report.diagnoses:
        if (found.name, found.example) == (cluster.bug, cluster.example):
            said.append(
                f"Planted in the simulator, it gives the same bits in {found.reproduced:,} "
                f"of the {cluster.examined:,} examined."
            )
            if found.alternatives:
                said.append(f"So does each of: {', '.join(found.alternatives)}.")
            if cluster.permitted:
                said.append("--level portable permits it.")
    return [*said, cluster.note] if cluster.note else said


def _shows_case_file(cluster: Cluster, verbose: bool) -> bool:
    return bool(cluster.shrunk) and (verbose or cluster.shrunk.count("\n") <= _MOST_CASE_FILE_LINES)


def cluster_lines(report: Report, verbose: bool = False) -> Iterator[str]:
    most = None if verbose else MOST_CLUSTERS
    if not report.clusters:
        return
    yield heading(report)
    for number, cluster in enumerate(report.clusters[:most], 1):
        yield f"{number:>3}. {cluster.headline}"
        yield textwrap.indent(" ".join(details(report, cluster)), " " * 5)
        yield f"     Smallest: {cluster.example}"
        if _shows_case_file(cluster, verbose):
            yield "     Shrunk:\n" + textwrap.indent(cluster.shrunk.rstrip(), " " * 7)
        elif cluster.shrunk:
            yield "     Shrunk to a long case file. Add -v to print it, or see the page or the JSON report."
    if left_out := len(report.clusters[most:]) if most else 0:
        yield f"     and {plural(left_out, 'more cluster')}; -v and the JSON report have them all"
    if any(_shows_case_file(cluster, verbose) for cluster in report.clusters[:most]):
        yield f"A shrunk case runs by itself. {RUN_SHRUNK}"
    if report.diagnosis_note:
        yield report.diagnosis_note
