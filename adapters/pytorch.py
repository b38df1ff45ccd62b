"""A PyTorch device, through those of its matrix kernels that give an FP32 or INT32 result."""

import warnings
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import torch
from msgspec import structs
from numpy.typing import NDArray

from ..conformance.errors import InputError
from ..conformance.pto.spec.messages import DataType, Function, Operation
from ..conformance.suite.support import Support
from ..conformance.userfile.names import choose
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
class _Layout:
    """How a matrix lies in memory, as lines one after another. Between its elements is poison."""

    by_columns: bool = False
    margin: int = 0
    """Elements before and after each line."""
    step: int = 1


_LAYOUTS = {
    "rows": _Layout(),
    "columns": _Layout(by_columns=True),
    "sliced-rows": _Layout(margin=16),
    "sliced-columns": _Layout(by_columns=True, margin=16),
    "spaced": _Layout(step=2),
}
_USUAL, _ANY = "usual", "any"
_POISON = 0xFF  # NaN in the float types that have one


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
    layouts: tuple[tuple[str, str], ...] = ()
    """Those of A and B that the device takes, of the ones asked for."""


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


def _gist(error: Exception) -> str:
    return str(error).strip().split("\n")[0].split(". ")[0] or type(error).__name__


def _swizzled(scales: Array) -> Array:
    """cuBLAS wants scales in tiles of 128 rows by 4 groups, with rows 32 apart side by side."""
    rows, groups = scales.shape
    return scales.reshape(rows // 128, 4, 32, groups // 4, 4).transpose(0, 3, 2, 1, 4).reshape(-1)


def _layouts(typed: str, option: str) -> tuple[str, ...]:
    name = choose(typed, (_USUAL, *_LAYOUTS, _ANY), f"value of {option}")
    return tuple(_LAYOUTS) if name == _ANY else (name,)


def _ones(left: DataType, right: DataType, step: int) -> Operation:
    m, n, k = Support(multiple_m=step, multiple_n=step, multiple_k=step).padded(1, 3, 5)
    a, b = (
        np.full(shape, _ELEMENTS[dtype].one, _ELEMENTS[dtype].codes)
        for dtype, shape in ((left, (m, k)), (right, (k, n)))
    )
    absent = None, None, None, None, None
    return Operation(Function.TMATMUL, left, right, a, b, *absent, np.ones((m, k)), np.ones((k, n)))


class TorchDevice(MatmulAdapter):
    """`device` is any torch device. `emulated=yes` admits kernels that widen their inputs inside torch.

    `a_layout` and `b_layout` give the operands' strides.
    """

    def __init__(
        self, device: str = "cpu", emulated: str = "no", a_layout: str = _USUAL, b_layout: str = _USUAL
    ) -> None:
        try:
            self._device = torch.device(device.strip().lower())
        except RuntimeError as error:
            raise InputError(f"torch knows no device {device!r}: {_gist(error)}") from None
        self._admits_emulated = choose(emulated, ("yes", "no"), "value of emulated") == "yes"
        self._layouts = tuple(product(_layouts(a_layout, "a_layout"), _layouts(b_layout, "b_layout")))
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
                taken = [
                    pair for pair in self._layouts if self._takes(key, replace(aligned, layouts=(pair,)))
                ]
                if taken:
                    self._kernels[key] = replace(aligned, layouts=tuple(taken))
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
        if self._layouts != ((_USUAL, _USUAL),):
            a, b = (" or ".join(dict.fromkeys(names)) for names in zip(*self._layouts, strict=True))
            device += f", A in {a} and B in {b}"
        kernels = (
            f"{_name(key)} (emulated)" if key in self._emulated else _name(key) for key in self._kernels
        )
        return f"torch {torch.__version__} on {device}: {', '.join(kernels)}"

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
            self._lacking[key] = _gist(error)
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
            op.a[:] |= 1 << 4
            if (self._run(kernel, op) != op.a.shape[1]).any():
                raise Unsupported("the TF32 switch has no effect, so the FP32 kernel would run")

    def _scope(self) -> Support:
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
        alike = all(its.functions == scopes[0].functions and not its.multiple_k for its in scopes)
        return Support(
            functions=[
                name for name in Function.__members__ if any(name in (its.functions or ()) for its in scopes)
            ],
            pairs=[(left.name, right.name) for left, right in sorted({key[:2] for key in self._kernels})],
            any_of=None if alike else scopes,
        )

    def _run(self, kernel: _Kernel, op: Operation) -> Array:
        (m, k), n = op.a.shape, op.b.shape[1]
        # The choice rests on the case alone, so that a failure comes back when the case is run again.
        a_layout, b_layout = kernel.layouts[
            zlib.crc32(op.a[0].tobytes() + op.b[0].tobytes(), m) % len(kernel.layouts)
        ]
        if b_layout == _USUAL:
            # The 8- and 4-bit kernels want B by columns. A single row lies the same either way.
            b_layout = "rows" if kernel.call is _mm or (kernel.call is _int_mm and k == 1) else "columns"
        a = self._matrix(op.a, op.left, _LAYOUTS["rows" if a_layout == _USUAL else a_layout], k_axis=1)
        b = self._matrix(op.b, op.right, _LAYOUTS[b_layout], k_axis=0)
        scales: tuple[Tensor, ...] = ()
        if kernel.block_scaled:
            b_scale = None if op.b_scale is None else op.b_scale.T
            scales = self._scales(op.a_scale, m, k), self._scales(b_scale, n, k)
        torch.set_float32_matmul_precision("high" if op.left is DataType.TF32 else "highest")
        return np.asarray(kernel.call(_Inputs(a, b, scales, self._addend(op))).cpu().numpy())

    def _sent(self, codes: Array, dtype: str) -> Tensor:
        """Codes travel as bytes, so that no conversion touches them."""
        raw = torch.from_numpy(np.ascontiguousarray(codes).reshape(-1).view(np.uint8))
        return raw.to(self._device).view(getattr(torch, dtype)).view(codes.shape)

    def _matrix(self, codes: Array, dtype: DataType, layout: _Layout, k_axis: int) -> Tensor:
        if dtype is DataType.E2M1X2:
            codes = codes[:, 0::2] | codes[:, 1::2] << 4 if k_axis else codes[0::2] | codes[1::2] << 4
        lines = codes.T if layout.by_columns else codes
        used = slice(layout.margin, layout.margin + lines.shape[1] * layout.step, layout.step)
        memory = np.empty((len(lines), used.stop + layout.margin), codes.dtype)
        memory.view(np.uint8)[...] = _POISON
        memory[:, used] = lines
        matrix = self._sent(memory, _ELEMENTS[dtype].dtype)[:, used]
        return matrix.t() if layout.by_columns else matrix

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
