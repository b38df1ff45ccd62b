"""A PyTorch device, through those of its matrix kernels that give an FP32 or INT32 result."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import torch
from msgspec import structs
from numpy.typing import NDArray

from ..conformance.errors import InputError
from ..conformance.names import choose
from ..conformance.pto.messages import DataType, Function, Operation
from ..conformance.support import Support
from .contract import MatmulAdapter, Unsupported

Tensor = Any
Array = NDArray[Any]
_GROUP = 32
_UNIT_SCALE = 127


@dataclass(frozen=True)
class _Element:
    dtype: str
    """torch's name, looked up late because not every build has every type."""
    codes: type[Any]
    one: int
    minus_zero: int


_ELEMENTS = {
    DataType.FP32: _Element("float32", np.uint32, 0x3F800000, 0x80000000),
    DataType.TF32: _Element("float32", np.uint32, 0x3F800000, 0x80000000),
    DataType.FP16: _Element("float16", np.uint16, 0x3C00, 0x8000),
    DataType.BF16: _Element("bfloat16", np.uint16, 0x3F80, 0x8000),
    DataType.E4M3: _Element("float8_e4m3fn", np.uint8, 0x38, 0x80),
    DataType.E5M2: _Element("float8_e5m2", np.uint8, 0x3C, 0x80),
    DataType.E2M1X2: _Element("float4_e2m1fn_x2", np.uint8, 0x2, 0x8),
    DataType.S8: _Element("int8", np.uint8, 1, 0),
}


@dataclass(frozen=True)
class _Inputs:
    """Padded operands on the device."""

    a: Tensor
    b: Tensor
    scales: tuple[Tensor, ...]
    addend: Tensor | None


def _then_add(result: Tensor, addend: Tensor | None) -> Tensor:
    return result if addend is None else result + addend


def _mm(x: _Inputs) -> Tensor:
    wider = {} if x.a.dtype == torch.float32 else {"out_dtype": torch.float32}
    return torch.mm(x.a, x.b, **wider) if x.addend is None else torch.addmm(x.addend, x.a, x.b, **wider)


def _int_mm(x: _Inputs) -> Tensor:
    # A single row lies the same by columns as by rows, but with strides (1, 1) torch may misread it.
    b = x.b.flatten()[None] if len(x.b) == 1 else x.b
    return _then_add(torch._int_mm(x.a, b), x.addend)


def _scaled_mm(x: _Inputs) -> Tensor:
    scales = x.scales or (torch.ones((), device=x.a.device),) * 2
    return _then_add(torch._scaled_mm(x.a, x.b, *scales, out_dtype=torch.float32), x.addend)


@dataclass(frozen=True)
class _Kernel:
    call: Callable[[_Inputs], Tensor]
    alignments: tuple[int, ...]
    """What M, N and K may have to be multiples of. The first that the device takes is used."""
    block_scaled: bool = False


_Key = tuple[DataType, DataType, bool]
"""A's type, B's type, and whether they come with scales."""
_FP8_PAIRS = list(product((DataType.E4M3, DataType.E5M2), repeat=2))
_MX = _Kernel(_scaled_mm, (128,), block_scaled=True)
_CANDIDATES: dict[_Key, _Kernel] = {
    **{
        (dtype, dtype, False): _Kernel(_mm, (1, 32))
        for dtype in (DataType.FP32, DataType.TF32, DataType.FP16, DataType.BF16)
    },
    (DataType.S8, DataType.S8, False): _Kernel(_int_mm, (1, 32)),
    **{(left, right, False): _Kernel(_scaled_mm, (1, 16)) for left, right in _FP8_PAIRS},
    **{(left, right, True): _MX for left, right in _FP8_PAIRS},
    **{(DataType.E2M1X2, DataType.E2M1X2, scaled): _MX for scaled in (False, True)},
}


def _name(key: _Key) -> str:
    return f"{'MX ' * key[2]}{key[0].name}×{key[1].name}"


