"""What PTO 0.59 changes, each with the value that its rule gives, and the corrections to 0.58.4."""

import json
from pathlib import Path

import numpy as np
import pytest

from tests.adapters.offline import consumer
from tests.command import certify, tilecert
from tilecert.adapters import Fault, Layout, PeResult
from tilecert.conformance import classify
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria, Status

MATMUL, LEGALITY = SUITES["matmul"], SUITES["legality"]
OLD, NEW = "0.58.4", "0.59"


def case(revision, function="TMATMUL", left="S8", **entry):
    entry = {"function": function, "left": left, **entry}
    return MATMUL.entries.read("test", entry, Path(), Edition(revision=revision))


def shapes(tiles):
    return [(tile.rows, tile.columns, tile.pitch) for tile in tiles]


def status(suite, vector, fault):
    (request,) = suite.questions(vector, frozenset({"execute"}))
    return suite.outcome(vector, [request], [[PeResult(fault, None)] * len(request.pes)], Criteria()).status


@pytest.mark.parametrize(
    ("revision", "trans_b", "stored"),
    [
        (OLD, False, [1, 2, 3, 4]),
        (OLD, True, [1, 3, 2, 4]),
        (NEW, False, [1, 3, 2, 4]),
        (NEW, True, [1, 2, 3, 4]),
    ],
)
def test_shared_b_turns_round(revision, trans_b, stored):
    vector = case(revision, a=[[1, 10]], b=[[1, 2], [3, 4]], placement="shared-b", trans_b=trans_b)
    assert list(vector.request.shared[0].data[:4]) == stored
    assert (vector.request.revision, vector.words("pto").tolist()) == (revision, [[31, 42]])


def test_shared_scales_stop_following_the_transposes():
    entry = {"shape": [2, 8, 128], "placement": "shared-ab", "trans_a": True}
    old, new = (case(revision, "TMATMUL_MX", "E4M3", **entry).request.shared for revision in (OLD, NEW))
    assert shapes(old) == [(128, 2, 0), (4, 2, 0), (128, 8, 0), (4, 8, 0)]
    assert shapes(new) == [(128, 2, 0), (2, 4, 0), (8, 128, 0), (8, 4, 0)]


def test_a_pitch_is_a_power_of_two_but_for_the_free_types():
    entry = {"a": [[1, 1, 1]], "b": [[1, 4], [2, 5], [3, 6]], "placement": "shared-b"}
    (padded,) = case(NEW, **entry).request.shared
    assert (shapes([padded]), list(padded.data[:8])) == ([(2, 3, 4)], [1, 2, 3, 0xFF, 4, 5, 6, 0xFF])
    assert shapes(case(NEW, left="FP16", **entry).request.shared) == [(2, 3, 0)]
    assert shapes(case(NEW, left="FP16", extra_columns=2, **entry).request.shared) == [(2, 3, 5)]


