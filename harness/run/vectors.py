"""Which vectors a backend is to be asked: their revision may depend on the backend."""

from collections.abc import Iterable

from ...adapters.offline.index import with_declared
from ...conformance.errors import InputError
from ...conformance.registry import SUITES
from ...conformance.store.vectorset import VectorSet, open_set, shipped_set
from ...conformance.suite.edition import DEFAULT_REVISION, Edition
from ...conformance.suite.record import Tier
from ..results.report import BackendRecord
from .backend import Backend
from .settings import Settings


def named_vectors(settings: Settings) -> VectorSet:
    """Open the set that the arguments alone give, and check that it has their suites."""
    vectors = open_set(settings.vectors, settings.tier, settings.revision)
    chosen_suites(settings, vectors, ())
    return vectors


def chosen_suites(settings: Settings, vectors: VectorSet, methods: tuple[str, ...]) -> tuple[str, ...]:
    """Those asked for or, by default, those that the backend implements."""
    held = tuple(vectors.manifest.suites)
    for name in settings.suites:
        # Until the backend is open, a suite that only its declaration fills may yet come.
        if name not in held and (methods or SUITES[name].generator.groups(Tier.CORE)):
            if not SUITES[name].generator.groups(Tier.CORE) and not SUITES[name].methods.intersection(
                methods
            ):
                raise InputError(
                    f"the {name} suite is built for a backend's contracts, and this one has none"
                )
            raise InputError(f"the vectors hold no {name} suite, only {', '.join(held)}")
    return tuple(name for name in _wanted(settings, methods) if name in held) or held


def _wanted(settings: Settings, methods: tuple[str, ...]) -> Iterable[str]:
    return settings.suites or [name for name, suite in SUITES.items() if suite.methods.intersection(methods)]


def with_added(settings: Settings, vectors: VectorSet, record: BackendRecord) -> VectorSet:
    """Give the set with the cases that the backend's declaration adds."""
    return vectors.extended(record.support, record.methods, _wanted(settings, record.methods))


def _depends_on_revision(suites: Iterable[str], record: BackendRecord) -> bool:
    return any(
        kind.by_revision and kind.name in record.methods
        for name in suites
        for kind in SUITES[name].judge.asks
    )


def _revision(settings: Settings, record: BackendRecord) -> str:
    declared = record.support.revisions or (DEFAULT_REVISION,)
    return settings.revision or (DEFAULT_REVISION if DEFAULT_REVISION in declared else declared[0])


def _refuse_undeclared(revision: str, suites: Iterable[str], record: BackendRecord) -> None:
    declared = record.support.revisions or (DEFAULT_REVISION,)
    if revision not in declared and _depends_on_revision(suites, record):
        raise InputError(
            f"the vectors are of revision {revision}, but the backend declares only {', '.join(declared)}; "
            f"if it implements {revision}, add that to `revisions` in its Support or in a --support file"
        )


def open_vectors(settings: Settings, backend: Backend) -> VectorSet:
    """Open the backend, and the set that it is to be asked. Raise InputError if they do not go together."""
    record, index = backend.open(), backend.load().export
    export = index.header if index else None
    revision = settings.revision if settings.vectors else _revision(settings, record)
    vectors = open_set(settings.vectors, settings.tier, revision)
    if index and export and not settings.vectors:
        vectors = shipped_set(vectors.manifest.tier, vectors.manifest.revision, export.digest, index.case_ids)
    manifest = vectors.manifest
    # The cases that two seeds share would pass, and the rest would only count as unsupported.
    if export and (export.tier, export.seed) != (manifest.tier, manifest.seed):
        raise InputError(
            f"these results are for other vectors ({export.tier}, seed {export.seed}) than this run's "
            f"({manifest.tier}, seed {manifest.seed}); give the --vectors or --tier that the export had"
        )
    if not index:
        vectors = with_added(settings, vectors, record)
    elif index.declared:
        vectors = with_declared(vectors, index.declared)
    _refuse_undeclared(manifest.revision, chosen_suites(settings, vectors, record.methods), record)
    return vectors


def edition_for(settings: Settings, backend: Backend) -> Edition:
    """Give the edition under which fresh cases are made for this backend."""
    record = backend.open()
    revision = _revision(settings, record)
    _refuse_undeclared(revision, settings.suites or SUITES, record)
    return Edition(revision=revision, support=record.support)
