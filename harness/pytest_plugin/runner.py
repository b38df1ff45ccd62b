"""One pytest process's backend, which it may have to share with others."""

import contextlib
import fcntl
import getpass
import hashlib
import itertools
import tempfile
import time
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.registry import suite_of
from ...conformance.store.vectorset import VectorSet
from ..results.findings import Findings
from ..results.report import BackendRecord, Retry
from ..run.backend import Backend
from ..run.messages import RunGroup
from ..run.retries import FAILURES, Retrier, samples
from ..run.vectors import chosen_suites, open_vectors
from .plan import Plan


class ItemResult(msgspec.Struct):
    revision: str
    vector_digest: str
    record: BackendRecord | None = None
    findings: list[Findings] = []
    errors: list[str] = []
    stops: list[str] = []
    retries: list[Retry] = []
    bad_input: str = ""


class Runner:
    def __init__(self, plan: Plan, index: int, peers: int) -> None:
        self.plan, self.backend = plan, Backend(plan.settings)
        self._index, self._peers = index, peers
        self._held: contextlib.ExitStack | None = None
        self._record: BackendRecord | None = None
        self._stopped: BackendUnavailable | InputError | None = None
        self.retries: list[Retry] = []

    @cached_property
    def vectors(self) -> VectorSet:
        """The items depend on the set, and the set on what the open backend declares."""
        try:
            self._record = self._open()
            return open_vectors(self.plan.settings, self.backend)
        except (BackendUnavailable, InputError) as error:
            self._stopped = error
            return self.plan.vectors
        finally:
            # The repository's own tests come first, and may need the device.
            if self._stopped or self.backend.load().workers:
                self.release()

    def run(self, task: RunGroup | None) -> ItemResult:
        manifest = self.vectors.manifest
        result = ItemResult(manifest.revision, manifest.digest, self._record)
        try:
            if task and not self._stopped:
                self._run(task, result)
        except (BackendUnavailable, InputError) as error:
            self._stopped = error
        if self._stopped:
            self.release()
        if isinstance(self._stopped, InputError):
            result.bad_input = str(self._stopped)
        elif self._stopped:
            result.stops.append(str(self._stopped))
        result.errors, self.backend.errors = self.backend.errors, []
        result.stops += self.backend.stops
        self.backend.stops = []
        return result

    def _run(self, task: RunGroup, result: ItemResult) -> None:
        settings = self.plan.settings
        assert self._record is not None
        if suite_of(task.group).name not in chosen_suites(settings, self.vectors, self._record.methods):
            return
        self._open()
        shared = self._peers > (self.backend.load().workers or self._peers)
        result.findings.extend(self.backend.run(task))
        failures = samples(failure for findings in result.findings for failure in findings.failures)
        if failures and len(self.retries) < FAILURES:
            self.backend.close()
            result.retries = Retrier(settings, self.vectors, slot=self._index).retry(failures)
            self.retries += result.retries
        if shared:
            self.release()  # others are waiting for the device

    def _open(self) -> BackendRecord:
        if self._held is None:
            self._held = contextlib.ExitStack()
            if limit := self.backend.load().workers:
                self._index = self._held.enter_context(self._slot(limit))
        return self.backend.open(self._index)

    def release(self) -> None:
        self.backend.close()
        if self._held is not None:
            self._held.close()
        self._held = None

    @contextlib.contextmanager
    def _slot(self, limit: int) -> Iterator[int]:
        """Wait for one of the backend's devices. Workers on this machine share them through locks."""
        settings = self.plan.settings
        key = hashlib.sha256(
            repr((getpass.getuser(), settings.backend, settings.options)).encode()
        ).hexdigest()
        with Path(tempfile.gettempdir(), f"tilecert-{key[:16]}.lock").open("a") as file:
            for slot in itertools.cycle(range(limit)):
                try:
                    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, slot)
                    break
                except (BlockingIOError, PermissionError):
                    time.sleep(0.02)
            yield slot
