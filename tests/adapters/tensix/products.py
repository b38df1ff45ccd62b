"""Small products whose C is exact in every mode, and whole programs to run them on."""

from contextlib import contextmanager

import numpy as np

from tilecert.adapters.tensix.metalium import Metalium
from tilecert.adapters.tensix.programs import Fidelity, TileFormat
from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.tensix.gemm.messages import TensixGemm


def product(mt=2, kt=6, nt=2, grid=(2, 2), b_format="Float16_b", dst_bits=16):
    """A has one 1 or -1 in each row of each tile, so no sum is larger than 7·kt."""
    random = np.random.default_rng([mt, kt, nt])
    tile_rows = [[np.eye(32)[random.permutation(32)] for _ in range(kt)] for _ in range(mt)]
    a = (np.block(tile_rows) * random.choice([-1, 1], (32 * mt, 32 * kt))).astype(np.float32)
    b = random.integers(-7, 8, (32 * kt, 32 * nt)).astype(np.float32)
    gemm = TensixGemm(
        mt=mt,
        kt=kt,
        nt=nt,
        a_format=TileFormat.Float16_b,
        b_format=TileFormat[b_format],
        c_format=TileFormat.Float16_b,
        fidelity=Fidelity.HiFi4,
        dst_bits=dst_bits,
        grid=grid,
        a=pack_tiles(a, "Float16_b"),
        b=pack_tiles(b, b_format),
        c=b"\x7f" * (2048 * mt * nt),
    )
    return gemm, a @ b


def computed(host, **keys):
    """Give the result, having checked that C is right."""
    gemm, expected = product(**keys)
    result = host.run_gemm(gemm)
    assert (result.violation, result.declined) == (None, None), result.violation
    assert np.array_equal(unpack_tiles(result.c, "Float16_b", expected.shape), expected)
    return result


def finding(host, **keys):
    return host.run_gemm(product(**keys)[0]).violation


@contextmanager
def program(name, **options):
    host = Metalium(str(name), **{key: str(value) for key, value in options.items()})
    host.open(0)
    try:
        yield host
    finally:
        host.close()