def test_bias_lies_in_cube_n8():
    bias = (
        case(NEW, "TMATMUL_BIAS", shape=[1, 9, 1], a=1, b=1, bias=list(range(9))).request.pes[0].sources[-1]
    )
    words = np.frombuffer(bias.data, "<u4")
    assert (bias.layout, bias.capacity) == (Layout.CUBE_N8, 256)
    assert [words[32 * (n // 8) + 4 * (n % 8)] for n in range(9)] == list(range(9))


@pytest.mark.parametrize(
    ("refusing", "why", "entry"),
    [
        (OLD, "powers of two", {"shape": [2, 3, 6], "placement": "shared-b"}),
        (OLD, "no CCTRL", {"shape": [2, 2, 2], "cctrl": 1}),
        (NEW, "must be exact", {"shape": [2, 2, 2], "placement": "shared-b", "extra_rows": 1}),
        (NEW, "K is even", {"left": "S4X2", "shape": [2, 2, 1], "placement": "shared-b"}),
        (NEW, "33 rows of CUBE_M32", {"function": "TMATMUL_MX", "left": "E4M3", "shape": [2, 33, 2]}),
    ],
)
def test_a_form_of_one_revision_only(refusing, why, entry):
    with pytest.raises(InputError, match=why):
        case(refusing, **entry)
    legal = case(NEW if refusing == OLD else OLD, **entry)
    assert f"Under PTO {refusing}:\n  there is no such vector" in MATMUL.description.explain(legal)


def test_the_new_type_codes_are_rejected_and_only_a_confirmed_fault_binds():
    assert classify("TMATMUL", "FP16", 15).reason == "reserved-right-type"
    assert classify("TMATMUL", "FP16", "E6M2", revision=NEW).fault is Fault.TileLegality
    assert classify("TMATMUL", "RCPE6M2", "FP16", revision=NEW).fault is Fault.IllegalInstruction
    vectors = open_set(revision=NEW)
    for name, passing in {
        "TMATMUL_MX_ACC/E6M2-FP16/s0": {Fault.IllegalInstruction},
        "TMATMUL_MX_ACC/FP16-RCPE6M2/s0": set(Fault),
    }.items():
        vector = vectors.find(f"legality/{name}")
        assert {
            fault for fault in (None, *Fault) if status(LEGALITY, vector, fault) is Status.PASSED
        } == passing


def test_an_odd_k_of_shared_nibbles_raises_tile_legality():
    vector = case(NEW, left="S4X2", shape=[64, 2, 4], placement="shared-b", defect="shared-b-nibbles-odd-k")
    assert vector.request.instruction.k == 3
    passing = [fault for fault in (None, *Fault) if status(MATMUL, vector, fault) is not Status.FAILED]
    assert passing == [Fault.TileLegality]


@pytest.mark.parametrize("revision", [OLD, NEW])
def test_cscale_aliasing_d_must_be_rejected(revision):
    vectors = open_set(revision=revision).load("matmul/reject/TMATMUL_ACC")
    aliased = [vector for vector in vectors if vector.tag == "c-scale-is-d"]
    assert len(aliased) == 3
    for vector in aliased:
        first = vector.request.pes[0]
        assert first.destination.register == first.sources[-1].register
        assert (vector.faults[0], vector.open_point) == (Fault.TileLegality, None)


def test_each_pe_has_a_pool_of_its_own():
    request = case(OLD, "TMATMUL_ACC", shape=[128, 512, 32], placement="shared-b").request
    assert [sum(tile.capacity for tile in (*pe.sources, pe.destination)) for pe in request.pes] == [
        132096
    ] * 4
    with pytest.raises(InputError, match="the Shared tiles need"):
        case(OLD, shape=[128, 256, 1024], placement="shared-ab")


def test_a_large_shared_source_is_open_only_in_the_earlier_revision():
    entry = {"shape": [1, 256, 512], "placement": "shared-b"}
    assert status(MATMUL, case(OLD, **entry), Fault.TileLegality) is Status.OPEN
    assert status(MATMUL, case(NEW, **entry), Fault.TileLegality) is Status.FAILED
    group = "matmul/shapes/TMATMUL"
    assert sum("64 KiB" in (vector.open_point or "") for vector in open_set().load(group)) == 2


def test_only_tiles_that_no_load_makes_need_injection():
    vectors = open_set().load("matmul/reject/TMATMUL_MX")
    needing = {vector.tag for vector in vectors if MATMUL.judge.needs_injection(vector)}
    assert needing >= {"k-zero", "a-capacity", "shared-b-cube-n8", "m16-overfull"}
    assert needing.isdisjoint({"a-type", "b-scale-short", "d-too-small", "n-uneven", "shared-b-turned"})


def test_a_case_file_names_its_revision(tmp_path):
    vector, path = case(NEW, shape=[2, 3, 6], placement="shared-b", cctrl=1), tmp_path / "cases.yaml"
    path.write_text(cases_text({"test": vector}, revision=NEW))
    edition, cases = read_case_file(path)
    assert (edition.revision, [each.request for each in cases.values()]) == (NEW, [vector.request])
    with pytest.raises(InputError, match=r"of revision 0\.59, not 0\.58\.4"):
        read_case_file(path, revision=OLD)


def test_a_group_is_built_once_and_a_damaged_copy_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    group = "matmul/reject/TGEMV"
    built = open_set(revision=NEW).load(group)
    with monkeypatch.context() as patch:
        patch.setitem(vars(MATMUL.generator), "build", None)
        assert open_set(revision=NEW).load(group) == built
    next(tmp_path.rglob("*.npz")).write_bytes(b"junk")
    assert open_set(revision=NEW).load(group) == built


def test_an_export_names_its_revision_and_carries_the_new_fields(tmp_path):
    entry = {"function": "TMATMUL_ACC", "left": "S8", "shape": [2, 3, 6], "placement": "shared-b", "cctrl": 2}
    (tmp_path / "cases.yaml").write_text(json.dumps({"cases": [entry]}))
    for arguments in (
        ("generate", "--cases", "cases.yaml", "--revision", NEW, "-o", "set"),
        ("export", "--vectors", "set", "-o", "out"),
    ):
        done = tilecert(*arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    ((_, _, request),) = consumer.cases(tmp_path / "out")
    assert (request.revision, request.instruction.cctrl, request.shared[0].pitch) == (NEW, 2, 8)
    consumer.run(tmp_path / "out")
    code, report = certify(tmp_path, "results:out", "--vectors", "set", cwd=tmp_path)
    assert (code, report["revision"], report["counts"]["passed"]) == (0, NEW, 1)
