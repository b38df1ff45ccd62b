"""The `tensix` backend: a reader, a writer and a compute kernel in Foundry's C API."""

from dataclasses import replace
from pathlib import Path

from ...conformance.tensix.gemm.messages import Fidelity, TensixGemm, TensixGemmResult
from ...conformance.tensix.spec.messages import Buffer, Program, ProgramResult, TileFormat
from ...conformance.userfile.schema import integer
from ..contract import BackendError, BackendUnavailable, TensixAdapter, TensixGemmAdapter
from .host import Host
from .kernel import BUNDLED_KERNELS, Build, Builder, source_file
from .launch import Engine, Launch
from .process import HostFinding
from .programs.case import Decline
from .programs.foundry import FoundryKernel, FoundryProgram, as_program

_NOWHERE = Buffer(0, 0, 0, b"")
_SMALLEST = Program(1, 1, 1, 1, True, False, TileFormat.Float16_b, _NOWHERE, _NOWHERE, _NOWHERE)
_FOUNDRYS_ENGINE = Engine(Fidelity.HiFi4, fp32=True)


class TensixHost(TensixAdapter, TensixGemmAdapter):
    keeps_time = True

    def __init__(
        self,
        reader: str | None = None,
        /,
        *,
        writer: str | None = None,
        compute: str | None = None,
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
        self._builder = Builder(include, cflags, all_bundled=(reader, writer, compute) == (None, None, None))

        def kernel(role: str, source: str | None, prefix: str) -> FoundryKernel:
            extra = [
                _numbers(options[key], key) for key in (f"{prefix}compile_args", f"{prefix}runtime_args")
            ]
            path = BUNDLED_KERNELS / f"{role}.c" if source is None else source_file(source, role, [".c"])
            return FoundryKernel(path, *extra)

        self._program = FoundryProgram(
            kernel("reader", reader, ""),
            None if compute is None else FoundryKernel(source_file(compute, "compute kernel", [".c"])),
            kernel("writer", writer, "writer_"),
        )
        self._options = [f"{key}={value}" for key, value in options.items() if value]
        self._host: Host | None = None
        self._first_builds: list[Build] = []

    def open(self, worker: int) -> None:
        def library(build: Build) -> Path:
            self._first_builds.append(build)
            return self._builder.library(build)

        self._first_builds.clear()
        self._host = Host()
        launch = self._program.launch(_SMALLEST, _FOUNDRYS_ENGINE, library)
        assert launch is not None
        try:
            self._host.load(launch, self.timeout)
        except BackendUnavailable:
            self.close()
            raise

    def close(self) -> None:
        if self._host:
            self._host.close()

    def identity(self) -> str:
        return ", ".join([Host.identity(), *map(self._builder.identity, self._first_builds), *self._options])

    def offers(self, method: str) -> bool:
        """The stand-in for compute lacks the matrix unit's rounding, so it is asked no `tensix-gemm`."""
        return super().offers(method) and (method != TensixGemm.method or self._program.compute is not None)

    def run_program(self, program: Program) -> ProgramResult:
        assert self._host is not None, "the adapter is not open"
        launch = self._launch(program, _FOUNDRYS_ENGINE)
        if launch is None:
            return ProgramResult(refused=True)
        ran = self._host.run(replace(launch, may_read_past=False), self.timeout)
        if isinstance(ran, HostFinding):
            return ProgramResult(violation=ran.message)
        # This suite knows no warnings, and its rule is that a kernel returns with nothing outstanding.
        if ran.warnings:
            return ProgramResult(violation=ran.warnings[0])
        return ProgramResult(c=ran.c, stream=ran.stream, traffic=ran.reader_traffic)

    def run_gemm(self, gemm: TensixGemm) -> TensixGemmResult:
        assert self._host is not None, "the adapter is not open"
        try:
            launch = self._launch(as_program(gemm), Engine(gemm.fidelity, gemm.dst_bits == 32))
        except Decline as reason:
            return TensixGemmResult(declined=str(reason))
        assert launch is not None
        return self._host.run_gemm(launch, self.timeout)

    def _launch(self, program: Program, engine: Engine) -> Launch | None:
        try:
            return self._program.launch(program, engine, self._builder.library)
        except BackendUnavailable as error:
            # Other compile-time arguments may still build, so this costs only the case.
            raise BackendError(str(error)) from None


def _numbers(text: str, key: str) -> tuple[int, ...]:
    return tuple(integer(word, key, 0, 2**32 - 1) for word in text.replace(",", " ").split())
