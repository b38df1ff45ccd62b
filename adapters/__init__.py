"""What is under test. The names here are all that a user's adapter needs."""

from ..conformance.pto.messages import (
    DataType,
    Decoded,
    DecodeQuery,
    Fault,
    Function,
    Instruction,
    Layout,
    Operation,
    PeResult,
    PeTiles,
    Request,
    Role,
    Scale,
    Tile,
)
from ..conformance.support import Support
from ..conformance.tensix.messages import Buffer, Program, ProgramResult, TileFormat, Traffic
from .contract import BackendError, BackendUnavailable, MatmulAdapter, PtoAdapter, TensixAdapter, Unsupported

__all__ = [
    "BackendError",
    "BackendUnavailable",
    "Buffer",
    "DataType",
    "DecodeQuery",
    "Decoded",
    "Fault",
    "Function",
    "Instruction",
    "Layout",
    "MatmulAdapter",
    "Operation",
    "PeResult",
    "PeTiles",
    "Program",
    "ProgramResult",
    "PtoAdapter",
    "Request",
    "Role",
    "Scale",
    "Support",
    "TensixAdapter",
    "Tile",
    "TileFormat",
    "Traffic",
    "Unsupported",
]
