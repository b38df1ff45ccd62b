"""Whole Tensix programs. The names here are all that a user's program function needs."""

from ....conformance.tensix.gemm.messages import Fidelity, Spills
from ....conformance.tensix.spec.messages import TileFormat
from .case import Case, Decline, Tensor
from .descriptors import (
    NOC,
    CBDescriptor,
    CBFormatDescriptor,
    ComputeConfigDescriptor,
    CoreCoord,
    CoreRange,
    CoreRangeSet,
    DataMovementConfigDescriptor,
    DataMovementProcessor,
    KernelDescriptor,
    ProgramDescriptor,
    ReaderConfigDescriptor,
    SemaphoreDescriptor,
    SourceType,
    UnpackToDestMode,
    WriterConfigDescriptor,
    worker_core_from_logical_core,
)
from .reusing import reuse, reuse_mcast
from .streaming import multi_core, single_core

__all__ = [
    "NOC",
    "CBDescriptor",
    "CBFormatDescriptor",
    "Case",
    "ComputeConfigDescriptor",
    "CoreCoord",
    "CoreRange",
    "CoreRangeSet",
    "DataMovementConfigDescriptor",
    "DataMovementProcessor",
    "Decline",
    "Fidelity",
    "KernelDescriptor",
    "ProgramDescriptor",
    "ReaderConfigDescriptor",
    "SemaphoreDescriptor",
    "SourceType",
    "Spills",
    "Tensor",
    "TileFormat",
    "UnpackToDestMode",
    "WriterConfigDescriptor",
    "multi_core",
    "reuse",
    "reuse_mcast",
    "single_core",
    "worker_core_from_logical_core",
]
