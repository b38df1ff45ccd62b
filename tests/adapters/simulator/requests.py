"""PTO requests built from logical arrays of codes, for the tests of the simulator and the catalogue."""

import numpy as np
from msgspec.structs import replace

from tilecert.adapters import DataType as T
from tilecert.adapters import Function, Instruction, Layout, Operation, PeTiles, Request, Tile
from tilecert.adapters.simulator.pto.storage import BITS, index_table

SCALED = {
    **dict.fromkeys(set(T) - {T.FP16, T.BF16}, (T.E8M0, 32, 0x7F)),
    T.HiF4X2: (T.U32, 64, 0xC0),
}
POISON = 0x5A


def bits(values):
    return np.asarray(values, np.float32).view(np.uint32)


def tile(register, dtype, layout, codes, capacity=128, pitch=0):
    codes = np.asarray(codes, np.uint64)
    width = BITS[dtype]
    rows, columns = codes.shape
    index = index_table(layout, width, rows, pitch or columns)
    while capacity * 8 < (index.max(initial=0) + 1) * width:
        capacity *= 2
    index = index[:, :columns]
    flat = np.frombuffer(bytes([POISON]) * capacity * (2 if width == 4 else 1), f"<u{max(1, width // 8)}")
    flat = flat.copy()
    flat[index] = codes
    if width == 4:
        flat = flat[::2] & 15 | flat[1::2] << 4
    return Tile(register, dtype, *codes.shape, layout, capacity, flat.tobytes(), pitch)


def result_type(function, left):
    return {"S": T.S32, "U": T.U32}.get(left.name[0], T.FP32) if "MX" not in function.name else T.FP32


