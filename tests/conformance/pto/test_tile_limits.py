"""Which tiles can exist, which a program can load, and what PTO's model leaves open or has settled."""

from pathlib import Path

import numpy as np
import pytest

from tests.conformance.pto.test_revisions import LEGALITY, MATMUL, NEW, OLD, case
from tilecert.adapters import Fault, PeResult, Support
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria, Level, Status

POST = SUITES["postprocess"]
SHARED = {"placement": "shared-ab"}


def read(suite, revision=OLD, **entry):
    return suite.entries.read("test", entry, Path(), Edition(revision=revision))


def status(suite, vector, answer, **criteria):
    asked = suite.questions(vector, frozenset({"execute", "postprocess"}))
    return suite.outcome(vector, asked, [answer], Criteria(**criteria)).status


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"shape": [1, 1, 32769]}, "a pitch of 65536"),
        ({"left": "S4X2", "shape": [1, 1, 32770]}, "a pitch of 65536"),
        ({"left": "E2M1X2", "shape": [1, 1, 65534], "extra_columns": 1}, "a pitch of 65536"),
        ({"shape": [1, 1, 1], "spare": 9}, "room for 65536 rows"),
    ],
)
def test_a_case_file_cannot_ask_for_a_tile_that_no_descriptor_gives(entry, why):
    with pytest.raises(InputError, match=why):
        case(NEW, **SHARED, **entry)


@pytest.mark.parametrize("function", ["TMATMUL", "TMATMUL_MX_ACC"])
def test_the_longest_vectors_have_pitches_that_exist(function):
    longest = [v for v in open_set(revision=NEW).load(f"matmul/tiles/{function}") if v.form.k > 32768]
    assert [(v.form.k, v.request.shared[0].pitch, v.open_point) for v in longest] == [
        (65535, 0, None),
        (65534, 0, None),
    ]
    assert longest[1].form.left.name in ("E2M1X2", "E1M2X2")


@pytest.mark.parametrize(
    "entry",
    [{"function": "TMATMUL_MX", "left": "E4M3", "shape": [19, 2, 32]}, {"shape": [3, 2, 4], "trans_a": True}],
)
def test_a_shared_a_of_any_m_must_run_and_be_right_in_0_59(entry):
    vector = case(NEW, **SHARED, **entry)
    assert status(MATMUL, vector, Simulator().execute(vector.request)) is Status.PASSED
    for fault in (None, Fault.TileLegality):
        answer = [PeResult(fault, pe.destination.data) for pe in vector.request.pes]
        assert status(MATMUL, vector, answer) is Status.FAILED


@pytest.mark.parametrize(("arithmetic", "verdict"), [("pto", Status.FAILED), ("pto-unfused", Status.PASSED)])
def test_the_sign_of_a_zero_sum_is_open_only_in_the_models_arithmetic(arithmetic, verdict):
    def product(c):
        return case(NEW, "TMATMUL_ACC", "FP32", a=[["-0"]], b=[[1]], c=[[c]])

    def converted(p):
        return read(POST, NEW, mode="F322F16", p=[[p]])

    for suite, make, run in (
        (MATMUL, product, Simulator().execute),
        (POST, converted, Simulator().postprocess),
    ):
        negative, positive, one = map(make, ("-0", "0", "1"))
        assert status(suite, negative, run(positive.request), arithmetic=arithmetic) is verdict
        assert status(suite, negative, run(one.request), arithmetic=arithmetic) is Status.FAILED
        mask = suite.export.exported(negative, arithmetic).images["mask0" if suite is MATMUL else "mask00"]
        compared = np.frombuffer(mask, "<u4")[0] >> (31 if suite is MATMUL else 15)
        assert compared == (verdict is Status.FAILED)


@pytest.mark.parametrize(
    ("suite", "vector"),
    [
        (MATMUL, case(OLD, shape=[2, 8, 2], defect="d-too-small")),
        (MATMUL, case(OLD, shape=[2, 8, 2], defect="a-type")),
        (LEGALITY, read(LEGALITY, function="TMATMUL", left="S8", right="U8")),
    ],
)
@pytest.mark.parametrize("loads_tiles", [False, True])
def test_a_program_cannot_tell_the_tile_faults_apart(suite, vector, loads_tiles):
    by = Criteria.of(Level.STRICT, "pto", Support(loads_tiles=loads_tiles))
    asked = suite.questions(vector, frozenset({"execute"}))
    passing = {
        f
        for f in (None, *Fault)
        if suite.outcome(vector, asked, [[PeResult(f, None)]], by).status is Status.PASSED
    }
    assert passing <= {Fault.TileLegality, Fault.TileAllocation}
    assert len(passing) == 1 + loads_tiles


@pytest.mark.parametrize(
    ("revision", "entry", "needed"),
    [
        (OLD, {"function": "TMATMUL_MX", "left": "HiF4X2"}, False),
        (NEW, {"function": "TMATMUL_MX", "left": "HiF4X2"}, True),
        (NEW, {"function": "TMATMUL_MX", "left": "HiF4X2", **SHARED}, False),
        (NEW, {"extra_columns": 1}, True),
        (NEW, {"extra_columns": 1, **SHARED}, False),
        (NEW, {"left": "E2M1X2", "defect": "shared-b-nibbles-odd-pitch", **SHARED}, False),
        (NEW, {"left": "S4X2", "defect": "shared-b-nibbles-odd-pitch", **SHARED}, True),
    ],
)
def test_which_cases_no_load_can_set_up(revision, entry, needed):
    vector = case(revision, shape=[64 if "defect" in entry else 2, 2, 4], **entry)
    assert MATMUL.judge.needs_injection(vector) is needed


def test_a_legal_combination_may_need_injection_too():
    entry = {"function": "TGEMV_MX", "left": "E4M3", "right": "HiF4X2"}
    assert [LEGALITY.judge.needs_injection(read(LEGALITY, each, **entry)) for each in (OLD, NEW)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("suite", "vector", "elements"),
    [
        (MATMUL, case(OLD, shape=[1, 1, 2048]), 32768),  # A is padded to 16 rows
        (MATMUL, case(OLD, shape=[1, 1, 2048], defect="a-type"), 32768),
        (POST, read(POST, mode="F322F16", p=[[1] * 64]), 1024),
    ],
)
def test_max_tile_elements_counts_padding(suite, vector, elements):
    assert suite.scope(vector, Support(max_tile_elements=elements))
    assert suite.scope(vector, Support(max_tile_elements=elements - 1)) is None
