"""The machine as a child process. machine/reply.h and machine/run.c describe its replies."""

import struct
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from ...conformance.tensix.gemm.messages import GemmTraffic
from ...conformance.tensix.spec.messages import Traffic
from ..build import compiler
from ..child import Child
from ..supervision import Crash, Hang
from .launch import Launch, words

SOURCES = [Path(__file__).with_name("machine") / "all.c"]
# A position-independent program leaves the lowest addresses free for L1.
_TO_HOST_KERNELS = ("-fPIE", "-pie", "-fvisibility=hidden", "-rdynamic", "-ldl")
FLAGS = ("-std=c11", "-O2", "-Wall", "-Wextra", "-Werror", *_TO_HOST_KERNELS)
_HEADER = struct.Struct("=3Q")
_PRINTED_LINES = 5


class Ending(IntEnum):
    FINISHED = 0
    VIOLATION = 1
    STALLED = 2
    UNLOADABLE = 3


class Schedule(NamedTuple):
    backwards: bool = False
    """Consumers go before producers, the last core before the first, and reads land first to last."""
    eager: bool = False
    """Transfers between cores land at once, and not as late as they may."""
    seed: int = 0
    """If not 0, turns and landings are drawn from it."""


class HostFinding(NamedTuple):
    ending: Ending
    kind: str
    message: str


@dataclass(frozen=True)
class Finished:
    c: bytes
    stream: Sequence[tuple[bytes, bytes]]
    """Under the reader's contract, the pairs of pages that were pushed."""
    reader_traffic: Traffic
    traffic: GemmTraffic
    warnings: Sequence[str]
    signalled: bool
    """A transfer went to a core, or to a semaphore."""


class MachineProcess:
    def __init__(self) -> None:
        self._program = compiler.build(SOURCES, FLAGS)
        self._child: Child | None = None

    def close(self) -> None:
        if self._child:
            self._child.kill()
        self._child = None

    def run(
        self,
        launch: Launch,
        schedule: Schedule,
        patience_ms: int,
        deadline: float,
        *,
        load_only: bool = False,
    ) -> Finished | HostFinding:
        """Run the kernels once. One that moves no page for `patience_ms` of CPU time has stalled."""
        first = words([*schedule, patience_ms, load_only])
        child = self._child = self._child or Child([str(self._program)])
        try:
            child.send(struct.pack("=Q", len(first) + len(launch.encoded)) + first)
            child.send(launch.encoded)
            ending, parts = _receive(child, deadline)
        except BaseException:
            # What is left of this exchange must not be taken for the next one's.
            self.close()
            raise
        if ending is Ending.FINISHED:
            return _finished(launch, parts)
        kind, *lines = (part.decode(errors="replace") for part in parts)
        # How much a loop has printed depends on the machine's speed.
        if ending is not Ending.STALLED and (printed := _printed(child).splitlines()):
            lines += ["The kernels last printed:", *printed[-_PRINTED_LINES:]]
        return HostFinding(ending, kind, "\n".join(lines))


def _printed(child: Child) -> str:
    return child.last_words().rpartition("\0")[2]


def _receive(child: Child, deadline: float) -> tuple[Ending, list[bytes]]:
    reply = bytearray()
    while len(reply) < _HEADER.size or len(reply) < _HEADER.size + _HEADER.unpack_from(reply)[1]:
        try:
            chunk = child.receive(deadline)
        except TimeoutError:
            raise Hang("timeout: the kernels did not finish in the time that --timeout allows") from None
        if not chunk:
            how = child.finish(max(0.0, min(1.0, deadline - time.monotonic())))
            raise Crash(f"the Tensix host {how}\n{_printed(child)}".strip())
        reply += chunk
    ending, _, count = _HEADER.unpack_from(reply)
    edges = accumulate(
        struct.unpack_from(f"={count}Q", reply, _HEADER.size), initial=_HEADER.size + 8 * count
    )
    return Ending(ending), [bytes(memoryview(reply)[start:end]) for start, end in pairwise(edges)]


def _finished(launch: Launch, parts: Sequence[bytes]) -> Finished:
    image, counts, signalled, warnings, a_pages, a_numbers, b_pages, b_numbers = parts
    stream: Sequence[tuple[bytes, bytes]] = ()
    if any(launch.contract):
        a, b, _ = launch.cores[0].cbs
        streams = _stream(a_pages, a_numbers, a.page_bytes), _stream(b_pages, b_numbers, b.page_bytes)
        stream = list(zip(*streams, strict=False))
    traffic = struct.unpack("=6Q", counts)
    return Finished(
        launch.tensors[2].from_image(image),
        stream,
        Traffic(*traffic[:3]),
        GemmTraffic(*traffic[3:]),
        warnings.decode(errors="replace").splitlines(),
        any(signalled),
    )


def _stream(distinct: bytes, numbers: bytes, size: int) -> list[bytes]:
    pages = [distinct[start : start + size] for start in range(0, len(distinct), size)]
    return [pages[number] for number in memoryview(numbers).cast("I")]
