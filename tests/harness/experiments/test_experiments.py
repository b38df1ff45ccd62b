"""What experiments on the live backend find, and that reports keep it."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from tests.command import certify, tilecert
from tests.harness.diagnosis import backends
from tests.harness.diagnosis.backends import Altered
from tests.harness.diagnosis.runs import added_groups, cases_of, diagnosed, groups_in, investigated, run
from tilecert.adapters import BackendError, Contract, EpilogueAdapter, GemmAdapter, MatmulAdapter, Support
from tilecert.adapters.simulator import Simulator

S8 = groups_in("gemm/plain/S8-S8/edges/")
EARLY = f"{backends.__file__}:ReadsBEarly", "-k", "gemm/plain/S8-S8/edges/ or gemm/plain/S8-S8/values/"


def explanations(report):
    return [(cluster["explanation"], cluster["count"], cluster["shrunk"]) for cluster in report["clusters"]]


@pytest.mark.slow
def test_findings_are_kept_so_that_merge_and_diagnose_show_them_and_the_shrunk_case_runs(tmp_path):
    whole = certify(tmp_path, *EARLY, "-j", 1)[1]
    ((explanation, _, shrunk),) = explanations(whole)
    assert "B is read 64 rows early" in explanation
    assert "passes at K = 128, fails at K = 129" in explanation
    shards, path = [tmp_path / f"{number}.json" for number in (1, 2)], tmp_path / "merged.json"
    for number, shard in enumerate(shards, 1):
        tilecert("certify", *EARLY, "-j", 1, "--shard", f"{number}/2", "--json", shard)
    tilecert("merge", *shards, "--json", path)
    assert explanations(json.loads(path.read_text())) == explanations(whole)
    assert explanation in " ".join(tilecert("diagnose", path).stdout.split())
    (tmp_path / "small.yaml").write_text(shrunk)
    tilecert("generate", "--cases", tmp_path / "small.yaml", "-o", tmp_path / "small")
    assert certify(tmp_path, EARLY[0], "--vectors", tmp_path / "small")[1]["counts"]["failed"] == 1


@pytest.mark.slow
def test_a_crash_in_an_experiment_costs_only_that_one_and_changes_no_count(tmp_path):
    report = certify(tmp_path, *EARLY, "-j", 1, "-O", "crash=128")[1]
    first, *_ = report["clusters"]
    assert "B is read 64 rows early" in first["explanation"]
    assert "passes at K = 128" not in first["explanation"]
    assert sum(cluster["count"] for cluster in report["clusters"]) == len(report["failures"])
    assert (report["errors"], report["stops"]) == ([], [])


def test_without_the_backend_nothing_is_claimed_of_a_boundary():
    (cluster,) = diagnosed(run(Altered(backends.reads_b_early), S8)).clusters
    assert (cluster.explained, cluster.shrunk) == (False, "")


def shifted_a(a, b):
    return a[:, np.minimum(np.arange(len(b)) ^ 1, len(b) - 1) if len(b) % 2 == 0 else slice(None)] @ b


@pytest.mark.parametrize(
    ("product", "words"),
    [
        (shifted_a, "A is read at column k xor 1"),
        (lambda a, b: a @ b[:, np.arange(b.shape[1]) % 16], "the right value of column c mod 16"),
        (lambda a, b: a @ b + a[:, 32:40] @ b[32:40], "For k from 32 to 39, the products are counted twice"),
    ],
)
def test_a_misread_element_is_found(product, words):
    (cluster,) = investigated(Altered(product), S8)
    assert words in cluster.explanation
    assert "only for the cases here" not in cluster.explanation


def test_a_hypothesis_from_one_failure_is_no_rule():
    one = next(case for case in cases_of(S8[0]) if case.form.k > 64 and case.form.m > 8)
    backend = Altered(lambda a, b: a @ b - a[:, 37:43] @ b[37:43])
    (cluster,) = investigated(backend, S8, lambda _, case: case is one)
    assert "are left out (shown only for the cases here)" in cluster.explanation


def test_every_product_that_the_shrunk_case_lacks_is_told():
    def overwrites(a, b):
        return a[:, 64:] @ b[64:] * (len(b) - 64) if len(b) > 64 else a @ b

    (cluster,) = investigated(Altered(overwrites), S8)
    assert "D[0,0] lacks the products for k from 0 to 63" in cluster.explanation


class BiasOfEightColumns(MatmulAdapter):
    support = Support(functions=["TMATMUL", "TMATMUL_BIAS"], types=["S8"])

    def matmul(self, op):
        return op.a_values @ op.b_values + (0 if op.bias is None else np.resize(op.bias[:8], len(op.bias)))


def test_a_feature_and_the_element_of_an_addend_are_found():
    (cluster,) = investigated(BiasOfEightColumns(), groups_in("gemm/plain/S8-S8/addends/") + S8)
    assert "D[0,8] takes bias[0,0] in place of bias[0,8]" in cluster.explanation
    assert "passes at N = 8, fails at N = 9; fails only with a BIAS function" in cluster.explanation


class OnlyGemvIsRight(MatmulAdapter):
    support = Support(functions=["TMATMUL", "TGEMV"], types=["S8"])

    def matmul(self, op):
        return op.a_values @ op.b_values + (op.function.name != "TGEMV")


def test_the_function_that_a_failure_needs_is_found():
    (cluster,) = investigated(OnlyGemvIsRight(), groups_in("gemm/plain/S8-S8/"), lambda at, _: at % 3 == 0)
    assert "passes with TGEMV in place of this function" in cluster.explanation


class KeepsItsSums(MatmulAdapter):
    support = Support(functions=["TMATMUL"], types=["S8"])
    left_over = 0

    def matmul(self, op):
        result = op.a_values @ op.b_values
        stale, self.left_over = self.left_over, 1 + int(abs(result).sum()) % 1009
        return result + stale


def test_values_that_come_from_an_earlier_call_are_said_to_vary():
    explanations = [cluster.explanation for cluster in investigated(KeepsItsSums(), S8)]
    assert any("gives different answers" in each for each in explanations)
    assert not any(words in each for each in explanations for words in ("is read", "twice", "passes at"))


def test_a_damaged_heap_is_not_said_to_spare_larger_products():
    def overflows(a, b):
        if len(a) < 200:
            raise BackendError("it died of signal 6. Its last words:\nfree(): invalid pointer")
        return a @ b

    (cluster,) = investigated(Altered(overflows), S8)
    assert cluster.explanation.endswith("so the shrunk case may pass.")
    assert "passes at" not in cluster.explanation
    assert cluster.note.endswith("free(): invalid pointer")


def test_a_path_for_small_products_is_found():
    def small_is_wrong(a, b):
        return a @ b + (max(*a.shape, *b.shape) < 200)

    (cluster,) = investigated(Altered(small_is_wrong), S8)
    assert "fails at M = 1, passes at M = 256" in cluster.explanation


class OneModeIsWrong(EpilogueAdapter):
    support = Support(modes=["DEQF16", "REQ8"])

    def epilogue(self, op):
        if op.mode.name == "DEQF16":
            op = replace(op, accumulator=op.accumulator * 3 + 1)
        return Simulator().epilogue(op)


def test_a_mode_that_passes_is_found():
    (cluster,) = investigated(OneModeIsWrong(), groups_in("postprocess/elements/DEQF16/"))
    assert "passes with REQ8 in place of this mode" in cluster.explanation


class ScalesOfEightColumns(EpilogueAdapter):
    support = Support(modes=["VDEQF16"])

    def epilogue(self, op):
        return Simulator().epilogue(replace(op, quant=np.resize(op.quant[:8], len(op.quant))))


def test_a_misread_scale_of_post_processing_is_found():
    (cluster,) = investigated(ScalesOfEightColumns(), groups_in("postprocess/elements/VDEQF16/"))
    assert "D[0,8] takes the scale[0,0] in place of the scale[0,8]" in cluster.explanation
    assert "passes at N = 8, fails at N = 9" in cluster.explanation


class IgnoresLda(GemmAdapter):
    support = Support(
        contracts=[Contract(a="S8", b="S8", takes=["padding", "batch", "empty"], max_m=9, max_n=9, max_k=9)]
    )

    def gemm(self, call):
        dense = np.lib.stride_tricks.as_strided(call.a, strides=(call.a.strides[0], call.a.shape[2], 1))
        call.d[...] = dense.astype(np.int32) @ call.b


class ReadsDUnderBetaZero(GemmAdapter):
    support = Support(contracts=[Contract(a="FP32", b="FP32", takes=["beta"], max_m=9, max_n=9, max_k=9)])

    def gemm(self, call):
        call.d[...] = call.a.astype(np.float64) @ call.b + call.beta * call.d


def test_a_call_is_found_to_pass_with_another_beta():
    cluster, *_ = investigated(backend := ReadsDUnderBetaZero(), added_groups(backend))
    assert "passes with β = 1 in place of this β" in cluster.explanation


def test_a_call_is_found_to_need_a_padded_a():
    groups = added_groups(backend := IgnoresLda())
    (cluster,) = investigated(backend, groups, lambda position, _: position % 3 == 0)
    assert "passes at M = 1, fails at M = 2; fails only with a padded A" in cluster.explanation
    assert "suite: gemm-call" in cluster.shrunk
