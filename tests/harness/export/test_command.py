import shlex

import pytest

from tests.adapters.offline import consumer
from tests.command import certify, tilecert
from tilecert.adapters import DataType, Fault, Function, Layout, Request, Support, TileFormat
from tilecert.adapters.offline.index import with_declared
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.registry import SUITES, suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.harness.export.choosing import chosen_groups
from tilecert.harness.export.smoke import smoke as smoke_selection
from tilecert.harness.results.selection import Keywords

INPUTS = set(DataType) - {DataType[name] for name in ("FP64", "S64", "U64", "S32", "U32", "E8M0")}


def export(folder, *arguments, **how):
    done = tilecert("export", "-o", folder, *arguments, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


def ids(folder):
    return [case_id for _, case_id, _ in (*consumer.cases(folder), *consumer.legality_cases(folder))]


@pytest.fixture(scope="module")
def smoke(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smoke")
    export(folder, "--smoke", "--suite", "legality,matmul,tensix", "--format", "bin", "--no-expected")
    return folder


@pytest.mark.slow
def test_smoke_is_about_200_small_cases(smoke):
    sizes = [path.stat().st_size for path in (smoke / "stimulus").iterdir()]
    assert 190 <= len(set(ids(smoke))) == len(ids(smoke)) <= 210
    assert max(sizes) <= 64 * 1024
    assert sum(sizes) <= 2**20


@pytest.mark.slow
def test_smoke_touches_every_function_type_and_layout(smoke):
    stimuli = [stimulus for _, _, stimulus in consumer.cases(smoke)]
    answered = [(its, Simulator().execute(its)[0].fault) for its in stimuli if isinstance(its, Request)]
    executed = [request for request, fault in answered if not fault]
    ops = [request.instruction for request in executed]
    assert {op.function for op in ops} == set(Function)
    assert {op.left for op in ops} == {op.left if op.right is None else op.right for op in ops} == INPUTS
    assert {len(request.shared) for request in executed} == {0, 1, 2, 3, 4}
    assert {sum(bool(pe.destination.rows) for pe in request.pes) for request in executed} == {1, 2, 3, 4}
    assert any(op.right is None for op in ops)
    for flag in ("trans_a", "trans_b", "cscale"):
        assert any(getattr(op, flag) and min(op.m, op.n, op.k) > 1 for op in ops), flag

    tiles = [tile for request in executed for tile in (*request.shared, *request.pes[0].sources)]
    for widths in (
        ["FP32", "TF32", "HF32"],
        ["FP16", "BF16", "S16", "U16"],
        ["E2M1X2", "E1M2X2", "HiF4X2", "S4X2", "U4X2"],
    ):
        matrices = [tile for tile in tiles if tile.dtype.name in widths and min(tile.rows, tile.columns) > 1]
        assert {tile.layout for tile in matrices} == set(Layout), widths
    assert {tile.dtype for tile in tiles} == set(DataType) - {DataType.FP64, DataType.S64, DataType.U64}
    assert {request.pes[0].destination.layout for request in executed} == {Layout.CUBE_M16, Layout.CUBE_M32}

    legality = [request for _, _, request in consumer.legality_cases(smoke)]
    assert {code for its in legality for code in (its.instruction.left, its.instruction.right)} >= set(
        DataType
    )
    faults = [fault for _, fault in answered] + [Simulator().execute(its)[0].fault for its in legality]
    assert set(faults) == {None, *Fault}
    assert 10 <= len(answered) - len(executed) <= 40

    programs = [its for its in stimuli if not isinstance(its, Request)]
    run = [its for its in programs if not Simulator().run_program(its).refused]
    assert len(run) < len(programs)
    assert {(its.b_format, its.n_major) for its in run if min(its.kt, its.nt) > 1} == {
        (form, n_major) for form in TileFormat if form is not TileFormat.Float32 for n_major in (False, True)
    }


@pytest.mark.slow
def test_an_independent_consumer_passes_the_smoke_selection(smoke, tmp_path):
    consumer.run(smoke, tmp_path)
    code, report = certify(tmp_path, f"results:{smoke}", "-O", f"results={tmp_path}", "-j", "1")
    assert (code, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] >= len(ids(smoke))
    assert all(counts["passed"] for counts in report["counts_by_suite"].values())
    assert len(report["counts_by_suite"]) == 3


@pytest.mark.slow
def test_smoke_chooses_among_what_the_filters_leave_and_always_the_same(tmp_path):
    (tmp_path / "support.yaml").write_text("types: [s8, fp16, e4m3]\nplacements: local\n")
    arguments = "--smoke", "-k", "matmul/pairs/TGEMV/ or matmul/codes/TGEMV/", "--support", "support.yaml"
    export("one", *arguments, cwd=tmp_path)
    export("two", *arguments, cwd=tmp_path)
    assert (tmp_path / "one" / "index.txt").read_bytes() == (tmp_path / "two" / "index.txt").read_bytes()
    ops = [request.instruction for _, _, request in consumer.cases(tmp_path / "one")]
    assert {op.function for op in ops} == {Function.TGEMV}
    assert {op.left for op in ops} == {DataType.S8, DataType.FP16, DataType.E4M3}


@pytest.mark.slow
def test_an_export_of_other_vectors_says_so_and_prints_the_command_that_judges_it(tmp_path):
    (tmp_path / "cases.yaml").write_text(
        "cases:\n  - {suite: matmul, name: a, function: TMATMUL, left: S8, m: 2, n: 3, k: 5}\n"
    )
    done = tilecert("generate", "--cases", "cases.yaml", "--seed", "7", "-o", "my set", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    printed = export("out", "--vectors", "my set", cwd=tmp_path)
    consumer.run(tmp_path / "out")

    done = tilecert("certify", "results:out", "-k", "matmul/values/TGEMV/", "-j", "1", cwd=tmp_path)
    assert done.returncode == 2
    assert "other vectors (custom, seed 7)" in done.stderr
    assert "--vectors" in done.stderr
    code, report = certify(tmp_path, *shlex.split(printed.partition("tilecert certify")[2]), cwd=tmp_path)
    assert (code, report["counts"]["passed"]) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--format", "mif"], "mif"),
        (["--word-bits", "24"], "--word-bits takes one of 8, 16"),
        (["-k", "tensix/nothing"], "no case was selected"),
    ],
)
def test_bad_usage_writes_nothing(tmp_path, arguments, cause):
    done = tilecert("export", "-o", tmp_path / "out", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_an_export_of_a_whole_suite_can_be_certified(tmp_path):
    export(tmp_path / "out", "--format", "bin", "--no-expected", "--suite", "tensix")
    consumer.run(tmp_path / "out")
    code, report = certify(tmp_path, f"results:{tmp_path / 'out'}", "--suite", "tensix")
    assert (code, report["verdict"]) == (0, "certified")


@pytest.mark.slow
def test_smoke_touches_all_that_any_case_of_core_needs_though_it_weighs_a_sample():
    def needed(cases):
        features = (suite_of(case.id).exporter.features(case) for case in cases if not case.open_point)
        return {(each.kind, feature) for each in features for feature in each.needed}

    groups = list(chosen_groups(open_set(), (), Keywords(""), Support()))
    chosen = list(smoke_selection(groups))
    assert {suite_of(case.id).name for case in chosen} == {name for name in SUITES if SUITES[name].export}
    assert needed(chosen) == needed(case for group in groups for case in group)


@pytest.mark.slow
def test_the_cases_that_a_declaration_adds_are_exported_and_judged(tmp_path):
    (tmp_path / "support.yaml").write_text("modes: [REQ4]\n")
    group = min(with_declared(open_set(), Support(modes=("REQ4",))).added)
    chosen = "--suite", group.partition("/")[0], "-k", f"{group}/"
    export("out", "--support", "support.yaml", *chosen, cwd=tmp_path)
    _, report = certify(tmp_path, "results:out", *chosen, cwd=tmp_path)
    assert report["counts"]["error"] == (tmp_path / "out/index.txt").read_text().count(f" {group}/") > 0
