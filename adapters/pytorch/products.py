"""PTO's logical products, on those of a device's kernels that give an FP32 or INT32 result."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import torch
from msgspec import structs
from numpy.typing import NDArray

from ...conformance.errors import InputError
from ...conformance.pto.spec.messages import DataType, Function, Operation
from ...conformance.suite.support import Support
from ..contract import Unsupported

Tensor = Any
Array = NDArray[Any]
_GROUP = 32
_UNIT_SCALE = 127
_TF32_SIDE = 512
"""cuBLAS leaves small products to its FP32 kernels, whatever the switch says."""


@dataclass(frozen=True)
class _Element:
    dtype: str
    """torch's name, looked up late because not every build has every type."""
    codes: type[Any]
    one: int


_ELEMENTS = {
    DataType.FP32: _Element("float32", np.uint32, 0x3F800000),
    DataType.TF32: _Element("float32", np.uint32, 0x3F800000),
    DataType.FP16: _Element("float16", np.uint16, 0x3C00),
    DataType.BF16: _Element("bfloat16", np.uint16, 0x3F80),
    DataType.E4M3: _Element("float8_e4m3fn", np.uint8, 0x38),
    DataType.E5M2: _Element("float8_e5m2", np.uint8, 0x3C),
    DataType.E2M1X2: _Element("float4_e2m1fn_x2", np.uint8, 0x2),
    DataType.S8: _Element("int8", np.uint8, 1),
}


@dataclass(frozen=True)
class _Inputs:
    """Operands on the device."""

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
    return _then_add(torch._int_mm(x.a, x.b), x.addend)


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
    return f"{'MX ' if key[2] else ''}{key[0].name}×{key[1].name}"


def gist(error: Exception) -> str:
    return str(error).strip().split("\n")[0].split(". ")[0] or type(error).__name__


def torch_type(name: str) -> Any:
    return torch.int32 if name == "S32" else getattr(torch, _ELEMENTS[DataType[name]].dtype)


def permit_tf32(permitted: bool) -> None:
    torch.set_float32_matmul_precision("high" if permitted else "highest")


