"""The run's backend, opened once more for experiments."""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import replace

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.suite.outcome import Outcome
from ...conformance.suite.record import Case
from ..diagnosis.budget import OutOfWork
from ..run.backend import Backend, Cancelled
from ..run.settings import Settings
from .experimenter import Experimenter

_CASE_SECONDS, _TOTAL_SECONDS = 4.0, 12.0
"""The budget counts tilecert's own work. These bound the wait for a backend that is slow, or hangs."""


@contextlib.contextmanager
def reopened(settings: Settings, cancel: threading.Event | None) -> Iterator[Experimenter]:
    """It starts at the first case. No other backend of the run may be open, as there may be one device."""
    seconds = min(settings.time_limit(0), _CASE_SECONDS)
    backend, left = Backend(replace(settings, stop_at_first=False, known={}, timeout=seconds), cancel), None

    def ask(case: Case) -> Outcome:
        nonlocal left
        # The run has failed already, and nothing that goes wrong here may cost its report.
        with contextlib.suppress(BackendUnavailable, Cancelled, InputError):
            if left is None and not backend.load().export:
                backend.open()
                left = _TOTAL_SECONDS
            if left and left > 0:
                start, outcome = time.monotonic(), backend.judge(case)
                left -= time.monotonic() - start
                return outcome
        left = 0.0
        raise OutOfWork

    with backend:
        yield Experimenter(ask)
