"""A program, described as ttnn's `ProgramDescriptor` describes it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol, runtime_checkable

from ....conformance.tensix.gemm.messages import Fidelity, Spills
from ....conformance.tensix.spec.messages import TileFormat
from ..launch import noc_coordinates


class CoreCoord(NamedTuple):
    """A core by its logical column and row."""

    x: int
    y: int


def worker_core_from_logical_core(core: CoreCoord) -> CoreCoord:
    """The NoC coordinates by which kernels address the core."""
    return CoreCoord(*noc_coordinates(*core))


@dataclass(frozen=True)
class CoreRange:
    """A rectangle of cores, with both corners. It iterates row by row."""

    start: CoreCoord
    end: CoreCoord

    def __iter__(self) -> Iterator[CoreCoord]:
        (left, top), (right, bottom) = self.start, self.end
        return (CoreCoord(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


@dataclass(frozen=True)
class CoreRangeSet:
    ranges: Sequence[CoreRange]

    def __iter__(self) -> Iterator[CoreCoord]:
        return (core for rectangle in self.ranges for core in rectangle)


Cores = Iterable[CoreCoord]
"""A CoreRangeSet, a CoreRange or a list of cores."""


class DataMovementProcessor(IntEnum):
    RISCV_0 = 0
    """BRISC."""
    RISCV_1 = 1
    """NCRISC."""


class NOC(IntEnum):
    NOC_0 = 0
    NOC_1 = 1


class UnpackToDestMode(IntEnum):
    UnpackToDestFp32 = 0
    Default = 1


@dataclass(frozen=True)
class DataMovementConfigDescriptor:
    processor: DataMovementProcessor = DataMovementProcessor.RISCV_0
    noc: NOC = NOC.NOC_0


@dataclass(frozen=True)
class ReaderConfigDescriptor(DataMovementConfigDescriptor):
    """Messages call this kernel the reader."""

    processor: DataMovementProcessor = DataMovementProcessor.RISCV_1


@dataclass(frozen=True)
class WriterConfigDescriptor(DataMovementConfigDescriptor):
    """Messages call this kernel the writer."""

    noc: NOC = NOC.NOC_1


@dataclass(frozen=True)
class ComputeConfigDescriptor:
    math_fidelity: Fidelity = Fidelity.HiFi4
    fp32_dest_acc_en: bool = False
    dst_full_sync_en: bool = False
    unpack_to_dest_mode: Sequence[UnpackToDestMode] = ()
    """By CB index. CBs past its end have the default."""


class SourceType(IntEnum):
    FILE_PATH = 0
    SOURCE_CODE = 1


@runtime_checkable
class BoundTensor(Protocol):
    """One of a case's tensors."""

    @property
    def address(self) -> int: ...

    @property
    def accessor_args(self) -> list[int]: ...


@dataclass(frozen=True)
class TensorBinding:
    """A tensor whose words are in the kernel's arguments already."""

    accessor_index: int
    """Of the first of its compile-time arguments."""
    address_index: int
    """Of the common runtime argument that is its address."""


_SourceType = SourceType


@dataclass(kw_only=True)
class KernelDescriptor:
    SourceType: ClassVar = _SourceType

    kernel_source: str | Path
    """C++ for TT-Metalium's API, or C for Foundry's. A relative path starts at the program's file."""
    source_type: _SourceType = _SourceType.FILE_PATH
    """With SOURCE_CODE, `kernel_source` is the C++ itself."""
    core_ranges: Cores
    config: DataMovementConfigDescriptor | ComputeConfigDescriptor
    compile_time_args: Sequence[int] = ()
    named_compile_time_args: Mapping[str, int] | Sequence[tuple[str, int]] = ()
    defines: Mapping[str, str] | Sequence[tuple[str, str]] = ()
    runtime_args: Mapping[CoreCoord, Sequence[int]] | Sequence[tuple[CoreCoord, Sequence[int]]] = ()
    common_runtime_args: Sequence[int] = ()
    runtime_arg_names: Sequence[str] = ()
    common_runtime_arg_names: Sequence[str] = ()
    """Metal 2.0's `args::` names for the first words of each list. The other words are varargs."""
    dfb_bindings: Mapping[str, int] = field(default_factory=dict)
    semaphore_bindings: Mapping[str, int] = field(default_factory=dict)
    tensor_bindings: Mapping[str, BoundTensor | TensorBinding | Sequence[BoundTensor | TensorBinding]] = (
        field(default_factory=dict)
    )
    """What `dfb::`, `sem::` and `tensor::` name: CB indices, semaphore ids, and tensors or tuples of them."""


@dataclass
class CBFormatDescriptor:
    buffer_index: int
    data_format: TileFormat
    page_size: int


@dataclass(kw_only=True)
class CBDescriptor:
    total_size: int
    core_ranges: Cores
    format_descriptors: Sequence[CBFormatDescriptor]
    """Several make CBs that share their memory, each with its own pointers and counters."""
    address: int | None = None
    """In L1. By default, the first that is free."""


@dataclass(kw_only=True)
class SemaphoreDescriptor:
    id: int
    core_ranges: Cores
    initial_value: int = 0


@dataclass(kw_only=True)
class ProgramDescriptor:
    kernels: Sequence[KernelDescriptor]
    cbs: Sequence[CBDescriptor] = ()
    semaphores: Sequence[SemaphoreDescriptor] = ()
    spills: Spills | None = None
    """How partial sums leave Dst between blocks of K, if they do. The verdict on rounding rests on it."""
    interleaved: bool = True
    """If False, each tensor is contiguous in the bank at its `noc_xy`."""