def _swizzled(scales: Array) -> Array:
    """cuBLAS wants scales in tiles of 128 rows by 4 groups, with rows 32 apart side by side."""
    rows, groups = scales.shape
    return scales.reshape(rows // 128, 4, 32, groups // 4, 4).transpose(0, 3, 2, 1, 4).reshape(-1)


def _ones(left: DataType, right: DataType, step: int) -> Operation:
    m, n, k = Support(multiple_m=step, multiple_n=step, multiple_k=step).padded(1, 3, 5)
    a, b = (
        np.full(shape, _ELEMENTS[dtype].one, _ELEMENTS[dtype].codes)
        for dtype, shape in ((left, (m, k)), (right, (k, n)))
    )
    absent = None, None, None, None, None
    return Operation(Function.TMATMUL, left, right, a, b, *absent, np.ones((m, k)), np.ones((k, n)))


class Products:
    """Tries each kernel on the device, and keeps those that run."""

    def __init__(self, device: Any, admits_emulated: bool) -> None:
        self._device, self._admits_emulated = device, admits_emulated
        self._kernels: dict[_Key, _Kernel] = {}
        self._lacking: dict[_Key, str] = {}
        self._emulated: set[_Key] = set()
        for key, kernel in _CANDIDATES.items():
            for alignment in kernel.alignments:
                if self._takes(key, aligned := replace(kernel, alignments=(alignment,))):
                    self._kernels[key] = aligned
                    break
        if not self._kernels:
            reason = self._lacking[DataType.FP32, DataType.FP32, False]
            raise InputError(f"the device {self._device} runs no matrix kernel: {reason}")

    def names(self) -> list[str]:
        return [f"{_name(key)} (emulated)" if key in self._emulated else _name(key) for key in self._kernels]

    def multiples(self) -> dict[tuple[str, str], int]:
        """For each pair of types whose kernel needs no block scales, what its sizes are multiples of."""
        plain = {key: kernel for key, kernel in self._kernels.items() if not kernel.block_scaled}
        return {(left.name, right.name): kernel.alignments[0] for (left, right, _), kernel in plain.items()}

    def matmul(self, op: Operation) -> Array:
        key = op.left, op.right, op.a_scale is not None or op.b_scale is not None
        if key not in self._kernels:
            reason = self._lacking.get(key, "torch has no such kernel with a 32-bit result")
            raise Unsupported(f"{_name(key)} on {self._device}: {reason}")
        return self._run(self._kernels[key], op)

    def _takes(self, key: _Key, kernel: _Kernel) -> bool:
        try:
            self._try(key, kernel)
        except Exception as error:
            self._lacking[key] = gist(error)
            return False
        return True

    def _try(self, key: _Key, kernel: _Kernel) -> None:
        """Raise unless the kernel runs as it is meant to. Whether it is right is for the vectors to say."""
        left, right, _ = key
        op = _ones(left, right, kernel.alignments[0])
        with warnings.catch_warnings(action="ignore"), torch.autograd.profiler_legacy.profile() as trace:
            result = self._run(kernel, op)
            self._run(kernel, structs.replace(op, function=Function.TMATMUL_ACC, c=result))
        if kernel.call is not _mm and any(event.name == "aten::mm" for event in trace.function_events):
            if not self._admits_emulated:
                raise Unsupported("torch widens the inputs to multiply them; -O emulated=yes admits that")
            self._emulated.add(key)
        if left is DataType.TF32:
            # The switch is only a permission. A device that takes it up loses this bit.
            op = _ones(left, right, _TF32_SIDE)
            op.a[:] |= 1 << 4
            if (self._run(kernel, op) != op.a.shape[1]).any():
                raise Unsupported("the TF32 switch has no effect, so the FP32 kernel would run")

    def scope(self) -> Support:
        """Declare what runs. Where kernels differ in functions or alignment, each has a scope of its own."""
        scopes = []
        for (left, right, scaled), kernel in self._kernels.items():
            # The MX functions take FP16 and BF16 without scales.
            mx = scaled or (left in (DataType.FP16, DataType.BF16) and any(key[2] for key in self._kernels))
            functions = [name for name in Function.__members__ if (mx if "MX" in name else not scaled)]
            scope, step = Support(functions=functions, pairs=[(left.name, right.name)]), kernel.alignments[0]
            scopes.append(
                structs.replace(scope, multiple_m=step, multiple_n=step, multiple_k=step)
                if step > 1
                else scope
            )
        alike = all(scope.functions == scopes[0].functions and not scope.multiple_k for scope in scopes)
        offered = {name for scope in scopes for name in scope.functions or ()}
        return Support(
            functions=[name for name in Function.__members__ if name in offered],
            pairs=[(left.name, right.name) for left, right in sorted({key[:2] for key in self._kernels})],
            any_of=None if alike else scopes,
        )

    def _run(self, kernel: _Kernel, op: Operation) -> Array:
        (m, k), n = op.a.shape, op.b.shape[1]
        # The 8- and 4-bit kernels want B by columns. A single row lies the same either way.
        by_rows = kernel.call is _mm or (kernel.call is _int_mm and k == 1)
        a = self._matrix(op.a, op.left)
        b = self._matrix(op.b, op.right) if by_rows else self._matrix(op.b.T, op.right).t()
        scales: tuple[Tensor, ...] = ()
        if kernel.block_scaled:
            b_scale = None if op.b_scale is None else op.b_scale.T
            scales = self._scales(op.a_scale, m, k), self._scales(b_scale, n, k)
        permit_tf32(op.left is DataType.TF32)
        return np.asarray(kernel.call(_Inputs(a, b, scales, self._addend(op))).cpu().numpy())

    def _sent(self, codes: Array, dtype: str) -> Tensor:
        """Codes travel as bytes, so that no conversion touches them."""
        raw = torch.from_numpy(np.ascontiguousarray(codes).reshape(-1).view(np.uint8))
        return raw.to(self._device).view(getattr(torch, dtype)).view(codes.shape)

    def _matrix(self, codes: Array, dtype: DataType) -> Tensor:
        if dtype is DataType.E2M1X2:
            codes = codes[:, 0::2] | codes[:, 1::2] << 4
        return self._sent(codes, _ELEMENTS[dtype].dtype)

    def _scales(self, codes: Array | None, rows: int, k: int) -> Tensor:
        whole = np.full((rows, k // _GROUP), _UNIT_SCALE, np.uint8) if codes is None else codes
        is_cublas = self._device.type == "cuda" and not torch.version.hip
        return self._sent(_swizzled(whole) if is_cublas else whole, "float8_e8m0fnu")

    def _addend(self, op: Operation) -> Tensor | None:
        given = op.c if op.bias is None else np.tile(op.bias, (len(op.a), 1))
        if given is None:
            return None
        addend = torch.from_numpy(given).to(self._device)
        if op.c_scale is not None:
            # FP32 cannot hold 2^−255, so it takes three factors. The largest shift, last, alone rounds.
            for taken in (252, 126, 0):
                shifts = np.clip(op.c_scale.astype(np.int32) - taken, 0, 126)[:, None]
                addend = addend * torch.from_numpy(np.ldexp(np.float32(1), -shifts)).to(self._device)
        return addend
