"""Runs a launch under each schedule, and requires them to agree."""

import time

from ...conformance.tensix.gemm.messages import Spills, TensixGemmResult
from ..build import compiler
from ..contract import BackendError, BackendUnavailable
from .launch import Launch
from .process import FLAGS, SOURCES, Ending, Finished, HostFinding, MachineProcess, Schedule

PATIENCE_MS = 2000
"""CPU time in which a kernel must move a page."""
BRIEF_PATIENCE_MS = 15
"""The same, at a place where the kernel has already been seen to use up all of PATIENCE_MS."""

_FOR_ALL = (Schedule(), Schedule(backwards=True, eager=True))
# In the first of these, a sender acts the moment that it hears from its receivers.
_FOR_SIGNALS = (
    Schedule(eager=True),
    Schedule(backwards=True),
    Schedule(seed=1),
    Schedule(eager=True, seed=2),
)


class Host:
    def __init__(self) -> None:
        self._process = MachineProcess()
        self._known_loops: set[str] = set()

    def close(self) -> None:
        self._process.close()

    @staticmethod
    def identity() -> str:
        return f"Tensix host (digest {compiler.source_digest(SOURCES, FLAGS)})"

    def load(self, launch: Launch, timeout: float) -> None:
        """Raise BackendUnavailable unless every kernel loads."""
        try:
            ran = self._process.run(
                launch, Schedule(), PATIENCE_MS, time.monotonic() + timeout, load_only=True
            )
        except BackendError as error:
            raise BackendUnavailable(str(error)) from None
        if isinstance(ran, HostFinding):
            raise BackendUnavailable(ran.message)

    def run(self, launch: Launch, timeout: float) -> Finished | HostFinding:
        """Give the first finding under any schedule, or else what they all gave."""
        deadline = time.monotonic() + timeout
        first = self._run_once(launch, _FOR_ALL[0], deadline)
        if isinstance(first, HostFinding):
            return first
        for schedule in (*_FOR_ALL[1:], *_FOR_SIGNALS) if first.signalled else _FOR_ALL[1:]:
            other = self._run_once(launch, schedule, deadline)
            if isinstance(other, HostFinding):
                return other
            if other.c != first.c or other.stream != first.stream:
                return _race(first, other)
        return first

    def run_gemm(self, launch: Launch, timeout: float, spills: Spills | None = None) -> TensixGemmResult:
        ran = self.run(launch, timeout)
        if isinstance(ran, HostFinding):
            return TensixGemmResult(violation=f"{ran.kind}: {ran.message.removeprefix(f'{ran.kind}: ')}")
        return TensixGemmResult(c=ran.c, spills=spills, warnings=ran.warnings, traffic=ran.traffic)

    def _run_once(self, launch: Launch, schedule: Schedule, deadline: float) -> Finished | HostFinding:
        stalls = []
        for patience in (BRIEF_PATIENCE_MS, PATIENCE_MS) if self._known_loops else (PATIENCE_MS,):
            ran = self._process.run(launch, schedule, patience, deadline)
            if isinstance(ran, HostFinding) and ran.ending is Ending.UNLOADABLE:
                raise BackendError(ran.message)
            if (
                isinstance(ran, Finished)
                or ran.ending is not Ending.STALLED
                or ran.message in self._known_loops
            ):
                return ran
            stalls.append(ran.message)
        self._known_loops.update(stalls)
        return ran


def _race(one: Finished, other: Finished) -> HostFinding:
    pairs = enumerate(zip(one.stream, other.stream, strict=False))
    what = next((f"pair {number}" for number, (first, second) in pairs if first != second), "C")
    return HostFinding(
        Ending.VIOLATION,
        "race",
        f"race: {what} depends on timing. Either two transfers in flight have one destination, "
        "or a pointer is used on a page that the kernel has not reserved or waited for",
    )
