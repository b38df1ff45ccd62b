"""Post-processing against results of the specification's own functions, and its one published vector."""

from itertools import groupby

import numpy as np
import pytest

from tests.adapters.simulator.requests import bits
from tests.adapters.simulator.test_reference_tables import table
from tilecert.adapters import DataType as T
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.post.checks import PostChecks
from tilecert.adapters.simulator.post.machine import PostStages
from tilecert.adapters.simulator.post.task import MODES, are_quant_words, are_slope_words
from tilecert.conformance.pto.postprocess.messages import Epilogue, PostFields, StatusFlag

KINDS = {"FP32": np.float32, "S32": np.int32, "U32": np.uint32}


def codes(text, kind=np.uint32):
    return np.array([int(word, 16) for word in text.split()], kind) if text else None


def epilogue(p, mode=0, relu=0, rounding=0, saturate=False, quant=None, slope=None, **maxima):
    maxima = {"row_max": False, "row_max_in": None, "group_width": 0, "max_abs": False} | maxima
    maxima.setdefault("revision", "0.58.4")
    # The simulator decodes the words itself.
    decoded = dict.fromkeys(("result_type", "scales", "offsets", "shifts", "slopes"))
    return Simulator().epilogue(
        Epilogue(p, mode, relu, rounding, saturate, quant, slope, **maxima, **decoded)
    )


def test_the_published_vector_of_0_59():
    p = np.array([[2, 1, 1, 1, 1, 1, 1, 1.5, 1, 1.5]], np.float32)
    quant = bits([0.5, 1, 1, 1, 1, 1, 1, 65536, 1, 4]).astype(np.uint64)
    maxima = {"row_max": True, "row_max_in": codes("4500", np.uint16), "group_width": 8, "max_abs": True}
    done = epilogue(p, 33, quant=quant, revision="0.59", **maxima)
    assert done.d.tolist() == [[0x3C00] * 7 + [0x7C00, 0x3C00, 0x4600]]
    assert (done.row_max.tolist(), done.group_max.tolist()) == ([0x7C00], [[0x7C00, 0x4600]])
    assert done.flags == StatusFlag.OF | StatusFlag.NX


@pytest.mark.external
def test_elements(external):
    def controls(row):
        return row["acc_type"], *(int(row[name]) for name in ("mode", "relu", "rmode", "sat"))

    for (accumulator, *fields), rows in groupby(
        sorted(table(external, "post_elements.csv.gz"), key=controls), controls
    ):
        # Flags are ORed over a call, so each call takes the rows that raise the same ones.
        for flags, alike in groupby(sorted(rows, key=lambda row: row["flags"]), lambda row: row["flags"]):
            alike = list(alike)
            p, quant, slope, d = (
                codes(" ".join(row[name] for row in alike).strip(), np.uint64)
                for name in ("input", "quant_word", "relu_word", "output")
            )
            done = epilogue(p.astype(np.uint32).view(KINDS[accumulator])[None], *fields, quant, slope)
            assert (done.d[0].tolist(), done.flags) == (d.tolist(), int(flags, 16)), alike[0]


@pytest.mark.external
def test_maxima(external):
    for row in table(external, "post_maxima.csv.gz"):
        p, max_abs = codes(row["inputs"]).view(KINDS[row["acc_type"]])[None], row["max_abs"] == "1"
        rows = epilogue(p, row_max=True, row_max_in=codes(row["row_max_in"]), max_abs=max_abs)
        assert (rows.row_max[0], rows.flags) == (int(row["row_max"], 16), int(row["row_flags"], 16)), row
        if code := int(row["group_code"]):
            groups = epilogue(p, group_width=(8, 16, 32, 48, 64, 80, 96, 112, 128)[code - 1], max_abs=max_abs)
            assert groups.group_max[0].tolist() == codes(row["group_max"]).tolist(), row
            assert groups.flags == int(row["group_flags"], 16), row


@pytest.mark.external
def test_parameter_words(external):
    for row in table(external, "post_parameters.csv.gz"):
        word = codes(row["word"], np.uint64)
        legal = (
            are_slope_words(word) if row["kind"] == "relu" else are_quant_words(MODES[int(row["mode"])], word)
        )
        assert legal == (row["legal"] == "1"), row


@pytest.mark.external
def test_controls(external):
    for row in table(external, "post_controls.csv.gz"):
        fields = PostFields(int(row["mode"]), rounding=int(row["rmode"]), saturate=row["sat"] == "1")
        if fields.mode in MODES:
            assert PostChecks().controls(fields) == (row["datr_legal"] == "1"), row
            assert (MODES[fields.mode].accumulator in (None, T[row["acc_type"]])) == (row["acc_legal"] == "1")


@pytest.mark.external
def test_cscale_flags(external):
    for row in table(external, "post_cscale_flags.csv.gz"):
        with np.errstate(all="ignore"):
            c = codes(row["c"]).view(np.float32).astype(float)
            assert PostStages().cscale_flags(c, np.array([float(row["exponent"])])) == int(
                row["flags"], 16
            ), row
