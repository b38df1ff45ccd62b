import dataclasses
import os
import time

import pytest
from msgspec import structs

from tests.adapters.offline import consumer, samples
from tests.adapters.offline.samples import name_of
from tilecert.adapters.offline.results import Results
from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.legality.stimulus import request_for
from tilecert.conformance.registry import suite_of


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("style", [{"format": "bin"}, {"word_bits": 8}, {}, {"word_bits": 1024}])
def test_the_files_hold_the_whole_stimulus(tmp_path, style):
    cases = samples.everything() + samples.group("matmul/reject/TGEMV")
    samples.export(tmp_path, cases, **style)
    read = {
        case_id: stimulus
        for _, case_id, stimulus in (*consumer.cases(tmp_path), *consumer.legality_cases(tmp_path))
    }
    methods = frozenset({"execute", "run_program"})
    assert read == {case.id: suite_of(case.id).questions(case, methods)[0] for case in cases}


def test_the_legality_table_holds_the_whole_stimulus_and_each_verdict(tmp_path):
    cases = samples.group("legality/TMATMUL_MX_ACC")
    samples.export(tmp_path, cases)
    assert [request for _, _, request in consumer.legality_cases(tmp_path)] == list(map(request_for, cases))
    rows = (tmp_path / "expected" / "legality.txt").read_text().splitlines()
    assert len(rows) == len(cases) + 2
    assert {
        "6 7 14 2 0 # legal",
        "6 7 14 1 2 # shared-count",
        "6 15 7 0 1 # reserved-left-type",
        "6 7 15 0 -1 # reserved-right-type",
        "6 7 31 0 -2 # reserved-right-type",
    } <= set(rows)


@pytest.mark.parametrize("arithmetic", ["pto", "pto-unfused"])
def test_expected_results_are_what_a_right_device_gives(tmp_path, arithmetic):
    sensitive = next(case for case in samples.group("matmul/values/TMATMUL") if case.unfused)
    samples.export(tmp_path, [sensitive, *samples.everything()], format="bin", arithmetic=arithmetic)
    consumer.run(tmp_path, arithmetic=arithmetic)
    expected, results = files(tmp_path / "expected"), files(tmp_path / "results")
    del expected["legality.txt"]
    assert {name.split(".")[1] for name in expected} == {"txt", "d0", "d1", "mask0", "mask1", "c"}
    for name, content in expected.items():
        if name.endswith(".txt"):
            stated = [line.partition(b" #")[0] for line in content.splitlines()]
            assert stated == [b"tilecert-expected", *results[name].splitlines()]
        elif ".mask" in name:
            d = name.replace("mask", "d")
            assert all(a & m == b & m for a, b, m in zip(expected[d], results[d], content, strict=True))
        elif ".c." in name:
            assert content == results[name]
    mask = expected[f"{name_of(sensitive.request)}.mask0.bin"]
    assert mask.count(0xFF) == 4 * sensitive.request.pes[0].destination.rows * sensitive.form.n


def test_open_elements_are_masked_out(tmp_path):
    case = samples.product()
    first = b"\1".ljust(case.form.m * case.form.n, b"\0")
    case = dataclasses.replace(case, stored=structs.replace(case.content, open_elements=first))
    samples.export(tmp_path, [case], format="bin")
    mask = (tmp_path / "expected" / f"{name_of(case.request)}.mask0.bin").read_bytes()
    assert (mask[:4], mask.count(0xFF)) == (bytes(4), 4 * (case.form.m * case.form.n - 1))


def test_cases_with_one_stimulus_share_its_files(tmp_path):
    twins = [samples.product(), dataclasses.replace(samples.product(), id="matmul/custom/twin/1")]
    samples.export(tmp_path, twins)
    consumer.run(tmp_path)
    assert len(files(tmp_path / "stimulus")) == 1
    assert [samples.judged(tmp_path, case).status for case in twins] == ["passed"] * 2


def test_a_new_export_replaces_the_old_and_keeps_all_else(tmp_path):
    used, fresh = tmp_path / "used", tmp_path / "fresh"
    samples.export(used, samples.everything())
    mine = {
        "notes.txt": b"1",
        "stimulus/mine.hex": b"2",
        "expected/notes.txt": b"3",
    }
    for name, content in mine.items():
        (used / name).write_bytes(content)
    for folder in (used, fresh):
        samples.export(folder, [samples.product()], format="bin", expected=False)
    stamped = {".tilecert-export": None}
    assert files(used) | stamped == files(fresh) | mine | stamped
    assert not (fresh / "expected").exists()


def test_a_new_export_moves_earlier_results_aside(tmp_path):
    case = samples.product()
    samples.export(tmp_path, [case])
    for number in (1, 2):
        consumer.run(tmp_path)
        assert samples.judged(tmp_path, case).status == "passed"
        earlier = files(tmp_path / "results")
        samples.export(tmp_path, [case])
        assert samples.judged(tmp_path, case).status == "error"
        assert files(tmp_path / f"results.{number}") == earlier


def test_results_that_lie_elsewhere_must_be_newer_than_the_export(tmp_path):
    case, out = samples.product(), tmp_path / "out"
    samples.export(out, [case])
    consumer.run(out, tmp_path)
    backend = Results(str(out), results=str(tmp_path))
    assert next(backend.answer([case.request]))[0].fault is None
    last_week = time.time() - 7 * 86400
    for path in tmp_path.glob("*.*"):
        os.utime(path, (last_week, last_week))
    assert "older than the export" in str(next(backend.answer([case.request])))


@pytest.mark.parametrize("exported", [False, True])
@pytest.mark.parametrize(
    "name", ["index.txt", "legality.txt", ".tilecert-export", "stimulus/{}.hex", "expected/{}.txt"]
)
def test_a_file_that_the_user_wrote_or_edited_stops_the_export(tmp_path, name, exported):
    if exported:
        samples.export(tmp_path, samples.everything())
    path = tmp_path / name.format(name_of(samples.product().request))
    path.parent.mkdir(exist_ok=True)
    path.write_text("mine")
    before = files(tmp_path)
    with pytest.raises(InputError, match=f"{path.name} is in the way"):
        samples.export(tmp_path, samples.everything())
    assert files(tmp_path) == before


def test_an_export_that_was_cut_short_leaves_the_old_one(tmp_path):
    def interrupted():
        yield samples.product()
        raise KeyboardInterrupt

    samples.export(tmp_path, samples.everything())
    whole = files(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        samples.export(tmp_path, interrupted())
    assert files(tmp_path) == whole


def test_an_empty_selection_leaves_the_old_export(tmp_path):
    samples.export(tmp_path, samples.everything())
    before = files(tmp_path)
    with pytest.raises(InputError, match="no case was selected"):
        samples.export(tmp_path, [])
    assert files(tmp_path) == before
