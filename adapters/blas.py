"""The `blas:LIBRARY` backend: the GEMMs that a shared library exports through the CBLAS interface."""

import ctypes
import ctypes.util
import os
import sys
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ..conformance.errors import InputError
from ..conformance.gemm_call.leading import leading_dimension
from ..conformance.gemm_call.messages import GemmCall
from ..conformance.suite.contract import Contract
from ..conformance.suite.support import Support
from .contract import GemmAdapter
from .identity import files_digest, loaded_code

_ROW_MAJOR, _COLUMN_MAJOR, _PLAIN, _TRANSPOSED, _CONJUGATED = 101, 102, 111, 112, 113
_SGEMM = Contract(
    name="sgemm",
    a="FP32",
    b="FP32",
    a_order="either",
    b_order="either",
    d_order="either",
    takes=("alpha", "beta", "padding", "empty", "large-offsets"),
)
# The processors' BF16 instructions flush subnormals.
_SBGEMM = replace(_SGEMM, name="sbgemm", a="BF16", b="BF16", flush_subnormals=True)
_ROUTINES = ((_SGEMM, ("cblas_sgemm",)), (_SBGEMM, ("cblas_sbgemm", "cblas_gemm_bf16bf16f32")))
_SPELLINGS = ("{}", "{}64_", "{}_64", "scipy_{}", "scipy_{}64_")


class BlasLibrary(GemmAdapter):
    """`library` is a path, a file name that the dynamic loader finds, or a name such as openblas."""

    def __init__(self, library: str, /) -> None:
        self._name = library
        self._routines: dict[str | None, Callable[..., None]] = {}

    def open(self, worker: int) -> None:
        before = loaded_code(os.getpid())
        self._library = _load(self._name)
        self._files = loaded_code(os.getpid()) - before
        for contract, names in _ROUTINES:
            if routine := _exported(self._library, *names):
                self._routines[contract.name] = _typed(routine)
        if _SGEMM.name not in self._routines:
            fortran = "; it has sgemm_, which is the Fortran interface" * hasattr(self._library, "sgemm_")
            raise InputError(f"{self._name} does not export cblas_sgemm{fortran}")
        self._files.add(_file_of(self._routines[_SGEMM.name]))
        self.support = Support(contracts=[each for each, _ in _ROUTINES if each.name in self._routines])

    def identity(self) -> str:
        name = Path(_file_of(self._routines[_SGEMM.name])).name
        if configuration := _exported(self._library, "openblas_get_config"):
            configuration.restype = ctypes.c_char_p
            name += f", {configuration().decode(errors='replace')}"
        return f"{name} (digest {files_digest(self._files)})"

    def gemm(self, call: GemmCall) -> None:
        (m, k), n = call.a.shape, call.b.shape[1]
        (a_by_columns, lda), (b_by_columns, ldb), (by_columns, ldc) = (
            leading_dimension(x.shape, [stride // x.itemsize for stride in x.strides])
            for x in (call.a, call.b, call.d)
        )
        turned = _CONJUGATED if (m + n + k) % 2 else _TRANSPOSED  # they mean the same for real numbers
        self._routines[call.contract.name](
            _COLUMN_MAJOR if by_columns else _ROW_MAJOR,
            *(_PLAIN if side == by_columns else turned for side in (a_by_columns, b_by_columns)),
            *(m, n, k, call.alpha, call.a.ctypes.data, lda, call.b.ctypes.data, ldb),
            *(call.beta, call.d.ctypes.data, ldc),
        )


def _load(name: str) -> ctypes.CDLL:
    path = Path(name).expanduser()
    if path.is_file():
        name = str(path.absolute())
    elif os.sep in name:
        raise InputError(f"{name}: {'a folder, and no library' if path.is_dir() else 'no such file'}")
    elif ".so" not in path.suffixes and path.suffix != ".dylib":
        found = ctypes.util.find_library(name.removeprefix("lib")) or ctypes.util.find_library(name)
        if found is None:
            raise InputError(f"no shared library is named {name}; give its path")
        name = found
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        raise InputError(f"cannot load the library: {error}") from None


def _exported(library: ctypes.CDLL, *names: str) -> "ctypes._NamedFuncPointer | None":
    """Builds with 64-bit integers, and those in Python's wheels, add to every name."""
    spelled = (spelling.format(name) for name in names for spelling in _SPELLINGS)
    return next((library[symbol] for symbol in spelled if hasattr(library, symbol)), None)


def _typed(routine: "ctypes._NamedFuncPointer") -> Callable[..., None]:
    # A name need not tell the width of a library's integers. Each argument has a whole register or stack
    # slot, so a long serves for both widths, except under Apple's convention, which packs the stack.
    size = ctypes.c_int if sys.platform == "darwin" and "64" not in routine.__name__ else ctypes.c_long
    real, matrix = ctypes.c_float, (ctypes.c_void_p, size)
    routine.argtypes = [*[ctypes.c_int] * 3, *[size] * 3, real, *matrix, *matrix, real, *matrix]
    routine.restype = None
    return routine


def _file_of(routine: Callable[..., None]) -> str:
    found = (ctypes.c_char_p * 4)()  # a Dl_info, which starts with the file's name
    ctypes.CDLL(None).dladdr(routine, found)
    return os.path.realpath(os.fsdecode(found[0] or b""))
