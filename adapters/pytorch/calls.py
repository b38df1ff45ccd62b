"""A device's kernels as contracts, called on tensors that have the call's own strides."""

import ctypes
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from msgspec.structs import replace

from ...conformance.gemm_call.messages import OPERANDS, GemmCall
from ...conformance.suite.contract import BlockScales, Contract
from .products import Array, Tensor, permit_tf32, torch_type

_EITHER: dict[str, Any] = dict.fromkeys(("a_order", "b_order", "d_order"), "either")
_ANY_VIEW = ("padding", "strides", "empty")
_ONE_SCALE: BlockScales = {"type": "FP32", "block": ("all", "all")}
_DEVICE_ALIGNMENT = 256
"""The least that an accelerator's allocator gives."""


@dataclass(frozen=True)
class Kernel:
    contract: Contract
    run: Callable[[Any], object]
    """Takes a GemmCall whose arrays are tensors."""


def _addmm(x: Any) -> None:
    x.d.addmm_(x.a, x.b, beta=x.beta, alpha=x.alpha)


def _baddbmm(x: Any) -> None:
    x.d.baddbmm_(x.a, x.b, beta=x.beta, alpha=x.alpha)


def _linear(x: Any) -> None:
    x.d.copy_(torch.nn.functional.linear(x.a, x.b.t(), x.bias))


def _widening_mm(x: Any) -> None:
    x.d.copy_(torch.mm(x.a, x.b, out_dtype=torch.float32))


def _int_mm(x: Any) -> None:
    x.d.copy_(torch._int_mm(x.a, x.b))


def _scaled_mm(x: Any) -> None:
    x.d.copy_(torch._scaled_mm(x.a, x.b, x.a_scale[0, 0], x.b_scale[0, 0], out_dtype=torch.float32))


def kernels(device: Any, multiples: Mapping[tuple[str, str], int]) -> Iterator[Kernel]:
    """`multiples` has the pairs of types whose kernels with a 32-bit result run on the device."""
    # An accelerator would have to hold all the gigabytes between the rows.
    far = ("large-offsets",) if device.type == "cpu" else ()
    for name in ("FP32", "TF32", "BF16", "FP16"):
        d = "FP32" if name == "TF32" else name
        if (name, name) in multiples if name == "TF32" else _multiplies(device, name):
            # The BF16 instructions of processors flush subnormals.
            flushes = name == "BF16" and device.type == "cpu"
            base = Contract(a=name, b=name, d=d, flush_subnormals=flushes, **_EITHER)
            scaled = ("alpha", "beta", *_ANY_VIEW, *far)
            yield Kernel(replace(base, name=f"addmm_{name}", takes=scaled), _addmm)
            yield Kernel(replace(base, name=f"baddbmm_{name}", takes=(*scaled, "batch")), _baddbmm)
            yield Kernel(
                replace(base, name=f"linear_{name}", d_order="rows", bias=d, takes=_ANY_VIEW), _linear
            )
    for (a, b), step in multiples.items():
        # A kernel that is particular about sizes is so about layouts too.
        strict = Contract(
            a=a, b=b, b_order="columns", alignment=16, multiple_m=step, multiple_n=step, multiple_k=step
        )
        base = (
            strict
            if step > 1
            else Contract(a=a, b=b, a_order="either", b_order="either", takes=_ANY_VIEW[:2])
        )
        if a == "S8":
            yield Kernel(replace(base, name="int_mm"), _int_mm)
        elif a in ("FP16", "BF16"):
            yield Kernel(replace(base, name=f"mm_{a}_to_FP32"), _widening_mm)
        elif a in ("E4M3", "E5M2"):
            name = f"scaled_mm_{a}_{b}"
            yield Kernel(replace(strict, name=name, a_scale=_ONE_SCALE, b_scale=_ONE_SCALE), _scaled_mm)


def _multiplies(device: Any, name: str) -> bool:
    try:
        one = torch.ones((1, 1), dtype=torch_type(name), device=device)
        torch.addmm(one, one, one).cpu()
    except Exception:  # each of torch's back ends has its own way to say that it lacks a type
        return False
    return True


def run(kernel: Kernel, call: GemmCall, device: Any) -> None:
    """Each operand goes to an accelerator and back with its gaps, so that stray writes come back too."""
    contract = call.contract
    types = {"a": contract.a, "b": contract.b, "d": contract.d, "bias": contract.bias}
    arrays = {name: array for name in OPERANDS if (array := getattr(call, name)) is not None}
    here = {name: _span(array) for name, array in arrays.items()}
    there = {name: _placed(span, device) for name, span in here.items()}
    tensors = {name: _view(there[name], array, types.get(name) or "FP32") for name, array in arrays.items()}
    permit_tf32(contract.a == "TF32")
    kernel.run(replace(call, **tensors))
    for name, span in here.items():
        if there[name] is not span:
            span.copy_(there[name])


def _span(array: Array) -> Tensor:
    """The array's own memory, as bytes from its first element to its last."""
    if not array.size:
        return torch.empty(0, dtype=torch.uint8)
    last = sum((size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True))
    memory = (ctypes.c_char * (last + array.itemsize)).from_address(array.ctypes.data)
    return torch.frombuffer(memory, dtype=torch.uint8)


def _placed(span: Tensor, device: Any) -> Tensor:
    if device.type == "cpu":
        return span
    offset = span.data_ptr() % _DEVICE_ALIGNMENT
    return torch.empty(offset + len(span), dtype=torch.uint8, device=device)[offset:].copy_(span)


def _view(span: Tensor, array: Array, type_name: str) -> Tensor:
    strides = [stride // array.itemsize for stride in array.strides]
    if not array.size:
        return torch.empty_strided(array.shape, strides, dtype=torch_type(type_name), device=span.device)
    return span.view(torch_type(type_name)).as_strided(array.shape, strides)
