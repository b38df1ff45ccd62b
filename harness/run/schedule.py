"""A run: groups of cases handed to workers, and their findings added up."""

import queue
import threading
from collections.abc import Callable
from importlib.metadata import version
from itertools import accumulate
from pathlib import Path

import msgspec

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.registry import SUITES
from ...conformance.store.vectorset import VectorSet
from ...conformance.support import Support
from ..results.findings import Findings
from ..results.merge import refuse_mixed
from ..results.report import BackendRecord, Conditions, Filters, Report
from ..results.run_results import RunResults
from ..results.statuses import FILTERED, NOT_RUN
from .backend import Backend, Cancelled
from .case_runner import clean
from .messages import RunGroup
from .selection import Keywords
from .settings import Settings


def unknown_backend(settings: Settings) -> BackendRecord:
    """The record of a backend that never started."""
    return BackendRecord(
        name=clean(settings.backend), options=settings.options, identity="", methods=(), support=Support()
    )


def chosen_suites(settings: Settings, vectors: VectorSet, methods: tuple[str, ...]) -> tuple[str, ...]:
    """Those asked for or, by default, those that the backend implements."""
    held = tuple(vectors.manifest.suites)
    for name in settings.suites:
        if name not in held:
            raise InputError(f"the vectors hold no {name} suite, only {', '.join(held)}")
    return (
        settings.suites or tuple(name for name in held if SUITES[name].methods.intersection(methods)) or held
    )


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
        vector_folder=settings.vectors and clean(str(Path(settings.vectors).absolute())),
        level=settings.level,
        arithmetic=settings.arithmetic,
        backend=record,
        filters=Filters(
            keywords=clean(settings.keywords),
            shard=f"{shard.index}/{shard.count}" if shard.count > 1 else None,
            stop_at_first=settings.stop_at_first,
        ),
        rerun=clean(settings.rerun),
    )
    sizes = {group: its.count for name in suites for group, its in manifest.suites[name].groups.items()}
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
    if earlier.finished:
        results.errors += earlier.errors  # nothing is left to run that could clear them


def remaining(settings: Settings, vectors: VectorSet, results: RunResults) -> list[RunGroup]:
    """The work that the results still lack."""
    offsets = dict(
        zip(
            vectors.groups,
            accumulate((its.count for its in vectors.groups.values()), initial=0),
            strict=False,
        )
    )
    starts = {group: results.letters(group).find(NOT_RUN) for group in results.groups}
    return [
        RunGroup(vectors, group, offsets[group], settings.keywords, start)
        for group, start in starts.items()
        if start >= 0
    ]


def run(
    settings: Settings,
    vectors: VectorSet,
    jobs: int,
    cancel: threading.Event,
    progress: Callable[[int, int], None],
    earlier: Report | None = None,
) -> RunResults:
    """Run until all is done or `cancel` is set, going on from an earlier report if there is one."""
    chosen_suites(settings, vectors, ())
    with Backend(settings, cancel) as first:
        try:
            jobs = min(jobs, first.load().workers or jobs)
            record = first.open(0)
        except (BackendUnavailable, Cancelled) as error:
            if earlier:
                raise BackendUnavailable(
                    str(error) or "interrupted"
                ) from None  # and the earlier report stands
            results = new_results(settings, vectors, unknown_backend(settings))
            results.errors += [str(error)] * isinstance(error, BackendUnavailable)
            return results
        results = new_results(settings, vectors, record)
        if earlier:
            go_on_from(earlier, results)
        tasks = remaining(settings, vectors, results)
        others = [Backend(settings, cancel) for _ in range(1, min(jobs, len(tasks)))]
        _work([first, *others], tasks, results, cancel, progress)
    return results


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
                if msgspec.structs.replace(backend.open(slot), identity=expected.identity) != expected:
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
    done, total = 0, sum(task.vectors.groups[task.group].count - task.start for task in tasks)
    while running:
        match events.get():
            case None:
                running -= 1
            case Findings() as findings:
                results.add(findings)
                done += len(findings.letters)
                progress(done, total)
                if findings.failures and results.conditions.filters.stop_at_first:
                    cancel.set()
            case Cancelled():
                pass
            case BackendUnavailable() as error:
                results.errors.append(str(error))
                cancel.set()
            case error:
                problem = problem or error
                cancel.set()
    if problem:
        raise problem
    results.errors += [error for backend in backends for error in backend.errors]
