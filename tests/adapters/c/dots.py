"""Requests for one dot product, and adapters to run them."""

import contextlib

import numpy as np

from tilecert.adapters import DataType, Function, Instruction, Layout, Operation, PeTiles, Request, Tile
from tilecert.adapters.c.adapter import CKernels
from tilecert.conformance.pto.postprocess.messages import Epilogue, PostFields, PostPe, PostRequest

T = DataType
SANITIZERS = "-O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"


@contextlib.contextmanager
def opened(adapter):
    adapter.open(0)
    try:
        yield adapter
    finally:
        adapter.close()


def kernels(*file, **options):
    return opened(CKernels(*map(str, file), **options))


def bits(dtype):
    if dtype.name.endswith("X2"):
        return 4
    return next((width for width in (16, 32) if dtype.name.endswith(str(width))), 8)


def line(register, dtype, codes, layout=Layout.CUBE_M32):
    """One row in CUBE_M32 takes the first 4 bytes of each cell; one column in CUBE_N8 takes the first 16."""
    width, run = bits(dtype), 16 if layout is Layout.CUBE_N8 else 4
    dense = sum(code << width * i for i, code in enumerate(codes)).to_bytes(
        -(-len(codes) * width // 8), "little"
    )
    data = b"".join(dense[at : at + run].ljust(128, b"\xff") for at in range(0, len(dense), run))
    capacity = 1 << (len(data) - 1).bit_length()
    shape = (len(codes), 1) if layout is Layout.CUBE_N8 else (1, len(codes))
    return Tile(register, dtype, *shape, layout, capacity, data.ljust(capacity, b"\xff"))


def request(left, right, a, b, *, a_scale=None, b_scale=None, c=None, bias=None, c_scale=None):
    result = {"S": T.S32, "U": T.U32}.get(left.name[0], T.FP32)
    carrier = [T.U32 if side is T.HiF4X2 else T.E8M0 for side in (left, right)]
    sources = (
        c is not None and line(1, result, [c]),
        line(2, left, a),
        a_scale and line(3, carrier[0], a_scale),
        line(4, right, b, Layout.CUBE_N8),
        b_scale and line(5, carrier[1], b_scale),
        bias is not None and line(6, result, [bias], Layout.ROW_MAJOR),
        c_scale is not None and line(7, T.U8, [c_scale]),
    )
    function = Function(4 * bool(a_scale or b_scale) + 2 * (c is not None) + (bias is not None))
    instruction = Instruction(function, left, right, 1, 1, len(a), cscale=c_scale is not None)
    return Request(instruction, (), (PeTiles(tuple(filter(None, sources)), line(0, result, [0xDEADBEEF])),))


def post_request(plain):
    pes = tuple(PostPe(pe.sources, (), (pe.destination,)) for pe in plain.pes)
    return PostRequest(plain.instruction, PostFields(), plain.shared, pes)


def epilogue(p_type, row, result_type=None, **fields):
    """An epilogue of one row of codes."""
    p = np.array([row], "u4").view({T.FP32: "f4", T.S32: "i4", T.U32: "u4"}[p_type])
    numbers = dict.fromkeys(("mode", "relu", "rounding", "saturate", "row_max", "group_width", "max_abs"), 0)
    known = {"p": p, "revision": "0.58.4", "result_type": result_type or p_type}
    return Epilogue(**dict.fromkeys(Epilogue.__struct_fields__) | numbers | known | fields)


def ones(m, n, k):
    """A logical FP32 product."""
    a, b = np.ones((m, k), "f4"), np.ones((k, n), "f4")
    return Operation(Function.TMATMUL, T.FP32, T.FP32, a.view("u4"), b.view("u4"), *[None] * 5, a, b)


def codes(adapter, requests):
    results = [pe for (pe,) in adapter.answer(list(requests))]
    assert {pe.fault for pe in results} == {None}
    return [int.from_bytes(pe.d[:4], "little") for pe in results]
