"""A kernel's source, built as a library for each list of compile-time arguments."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...conformance.errors import InputError
from .. import compiler
from ..contract import BackendUnavailable
from .launch import Arguments

HEADER = Path(__file__).with_name("include") / "ft_tensix_dataflow.h"
_FLAGS = (
    "-std=c11",
    "-O1",
    "-shared",
    "-fPIC",
    # A kernel's own `index` or `step` must not be taken for the C library's.
    "-fvisibility=hidden",
    "-fno-strict-aliasing",
    "-Werror=implicit-function-declaration",
    "-Wno-int-to-pointer-cast",
    "-Wno-pointer-to-int-cast",
    *(("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ()),
)
_PROCESSORS = {
    "reader": ("-DCOMPILE_FOR_BRISC", "-DNOC_INDEX=0"),
    "writer": ("-DCOMPILE_FOR_NCRISC", "-DNOC_INDEX=1"),
}
_OUT_OF_SCOPE = {
    "semaphores": r"ft_\w*sem(aphore|_)\w*",
    "multicast": r"ft_\w*m(ulti)?cast\w*",
    "the raw CB record": r"ft_tensix_cb(_t|_record\w*|_interface\w*)?\b",
    "pointer rebasing": r"ft_\w*(rebase|set_(read|write)_pointer)\w*",
    "the compute-side API": r"ft_\w*(compute|matmul|pack|math|tile_regs|formats)\w*",
}


class Loaded(NamedTuple):
    library: Path
    runtime_arguments: tuple[int, ...]


class Kernel:
    def __init__(self, role: str, source: Path, flags: Sequence[str], extra: Arguments) -> None:
        """`extra` follows the contract's arguments."""
        if not source.is_file():
            raise InputError(f"{source}: no such file")
        if source.suffix != ".c":
            raise InputError(f"{source}: the {role} must be C source, in a file whose name ends in .c")
        self._role, self._source, self._flags, self._extra = role, source.absolute(), flags, extra
        self._built: dict[tuple[int, ...], Path | str] = {}

    def identity(self) -> str:
        """Name the kernel, once it has been loaded, with a digest of its source and headers."""
        with self._command(next(iter(self._built))) as command:
            return f"{self._role} {self._source.name} (digest {compiler.source_digest(*command)})"

    def load(self, arguments: Arguments) -> Loaded:
        """Build the kernel for these arguments, or raise BackendUnavailable with the compiler's words."""
        values = arguments.compile_time + self._extra.compile_time
        if values not in self._built:
            try:
                with self._command(values) as command:
                    self._built[values] = compiler.build(*command)
            except BackendUnavailable as error:
                self._built[values] = (
                    f"the {self._role} {self._source.name} does not compile with the compile-time arguments "
                    f"{_listed(values)}{_out_of_scope(str(error))}\n{error}"
                )
        built = self._built[values]
        if isinstance(built, str):
            raise BackendUnavailable(built)
        return Loaded(built, arguments.runtime + self._extra.runtime)

    @contextmanager
    def _command(self, values: tuple[int, ...]) -> Iterator[tuple[list[Path], list[str]]]:
        """Give the sources and flags for these compile-time arguments."""
        folder, define = self._source.parent, f"-DKERNEL_COMPILE_TIME_ARGS={_listed(values)}"
        flags = [*_FLAGS, *_PROCESSORS[self._role], define, f"-I{HEADER.parent}", *self._flags]
        if not (folder / HEADER.name).exists():
            yield [self._source], flags
            return
        # The device's own header lies beside the kernel, where an #include looks first. So the kernel is
        # compiled from a mirror of its folder that lacks it.
        with TemporaryDirectory() as mirror:
            for path in folder.iterdir():
                if path.name != HEADER.name:
                    Path(mirror, path.name).symlink_to(path)
            yield [Path(mirror, self._source.name)], [*flags, f"-I{folder}"]


def _listed(values: tuple[int, ...]) -> str:
    return ",".join(map(str, values))


def _out_of_scope(diagnostics: str) -> str:
    errors = " ".join(re.findall(r"error: ([^;\n]*)", diagnostics))
    return "".join(
        f"; {found[0]} belongs to {feature}, which the host leaves out of scope"
        for feature, pattern in _OUT_OF_SCOPE.items()
        if (found := re.search(rf"\b{pattern}", errors))
    )
