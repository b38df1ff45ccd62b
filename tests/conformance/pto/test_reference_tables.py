"""Every row of the tables that the specification's own interpreter produced."""

import csv
import gzip
import math
from fractions import Fraction
from itertools import groupby

import numpy as np
import pytest

from tests import needs
from tilecert.conformance import classify, golden, layout_index
from tilecert.conformance.numerics.sums import scale_accumulator
from tilecert.conformance.product.datatypes import FORMATS, lane_scales
from tilecert.conformance.pto.spec.layouts import stored_bytes
from tilecert.conformance.pto.spec.messages import DataType, Layout, Role
from tilecert.conformance.pto.spec.revisions import V0_58_4
from tilecert.conformance.pto.spec.rules import FUNCTIONS, MX_INPUTS, ORDINARY_INPUTS

pytestmark = pytest.mark.external


@pytest.fixture
def table(external):
    def rows(name):
        with (gzip.open if name.endswith(".gz") else open)(external / "data" / name, "rt") as file:
            found = list(csv.DictReader(file))
        assert found
        return found

    return rows


def test_legality(table):
    legal = 0
    rows = table("legality.csv.gz")
    for row in rows:
        verdict = classify(
            int(row["function"]),
            DataType[row["left_type"]],
            DataType[row["right_type"]],
            int(row["shared_count"]),
        )
        assert verdict.legal == all(
            row[key] == "1" for key in ("assigned", "type_pair_legal", "shared_count_legal")
        ), row
        if verdict.legal:
            legal += 1
            assert verdict.source_count == int(row["mathematical_source_count"]), row
            assert verdict.local_source_count == int(row["local_source_count"]), row
    assert (len(rows), legal) == (100_000, 2532)


def test_functions(table):
    for row in table("functions.csv"):
        rule = FUNCTIONS.get(int(row["function"]))
        assert (rule is not None) == (row["assigned"] == "1")
        if rule:
            ours = rule.addend is Role.BIAS, rule.addend is Role.C, rule.mx, rule.gemv, rule.cscale
            keys = "uses_bias", "uses_accumulator", "uses_mx", "is_gemv", "allows_cscale"
            assert ours == tuple(row[key] == "1" for key in keys), row


def test_data_types(table):
    for row in table("data_types.csv"):
        if int(row["code"]) not in V0_58_4.types:
            assert not row["type"]
            continue
        dtype = DataType(int(row["code"]))
        assert (dtype.name, FORMATS[dtype].bits) == (row["type"], int(row["element_bits"]))
        assert (dtype in ORDINARY_INPUTS, dtype in MX_INPUTS) == (
            row["ordinary_input"] == "1",
            row["mx_input"] == "1",
        )
        assert dtype not in ORDINARY_INPUTS or ORDINARY_INPUTS[dtype].name == row["accumulator_type"]
        assert (MX_INPUTS.get(dtype) is not None) == (row["mx_needs_scale"] == "1")


def test_scale_groups(table):
    for row in table("scale_groups.csv"):
        rule = classify("TMATMUL_MX", row["type"], row["type"], 0).left_scale
        expected = row["scale_carrier"], int(row["group_size"]), int(row["group_count"])
        assert (rule.carrier.name, rule.group_size, rule.groups(int(row["k"]))) == expected


def test_formats(table):
    for row in table("formats.csv"):
        code, kind = np.array([int(row["code"], 16)], np.uint8), row["class"]
        if row["format"] == "HiF4_E6M2":
            value = lane_scales(DataType.U32, code.astype(np.uint32))[0, 0]
        else:
            number = FORMATS[DataType[row["format"]]]
            assert number.valid(code)[0] == (kind != "InvalidEncoding"), row
            if kind == "InvalidEncoding":
                continue
            value = number.decode(code)[0]
        assert math.isnan(value) == kind.endswith("NaN"), row
        assert math.isinf(value) == kind.endswith("Infinity"), row
        assert math.isnan(value) or np.signbit(value) == kind.startswith("Negative"), row
        assert not math.isfinite(value) or abs(Fraction(value)) == abs(Fraction(row["value"])), row


def test_hif4_scale_words(table):
    for row in table("hif4_scale_words.csv"):
        value = lane_scales(DataType.U32, np.array([int(row["word"], 16)], np.uint32))[0, int(row["lane"])]
        assert (
            math.isnan(value)
            if row["word"].endswith("ff")
            else Fraction(value) == Fraction(row["scale_value"])
        ), row


def test_cube_layouts(table):
    def tile(row):
        return row["layout"], int(row["element_bits"]), int(row["valid_rows"]), int(row["valid_cols"])

    for key, rows in groupby(table("cube_layout.csv.gz"), tile):
        index = layout_index(*key)
        for row in rows:
            assert index[int(row["row"]), int(row["col"])] == int(row["storage_index"]), row
            assert stored_bytes(Layout[key[0]], *key[1:]) == int(row["required_bytes"]), row


def test_cscale(table):
    rows = table("cscale.csv.gz")
    c, exponents, expected = (
        np.array([int(row[key], 16) for row in rows], np.uint32) for key in ("c_in", "exponent", "result")
    )
    got = scale_accumulator(c.view(np.float32), exponents)
    numbers = ~np.isnan(expected.view(np.float32))
    assert (got.view(np.uint32) == expected)[numbers].all()
    assert np.isnan(got[~numbers]).all()


def test_unfused_dot_products(table):
    for row in table("unfused_dot_products.csv.gz"):
        a, b, c = (
            np.array([[int(code, 16) for code in row[key].split()]], np.uint32)
            for key in ("a", "b", "acc_in")
        )
        result = golden(
            "TMATMUL_ACC", row["left_type"], row["right_type"], a=a, b=b.T, c=c, arithmetic="pto-unfused"
        )
        assert result.view(np.uint32)[0, 0] == int(row["result"], 16), row


@pytest.mark.tools
@pytest.mark.parametrize(("name", "theirs"), [("HiF8", "hifloat8"), ("E1M2X2", "float4_e1m2")])
def test_formats_that_ml_dtypes_lacks_agree_with_en_dtypes(name, theirs):
    number = FORMATS[DataType[name]]
    expected = number.all_codes.view(getattr(needs.module("en_dtypes"), theirs)).astype(np.float64)
    np.testing.assert_array_equal(number.decode(number.all_codes), expected)
