"""A run: groups of cases handed to workers, and their findings added up."""

import queue
import random
import threading
from collections.abc import Callable
from importlib.metadata import version
from itertools import accumulate

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.support import Support
from ..results.findings import Findings
from ..results.merge import refuse_mixed
from ..results.report import BackendRecord, Conditions, Filters, Report
from ..results.run_results import RunResults
from ..results.selection import Keywords
from ..results.statuses import FILTERED, NOT_RUN
from ..text import encodable
from .backend import Backend, Cancelled
from .messages import RunGroup
from .settings import Settings
from .vectors import chosen_suites, named_vectors, open_vectors


def unknown_backend(settings: Settings) -> BackendRecord:
    """The record of a backend that never started."""
    name, options = settings.recorded
    return BackendRecord(name=name, options=options, identity="", methods=(), support=Support())


def new_results(settings: Settings, vectors: VectorSet, record: BackendRecord) -> RunResults:
    manifest, shard = vectors.manifest, settings.shard
    suites = chosen_suites(settings, vectors, record.methods)
    conditions = Conditions(
        tool_version=version("tilecert"),
        revisions={name: manifest.suites[name].revision for name in suites},
        revision=manifest.revision,
        release=min(manifest.suites[name].release for name in suites),
        suites=suites,
        tier=manifest.tier,
        seed=manifest.seed,
        vector_digest=manifest.digest,
        vector_folder=encodable(str(settings.vectors.absolute())) if settings.vectors else None,
        level=settings.level,
        arithmetic=settings.arithmetic,
        backend=record,
        filters=Filters(
            keywords=encodable(settings.keywords),
            shard=f"{shard.index}/{shard.count}" if shard.count > 1 else None,
            stop_at_first=settings.stop_at_first,
        ),
        repeat=settings.repeat,
        shuffle=settings.shuffle,
        rerun=settings.rerun,
    )
    sizes = {group: stored.count for name in suites for group, stored in manifest.suites[name].groups.items()}
    results = RunResults(conditions, sizes, settings.known)
    results.generated &= all(map(vectors.has_all_groups, suites))
    keywords = Keywords(settings.keywords)
    for group, size in sizes.items():
        if not keywords.may_select(group):
            results.mark(group, 0, FILTERED * size)
    return results


def go_on_from(earlier: Report, results: RunResults) -> None:
    if not earlier.backend.methods:
        return  # its backend never started, so it holds nothing
    try:
        refuse_mixed(earlier, results.conditions, same_shard=True)
        if {entry.id for entry in earlier.known_failures} != results.known.keys():
            raise InputError("the runs have different known failures")
    except InputError as error:
        raise InputError(f"cannot resume: {error}") from None
    results.absorb(earlier)
    # Going on makes up for whatever left cases unrun, but for no other error.
    results.errors += [error for error in earlier.errors if error not in earlier.stops]


def offsets(vectors: VectorSet) -> dict[str, int]:
    """Give the position of each group's first case among all cases. Shards go by it."""
    starts = accumulate((group.count for group in vectors.groups.values()), initial=0)
    return dict(zip(vectors.groups, starts, strict=False))


def remaining(settings: Settings, vectors: VectorSet, results: RunResults) -> list[RunGroup]:
    """The work that the results still lack."""
    starts = offsets(vectors)
    groups = results.groups
    if settings.shuffle is not None:
        groups.sort(key=lambda group: random.Random(f"{settings.shuffle} {group}").random())
    return [
        RunGroup(vectors, group, starts[group], settings.keywords, marks)
        for group in groups
        if NOT_RUN in (marks := results.marks(group))
    ]


def run(
    settings: Settings,
    cancel: threading.Event,
    progress: Callable[[int, int], None],
    earlier: Report | None = None,
) -> tuple[RunResults, VectorSet]:
    """Run until all is done or `cancel` is set, going on from an earlier report if there is one."""
    vectors = named_vectors(settings)
    with Backend(settings, cancel) as first:
        try:
            jobs = min(settings.jobs, first.load().workers or settings.jobs)
            record = first.open(0)
        except (BackendUnavailable, Cancelled) as error:
            if earlier:
                raise BackendUnavailable(
                    str(error) or "interrupted"
                ) from None  # and the earlier report stands
            results = new_results(settings, vectors, unknown_backend(settings))
            if isinstance(error, BackendUnavailable):
                results.stops.append(str(error))
            return results, vectors
        vectors = open_vectors(settings, first)
        results = new_results(settings, vectors, record)
        if earlier:
            go_on_from(earlier, results)
        tasks = remaining(settings, vectors, results)
        others = [Backend(settings, cancel) for _ in range(1, min(jobs, len(tasks)))]
        _work([first, *others], tasks, results, cancel, progress)
    return results, vectors


def _work(
    backends: list[Backend],
    tasks: list[RunGroup],
    results: RunResults,
    cancel: threading.Event,
    progress: Callable[[int, int], None],
) -> None:
    waiting = iter(tasks)
    events: queue.Queue[Findings | Exception | None] = queue.Queue(maxsize=16)
    expected = results.conditions.backend

    def serve(slot: int, backend: Backend) -> None:
        try:
            with backend:
                if not backend.open(slot).declares_as(expected):
                    raise BackendUnavailable(f"worker {slot} declares other methods or support than worker 0")
                for task in waiting:
                    for findings in backend.run(task):
                        events.put(findings)
        except Exception as error:
            events.put(error)
        finally:
            events.put(None)

    for slot, backend in enumerate(backends):
        threading.Thread(target=serve, args=(slot, backend), daemon=True).start()
    running, problem = len(backends), None
    done, total = 0, sum(task.marks.count(NOT_RUN) for task in tasks)
    while running:
        match events.get():
            case None:
                running -= 1
            case Findings() as findings:
                results.add(findings)
                done += len(findings.marks)
                progress(done, total)
                if findings.failures and results.conditions.filters.stop_at_first:
                    cancel.set()
            case Cancelled():
                pass
            case BackendUnavailable() as error:
                results.stops.append(str(error))
                cancel.set()
            case error:
                problem = problem or error
                cancel.set()
    if problem:
        raise problem
    results.errors += [error for backend in backends for error in backend.errors]
    results.stops += sorted(stop for backend in backends for stop in backend.stops)
