"""Certifies a reader and a writer, compiled unmodified, on the C host."""

import os
import time
from pathlib import Path

from msgspec.structs import replace

from ...conformance import userfile
from ...conformance.errors import InputError
from ...conformance.tensix.messages import Buffer, Program, ProgramResult, TileFormat
from .. import compiler
from ..contract import BackendError, BackendUnavailable, TensixAdapter
from .kernel import Kernel
from .launch import Arguments, Launch, prepare
from .process import Ending, HostProcess, Report

BUNDLED_KERNELS = Path(__file__).with_name("kernels")
PATIENCE_MS = 2000
"""CPU time in which a kernel must move a page."""
BRIEF_PATIENCE_MS = 15
"""The same, at a place where the kernel has already been seen to use up all of PATIENCE_MS."""
_NOWHERE = Buffer(0, 0, 0, b"")
_SMALLEST = Program(1, 1, 1, 1, True, False, TileFormat.Float16_b, _NOWHERE, _NOWHERE, _NOWHERE)


class TensixHost(TensixAdapter):
    keeps_time = True

    def __init__(
        self,
        reader: str | None = None,
        /,
        *,
        writer: str | None = None,
        cflags: str = "",
        include: str = "",
        compile_args: str = "",
        runtime_args: str = "",
        writer_compile_args: str = "",
        writer_runtime_args: str = "",
    ) -> None:
        options = {
            "cflags": cflags,
            "include": include,
            "compile_args": compile_args,
            "runtime_args": runtime_args,
            "writer_compile_args": writer_compile_args,
            "writer_runtime_args": writer_runtime_args,
        }
        flags = [*_include_flags(include), *compiler.words(cflags, "cflags")]

        def kernel(role: str, source: str | None, prefix: str) -> Kernel:
            keys = f"{prefix}compile_args", f"{prefix}runtime_args"
            extra = Arguments(*(_numbers(options[key], key) for key in keys))
            if source is None:
                # The user's flags are for the user's code, unless there is none.
                own_flags = flags if reader is None and writer is None else []
                return Kernel(role, BUNDLED_KERNELS / f"{role}.c", own_flags, extra)
            return Kernel(role, Path(source).expanduser(), flags, extra)

        self._reader, self._writer = kernel("reader", reader, ""), kernel("writer", writer, "writer_")
        self._options = [f"{key}={value}" for key, value in options.items() if value]
        self._process: HostProcess | None = None
        self._known_loops: set[str | None] = set()

    def open(self, worker: int) -> None:
        self._process = HostProcess()
        launch = prepare(_SMALLEST)
        assert launch is not None
        try:
            report = self._run(replace(_SMALLEST, mt=0), launch, False, time.monotonic() + self.timeout)
            if report.ending is not Ending.FINISHED:
                raise BackendUnavailable(report.result.violation)
        except (BackendError, BackendUnavailable) as error:
            self.close()
            raise BackendUnavailable(str(error)) from None

    def close(self) -> None:
        if self._process:
            self._process.close()

    def identity(self) -> str:
        return ", ".join(["Tensix host", self._reader.identity(), self._writer.identity(), *self._options])

    def run_program(self, program: Program) -> ProgramResult:
        launch = prepare(program)
        if launch is None:
            return ProgramResult(refused=True)
        deadline = time.monotonic() + self.timeout
        results = []
        for late in (True, False):
            try:
                ending, result = self._run(program, launch, late, deadline)
            except BackendUnavailable as error:
                # Other compile-time arguments may still build, so this costs only the case.
                raise BackendError(str(error)) from None
            if ending is Ending.UNLOADABLE:
                raise BackendError(result.violation)
            if ending is not Ending.FINISHED:
                return result
            results.append(result)
        return _agreed(*results)

    def _run(self, program: Program, launch: Launch, late: bool, deadline: float) -> Report:
        assert self._process is not None, "the adapter is not open"
        kernels = self._reader.load(launch.reader), self._writer.load(launch.writer)
        stalls = []
        for patience in (BRIEF_PATIENCE_MS, PATIENCE_MS) if self._known_loops else (PATIENCE_MS,):
            report = self._process.run(
                program, launch.cbs, kernels, late=late, patience_ms=patience, deadline=deadline
            )
            if report.ending is not Ending.STALLED or report.result.violation in self._known_loops:
                return report
            stalls.append(report.result.violation)
        self._known_loops.update(stalls)
        return report


def _agreed(late: ProgramResult, early: ProgramResult) -> ProgramResult:
    if late.stream == early.stream and late.c == early.c:
        return late
    pairs = enumerate(zip(late.stream or (), early.stream or (), strict=True))
    what = next((f"pair {number}" for number, (one, other) in pairs if one != other), "C")
    return ProgramResult(
        violation=f"race: {what} depends on timing. Either two transfers in flight have one destination, "
        "or a pointer is used on a page that the kernel has not reserved or waited for"
    )


def _numbers(text: str, key: str) -> tuple[int, ...]:
    return tuple(userfile.integer(word, key, 0, 2**32 - 1) for word in text.replace(",", " ").split())


def _include_flags(text: str) -> list[str]:
    folders = [Path(name).expanduser() for name in text.split(os.pathsep) if name]
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"include: {folder} is no folder; separate several with {os.pathsep!r}")
    return [f"-I{folder.absolute()}" for folder in folders]
