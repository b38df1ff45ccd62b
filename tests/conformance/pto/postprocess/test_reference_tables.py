"""Every row of the post-processing tables that the specification's own interpreter produced."""

from collections import defaultdict

import numpy as np
import pytest

from tests.conformance.pto.postprocess.backends import case
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.postprocess.cases.case import GROUP_COUNT_POINT
from tilecert.conformance.pto.postprocess.messages import PostFields, RMode
from tilecert.conformance.pto.postprocess.oracle import postprocess
from tilecert.conformance.pto.postprocess.rules import words
from tilecert.conformance.pto.postprocess.rules.checks import CONTROLS_POINT, rejection
from tilecert.conformance.pto.postprocess.rules.elements import convert
from tilecert.conformance.pto.postprocess.rules.modes import GROUP_WIDTHS, MODES, POST_RULES, Parameter
from tilecert.conformance.pto.spec.messages import DataType, Fault

pytestmark = pytest.mark.external
RULES = POST_RULES["0.58.4"]


def numbers(text):
    return [int(word, 16) for word in text.split()]


def test_modes(table):
    for row in table("modes"):
        rule = MODES.get(int(row["mode"]))
        assert (rule is not None) == int(row["assigned"])
        if rule:
            has_word, shift = rule.parameter is not Parameter.NONE, rule.parameter is Parameter.SHIFT
            assert (rule.result.name if rule.result else "accumulator") == row["out_type"]
            ours = has_word and not rule.per_column, rule.per_column, rule.offset_bits, shift
            assert ours == tuple(int(row[key]) for key in ("scalar", "vector", "offset_bits", "shift"))
            assert (rule.fixed is not None and rule.takes_sat) == int(row["fixed_rounding"])
            assert shift or (rule.fixed or RMode.RNE).name == row["default_rounding"]


def test_controls(table):
    for row in table("controls"):
        fields = PostFields(int(row["mode"]), rounding=int(row["rmode"]), saturate=row["sat"] == "1")
        refusal = rejection(fields, DataType[row["acc_type"]], RULES)
        assert (refusal is None or refusal.open_point == CONTROLS_POINT) == int(row["acc_legal"])
        if fields.mode in MODES:
            suited = rejection(fields, MODES[fields.mode].accumulators[0], RULES)
            assert (suited is None) == int(row["datr_legal"]), row


def test_fields(table):
    for row in table("fields"):
        *raw, decodes, legal = map(int, row.values())
        fields = PostFields(*raw[:3], *map(bool, raw[3:]))
        refusal = rejection(fields, MODES.get(fields.mode, MODES[0]).accumulators[0], RULES)
        fault = None if legal else Fault.TileLegality if decodes else Fault.IllegalInstruction
        assert (refusal and refusal.fault) == fault, row


def test_parameters(table):
    for row in table("parameters"):
        word = np.array(numbers(row["word"]), np.uint64)
        valid = words.valid_quant(MODES[int(row["mode"])], word) if row["mode"] else words.valid_slopes(word)
        assert valid[0] == int(row["legal"]), row


def test_elements(table):
    batches = defaultdict(list)
    for row in table("elements"):
        batches[row["acc_type"], *(int(row[key]) for key in ("mode", "relu", "rmode", "sat"))].append(row)
    for (accumulator, mode, relu, rmode, sat), rows in batches.items():
        quant, slope, p = (
            np.array([[int(row[key], 16) for row in rows]], np.uint64) if rows[0][key] else None
            for key in ("quant_word", "relu_word", "input")
        )
        fields = PostFields(mode, relu, rounding=rmode, saturate=bool(sat))
        got = convert(p.astype(np.uint32), DataType[accumulator], fields, quant, slope)
        for row, code, flags in zip(rows, got.codes[0], got.flags[0], strict=True):
            assert (code, flags) == (int(row["output"], 16), int(row["flags"], 16)), row


def test_maxima(table):
    for row in table("maxima"):
        p = np.array([numbers(row["inputs"])], np.uint32).view(FORMATS[DataType[row["acc_type"]]].native)
        max_abs = row["max_abs"] == "1"
        rows = postprocess(p, 0, row_max=True, row_max_in=numbers(row["row_max_in"]) or None, max_abs=max_abs)
        assert [*rows.row_max, rows.flags] == numbers(f"{row['row_max']} {row['row_flags']}"), row
        groups = postprocess(p, 0, group_width=GROUP_WIDTHS[int(row["group_code"])], max_abs=max_abs)
        assert [*groups.group_max[0], groups.flags] == numbers(f"{row['group_max']} {row['group_flags']}")


DEFECTS = {
    "row_max_in_type": "row-max-in-type",
    "quant_shape": "quant-column-short",
    "quant_type": "quant-type",
    "relu_type": "slope-type",
    "missing_source": "slope-missing",
    "swapped_vectors": "slope-before-quant",
    "missing_destination": "destination-missing",
    "extra_destination": "extra-destination",
    "extra_scalar": "extra-scalar",
}
NOT_IN_A_DECODED_INSTRUCTION = ("no_fpatr", "two_fpatr", "no_scalars", "row_max_in_location")
FPATR = {"mode": (26, 6), "relu": (23, 3), "group_code": (19, 4), "row_max": (18, 1)}
FPATR |= {"group_max": (17, 1), "row_max_init": (16, 1), "max_abs": (15, 1)}


def bundle(row):
    m, n, fpatr = int(row["m"]), int(row["n"]), int(row["fpatr"], 16)
    entry = {key: fpatr >> at & (1 << bits) - 1 for key, (at, bits) in FPATR.items()}
    entry |= {"rounding": row["rmode"], "saturate": row["sat"], "function": "TMATMUL_ACC", "shape": [m, n, 1]}
    entry["left"] = {"FP32": "FP16", "S32": "S8", "U32": "U8"}[row["acc_type"]]
    if row["defect"] in DEFECTS:
        entry["defect"] = DEFECTS[row["defect"]]
    else:
        entry |= {"a": 0, "b": 0, "c": {"codes": np.reshape(numbers(row["c"]), (m, n)).tolist()}}
        for key, column in (("quant", "quant_words"), ("slope", "relu_words"), ("row_max_in", "row_max_in")):
            if row[column]:
                entry[key] = list(map(hex, numbers(row[column])))
    least = case(**entry).request.pes[0]
    spare = int(row["c_bytes"]).bit_length() - least.sources[0].capacity.bit_length()
    d_spare = int(row["d_bytes"]).bit_length() - least.destinations[0].capacity.bit_length() - spare
    its = case(**entry, spare=spare, d_spare=d_spare)
    return its, entry


def test_bundles(table):
    for row in table("bundles"):
        if row["defect"] in NOT_IN_A_DECODED_INSTRUCTION:
            continue
        its, entry = bundle(row)
        if (
            row["group_max_bytes"]
            and int(row["group_max_bytes"]) < its.request.pes[0].destinations[-1].capacity
        ):
            fields = {key: entry[key] for key in (*FPATR, "function", "left", "shape")}
            its = case(**fields, defect="group-max-too-small")
        if its.open_point == GROUP_COUNT_POINT:
            assert row["fault"] == "TileAllocation"
        elif its.open_point == CONTROLS_POINT:
            assert not row["fault"]  # the model never makes this check
        elif row["fault"]:
            assert its.faults == (Fault[row["fault"]],), row
        else:
            wanted = numbers(" ".join(row[key] for key in ("d", "row_max", "group_max")))
            assert np.frombuffer(its.expected, "<u4").tolist() == wanted, row
            assert its.raised == int(row["flags"], 16), row
