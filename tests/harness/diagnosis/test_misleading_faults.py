"""Faults of real backends that are easy to explain wrongly. Each gets what an engineer can act on."""

import ml_dtypes
import numpy as np
import pytest

from tests.harness.diagnosis import backends
from tests.harness.diagnosis.backends import Altered, Decoding, nan_is_480
from tests.harness.diagnosis.runs import groups_in, investigated
from tilecert.adapters import EpilogueAdapter, ReluMode, Support
from tilecert.adapters.catalogue import Faulty
from tilecert.adapters.catalogue.planting import element
from tilecert.adapters.catalogue.post_planting import to_integer
from tilecert.adapters.simulator.post.outputs import integer_range
from tilecert.conformance.suite.outcome import Level

S8 = groups_in("gemm/plain/S8-S8/edges/", "gemm/plain/S8-S8/blocks/")


def plain(*families, functions=("TMATMUL",)):
    return groups_in(*(f"matmul/{family}/{function}/" for family in families for function in functions))


@pytest.mark.slow
def test_a_bug_keeps_its_name_among_five_others_and_failures_that_have_none():
    bugs = {"tf32-truncated-to-bf16", "e4m3-nan-is-480", "s4-read-as-unsigned", "k-tail-dropped"}
    bugs |= {"hf32-truncated-to-tf32", "u16-read-as-signed"}
    backend, unknown = Faulty(",".join([*bugs, "a-row-stride-is-32"])), ["a-row-stride-is-32"]
    clusters = investigated(backend, plain("pairs", "codes", "shapes"), level=Level.STRICT, without=unknown)
    assert {cluster.bug for cluster in clusters} == bugs | {""}


def test_integers_that_pass_through_fp32_are_named():
    groups = plain("values", functions=("TMATMUL", "TMATMUL_ACC")) + groups_in("gemm/plain/U8-U8/addends/")
    (cluster,) = investigated(backends.IntegersThroughFp32(), groups)
    assert cluster.bug == "integers-summed-in-fp32"


def test_b_read_early_in_half_of_each_block_is_found_by_experiment():
    (cluster,) = investigated(Altered(backends.reads_b_early), S8)
    assert "For k from 128 to 255 of each 256, B is read 64 rows early." in cluster.explanation
    assert "passes at K = 128, fails at K = 129" in cluster.explanation
    assert (cluster.explained, "shape: [1, 1, 129]" in cluster.shrunk) == (True, True)


def test_panels_of_the_wrong_width_are_found():
    (cluster,) = investigated(Altered(backends.reads_narrow_panels), S8)
    assert cluster.explanation.startswith("B is read as if its panels were 4 wide, not 16.")


class Fp8ThroughFp16(EpilogueAdapter):
    """It also keeps the sign of what rounds to zero, which is an open point."""

    support = Support(modes=["QF322FP8_PRE"], roundings=["RNE"])

    def epilogue(self, op):
        slope = {ReluMode.NONE: op.scales, ReluMode.RELU: 0.0}.get(op.relu, op.slopes)
        factor = np.where(np.signbit(op.p) & ~np.isnan(op.p), slope, op.scales).astype(np.float64)
        y = np.where(factor == 0, 0, op.p * factor).astype(np.float16).astype(np.float32)
        y = np.nan_to_num(np.clip(y, -448, 448)) if op.saturate else np.where(np.abs(y) <= 448, y, np.nan)
        return y.astype(ml_dtypes.float8_e4m3fn)


def test_fp8_by_way_of_fp16_is_named_whatever_the_sign_of_its_zeros():
    (cluster,) = investigated(Fp8ThroughFp16(), groups_in("postprocess/elements/QF322FP8_PRE/"))
    assert cluster.bug == "e4m3-output-through-fp16"


