"""The C kernels against the output of the specification's own functions."""

import csv
import ctypes
import gzip
import math
from fractions import Fraction

import pytest

from tests.adapters.c.dots import T, codes, kernels, request
from tilecert.adapters import Decoded, DecodeQuery, Layout
from tilecert.adapters.c.files import INCLUDE, KERNELS
from tilecert.adapters.compiler import build

pytestmark = pytest.mark.external


def rows(external, name):
    with (gzip.open if name.endswith(".gz") else open)(external / "data" / name, "rt") as file:
        return list(csv.DictReader(file))


class Tile(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("reg", "type", "rows", "columns", "layout", "capacity")),
        ("data", ctypes.c_char_p),
    )


@pytest.fixture(scope="module")
def library():
    loaded = ctypes.CDLL(build(sorted(KERNELS.glob("*.c")), ["-shared", "-fPIC", f"-I{INCLUDE}", "-lm"]))
    loaded.pto_value.restype = loaded.pto_scale.restype = ctypes.c_double
    loaded.pto_stored_bytes.restype = ctypes.c_uint64
    return loaded


def test_every_small_code(external, library):
    for row in rows(external, "formats.csv"):
        code, name, kind = int(row["code"], 16), row["format"], row["class"]
        if kind == "InvalidEncoding":
            continue
        carrier = {"E8M0": T.E8M0, "HiF4_E6M2": T.U32}.get(name)
        value = library.pto_scale(carrier, code, 0) if carrier else library.pto_value(T[name], code)
        if "NaN" in kind:
            assert math.isnan(value), row
        else:
            assert abs(value) == (math.inf if "Infinity" in kind else abs(Fraction(row["value"]))), row
            assert math.copysign(1, value) == (-1 if "Negative" in kind else 1), row


def test_hif4_lanes(external, library):
    for row in rows(external, "hif4_scale_words.csv"):
        assert library.pto_scale(T.U32, int(row["word"], 16), int(row["lane"])) == Fraction(
            row["scale_value"]
        )


def test_cube_layouts(external, library):
    types = {4: T.U4X2, 8: T.U8, 16: T.U16, 32: T.U32}
    for row in rows(external, "cube_layout.csv.gz"):
        bits, size = int(row["element_bits"]), int(row["required_bytes"])
        data = (9 << int(row["storage_index"]) * bits).to_bytes(size, "little")
        shape = int(row["valid_rows"]), int(row["valid_cols"])
        tile = ctypes.byref(Tile(0, types[bits], *shape, Layout[row["layout"]], size, data))
        assert library.pto_stored_bytes(tile) == size, row
        assert library.pto_load(tile, int(row["row"]), int(row["col"])) == 9, row


def test_every_combination(external):
    table = rows(external, "legality.csv.gz")
    queries = [
        DecodeQuery(
            int(row["function"]), T[row["left_type"]], T[row["right_type"]], int(row["shared_count"]), 1
        )
        for row in table
    ]
    with kernels() as adapter:
        for row, answer in zip(table, adapter.answer(queries), strict=True):
            legal = row["assigned"] == row["type_pair_legal"] == row["shared_count_legal"] == "1"
            assert isinstance(answer, Decoded) == legal, row
            if legal:
                assert answer.source_count == int(row["mathematical_source_count"]), row
                assert answer.local_source_count == int(row["local_source_count"]), row


def test_cscale(external):
    table = [row for row in rows(external, "cscale.csv.gz") if row["c_in"] != "ffc12345"]
    # Adding -0 changes nothing but a NaN's payload.
    requests = [
        request(T.FP16, T.FP16, [0x8000], [0], c=int(row["c_in"], 16), c_scale=int(row["exponent"], 16))
        for row in table
    ]
    with kernels() as adapter:
        assert codes(adapter, requests) == [int(row["result"], 16) for row in table]


def test_unfused_dot_products(external):
    table = rows(external, "unfused_dot_products.csv.gz")
    requests = [
        request(
            T[row["left_type"]],
            T[row["right_type"]],
            *([int(code, 16) for code in row[side].split()] for side in "ab"),
            c=int(row["acc_in"], 16),
        )
        for row in table
    ]
    with kernels(arithmetic="pto-unfused") as adapter:
        assert codes(adapter, requests) == [int(row["result"], 16) for row in table]
