"""Bugs that real backends shipped get an explanation, and right backends that are odd get a pass.

Stale state and races are in tests/harness/test_state_and_races.py, and C++ in tests/adapters/c.
"""

import math

import numpy as np
import pytest

from tests.harness.diagnosis import backends
from tests.harness.diagnosis.backends import Altered
from tests.harness.diagnosis.runs import asking, diagnosed, groups_in, run
from tilecert.adapters import MatmulAdapter, PeResult, Support, Unsupported
from tilecert.adapters.catalogue import Faulty
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.spec.messages import DataType, Fault
from tilecert.conformance.registry import suite_of
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.results.verdict import conclude

PLAIN = [f"matmul/{family}/TMATMUL/" for family in ("pairs", "shapes", "codes", "patterns", "values")]
PTO_ISA = Support(
    cscale=False,
    any_of=[
        Support(
            functions=["TMATMUL", "TMATMUL_ACC", "TGEMV"],
            pairs=[(each, each) for each in ("FP32", "FP16", "BF16")],
        ),
        Support(functions=["TMATMUL_MX", "TGEMV_MX_BIAS"], types=["E4M3", "E5M2"]),
    ],
)


def modest(_, case):
    return math.prod(suite_of(case.id).shape(case) or ()) <= 2**20


def report_on(product, dtype, without=(), **declared):
    groups = groups_in(*PLAIN, f"gemm/plain/{dtype}-{dtype}/edges/", f"gemm/plain/{dtype}-{dtype}/values/")
    backend = Altered(product, dtype, **declared)
    return diagnosed(
        run(backend, groups, modest, Level.PORTABLE), without, ask=asking(backend, Level.PORTABLE)
    )


@pytest.mark.parametrize(
    ("product", "dtype", "name", "words"),
    [
        (backends.offset_saturating_pairs, "S8", "s8-offset-pairs-saturate-to-16-bits", "passes with"),
        (
            backends.rows_32_apart,
            "S8",
            "a-row-stride-is-32",
            "A is read as if its rows were 32 elements apart",
        ),
        (
            backends.bf16_between_blocks,
            "FP16",
            "partial-sums-kept-in-bf16",
            "passes at K = 32, fails at K = 33",
        ),
        (backends.flushes_inputs, "BF16", "bf16-subnormals-flushed", "[0,0] = 1.175494351e-38, fails with"),
        (backends.overflow_is_nan, "BF16", "overflowing-product-is-nan", "fails with A[0,0] = 1.0078125"),
    ],
)
@pytest.mark.slow
class TestAReportedBug:
    def test_is_named(self, product, dtype, name, words):
        report = report_on(product, dtype)
        assert [each.bug for each in report.clusters] == [name]

    def test_is_described_where_the_catalogue_lacks_it(self, product, dtype, name, words):
        report = report_on(product, dtype, without=[name, "bf16-subnormals-flushed-in-a"])
        assert not report.diagnoses
        assert words in report.clusters[0].explanation
        assert "even K" not in report.clusters[0].shared


class RefusesHif4(Simulator):
    def execute(self, request):
        if DataType.HiF4X2 in (request.instruction.left, request.instruction.right):
            return [PeResult(Fault.TileLegality, pe.destination.data) for pe in request.pes]
        return super().execute(request)


@pytest.mark.slow
def test_a_refused_type_is_not_taken_for_a_wrong_group_size():
    results = run(
        RefusesHif4(),
        groups_in("matmul/pairs/TMATMUL_MX/", "matmul/pairs/TGEMV_MX/"),
        lambda at, _: at % 3 == 0,
    )
    assert [each.bug for each in diagnosed(results).clusters] == ["rejects-hif4-inputs"]
    (cluster,) = diagnosed(results, without=["rejects-hif4-inputs"]).clusters
    assert (cluster.bug, cluster.shared) == ("", "only with HiF4X2 on a side")
    assert cluster.explanation.startswith("legal, but rejected")


@pytest.mark.slow
def test_the_bugs_of_pto_isa_are_all_named_at_once():
    bugs = {"e4m3-nan-is-480", "e5m2-infinity-is-65536", "e8m0-nan-is-finite", "bf16-read-as-fp16"}
    bugs |= {"c-added-last", "skips-gemv-m-check", "nan-payloads-propagate"}
    backend = Faulty(",".join(bugs))
    backend.support = PTO_ISA
    families = [f"matmul/{each}/" for each in ("pairs", "codes", "values", "reject")]
    groups = [
        each
        for each in groups_in(*families)
        if each.split("/")[2] in ("TMATMUL_MX", "TMATMUL_ACC", "TGEMV_MX_BIAS")
    ]
    assert {each.bug for each in diagnosed(run(backend, groups)).clusters} == bugs


class Aligned(Altered):
    def matmul(self, op):
        if len(op.a) % 16 or op.b.shape[1] % 8 or len(op.b) % 16:
            raise Unsupported("not a multiple of 16×8×16")
        return super().matmul(op)


class Choosy(Simulator):
    """FP8 only under MX, FP16 only without it, and no CScale."""

    support = PTO_ISA

    def execute(self, request):
        op = request.instruction
        if op.cscale or bool(op.function & 4) != (op.left in (DataType.E4M3, DataType.E5M2)):
            raise Unsupported("no such template")
        return super().execute(request)


class ScalesAfterSumming(MatmulAdapter):
    support = Support(functions=["TMATMUL_MX"], pairs=[("BF16", "E4M3")])

    def matmul(self, op):
        a, b = FORMATS[op.left].decode(op.a), FORMATS[op.right].decode(op.b)
        total = np.zeros((len(a), b.shape[1]), np.float32)
        for k, scales in zip(range(0, len(b), 32), FORMATS[DataType.E8M0].decode(op.b_scale), strict=True):
            block = np.zeros_like(total)
            for column, row in zip(a.T[k : k + 32], b[k : k + 32], strict=True):
                block = (block + np.outer(column, row)).astype(np.float32)
            total = (total + block * scales).astype(np.float32)
        return total


def fused(a, b):
    return np.einsum("mk,kn->mn", a, b).astype(np.float32)


@pytest.mark.parametrize(
    ("backend", "groups"),
    [
        (Aligned(np.matmul, multiple_m=16, multiple_n=8, multiple_k=16), PLAIN),
        (Altered(lambda a, b: fused(a, b).astype(np.float16), "FP16", result_type="FP16"), PLAIN),
        (Choosy(), ["matmul/pairs/TMATMUL_ACC/", "matmul/pairs/TMATMUL_MX/"]),
        (ScalesAfterSumming(), ["matmul/pairs/TMATMUL_MX/", "matmul/values/TMATMUL_MX/"]),
    ],
    ids=["multiples", "fp16-result", "any-of", "scales-after-summing"],
)
def test_a_right_backend_that_declares_what_it_is_passes(backend, groups):
    counts = conclude(run(backend, groups_in(*groups), level=Level.PORTABLE)).counts
    assert (counts.failed, counts.error) == (0, 0)
    assert counts.passed > 5