@pytest.mark.parametrize("level", Level)
def test_a_finite_scale_ff_is_named_in_a_kernel_that_sums_in_another_order(level):
    def read(op, side, dtype, codes, values):
        return np.where(codes == 0xFF, 2.0**128, values) if dtype == "E8M0" else values

    class InLanes(Decoding):
        def matmul(self, op):
            return np.where(np.isnan(total := super().matmul(op)), np.float32(np.nan), total)

    backend = InLanes(read, functions=["TMATMUL_MX"], types=["E2M1X2"])
    groups = plain("codes", "values", functions=["TMATMUL_MX"]) + groups_in("gemm/mx/E2M1X2-E2M1X2/values/")
    clusters = investigated(backend, groups, level=level)
    assert [cluster.bug for cluster in clusters if not cluster.permitted] == ["e8m0-nan-is-finite"]
    assert level is Level.STRICT or len(clusters) == 1


def test_a_bug_of_one_kernel_is_named_with_its_scope():
    def read(op, side, dtype, codes, values):
        return nan_is_480(codes, values) if op.a_scale is None else values

    functions = "TMATMUL", "TMATMUL_MX"
    backend = Decoding(read, functions=functions, types=["E4M3"])
    groups = plain("codes", "values", functions=functions)
    groups += groups_in("gemm/plain/E4M3-E4M3/values/", "gemm/mx/E4M3-E4M3/values/")
    (cluster,) = investigated(backend, groups)
    assert cluster.bug == "e4m3-nan-is-480"
    assert cluster.shared in ("only with TMATMUL", "only with a function without MX")


def test_a_bug_of_one_side_is_named_with_its_side():
    def read(op, side, dtype, codes, values):
        return nan_is_480(codes, values) if side == "B" else values

    (cluster,) = investigated(Decoding(read, functions=["TMATMUL"], types=["E4M3"]), plain("codes", "values"))
    assert (cluster.bug, cluster.explanation.endswith("only in B")) == ("e4m3-nan-is-480", True)


def test_two_unknown_bugs_are_parted_by_type():
    def read(op, side, dtype, codes, values):
        if dtype == "BF16":
            return codes.astype(np.float64)
        return np.where(np.abs(values) < 2.0**-14, 0 * values, values) if dtype == "E5M2" else values

    pairs = [(name, name) for name in ("BF16", "E5M2", "FP16", "E4M3")]
    backend = Decoding(read, functions=["TMATMUL"], pairs=pairs)
    misread, flushed = investigated(backend, plain("pairs", "codes", "values", "shapes"))
    assert "BF16" in misread.shared
    assert "passes with FP16×FP16" in misread.explanation
    assert "E5M2" in flushed.shared
    assert "[0,0] = 6.103515625e-05, fails with" in flushed.explanation


def test_an_assertion_for_one_column_is_said_to_need_it():
    (cluster,) = investigated(Altered(backends.needs_two_columns), S8 + plain("shapes"))
    assert cluster.shared == "only with N = 1"
    assert "the kernel wants a matrix" in cluster.explanation
    assert "fails at N = 1, passes at N = 2" in cluster.explanation


@pytest.mark.slow
def test_the_widest_of_seven_bugs_in_one_conversion_is_described_and_the_others_named():
    known = {"saturation-keeps-nan", "nan-to-integer-is-minimum", "subnormal-outputs-flushed"}
    known |= {"fp16-nan-output-is-7fff", "fp16-output-overflows-early", "s8-output-clamps-at-minus-127"}
    backend = Faulty(",".join(known))

    def fit(right, task, integers):
        low, high = integer_range(task.output)
        return right(task, np.where((integers < low) | (integers > high), low, integers))

    element("fit", fit, lambda task, _: to_integer(task) and not task.saturate)(backend)
    modes = "QF322B8_PRE", "QF322F16_PRE", "REQ8", "DEQS16"
    groups = groups_in(*(f"postprocess/elements/{mode}/" for mode in modes))
    clusters = investigated(backend, groups, level=Level.STRICT)
    widest, named = clusters[0], {cluster.bug for cluster in clusters} - {""}
    assert known - {"fp16-nan-output-is-7fff", "saturation-keeps-nan"} <= named <= known
    # Those two meet in the same elements. If neither is named, an experiment shows the NaN.
    assert named == known or any("fails with P[0,0] = nan" in cluster.explanation for cluster in clusters)
    assert widest.explanation.startswith("The wrong elements hold the least value of D's type.")
    assert "Sat = 0" in widest.shared
    assert widest.shrunk
