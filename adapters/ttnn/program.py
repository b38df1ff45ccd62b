"""From a capture to a program for the host."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ...conformance.tensix.gemm.messages import TensixGemm
from ..tensix.launch import GRID_COLUMNS, GRID_ROWS
from ..tensix.programs import (
    NOC,
    Case,
    CBDescriptor,
    CBFormatDescriptor,
    ComputeConfigDescriptor,
    CoreCoord,
    DataMovementConfigDescriptor,
    DataMovementProcessor,
    Fidelity,
    KernelDescriptor,
    ProgramDescriptor,
    SemaphoreDescriptor,
    TileFormat,
    UnpackToDestMode,
)
from ..tensix.programs.case import case_of
from ..tensix.programs.descriptors import TensorBinding
from .capture import Capture, CapturedKernel
from .spills import spills_of

_PROCESSORS = {"BRISC": DataMovementProcessor.RISCV_0, "NCRISC": DataMovementProcessor.RISCV_1}


def captured_case(gemm: TensixGemm, capture: Capture) -> Case:
    """The tensors lie where ttnn put them. The whole chip is on offer: a program config has its own grid."""
    case = case_of(gemm)
    tensors = {
        name: replace(getattr(case, name), address=address) for name, address in capture.addresses.items()
    }
    return replace(case, grid=CoreCoord(GRID_COLUMNS, GRID_ROWS), **tensors)


def captured_program(capture: Capture, sources: Sequence[Path]) -> ProgramDescriptor:
    """`sources` has the file of each of the capture's kernels."""
    groups: dict[tuple[int, tuple[int, ...]], dict[CoreCoord, Sequence[int]]] = defaultdict(dict)
    cbs, semaphores = [], []
    for core in capture.cores:
        place, formats = CoreCoord(core.x, core.y), {}
        for given in core.kernels:
            groups[given.kernel, tuple(given.common_runtime_args)][place] = given.runtime_args
            formats.update(capture.kernels[given.kernel].formats)
        for index in core.cbs.keys() & formats.keys():
            cb = core.cbs[index]
            pages = [CBFormatDescriptor(index, TileFormat[formats[index]], cb.page_size)]
            cbs.append(
                CBDescriptor(
                    total_size=cb.size, core_ranges=[place], format_descriptors=pages, address=cb.address
                )
            )
        for number, value in core.semaphores.items():
            semaphores.append(SemaphoreDescriptor(id=number, core_ranges=[place], initial_value=value))
    kernels = [
        _kernel(capture.kernels[number], sources[number], args, common)
        for (number, common), args in groups.items()
    ]
    return ProgramDescriptor(kernels=kernels, cbs=cbs, semaphores=semaphores, spills=spills_of(capture))


def _kernel(
    kernel: CapturedKernel, source: Path, args: Mapping[CoreCoord, Sequence[int]], common: Sequence[int]
) -> KernelDescriptor:
    tensors = {name: TensorBinding(*indices) for name, indices in kernel.tensor_bindings.items()}
    tuples = {name: [tensors[member] for member in members] for name, members in kernel.tensor_tuples.items()}
    return KernelDescriptor(
        kernel_source=source,
        core_ranges=list(args),
        config=_config(kernel),
        compile_time_args=kernel.compile_time_args,
        named_compile_time_args=kernel.named_compile_time_args,
        defines=kernel.defines,
        runtime_args=args,
        common_runtime_args=common,
        runtime_arg_names=kernel.runtime_arg_names,
        common_runtime_arg_names=kernel.common_runtime_arg_names,
        dfb_bindings=kernel.dfb_bindings,
        semaphore_bindings=kernel.semaphore_bindings,
        tensor_bindings={**tensors, **tuples},
    )


def _config(kernel: CapturedKernel) -> DataMovementConfigDescriptor | ComputeConfigDescriptor:
    if not (compute := kernel.compute):
        return DataMovementConfigDescriptor(_PROCESSORS[kernel.processor], NOC(kernel.noc))
    modes = [
        UnpackToDestMode(index not in compute.direct) for index in range(max(compute.direct, default=-1) + 1)
    ]
    return ComputeConfigDescriptor(Fidelity[compute.fidelity], compute.fp32, compute.full_sync, modes)
