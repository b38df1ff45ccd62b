"""The simulator against results of the specification's own functions and of ttnn."""

import csv
import gzip
from fractions import Fraction

import numpy as np
import pytest

from tests.adapters.simulator.requests import request, result
from tilecert.adapters import DataType, DecodeQuery, Function, Instruction, Layout, Scale, TileFormat
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto import formats, storage
from tilecert.adapters.simulator.pto.checks import Checks
from tilecert.adapters.simulator.pto.forms import decode, describe
from tilecert.adapters.simulator.tensix.tiles import TILE_BYTES, unpack

pytestmark = pytest.mark.external


def table(external, name):
    with (gzip.open if name.endswith(".gz") else open)(external / "data" / name, "rt") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows


def test_legality(external):
    checks, legal = Checks(), 0
    for row in table(external, "legality.csv.gz"):
        codes = int(row["function"]), DataType[row["left_type"]], DataType[row["right_type"]]
        form = decode(*codes, int(row["shared_count"]))
        accepted = not (checks.of_codes(Instruction(*codes, 1, 1, 1)) or checks.of_form(form))
        assert accepted == (row["assigned"] == row["type_pair_legal"] == row["shared_count_legal"] == "1"), (
            row
        )
        if accepted:
            legal += 1
            decoded = describe(form, 1)
            assert decoded.source_count == int(row["mathematical_source_count"]), row
            assert decoded.local_source_count == int(row["local_source_count"]), row
    assert legal == 2532


def test_scale_groups(external):
    for row in table(external, "scale_groups.csv"):
        query = DecodeQuery(Function.TMATMUL_MX, DataType[row["type"]], DataType.FP16, 0, int(row["k"]))
        expected = Scale(DataType[row["scale_carrier"]], int(row["group_size"]), int(row["group_count"]))
        assert Simulator().decode(query).left_scale == expected


def test_every_code_of_the_small_formats(external):
    for row in table(external, "formats.csv"):
        code = np.array([int(row["code"], 16)], np.uint32)
        if row["format"] == "HiF4_E6M2":
            (value,) = formats.hif4_base(code)
        else:
            (value,) = formats.values_of(DataType[row["format"]], code)
        if "NaN" in row["class"]:
            assert np.isnan(value), row
        elif row["class"] != "InvalidEncoding":
            assert np.signbit(value) == row["class"].startswith("Negative"), row
            assert abs(value) == (np.inf if "Infinity" in row["class"] else abs(Fraction(row["value"]))), row


def test_hif4_scale_words(external):
    for row in table(external, "hif4_scale_words.csv"):
        (value,) = formats.hif4_scale(
            np.array([int(row["word"], 16)], np.uint32), np.array([int(row["lane"])])
        )
        assert value == Fraction(row["scale_value"]), row


def test_cube_layouts(external):
    for row in table(external, "cube_layout.csv.gz"):
        tile = Layout[row["layout"]], int(row["element_bits"]), int(row["valid_rows"]), int(row["valid_cols"])
        assert storage.index_table(*tile)[int(row["row"]), int(row["col"])] == int(row["storage_index"]), row
        assert storage.stored_bytes(*tile) == int(row["required_bytes"]), row


def test_cscale(external):
    for row in table(external, "cscale.csv.gz"):
        c, exponent, expected = (int(row[name], 16) for name in ("c_in", "exponent", "result"))
        # Adding −0 changes nothing but a NaN's payload.
        asked = request("TMATMUL_ACC", "FP16", "FP16", [[0x8000]], [[0]], c=c, c_scale=[exponent])
        is_nan = expected & 0x7FFFFFFF > 0x7F800000
        assert result(Simulator(), asked)[0, 0] == (0x7FC00000 if is_nan else expected), row


def test_unfused_dot_products(external):
    for row in table(external, "unfused_dot_products.csv.gz"):
        a, b = (np.array([[int(code, 16) for code in row[side].split()]]) for side in "ab")
        asked = request("TMATMUL_ACC", row["left_type"], row["right_type"], a, b.T, c=int(row["acc_in"], 16))
        assert result(Simulator("pto-unfused"), asked)[0, 0] == int(row["result"], 16), row


@pytest.mark.parametrize("tile_format", TileFormat)
@pytest.mark.parametrize("name", ["ramp", "normal", "smallint", "ties"])
def test_tiles_unpack_as_in_ttnn(external, name, tile_format):
    with np.load(external / "data" / "ttnn_tiles.npz") as tiles:
        page, values = (
            tiles[f"{name}__{tile_format.name.lower()}__{part}"] for part in ("bytes", "roundtrip")
        )
    assert len(page) == TILE_BYTES[tile_format]
    assert np.array_equal(unpack(tile_format, page.tobytes()), values)
