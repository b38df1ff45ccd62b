"""The C kernels against the output of the specification's own functions."""

import csv
import ctypes
import gzip
import math
from fractions import Fraction

import numpy as np
import pytest

from tests.adapters.c.dots import T, codes, epilogue, kernels, post_request, request
from tilecert.adapters import Decoded, DecodeQuery, Fault, Layout
from tilecert.adapters.build.compiler import build
from tilecert.adapters.c.files import INCLUDE, KERNELS
from tilecert.conformance.pto.postprocess.messages import PostFields

pytestmark = pytest.mark.external


def rows(external, name):
    with (gzip.open if name.endswith(".gz") else open)(external / "data" / name, "rt") as file:
        return list(csv.DictReader(file))


class Tile(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("reg", "type", "rows", "columns", "layout", "capacity")),
        ("data", ctypes.c_char_p),
    )


class Shape(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("type", "rows", "columns", "layout")),
        ("turned", ctypes.c_bool),
    )


@pytest.fixture(scope="module")
def library():
    loaded = ctypes.CDLL(build(sorted(KERNELS.glob("*.c")), ["-shared", "-fPIC", f"-I{INCLUDE}", "-lm"]))
    loaded.pto_value.restype = loaded.pto_scale.restype = ctypes.c_double
    loaded.pto_stored_bytes.restype = ctypes.c_uint64
    loaded.pto_unpack.restype = ctypes.c_void_p
    loaded.pto_get.argtypes = ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t
    loaded.pto_quant_word_valid.argtypes = ctypes.c_char_p, ctypes.c_uint64
    loaded.pto_slope_word_valid.argtypes = (ctypes.c_uint64,)
    loaded.pto_quant_word_valid.restype = loaded.pto_slope_word_valid.restype = ctypes.c_bool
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
        assert library.pto_stored_bytes(tile, 0) == size, row
        line = library.pto_unpack(tile, 0, Shape(types[bits], 1, int(row["col"]) + 1), int(row["row"]))
        assert library.pto_get(line, types[bits], int(row["col"])) == 9, row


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


def hex_list(text, dtype):
    return np.array([int(word, 16) for word in text.split()], dtype) if text else None


def answers(questions):
    with kernels() as adapter:
        return list(adapter.answer(list(questions)))


def test_postprocessed_elements(external):
    table = rows(external, "post_elements.csv.gz")
    questions = (
        epilogue(
            T[row["acc_type"]],
            hex_list(row["input"], "u4"),
            T[row["out_type"]],
            mode=int(row["mode"]),
            relu=int(row["relu"]),
            rounding=int(row["rmode"]),
            saturate=row["sat"] == "1",
            quant=hex_list(row["quant_word"], "u8"),
            slope=hex_list(row["relu_word"], "u8"),
        )
        for row in table
    )
    for row, result in zip(table, answers(questions), strict=True):
        assert (result.d.item(), result.flags) == (int(row["output"], 16), int(row["flags"], 16)), row


def test_maxima(external):
    table = rows(external, "post_maxima.csv.gz")
    widths = 0, 8, *range(16, 129, 16)
    questions = (
        epilogue(
            T[row["acc_type"]],
            hex_list(row["inputs"], "u4"),
            max_abs=row["max_abs"] == "1",
            row_max=True,
            row_max_in=hex_list(row["row_max_in"], "u4"),
            group_width=widths[int(row["group_code"])],
        )
        for row in table
    )
    for row, result in zip(table, answers(questions), strict=True):
        assert result.row_max.item() == int(row["row_max"], 16), row
        assert np.array_equal(np.ravel(result.group_max), np.ravel(hex_list(row["group_max"], "u4"))), row
        assert result.flags == int(row["row_flags"], 16) | int(row["group_flags"] or "0", 16), row


def test_the_flags_of_cscale(external):
    table = rows(external, "post_cscale_flags.csv.gz")
    questions = (
        post_request(request(T.FP16, T.FP16, [0], [0], c=int(row["c"], 16), c_scale=int(row["exponent"])))
        for row in table
    )
    assert [result.flags for result in answers(questions)] == [int(row["flags"], 16) for row in table]


def test_parameter_words(external, library):
    mode = ctypes.create_string_buffer(64)
    for row in rows(external, "post_parameters.csv.gz"):
        word = int(row["word"], 16)
        if row["kind"] == "quant":
            library.pto_find_mode(int(row["mode"]), T.FP32, mode)
            assert library.pto_quant_word_valid(mode, word) == int(row["legal"]), row
        else:
            assert library.pto_slope_word_valid(word) == int(row["legal"]), row


def test_the_fields_of_postprocessing(external, library):
    for row in rows(external, "post_fields.csv.gz"):
        fields = (ctypes.c_uint32 * 9)(*(int(row.get(name, 0)) for name in PostFields.__struct_fields__))
        wanted = {"11": 0, "10": Fault.TileLegality}.get(
            row["decodes"] + row["legal"], Fault.IllegalInstruction
        )
        assert library.pto_check_fields(fields, 0) == wanted, row
