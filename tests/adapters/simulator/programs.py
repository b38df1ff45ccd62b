"""Tensix programs over small integers, for the tests of the simulator and the catalogue."""

import numpy as np

from tilecert.adapters import Buffer, Program, TileFormat


def page(values, tile_format=TileFormat.Float16_b):
    """Pack one tile of integers that the format holds exactly."""
    r, c = np.indices((32, 32))
    flat = np.zeros(1024, np.int64)
    flat[512 * (r // 16) + 256 * (c // 16) + 16 * (r % 16) + c % 16] = values
    if tile_format is TileFormat.Float16_b:
        return (flat.astype(np.float32).view(np.uint32) >> 16).astype("<u2").tobytes()
    width = 7 if tile_format is TileFormat.Bfp8_b else 3
    rows = flat.reshape(64, 16)
    top = np.floor(np.log2(np.maximum(np.abs(rows).max(axis=1), 1))).astype(np.int64)
    data = ((np.abs(rows) << (width - 1 - top)[:, None]) | (rows < 0) << width).ravel()
    if width == 3:
        data = data[::2] | data[1::2] << 4
    return np.concatenate([127 + top, data]).astype(np.uint8).tobytes()


def program(mt, kt, nt, depth=1, *, n_major=False, b_format=TileFormat.Float16_b, base=0x1000, **fields):
    """Return a program, the stream that compute should see, and C's bytes."""
    rng = np.random.default_rng([mt, kt, nt])
    a = rng.integers(-2, 3, (mt, kt, 32, 32)) * (rng.random((mt, kt, 32, 32)) < 1 / (4 + 2 * kt))
    b = rng.integers(-7, 8, (kt, nt, 32, 32)) * (rng.random((kt, nt, 32, 32)) < 0.3)
    c = np.einsum("mkij,knjl->mnil", a, b, optimize=True)
    assert np.abs(c).max(initial=0) <= 256
    a_pages = {at: page(a[at]) for at in np.ndindex(mt, kt)}
    b_pages = {at: page(b[at], b_format) for at in np.ndindex(kt, nt)}
    b_order = sorted(b_pages, key=lambda at: at[::-1] if n_major else at)
    made = Program(
        mt,
        kt,
        nt,
        depth,
        fields.pop("shrink_depth", True),
        n_major,
        b_format,
        Buffer(17, 12, base, b"".join(a_pages.values())),
        Buffer(17, 15, base + 0x40, b"".join(b_pages[at] for at in b_order)),
        Buffer(17, 18, base + 0x80, b"\x77" * 2048 * mt * nt),
        **fields,
    )
    stream = [(a_pages[m, k], b_pages[k, n]) for m, n, k in np.ndindex(mt, nt, kt)]
    return made, stream, b"".join(page(c[at]) for at in np.ndindex(mt, nt))