def _gist(error: Exception) -> str:
    return str(error).strip().split("\n")[0].split(". ")[0] or type(error).__name__


def _padded(array: Array, rows: int, columns: int, fill: int = 0) -> Array:
    whole = np.full((rows, columns), fill, array.dtype)
    whole[: array.shape[0], : array.shape[1]] = array
    return whole


def _swizzled(scales: Array) -> Array:
    """cuBLAS wants scales in tiles of 128 rows by 4 groups, with rows 32 apart side by side."""
    rows, groups = scales.shape
    return scales.reshape(rows // 128, 4, 32, groups // 4, 4).transpose(0, 3, 2, 1, 4).reshape(-1)


def _ones(left: DataType, right: DataType, m: int, n: int, k: int) -> Operation:
    a, b = (
        np.full(shape, _ELEMENTS[dtype].one, _ELEMENTS[dtype].codes)
        for dtype, shape in ((left, (m, k)), (right, (k, n)))
    )
    absent = None, None, None, None, None
    return Operation(Function.TMATMUL, left, right, a, b, *absent, np.ones((m, k)), np.ones((k, n)))


class TorchDevice(MatmulAdapter):
    """`device` is any torch device. `emulated=yes` admits kernels that widen their inputs inside torch."""

    def __init__(self, device: str = "cpu", emulated: str = "no") -> None:
        try:
            self._device = torch.device(device.strip().lower())
        except RuntimeError as error:
            raise InputError(f"torch knows no device {device!r}: {_gist(error)}") from None
        self._admits_emulated = choose(emulated, ("yes", "no"), "value of emulated") == "yes"
        self._kernels: dict[_Key, _Kernel] = {}
        self._lacking: dict[_Key, str] = {}
        self._emulated: set[_Key] = set()
        self.workers = None if self._device.type == "cpu" else 1

    def open(self, worker: int) -> None:
        try:
            torch.ones(1, device=self._device).cpu()
        except Exception as error:  # each of torch's back ends has its own way to say that it is absent
            raise InputError(f"torch cannot use the device {self._device}: {_gist(error)}") from None
        # The harness runs a process for each core, and the order of a sum can depend on the thread count.
        torch.set_num_threads(1)
        for key, kernel in _CANDIDATES.items():
            for alignment in kernel.alignments:
                aligned = replace(kernel, alignments=(alignment,))
                try:
                    self._try(key, aligned)
                except Exception as error:
                    self._lacking[key] = _gist(error)
                else:
                    self._kernels[key] = aligned
                    break
        if not self._kernels:
            reason = self._lacking[DataType.FP32, DataType.FP32, False]
            raise InputError(f"the device {self._device} runs no matrix kernel: {reason}")
        self.support = self._scope()

    def identity(self) -> str:
        device = str(self._device)
        if self._device.type == "cpu":
            device += f" ({torch.backends.cpu.get_cpu_capability()})"
        elif name_of := getattr(getattr(torch, self._device.type, None), "get_device_name", None):
            device += f" ({name_of(self._device)})"
        kernels = (_name(key) + " (emulated)" * (key in self._emulated) for key in self._kernels)
        return f"torch {torch.__version__} on {device}: {', '.join(kernels)}"

    def matmul(self, op: Operation) -> Array:
        key = op.left, op.right, op.a_scale is not None or op.b_scale is not None
        if key not in self._kernels:
            reason = self._lacking.get(key, "torch has no such kernel with a 32-bit result")
            raise Unsupported(f"{_name(key)} on {self._device}: {reason}")
        return self._run(self._kernels[key], op)

    def _try(self, key: _Key, kernel: _Kernel) -> None:
        """Raise unless the kernel runs as it is meant to. Whether it is right is for the vectors to say."""
        left, right, _ = key
        op = _ones(left, right, 1, 3, 5)
        with warnings.catch_warnings(action="ignore"), torch.autograd.profiler_legacy.profile() as trace:
            result = self._run(kernel, op)
            self._run(kernel, structs.replace(op, function=Function.TMATMUL_ACC, c=result))
        if kernel.call is not _mm and any(event.name == "aten::mm" for event in trace.function_events):
            if not self._admits_emulated:
                raise Unsupported("torch widens the inputs to multiply them; -O emulated=yes admits that")
            self._emulated.add(key)
        if left is DataType.TF32:
            # The switch is only a permission. A device that takes it up loses this bit.
            op.a[:] |= 1 << 4
            if (self._run(kernel, op) != op.a.shape[1]).any():
                raise Unsupported("the TF32 switch has no effect, so the FP32 kernel would run")

    def _scope(self) -> Support:
        """Declare what runs, if a list of functions and a list of pairs can say it exactly."""
        plain, scaled = ({key[:2] for key in self._kernels if key[2] is wanted} for wanted in (False, True))
        if scaled and scaled != {pair for pair in plain if (*pair, True) in _CANDIDATES}:
            return Support()
        return Support(
            functions=[function.name for function in Function if scaled or "MX" not in function.name],
            pairs=[(left.name, right.name) for left, right in sorted(plain)],
        )

    def _run(self, kernel: _Kernel, op: Operation) -> Array:
        step = kernel.alignments[0]
        m, k, n = (-(-size // step) * step for size in (*op.a.shape, op.b.shape[1]))
        # Padding along K meets only padding, so it makes no NaN. Adding −0 × +0 changes no sum, even −0.
        a = self._matrix(_padded(op.a, m, k, _ELEMENTS[op.left].minus_zero), op.left)
        if kernel.call is _mm:
            b = self._matrix(_padded(op.b, k, n), op.right)
        else:  # the 8- and 4-bit kernels want B by columns
            b = self._matrix(_padded(op.b.T, n, k), op.right).t()
        scales: tuple[Tensor, ...] = ()
        if kernel.block_scaled:
            b_scale = None if op.b_scale is None else op.b_scale.T
            scales = self._scales(op.a_scale, m, k), self._scales(b_scale, n, k)
        torch.set_float32_matmul_precision("high" if op.left is DataType.TF32 else "highest")
        result = kernel.call(_Inputs(a, b, scales, self._addend(op, m, n)))
        return np.asarray(result.cpu().numpy()[: op.a.shape[0], : op.b.shape[1]])

    def _sent(self, codes: Array, dtype: str) -> Tensor:
        """Codes travel as bytes, so that no conversion touches them."""
        return torch.from_numpy(codes.view(np.uint8)).to(self._device).view(getattr(torch, dtype))

    def _matrix(self, codes: Array, dtype: DataType) -> Tensor:
        if dtype is DataType.E2M1X2:
            codes = codes[:, 0::2] | codes[:, 1::2] << 4
        return self._sent(codes, _ELEMENTS[dtype].dtype)

    def _scales(self, codes: Array | None, rows: int, k: int) -> Tensor:
        given = np.empty((0, 0), np.uint8) if codes is None else codes
        whole = _padded(given, rows, k // _GROUP, _UNIT_SCALE)
        is_cublas = self._device.type == "cuda" and not torch.version.hip
        return self._sent(_swizzled(whole) if is_cublas else whole, "float8_e8m0fnu")

    def _addend(self, op: Operation, m: int, n: int) -> Tensor | None:
        given = op.c if op.bias is None else np.tile(op.bias, (len(op.a), 1))
        if given is None:
            return None
        addend = torch.from_numpy(_padded(given, m, n)).to(self._device)
        if op.c_scale is not None:
            # FP32 cannot hold 2^−255, so it takes three factors. The largest shift, last, alone rounds.
            for taken in (252, 126, 0):
                shifts = np.clip(op.c_scale.astype(np.int32) - taken, 0, 126)[:, None]
                factors = np.ldexp(np.float32(1), -_padded(shifts, m, 1))
                addend = addend * torch.from_numpy(factors).to(self._device)
        return addend
