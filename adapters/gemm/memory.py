"""One operand in memory of its own: its elements, poison around them, and pages that cannot be touched."""

import ctypes
import mmap
import os
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from ...conformance.gemm_call.messages import Harm, SideEffect, StridedOperand

_PAGE = mmap.PAGESIZE
_LEAST_GUARD = 2**20
_NO_ACCESS = 0
_LIBC = ctypes.CDLL(None, use_errno=True)
_LIBC.mmap.restype = ctypes.c_ssize_t
_LIBC.mmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t, *[ctypes.c_int] * 3, ctypes.c_long]
_LIBC.mprotect.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]
_LIBC.munmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t]


def _whole_pages(size: int) -> int:
    return size + -size % _PAGE


def _checked(result: int) -> int:
    if result == -1:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


class _Reservation:
    """Addresses that cannot be touched until they are opened. They last as long as any array over them."""

    start = 0

    def __init__(self, size: int, dtype: np.dtype[Any]) -> None:
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        self._unmap, self.size = _LIBC.munmap, size
        self.start = _checked(_LIBC.mmap(None, size, _NO_ACCESS, flags, -1, 0))
        shape = (size // dtype.itemsize,)
        self.__array_interface__ = {
            "version": 3,
            "data": (self.start, False),
            "shape": shape,
            "typestr": dtype.str,
        }

    def __del__(self) -> None:
        if self.start:
            self._unmap(self.start, self.size)


class GuardedOperand:
    def __init__(self, name: str, operand: StridedOperand) -> None:
        """Raises OSError if the addresses cannot be had."""
        self.name, self._operand, size = name, operand, operand.codes.itemsize
        # The guards are wide enough that a wrong stride, or an offset that wrapped, lands in no other memory.
        guard = _whole_pages(
            2**31 * size + _LEAST_GUARD if operand.sparse else 4 * operand.span + _LEAST_GUARD
        )
        end = guard + _whole_pages(operand.span + operand.slack) + _PAGE
        self._reservation = _Reservation(end + guard, operand.codes.dtype)
        self._memory: NDArray[Any] = np.asarray(self._reservation)
        self._first = end - operand.slack - operand.span
        strides = [stride * size for stride in operand.strides]
        self.codes = as_strided(self._memory[self._first // size :], operand.codes.shape, strides)
        self._open = list(self._sparse_runs(end)) if operand.sparse else [(guard, end)]
        for start, stop in self._open:
            access = mmap.PROT_READ | mmap.PROT_WRITE
            _checked(_LIBC.mprotect(self._reservation.start + start, stop - start, access))
            self._memory[start // size : stop // size] = operand.poison
        self.codes[...] = operand.codes

    @property
    def bounds(self) -> tuple[int, int]:
        return self._reservation.start, self._reservation.start + self._reservation.size

    @property
    def pointer(self) -> int:
        return self._reservation.start + self._first

    def _sparse_runs(self, end: int) -> Iterator[tuple[int, int]]:
        """The pages that hold elements, and one on either side of each."""
        offsets = np.tensordot(self.codes.strides, np.indices(self.codes.shape), 1)
        held = np.unique(np.asarray(self._first + offsets) // _PAGE)
        pages = np.unique(np.concatenate([held - 1, held, held + 1, np.arange(held[-1], end // _PAGE)]))
        pages = pages[pages < end // _PAGE]
        for run in np.split(pages, np.flatnonzero(np.diff(pages) > 1) + 1):
            yield int(run[0]) * _PAGE, int(run[-1] + 1) * _PAGE

    def side_effects(self) -> Iterator[SideEffect]:
        """Say what was written that should not have been. This overwrites the elements."""
        operand, size = self._operand, self.codes.itemsize
        if self.name != "d" and (changed := self.codes != operand.codes).any():
            offset = np.dot(np.unravel_index(changed.argmax(), changed.shape), self.codes.strides)
            yield SideEffect(Harm.INPUT_CHANGED, self.name, int(offset))
        self.codes[...] = operand.poison
        for start, stop in self._open:
            if (changed := self._memory[start // size : stop // size] != operand.poison).any():
                yield SideEffect(
                    Harm.POISON_CHANGED, self.name, start + int(changed.argmax()) * size - self._first
                )
                return
