"""A small set of questions on which every bug shows, but those of post-processing."""

from collections import defaultdict
from functools import cache

import msgspec
import numpy as np
from msgspec.structs import replace

from tests.adapters.simulator.programs import program
from tests.adapters.simulator.requests import (
    SCALED,
    bits,
    defects,
    ones,
    operation,
    request,
    result_type,
    with_destination,
    with_fields,
    with_local,
    with_pes,
    with_shared,
)
from tilecert.adapters import DataType as T
from tilecert.adapters import Function, Layout, TileFormat
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto.forms import MX_SCALING, ORDINARY_RESULT
from tilecert.adapters.simulator.pto.storage import BITS

FP32_SPECIALS = [0, 1 << 31, 0x00002000, 0x007FE000, 0x7F800000, 0xFF800000, 0x7FC00000, 0x3F801000]


def _codes(rng, dtype, shape):
    """Draw finite elements of moderate size."""
    if BITS[dtype] == 32 or dtype is T.BF16:
        cleared = {T.TF32: 13, T.HF32: 12}.get(dtype, 0)
        return bits(rng.standard_normal(shape)) >> cleared << cleared >> (32 - BITS[dtype])
    if dtype is T.FP16:
        return rng.standard_normal(shape).astype(np.float16).view(np.uint16)
    mask = {T.E4M3: 0xF7, T.E5M2: 0xBF, T.HiF8: 0x3F, T.E3M2: 0x3F, T.E2M3: 0x3F}.get(dtype, -1)
    return rng.integers(0, 1 << BITS[dtype], shape) & mask