def request(function, left, right, a, b, *, shared="", layout=None, extra_rows=0, revision="0.58.4", **rest):
    """`shared` is "", "b" or "ab". Scales default to one, and C and bias to zero."""
    function, left, right = Function[function], T[left], T[right]
    a, b = np.asarray(a, np.uint64), np.asarray(b, np.uint64)
    (m, k), n = a.shape, b.shape[1]
    flags = {"a": rest.pop("trans_a", False), "b": rest.pop("trans_b", False)}
    sides = {"a": [(left, a)], "b": [(right, b)]}
    for side, dtype in (("a", left), ("b", right)):
        if "MX" in function.name and dtype in SCALED:
            carrier, size, one = SCALED[dtype]
            shape = (m, -(-k // size)) if side == "a" else (-(-k // size), n)
            sides[side].append((carrier, np.broadcast_to(rest.pop(f"{side}_scale", one), shape)))
    result = result_type(function, left)
    c = np.broadcast_to(rest.pop("c", 0), (m, n)) if function.name.endswith("ACC") else None
    bias = np.broadcast_to(rest.pop("bias", 0), (1, n)) if function.name.endswith("BIAS") else None
    c_scale = rest.pop("c_scale", None)
    assert not rest

    is_new = revision == "0.59"

    def is_turned(side, is_scale):
        if not is_new:
            return flags[side]
        return side == "b" if is_scale else flags[side] == (side == "a")

    def shared_tile(number, dtype, codes):
        codes = np.pad(codes, [(0, extra_rows), (0, 0)], constant_values=3)
        pitch = 2 << (codes.shape[1] - 1).bit_length() if is_new else 0
        return tile(number, dtype, Layout.ROW_MAJOR, codes, pitch=pitch)

    stream = [
        (dtype, codes.T if is_turned(side, is_scale) else codes)
        for side in shared
        for is_scale, (dtype, codes) in enumerate(sides[side])
    ]
    shared_tiles = tuple(shared_tile(number, *source) for number, source in enumerate(stream))

    def pe(rows):
        count = len(a[rows])
        smallest = Layout.CUBE_M16 if count <= 16 else Layout.CUBE_M32
        own = layout or smallest
        d_layout = smallest if "a" in shared and c is None else own
        d = tile(9, result, d_layout, np.full((count, n), 0x40490FDB))
        local = [] if c is None else [tile(0, result, own, c[rows], d.capacity)]
        if "a" not in shared:
            local += [tile(1, left, own, a[rows])]
            local += [tile(2, dtype, Layout.CUBE_M32, codes[rows]) for dtype, codes in sides["a"][1:]]
        if not shared:
            local += [tile(3, right, Layout.CUBE_N8, b)]
            local += [tile(4, dtype, Layout.CUBE_M32, codes.T) for dtype, codes in sides["b"][1:]]
        if bias is not None:
            local += [tile(5, result, Layout.CUBE_N8 if is_new else Layout.ROW_MAJOR, bias)]
        if c_scale is not None:
            local += [tile(6, T.U8, Layout.CUBE_M32, np.asarray(c_scale)[rows, None])]
        return PeTiles(tuple(local), d)

    each = 16 if m <= 64 else 32
    pes = [slice(i * each, (i + 1) * each) for i in range(4)] if shared else [slice(None)]
    instruction = Instruction(function, left, right, m, n, k, flags["a"], flags["b"], c_scale is not None)
    return Request(instruction, shared_tiles, tuple(map(pe, pes)), revision)


def operation(function, left, right, a, b, a_scale=None, b_scale=None, bias=None, c=None, c_scale=None):
    """A logical product from codes. The simulator decodes them itself, so the values are left empty."""
    function, left, right = Function[function], T[left], T[right]
    kind = {T.FP32: np.float32, T.S32: np.int32, T.U32: np.uint32}[result_type(function, left)]
    bias, c = (None if codes is None else np.asarray(codes, np.uint32).view(kind) for codes in (bias, c))
    a, b = np.asarray(a, np.uint32), np.asarray(b, np.uint32)
    return Operation(
        function, left, right, a, b, a_scale, b_scale, bias, c, c_scale, np.empty(0), np.empty(0)
    )


def result(backend, asked):
    """Return D's bits, with the rows of all PEs stacked."""
    parts = []
    for tiles, answer in zip(asked.pes, backend.execute(asked), strict=True):
        assert answer.fault is None
        d = tiles.destination
        parts.append(np.frombuffer(answer.d, "<u4")[index_table(d.layout, 32, d.rows, d.columns)])
    return np.concatenate(parts)


def with_fields(asked, **fields):
    return replace(asked, instruction=replace(asked.instruction, **fields))


def with_pes(asked, change):
    return replace(asked, pes=tuple(map(change, asked.pes)))


def _changed(stream, position, fields):
    changed = replace(stream[position], **fields)
    changed = replace(changed, data=changed.data.ljust(changed.capacity, b"\0")[: changed.capacity])
    return (*stream[:position], changed, *stream[position + 1 :])


def with_local(asked, position, **fields):
    return with_pes(asked, lambda pe: replace(pe, sources=_changed(pe.sources, position, fields)))


def with_shared(asked, position, **fields):
    return replace(asked, shared=_changed(asked.shared, position, fields))


def with_destination(asked, **fields):
    return with_pes(asked, lambda pe: replace(pe, destination=_changed([pe.destination], 0, fields)[0]))


def ones(function, left="FP16", right="FP16", m=1, n=2, k=2, **rest):
    return request(function, left, right, np.ones((m, k)), np.ones((k, n)), **rest)


def defects():
    """For each check, requests that break its rule and no other."""
    plain, acc, coop = ones("TMATMUL"), ones("TMATMUL_ACC"), ones("TMATMUL", m=64, shared="ab")
    wide = ones("TMATMUL", n=16, k=16)
    new, new_coop = ones("TMATMUL", revision="0.59"), ones("TMATMUL", "S8", "S8", shared="b", revision="0.59")
    nibbles = ones("TMATMUL", "S4X2", "S4X2", shared="b", revision="0.59")
    crowded = ones("TMATMUL_MX", "E4M3", "E4M3")
    for position in range(4):
        crowded = with_local(crowded, position, capacity=65536)
    return {
        "function": [with_fields(plain, function=code) for code in (3, 8, 19)],
        "left_code": [
            with_fields(ones("TMATMUL_MX_ACC", "E4M3", "HiF4X2"), left=15),
            with_fields(coop, left=31),
        ],
        "right_code": [with_fields(ones("TMATMUL", "S8", "S16"), right=code) for code in (21, 31)],
        "type_pair": [ones("TMATMUL", "FP16", "S8"), ones("TMATMUL", "HiF4X2"), ones("TMATMUL_MX", "FP32")],
        "shared_count": [ones("TGEMV", shared="b"), replace(coop, shared=coop.shared + coop.shared[:1])],
        "local_count": [
            with_pes(plain, lambda pe: replace(pe, sources=pe.sources[:1])),
            with_pes(plain, lambda pe: replace(pe, sources=pe.sources * 2)),
        ],
        "dimension": [
            ones("TMATMUL", m=0),
            ones("TMATMUL_BIAS", n=0),
            ones("TMATMUL_MX", "E4M3", "HiF4X2", k=0),
            ones("TMATMUL", "S4X2", "S4X2", n=1, k=65536, shared="ab"),
        ],
        "cooperative_m": [ones("TMATMUL", m=129, shared="b")],
        "power_of_two": [ones("TMATMUL", n=3, shared="b"), ones("TMATMUL", k=6, shared="ab")],
        "gemv_m": [ones("TGEMV", m=2)],
        "cctrl": [with_fields(new, cctrl=2), with_fields(acc, cctrl=1)],
        "shared_pitch": [
            *(with_shared(new_coop, 0, pitch=pitch) for pitch in (1, 3)),
            with_shared(nibbles, 0, pitch=6),
        ],
        "shared_nibbles": [
            with_shared(ones("TMATMUL", "E2M1X2", "E2M1X2", shared="b", revision="0.59"), 0, pitch=3),
            ones("TMATMUL", "S8", "S4X2", k=3, shared="b", revision="0.59"),
        ],
        "local_pitch": [with_local(new, 0, pitch=3)],
        "cscale_alias": [with_destination(ones("TMATMUL_ACC", c_scale=[1]), register=6)],
        "room": [crowded],
        "shared_type": [with_shared(coop, 1, dtype=T.BF16)],
        "shared_shape": [
            with_shared(coop, 0, rows=63),
            with_shared(coop, 1, columns=4),
            ones("TMATMUL", shared="b", extra_rows=1, revision="0.59"),
        ],
        "shared_layout": [with_shared(coop, 1, layout=Layout.CUBE_N8)],
        "shared_capacity": [with_shared(coop, 0, capacity=128)],
        "transpose": [
            with_fields(plain, trans_b=True),
            with_fields(ones("TMATMUL", shared="b"), trans_a=True),
        ],
        "cscale": [
            ones("TMATMUL", c_scale=[1]),
            ones("TGEMV_ACC", c_scale=[1]),
            ones("TMATMUL_ACC", "S8", "S8", c_scale=[1]),
        ],
        "local_type": [with_local(plain, 0, dtype=T.BF16), with_local(acc, 0, dtype=T.S32)],
        "local_shape": [with_local(plain, 0, rows=2), with_local(plain, 1, columns=1)],
        "local_layout": [
            with_local(plain, 0, layout=Layout.ROW_MAJOR),
            with_local(plain, 1, layout=Layout.CUBE_M16),
            ones("TMATMUL", m=17, layout=Layout.CUBE_M16),
            ones("TMATMUL", m=33),
            ones("TMATMUL_MX", "FP16", "E4M3", n=33, revision="0.59"),
            with_local(ones("TMATMUL_BIAS", revision="0.59"), 2, layout=Layout.ROW_MAJOR),
            with_local(ones("TMATMUL_ACC", layout=Layout.CUBE_M32), 0, layout=Layout.CUBE_M16),
        ],
        "local_capacity": [with_local(wide, 1, capacity=256), with_local(new, 0, pitch=8)],
        "c_capacity": [with_local(acc, 0, capacity=256)],
        "alias": [with_destination(acc, register=0)],
        "d_capacity": [with_destination(wide, capacity=512)],
    }
