"""The `metalium` backend: a whole program, on any number of cores."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from ...conformance.errors import InputError
from ...conformance.suite.support import Support
from ...conformance.tensix.gemm.messages import Fidelity, TensixGemm, TensixGemmResult
from ...conformance.tensix.spec.messages import TileFormat
from ...conformance.userfile.names import choose
from ..contract import BackendError, BackendUnavailable, TensixGemmAdapter
from .host import Host
from .kernel import SUFFIXES, Build, Builder, include_folders, lacks_cpp, source_file
from .launch import Launch
from .programs import (
    Case,
    Decline,
    KernelDescriptor,
    ProgramDescriptor,
    SourceType,
    multi_core,
    reuse,
    reuse_mcast,
    single_core,
)
from .programs.blocking import BLOCKED_FEATURES
from .programs.case import case_of
from .programs.placement import PlacedProgram, kernel_file
from .programs.user import UserFunction
from .sources import gather, read_source

PROGRAMS: Mapping[str, Callable[..., ProgramDescriptor]] = {
    "single-core": single_core,
    "multi-core": multi_core,
    "reuse": reuse,
    "reuse-mcast": reuse_mcast,
}
_SAMPLE_SHAPES = ((2, 2, 2, 2), (1, 1, 1, 1), (1, 2, 2, 2), (3, 5, 7, 4), (8, 6, 8, 8))
"""Mt, Kt, Nt and the side of the grid."""
_SAMPLE_MODES = tuple(product((TileFormat.Float16_b, TileFormat.Bfp8_b, TileFormat.Bfp4_b), (16, 32)))
_SAMPLE = TensixGemm(
    mt=1,
    kt=1,
    nt=1,
    a_format=TileFormat.Float16_b,
    b_format=TileFormat.Float16_b,
    c_format=TileFormat.Float16_b,
    fidelity=Fidelity.HiFi4,
    dst_bits=16,
    grid=(1, 1),
    a=b"",
    b=b"",
    c=b"",
)


def sample_products() -> Iterator[TensixGemm]:
    """Cases without data, on which to try a program before a run."""
    for (mt, kt, nt, side), (b_format, dst_bits) in product(_SAMPLE_SHAPES, _SAMPLE_MODES):
        yield replace(_SAMPLE, mt=mt, kt=kt, nt=nt, grid=(side, side), b_format=b_format, dst_bits=dst_bits)


class Metalium(TensixGemmAdapter):
    keeps_time = True

    def __init__(
        self,
        program: str,
        /,
        *,
        reader: str | None = None,
        compute: str | None = None,
        writer: str | None = None,
        cflags: str = "",
        include: str = "",
    ) -> None:
        self._user = UserFunction(program) if ".py" in program else None
        self._name = self._user.name if self._user else choose(program, PROGRAMS, "program")
        function = self._user.function if self._user else PROGRAMS[self._name]
        given = {"reader": reader, "compute": compute, "writer": writer}
        kernels = {role: _sources(role, text, function) for role, text in given.items() if text is not None}
        try:
            inspect.signature(function).bind(None, **kernels)
        except TypeError as error:
            raise InputError(
                f"{self._name} is called with a case, and any kernels given with -O: {error}"
            ) from None
        # A user's kernel was not written for more than the user declares.
        if function in (reuse, reuse_mcast) and not (kernels or self._user):
            self.support = Support(features=BLOCKED_FEATURES)
        self._function: Callable[[Case], object] = partial(function, **kernels)
        self._given = [path for path in kernels.values() if isinstance(path, Path)]
        self._folder = self._user.path.parent if self._user else Path()
        self._builder = Builder(include, cflags, all_bundled=not (kernels or self._user))
        self._include = include_folders(include)
        self._options = [
            f"{key}={value}" for key, value in (("cflags", cflags), ("include", include)) if value
        ]
        self._host: Host | None = None
        self._first_builds: list[Build] = []
        self._named: set[Path] = set()
        """The kernel files of the cases placed since this was last cleared."""

    def open(self, worker: int) -> None:
        """Build and load the kernels of a first case, so that a compile error ends the run at once."""
        try:
            samples = list(self._samples())
        except BackendError as error:
            raise BackendUnavailable(str(error)) from None
        if self._user:
            self._user.cover([*self._given, *self._named], self._include)
        self._host = Host()
        try:
            if samples:
                self._host.load(self._first_launch(samples), self.timeout)
        except BackendUnavailable:
            self.close()
            raise

    def _first_launch(self, samples: Sequence[PlacedProgram]) -> Launch:
        """A kernel may assert on its formats, so one sample that does not build is not enough to give up."""
        errors = []
        for placement in samples[: len(_SAMPLE_MODES)]:
            try:
                launch = placement.launch(self._builder.library)
            except BackendUnavailable as error:
                errors.append(error)
            else:
                self._first_builds = placement.builds
                return launch
        if any(build.is_cpp for build in samples[0].builds) and (missing := lacks_cpp()):
            raise BackendUnavailable(f"the metalium backend needs {missing}")
        raise errors[0]

    def close(self) -> None:
        if self._host:
            self._host.close()

    def identity(self) -> str:
        program = f"{self._name} (digest {self._user.digest()})" if self._user else self._name
        # A generated kernel may have a new name on each run, and the program's digest stands for it.
        kernels = [self._builder.identity(build) for build in self._first_builds if not build.is_staged]
        return ", ".join([Host.identity(), program, *kernels, *self._options])

    def describe(self, case: Case) -> object:
        return self._function(case)

    def run_gemm(self, gemm: TensixGemm) -> TensixGemmResult:
        assert self._host is not None, "the adapter is not open"
        self._named.clear()
        try:
            program, placement = self._placed(gemm)
            if self._user:
                self._user.require_covered(self._named)
            launch = placement.launch(self._builder.library)
        except Decline as reason:
            return TensixGemmResult(declined=str(reason) or "the program gives no reason")
        except BackendUnavailable as error:
            # Other compile-time arguments may still build, so this costs only the case.
            raise BackendError(str(error)) from None
        return self._host.run_gemm(launch, self.timeout, program.spills)

    def _locate(self, kernel: KernelDescriptor, role: str) -> Path:
        if kernel.source_type == SourceType.SOURCE_CODE:
            path, text = self._folder / "source_code.cpp", str(kernel.kernel_source)
            return gather(
                path, lambda file: text if file == path else read_source(file), self._include
            ).staged()
        path = kernel_file(kernel, role, self._folder)
        self._named.add(path)
        return self._user.buildable(path, self._include) if self._user else path

    def _placed(self, gemm: TensixGemm) -> tuple[ProgramDescriptor, PlacedProgram]:
        try:
            program = self.describe(case_of(gemm))
            if not isinstance(program, ProgramDescriptor):
                raise InputError(
                    f"it must return a ProgramDescriptor or raise Decline, not return {program!r}"
                )
            return program, PlacedProgram(program, gemm, self._locate)
        except Decline:
            raise
        except InputError as error:
            raise BackendError(f"{self._name}: {error}") from None
        except Exception as error:
            if not self._user:
                raise
            raise BackendError(f"{self._user.place_of(error)}: {type(error).__name__}: {error}") from None

    def _samples(self) -> Iterator[PlacedProgram]:
        """The program for a few cases, to find which kernels it names."""
        first_error, any_taken = None, False
        for gemm in sample_products():
            try:
                yield self._placed(gemm)[1]
                any_taken = True
            except Decline:
                continue
            except BackendError as error:
                first_error = first_error or error
        if first_error and not any_taken:
            raise first_error


def _sources(role: str, text: str, function: object) -> Path | list[Path | None]:
    if (
        role != "reader"
        or function is not reuse_mcast
        or Path(text).expanduser().is_file()
        or "," not in text
    ):
        return source_file(text, role, SUFFIXES)
    names = [name.strip() for name in text.split(",")]
    if len(names) != 4:
        raise InputError(
            f"reader: reuse-mcast takes one reader or four, not {len(names)}: those of core (0,0), "
            "of the rest of the left column, of the rest of the top row, and of all other cores"
        )
    return [source_file(name, role, SUFFIXES) if name else None for name in names]