def _random(function, left, right, m, n, k, cscale=False, make=request, **rest):
    rng = np.random.default_rng([m, n, k])
    for side, dtype in (("a", T[left]), ("b", T[right])):
        if "MX" in function and dtype in SCALED:
            carrier, size, one = SCALED[dtype]
            shape = (m, -(-k // size)) if side == "a" else (-(-k // size), n)
            lanes = rng.integers(0, 1 << 24, shape) << 8 if carrier is T.U32 else 0
            rest[f"{side}_scale"] = one + rng.integers(-3, 4, shape) + lanes
    result = result_type(Function[function], T[left])
    if function.endswith("ACC"):
        rest["c"] = _codes(rng, result, (m, n))
    if function.endswith("BIAS"):
        rest["bias"] = _codes(rng, result, n)
    if cscale:
        rest["c_scale"] = rng.integers(1, 5, m)
    a, b = _codes(rng, T[left], (m, k)), _codes(rng, T[right], (k, n))
    return make(function, left, right, a, b, **rest)


def _every_code():
    for dtype in (t for t in (*ORDINARY_RESULT, T.HiF4X2) if BITS[t] <= 8):
        codes = np.arange(64 if dtype in (T.E3M2, T.E2M3) else 1 << BITS[dtype])
        function = "TMATMUL_MX" if dtype is T.HiF4X2 else "TMATMUL"
        yield request(function, dtype.name, dtype.name, [[3], [len(codes) // 2]], [codes])
    yield request("TMATMUL", "FP16", "FP16", [[0x3C00]], [[1, 0x7C00, 0x8000]])
    yield request("TMATMUL", "BF16", "BF16", [[0x4F80], [1]], [[1, 0x7F80, 0x4F80, 0x7F7F, 0x7FC1]])
    yield request("TMATMUL", "S8", "S8", [[0x80] * 2, [0x7F, 0]], [[0x80], [0x80]])
    yield request("TMATMUL_ACC", "FP32", "FP32", [[0, 0x00800000]], [[0x3F800000]] * 2, c=1)
    yield with_destination(ones("TMATMUL"), data=b"\xff" * 128)
    yield request("TMATMUL", "FP32", "FP32", np.array([FP32_SPECIALS]).T, [[*FP32_SPECIALS, 0x4F800000]])
    yield request(
        "TMATMUL_ACC", "FP32", "FP32", [[1 << 31], [0x00800000]], [[0x3F800000] * 8], c=FP32_SPECIALS
    )
    yield request("TMATMUL", "FP32", "FP32", [[0x7F800000, 0xFF800000]], [[0x3F800000]] * 2)
    yield request(
        "TMATMUL_ACC", "FP32", "FP32", [bits([1 + 2**-23])], [bits([2**-24 - 2**-47])], c=0x3F800001
    )
    yield request(
        "TMATMUL_MX", "FP16", "E4M3", [[0x3000]], [[0x38] * 3 + [0]], b_scale=[[0, 0xFE, 0xFF, 0xFF]]
    )
    yield request("TMATMUL_MX", "FP16", "HiF4X2", [[0x3C00]], [[4] * 2], b_scale=[[0, 0xFF]])
    yield request("TMATMUL_ACC", "FP16", "FP16", [[0]] * 3, [[0]], c=0x7F7FFFFF, c_scale=[130, 160, 255])


def _products():
    for dtype in ORDINARY_RESULT:
        yield _random("TMATMUL_BIAS", dtype.name, dtype.name, 3, 3, 19)
    for function in Function:
        pair = ("E2M1X2", "HiF4X2") if "MX" in function.name else ("HiF8", "E2M3")
        yield _random(function.name, *pair, 1, 3, 131)
    for dtype in MX_SCALING:
        yield _random("TMATMUL_MX_ACC", "E5M2", dtype.name, 3, 2, 64, cscale=True)
    yield _random("TMATMUL_ACC", "FP32", "FP16", 3, 66, 9, cscale=True, layout=Layout.CUBE_M32)
    yield _random("TMATMUL", "S8", "S16", 2, 9, 19)
    yield _random("TMATMUL_MX", "FP16", "E1M2X2", 1, 33, 130)
    yield _random("TMATMUL_MX_BIAS", "E4M3", "BF16", 1, 2, 4096)
    yield _random("TMATMUL_MX_BIAS", "E1M2X2", "E2M1X2", 70, 2, 64, shared="ab", extra_rows=1)
    yield _random("TMATMUL_MX", "E4M3", "E4M3", 128, 2, 64, shared="ab", trans_a=True, trans_b=True)
    yield _random("TMATMUL", "FP16", "FP16", 2, 2, 2, shared="ab", trans_b=True)
    yield _random("TMATMUL_ACC", "FP16", "FP16", 64, 2, 2, shared="b", cscale=True)
    yield _random("TMATMUL_ACC", "FP16", "FP16", 20, 2, 2, shared="ab", layout=Layout.CUBE_M32)


def _revisions():
    yield _random("TMATMUL_MX", "E4M3", "E4M3", 30, 2, 64)
    yield _random("TMATMUL_MX", "E4M3", "E4M3", 4, 2, 64, shared="ab", trans_a=True)
    yield _random("TMATMUL", "E2M1X2", "E2M1X2", 2, 2, 1, shared="b")
    for turned in (False, True):
        how = {"shared": "ab", "trans_a": turned, "trans_b": turned, "revision": "0.59"}
        yield _random("TMATMUL_MX_BIAS", "E4M3", "E4M3", 3, 5, 70, **how)
        yield _random("TMATMUL_MX", "E4M3", "E4M3", 2, 2, 64, **how)
    yield _random("TMATMUL_BIAS", "FP16", "FP16", 2, 2, 2, revision="0.59")
    wide = ones("TMATMUL", m=32, shared="b", revision="0.59")
    yield from (with_shared(wide, 0, capacity=size) for size in (2**17, 2**18))
    yield with_local(wide, 0, capacity=2**16)
    yield with_shared(wide, 0, pitch=64)
    yield with_fields(ones("TMATMUL_ACC", revision="0.59"), cctrl=3)


@cache
def large_probes():
    specials = np.full((16, 16), 0x3F800000), np.full((16, 16), 0x3F800000)
    specials[0][0], specials[0][1, 0], specials[1][0, 0] = 1, 0, 0x7F800000
    return (
        operation("TMATMUL", "FP32", "FP32", *specials),
        _random("TMATMUL_BIAS", "FP32", "FP16", 8, 260, 9, make=operation),
        _random("TMATMUL_BIAS", "FP32", "FP16", 25, 25, 9, make=operation),
        _random("TMATMUL_MX_ACC", "E4M3", "E4M3", 2, 130, 390, make=operation),
        _random("TMATMUL_ACC", "FP16", "FP16", 150, 33, 33, cscale=True, make=operation),
        _random("TMATMUL", "S16", "S16", 9, 9, 2053, make=operation),
        _random("TMATMUL", "S8", "S8", 260, 260, 1, make=operation),
        _random("TMATMUL", "S8", "S8", 70, 1, 1000, make=operation),
    )


def _rejections():
    for asked in defects().values():
        yield from asked
    mx = ones("TMATMUL_MX", "E4M3", "E4M3", shared="b")
    yield with_fields(ones("TMATMUL_MX"), function=7)
    yield with_fields(ones("TMATMUL"), right=None)
    yield with_fields(ones("TMATMUL", "FP64"), function=3)
    yield from (ones("TMATMUL", *pair) for pair in (("HiF4X2",) * 2, ("S8", "U8"), ("S32",) * 2, ("FP64",)))
    yield ones("TMATMUL_MX", "FP16", "FP32")
    split = replace(mx, shared=mx.shared[:1])
    scale = ones("TMATMUL_MX", "E4M3", "E4M3").pes[0].sources[-1]
    yield with_pes(split, lambda pe: replace(pe, sources=(*pe.sources, scale)))
    yield with_local(mx, 1, dtype=T.U8)
    yield with_local(ones("TMATMUL", m=20, shared="b"), 0, dtype=T.BF16)
    yield with_local(ones("TMATMUL_BIAS"), 2, columns=3)
    yield from (with_destination(ones("TMATMUL", m=m, n=4), capacity=128) for m in (1, 16))
    yield ones("TMATMUL", shared="b", c_scale=[1])


def _programs():
    for b_format in (TileFormat.Float16_b, TileFormat.Bfp8_b, TileFormat.Bfp4_b):
        for n_major in (False, True):
            yield program(2, 6, 3, 4, n_major=n_major, b_format=b_format)[0]
    yield program(1, 3, 2, 2, shrink_depth=False)[0]
    yield program(1, 9, 1, 9, base=0x80000000)[0]
    yield program(1, 1, 1, a_cb=5)[0]
    yield program(5, 12, 5, 2)[0]
    yield from (program(*shape)[0] for shape in ((0, 1, 1), (1, 0, 1)))
    for depth, shrink in ((0, True), (0, False), (165, False), (170, False), (2**32 - 1, False), (999, True)):
        yield program(1, 2, 1, depth, shrink_depth=shrink)[0]


@cache
def probes():
    return (*_rejections(), *_every_code(), *_products(), *_revisions(), *_programs())


def answer(simulator, question):
    return getattr(simulator, question.method)(question)


def still_alike(bugs, questions):
    """Return the groups of bugs that no question tells apart. The right simulator takes part as "none"."""
    simulators = {bug.name: bug.build() for bug in bugs} | {"none": Simulator()}
    alike = [list(simulators)]
    for question in questions:
        groups = defaultdict(list)
        for number, names in enumerate(alike):
            for name in names:
                answered = answer(simulators[name], question)
                groups[number, msgspec.msgpack.encode(answered, enc_hook=np.ndarray.tobytes)].append(name)
        alike = [names for names in groups.values() if len(names) > 1]
        if not alike:
            break
    return alike
