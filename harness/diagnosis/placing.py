"""The cluster of every failure, also of those that the budget did not reach."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..results.report import Cluster, Failure, Report
from ..results.run_results import RunResults

_LONGEST = 300


def one_line(message: str) -> str:
    line, *rest = message.rstrip().split("\n")
    if line.endswith(":") and rest:  # it quotes a process, whose last line says most
        line = f"{line} {rest[-1].strip()}"
    return line


def message_of(failure: Failure) -> str:
    if len(line := one_line(failure.message)) > _LONGEST:
        line = f"{line[:_LONGEST]} [...]"
    return line if line.startswith(failure.kind) else f"{failure.kind}: {line}"


def _neighbourhoods(failure: Failure) -> Iterator[tuple[str, str]]:
    """From the narrowest: cases whose IDs start alike are alike."""
    start = failure.id
    while start := start.rpartition("/")[0]:
        yield failure.kind, start


class Placing:
    def __init__(self) -> None:
        self._examined: dict[str, int] = {}
        self._near: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)

    def add(self, failure: Failure, cluster: int) -> None:
        self._examined[failure.id] = cluster
        for key in _neighbourhoods(failure):
            self._near[key][cluster] += 1

    def cluster_of(self, failure: Failure) -> int | None:
        """One that was not examined goes with most of the nearest of its suite and kind that were."""
        if failure.id in self._examined:
            return self._examined[failure.id]
        near = next(filter(None, map(self._near.get, _neighbourhoods(failure))), None)
        return near.most_common(1)[0][0] if near else None


def place_all(report: Report, results: RunResults, placing: Placing) -> None:
    """Count and order the clusters. A kind of failure of which none was examined gets one of its own."""
    clusters = report.clusters
    for failure in results.failures():
        if (place := placing.cluster_of(failure)) is None:
            placing.add(failure, place := len(clusters))
            clusters.append(Cluster(explanation=message_of(failure), example=failure.id, examined=1))
        clusters[place].count += 1
        if (suite := failure.id.partition("/")[0]) not in clusters[place].suites:
            clusters[place].suites.append(suite)
    order = sorted(
        range(len(clusters)), key=lambda place: (clusters[place].permitted, -clusters[place].count)
    )
    numbers: dict[int | None, int] = {place: number for number, place in enumerate(order, 1)}
    report.clusters = [clusters[place] for place in order]
    results.cluster_of = lambda failure: numbers[placing.cluster_of(failure)]
