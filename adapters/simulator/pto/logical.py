"""Logical products, laid out as row-major tiles of any size so that they take an instruction's stages."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Instruction, Layout, Operation, Role, Tile
from .arithmetic import CANONICAL_NAN
from .job import Job
from .machine import PtoStages, product
from .revisions import REVISIONS
from .storage import BITS, packed

ACCUMULATORS = {T.FP32: np.float32, T.S32: np.int32, T.U32: np.uint32}


def _tile(register: int, dtype: T, array: NDArray[Any]) -> Tile:
    codes = array.view(np.uint32) if array.dtype.kind == "f" else array
    data = packed(codes.ravel(), BITS[dtype])
    return Tile(register, dtype, array.shape[0], array.shape[1], Layout.ROW_MAJOR, len(data), data)


def matmul(stages: PtoStages, op: Operation) -> NDArray[Any]:
    (m, k), n = op.a.shape, op.b.shape[1]
    form = stages.decode(op.function, op.left, op.right, 0)
    instruction = Instruction(op.function, op.left, op.right, m, n, k, cscale=op.c_scale is not None)
    operands = {
        Role.C: op.c,
        Role.A: op.a,
        Role.A_SCALE: op.a_scale,
        Role.B: op.b,
        Role.B_SCALE: None if op.b_scale is None else op.b_scale.T,
        Role.BIAS: None if op.bias is None else op.bias[None],
        Role.C_SCALE: None if op.c_scale is None else op.c_scale[:, None],
    }
    # D starts as NaN, so that an element which is left unwritten, or read before it is written, shows.
    d = _tile(len(Role), form.result, np.full((m, n), CANONICAL_NAN, np.uint32))
    # Revisions do not differ in logical products, and the first has bias row-major.
    tiles: dict[Role, Tile] = {}
    job = Job(instruction, form, REVISIONS["0.58.4"], 0, 0, m, 0, tiles, (), (d,), is_logical=True)
    for role, array in operands.items():
        if array is not None:
            tiles[role] = _tile(role, job.dtype(role), array)
    with np.errstate(all="ignore"):
        stored = stages.store(job, stages.place(job, Layout.ROW_MAJOR), product(stages, job, {}))
    return np.frombuffer(stored, "<u4").astype(np.uint32).view(ACCUMULATORS[form.result]).reshape(m, n)
