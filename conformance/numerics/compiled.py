"""The inner loops of compiled.c, built into the user's cache on first use."""

import ctypes
import hashlib
import platform
import subprocess
import tempfile
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cache import cache_folder
from .formats import Values

SOURCE = Path(__file__).with_suffix(".c")
# Not $CC: that builds backends, and may be a cross compiler or carry -ffast-math.
COMMAND = ("cc", "-std=c11", "-O3", "-ffp-contract=off", "-fno-trapping-math", "-shared", "-fPIC")


class Step(IntEnum):
    """How a product joins its sum."""

    FUSED = 0
    UNFUSED = 1
    WRAPPING = 2


@dataclass(frozen=True)
class Loops:
    library: ctypes.CDLL
    instructions: int
    """The instruction set that runs: 0 for the one that every processor of this kind has."""

    def ordered_sums(self, start: NDArray[Any], a: Values, b: Values, step: Step) -> NDArray[Any]:
        sums = np.array(start, order="C")
        self._call(self.library.ordered_sums, a, b, sums.ctypes.data, step)
        return sums

    def gather_terms(self, a: Values, b: Values, addend: Values | None) -> Values:
        facts = np.empty((5, len(a), b.shape[1]))
        if addend is not None:
            facts[0] = addend  # each element is read before it is overwritten
        address = facts.ctypes.data
        self._call(self.library.gather_terms, a, b, None if addend is None else address, address)
        return facts

    def _call(self, function: Any, a: Values, b: Values, *rest: object) -> None:
        a, b = np.ascontiguousarray(a, np.float64), np.ascontiguousarray(b, np.float64)
        (m, k), (rows_of_b, n) = a.shape, b.shape
        assert k == rows_of_b
        if function(self.instructions, m, n, k, a.ctypes.data, b.ctypes.data, *rest):
            raise MemoryError


@cache
def loops() -> Loops | None:
    """None where they cannot be built or loaded. Callers then use numpy, which gives the same bits."""
    try:
        library = ctypes.CDLL(str(_built()))
    except (OSError, subprocess.CalledProcessError):
        return None
    product: list[Any] = [ctypes.c_int, *[ctypes.c_size_t] * 3, *[ctypes.c_void_p] * 2]
    library.ordered_sums.argtypes = [*product, ctypes.c_void_p, ctypes.c_int]
    library.gather_terms.argtypes = [*product, ctypes.c_void_p, ctypes.c_void_p]
    return Loops(library, library.best_instructions())


def _built() -> Path:
    key = hashlib.sha256(repr((COMMAND, platform.machine())).encode() + SOURCE.read_bytes()).hexdigest()[:16]
    folder = cache_folder() / "oracle"
    target = folder / f"{key}.so"
    if not target.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            unfinished = Path(scratch, target.name)
            command = [*COMMAND, str(SOURCE), "-o", str(unfinished), "-lm"]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
            unfinished.replace(target)
    return target
