"""IEEE 754's default floating-point environment, for the time that an answer is computed or judged.

A backend shares its process with the oracle. A library built with -ffast-math turns on the flushing of
subnormals when it is loaded, and a kernel may leave another rounding mode behind. numpy obeys both, and
an adapter may have told it to raise on the overflows that vectors have on purpose.
"""

import contextlib
import ctypes
import functools
import struct
from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")

_LIBM = ctypes.PyDLL(None)  # Python itself is linked with the C maths library
_DEFAULT = ctypes.c_void_p(-1)  # FE_DFL_ENV
_Saved = ctypes.c_uint64 * 16  # room for any processor's fenv_t


def in_default_environment(function: Callable[P, R]) -> Callable[P, R]:
    """Run a function with subnormals kept and ties to even, and give the caller its own state back."""

    @functools.wraps(function)
    def wrapper(*arguments: P.args, **keywords: P.kwargs) -> R:
        saved = _Saved()
        _LIBM.fegetenv(saved)
        _LIBM.fesetenv(_DEFAULT)
        try:
            with np.errstate(all="ignore"):
                return function(*arguments, **keywords)
        finally:
            _LIBM.fesetenv(saved)

    return wrapper


@contextlib.contextmanager
def restored_environment() -> Iterator[None]:
    saved = _Saved()
    _LIBM.fegetenv(saved)
    try:
        yield
    finally:
        _LIBM.fesetenv(saved)


def rounding_state(one: float = 1.0, ulp: float = 2.0**-52) -> tuple[object, ...]:
    """Differs between any two rounding modes. x86 has one for its vector unit that `fegetround` misses."""
    return _LIBM.fegetround(), one + 0.75 * ulp == one, -one - 0.75 * ulp == -one, one + 0.25 * ulp == one


def flushing_state(subnormal: float = 2.0**-1060, normal: float = 2.0**-1000) -> tuple[bool, bool]:
    """Whether subnormal inputs count as zero, and whether subnormal results become it."""
    return subnormal * 2.0**100 == 0, not any(struct.pack("d", normal * 2.0**-60))
