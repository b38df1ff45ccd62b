"""What tt-metal's four matmul examples have in common."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from ..kernel import BUNDLED_KERNELS
from .case import Case, Tensor
from .descriptors import (
    NOC,
    CoreCoord,
    KernelDescriptor,
    ReaderConfigDescriptor,
    WriterConfigDescriptor,
)

Source = str | Path | None
"""None stands for the bundled kernel."""
RuntimeArgs = Mapping[CoreCoord, Sequence[int]]
CB_A, CB_B, CB_C, CB_PARTIALS = 0, 1, 16, 24
_NAMED_ARGS = {"cb_in0": CB_A, "cb_in1": CB_B, "cb_out": CB_C, "cb_intermed0": CB_PARTIALS}


def chosen(source: Source, bundled: str) -> Path:
    return Path(source) if source else BUNDLED_KERNELS / bundled


def reader_kernel(case: Case, source: Path, args: RuntimeArgs, noc: NOC = NOC.NOC_1) -> KernelDescriptor:
    kernel = _data_movement(source, args, [case.a, case.b], ReaderConfigDescriptor(noc=noc))
    if padding := case.padding[1]:
        kernel.defines = {"K_IN_LAST_TILE": str(32 - padding)}
    return kernel


def writer_kernel(case: Case, source: Path, args: RuntimeArgs, noc: NOC = NOC.NOC_0) -> KernelDescriptor:
    return _data_movement(source, args, [case.c], WriterConfigDescriptor(noc=noc))


def compute_kernel(case: Case, source: Path, args: RuntimeArgs, fixed: Sequence[int]) -> KernelDescriptor:
    return KernelDescriptor(
        kernel_source=source,
        core_ranges=list(args),
        config=case.compute_config,
        compile_time_args=fixed,
        named_compile_time_args=_NAMED_ARGS,
        runtime_args=args,
    )


def _data_movement(
    source: Path,
    args: RuntimeArgs,
    tensors: Sequence[Tensor],
    config: ReaderConfigDescriptor | WriterConfigDescriptor,
) -> KernelDescriptor:
    accessor_args = [word for tensor in tensors for word in tensor.accessor_args]
    older = source.is_file() and _predates_accessors(source.read_bytes())
    return KernelDescriptor(
        kernel_source=source,
        core_ranges=list(args),
        config=config,
        compile_time_args=[1 for _ in tensors] if older else accessor_args,
        named_compile_time_args=_NAMED_ARGS,
        runtime_args=args,
    )


@cache
def _predates_accessors(text: bytes) -> bool:
    """Such a kernel takes a word for each tensor, which is 1 if it lies in DRAM."""
    code = re.sub(rb"//[^\n]*|/\*.*?\*/", b"", text, flags=re.DOTALL)
    return b"InterleavedAddrGen" in code and b"TensorAccessorArgs" not in code
