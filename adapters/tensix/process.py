"""The C host as a child process. host/host.h describes the messages."""

import os
import struct
import time
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from ...conformance.tensix.messages import Program, ProgramResult, Traffic
from .. import compiler
from ..child import Child
from ..contract import BackendError
from .kernel import Loaded
from .launch import CircularBuffer

SOURCES = sorted(Path(__file__).with_name("host").glob("*.c"))
# A position-independent program leaves the lowest addresses free for L1.
FLAGS = ("-std=c11", "-O2", "-Wall", "-Wextra", "-Werror", "-fPIE", "-pie", "-rdynamic", "-ldl", "-lm")
_REPLY = struct.Struct("=7Q")
_PRINTED_LINES = 5


class Ending(IntEnum):
    FINISHED = 0
    VIOLATION = 1
    STALLED = 2
    UNLOADABLE = 3


class Report(NamedTuple):
    ending: Ending
    result: ProgramResult


class HostProcess:
    def __init__(self) -> None:
        self._program = compiler.build(SOURCES, FLAGS)
        self._child: Child | None = None

    def close(self) -> None:
        if self._child:
            self._child.kill()
        self._child = None

    def run(
        self,
        program: Program,
        cbs: Sequence[CircularBuffer],
        kernels: Sequence[Loaded],
        *,
        late: bool,
        patience_ms: int,
        deadline: float,
    ) -> Report:
        """Run the kernels once. One that moves no page for `patience_ms` of CPU time has stalled."""
        buffers = program.a, program.b, program.c
        words = [program.mt, program.kt, program.nt, late, patience_ms, *(word for cb in cbs for word in cb)]
        words += [word for b in buffers for word in (b.x, b.y, b.address, len(b.data))]
        parts = []
        for library, arguments in kernels:
            words += [len(os.fsencode(library)), len(arguments)]
            parts += [os.fsencode(library), _words(arguments)]
        child = self._child = self._child or Child([str(self._program)])
        try:
            for part in (_words(words), *parts, *(buffer.data for buffer in buffers)):
                child.send(part)
            reply = _receive(child, deadline)
        except BaseException:
            # What is left of this exchange must not be taken for the next one's.
            self.close()
            raise
        ending, _, reads, barriers, bytes_read, *distinct = _REPLY.unpack_from(reply)
        body = memoryview(reply)[_REPLY.size :]
        if ending == Ending.FINISHED:
            stream, c = _results(body, distinct, cbs, len(program.c.data))
            traffic = Traffic(reads, barriers, bytes_read)
            return Report(Ending.FINISHED, ProgramResult(c=c, stream=stream, traffic=traffic))
        lines = [bytes(body).decode(errors="replace")]
        # How much a loop has printed depends on the machine's speed.
        if ending != Ending.STALLED and (printed := child.last_words().rpartition("\0")[2].splitlines()):
            lines += ["The kernels last printed:", *printed[-_PRINTED_LINES:]]
        return Report(Ending(ending), ProgramResult(violation="\n".join(lines)))


def _words(values: Sequence[int]) -> bytes:
    return struct.pack(f"={len(values)}I", *values)


def _receive(child: Child, deadline: float) -> bytearray:
    reply = bytearray()
    while len(reply) < _REPLY.size or len(reply) < _REPLY.size + _REPLY.unpack_from(reply)[1]:
        try:
            chunk = child.receive(deadline)
        except TimeoutError:
            raise BackendError(
                "timeout: the kernels did not finish in the time that --timeout allows"
            ) from None
        if not chunk:
            how = child.finish(max(0.0, min(1.0, deadline - time.monotonic())))
            raise BackendError(f"the Tensix host {how}\n{child.last_words().rpartition(chr(0))[2]}".strip())
        reply += chunk
    return reply


def _results(
    body: memoryview, distinct: Sequence[int], cbs: Sequence[CircularBuffer], c_bytes: int
) -> tuple[list[tuple[bytes, bytes]], bytes]:
    pages = []
    for count, cb in zip(distinct, cbs, strict=False):
        size = cb.page_bytes
        pages.append([bytes(body[size * number : size * (number + 1)]) for number in range(count)])
        body = body[size * count :]
    order, c = body[: len(body) - c_bytes], body[len(body) - c_bytes :]
    return [(pages[0][a], pages[1][b]) for a, b in struct.iter_unpack("=2I", order)], bytes(c)
