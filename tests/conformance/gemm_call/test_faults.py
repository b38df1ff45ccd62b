"""Faults that real GEMMs shipped. Each fails its smallest input and planned cases, with its own message."""

import ctypes
import platform
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.lib.stride_tricks import as_strided

from tilecert.conformance.gemm_call.suite import SUITE
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status

from .kernels import CONTRACTS, cases, in_float64, outcome, scales

FP32 = {"a": "FP32", "b": "FP32"}
S8 = {"a": "S8", "b": "S8"}
LIBM = ctypes.CDLL(None)


def written(**entry):
    return SUITE.entries.read("test", entry, Path(), Edition())


def k_for_lda(call):
    dense = as_strided(call.a, strides=(call.a.shape[1] * 4, 4)) if call.a.strides[1] == 4 else call.a
    in_float64(replace(call, a=dense))


def stale_sum(call, last=[8.0]):  # noqa: B006
    in_float64(call)
    if not call.a.shape[1]:
        call.d[...] += last[0]


def beta_ignored(call):
    in_float64(replace(call, beta=int(bool(call.beta))))


def window_copied(call):
    dense = call.d.shape[1] * 4 == call.d.strides[0] or call.d.strides[0] == 4
    in_float64(call if dense or not call.beta else replace(call, d=call.d.copy()))


def powers_of_two(call):
    in_float64(replace(call, b_scale=np.exp2(np.floor(np.log2(call.b_scale)))))


def relu_takes_the_tail_mask(call):
    """The mask of the last rows is overwritten by that of the negative results of the eight before."""
    before = call.d.copy()
    in_float64(call)
    tail = len(call.d) % 8
    if call.relu and tail and len(call.d) > 8:
        lost = call.d[-tail - 8 : -tail][::-1][:tail] == 0
        call.d[-tail:][lost] = before[-tail:][lost]


def batch_offset_in_32_bits(call):
    for matrix in range(len(call.d)):
        offset = matrix * call.b.strides[0] // 4
        wrapped = int(np.array(offset).astype(np.int32))
        b = as_strided(call.b, (2, *call.b.shape[1:]), (4 * wrapped, *call.b.strides[1:]))[1]
        in_float64(replace(call, a=call.a[matrix], b=b, d=call.d[matrix]))


def aligned_load(call):
    """Such a load drops the low bits of the address on some processors."""
    early = call.b.ctypes.data % 16
    in_float64(replace(call, b=as_strided(call.b, (2, *call.b.shape), (-early, *call.b.strides))[1]))


def reads_past_b(call):
    in_float64(call)
    if call.b.size:
        ctypes.string_at(call.b[-1:, -1:].ctypes.data, 16)


def rounds_toward_zero(call):
    in_float64(call)
    LIBM.fesetround(0xC00 if platform.machine() == "x86_64" else 0xC00000)


def flushes(call):
    in_float64(call)
    state = (ctypes.c_uint32 * 32)()
    LIBM.fegetenv(state)
    word, bit = (7, 1 << 15) if platform.machine() == "x86_64" else (0, 1 << 24)
    state[word] |= bit
    LIBM.fesetenv(state)


def scales_a_in_place(call):
    call.a[...] *= call.alpha
    in_float64(replace(call, alpha=1.0))


def adds_zero_to_the_gap(call):
    in_float64(call)
    if call.d.size and len(call.d) > 1 and call.d.strides[0] > 4 * call.d.shape[1] and call.d.strides[1] == 4:
        with np.errstate(invalid="ignore"):
            as_strided(call.d, (1, call.d.shape[1] + 1))[0, -1:] += 0


def writes_before_d(call):
    in_float64(call)
    as_strided(call.d, (2,), (-4,))[1] = 0


def reads_d(call):
    with np.errstate(invalid="ignore"):
        old = call.d * np.float32(0)
        in_float64(call)
        call.d[...] += old


ONES = {"a": 1, "b": 1}
FAULTS = {
    k_for_lda: (
        {"contract": FP32 | {"takes": "padding"}, "a": [[1], [2]], "b": [[1]], "a_layout": {"gap": 1}},
        ("sgemm", "small-pairs"),
        "wrong value",
        "takes the length of A's rows for its leading dimension",
    ),
    stale_sum: (
        {"contract": FP32 | {"takes": "empty"}, "shape": [1, 1, 0]},
        ("sgemm", "degenerate"),
        "wrong value",
        "K is 0",
    ),
    beta_ignored: (
        {"contract": S8 | {"takes": "beta"}, "a": [[0]], "b": [[0]], "d": 1, "beta": 4},
        ("u8s8", "small-pairs"),
        None,
        "takes β for 1",
    ),
    window_copied: (
        {
            "contract": FP32 | {"takes": ["accumulate", "padding"]},
            "shape": [1, 1, 1],
            **ONES,
            "d": 0,
            "beta": 1,
            "d_layout": {"gap": 1},
        },
        ("sgemm", "small-pairs"),
        "element not written",
        "still hold what D held before the call",
    ),
    powers_of_two: (
        {
            "contract": FP32 | {"b_scale": scales("FP32", 128, 128)},
            "shape": [1, 1, 512],
            **ONES,
            "b_scale": [2, 3, 2, 2],
        },
        ("fp8-blocks", "small-pairs"),
        "wrong value",
        "rounds B's scales down to powers of two",
    ),
    relu_takes_the_tail_mask: (
        {"contract": S8 | {"takes": "relu"}, "a": [[1]] * 7 + [[-1], [1]], "b": [[1]], "relu": True},
        ("u8s8", "edges"),
        "element not written",
        "still hold what D held before the call",
    ),
    batch_offset_in_32_bits: (
        {
            "contract": FP32 | {"takes": ["batch", "large-offsets"]},
            "shape": [1, 1, 1],
            "batch": 3,
            "b_layout": {"far": "batch"},
        },
        ("everything", "far"),
        "wild offset",
        "which 32 bits cannot index",
    ),
    aligned_load: (
        {"contract": FP32, "shape": [4, 4, 4], "pointers": "odd"},
        ("sgemm", "small-pairs"),
        "wrong value",
        "rounds B's pointer down to a multiple of 16",
    ),
    reads_past_b: (
        {"contract": FP32, "shape": [1, 1, 1]},
        ("sgemm", "edges"),
        "read past an input",
        "past the end of B",
    ),
    rounds_toward_zero: (
        {"contract": FP32, "shape": [1, 1, 1]},
        ("sgemm", "edges"),
        "rounding mode changed",
        "another rounding mode",
    ),
    flushes: (
        {"contract": FP32, "shape": [1, 1, 1]},
        ("sgemm", "edges"),
        "flushing changed",
        "flushing of subnormals",
    ),
    scales_a_in_place: (
        {"contract": FP32 | {"takes": "alpha"}, "shape": [1, 1, 1], "alpha": 2},
        ("sgemm", "small-pairs"),
        "input changed",
        "the call changed A",
    ),
    adds_zero_to_the_gap: (
        {"contract": FP32 | {"takes": "padding"}, "shape": [2, 1, 1], "d_layout": {"gap": 1}},
        ("sgemm", "small-pairs"),
        "gap written",
        "between the elements of D",
    ),
    writes_before_d: (
        {"contract": FP32, "shape": [1, 1, 1]},
        ("sgemm", "edges"),
        "write outside an operand",
        "4 bytes before the start of D",
    ),
    reads_d: (
        {"contract": FP32, "shape": [1, 1, 1]},
        ("sgemm", "edges"),
        "wrong value",
        "reads D though β is 0",
    ),
}


@pytest.mark.parametrize("kernel", FAULTS)
def test_a_fault_fails_its_small_input_with_its_own_message(kernel):
    entry, _, kind, words = FAULTS[kernel]
    case = written(**entry)
    assert outcome(in_float64, case).status is Status.PASSED
    result = outcome(kernel, case)
    assert (result.status, result.kind) == (Status.FAILED, kind or result.kind)
    assert words in result.message


@pytest.mark.parametrize("kernel", FAULTS)
def test_the_planned_cases_find_the_fault_too(kernel):
    _, (contract, theme), _, words = FAULTS[kernel]
    assert any(
        words in outcome(kernel, case).message for case in cases(CONTRACTS[contract], theme, most=10**5)
    )


@pytest.mark.parametrize(
    ("kernel", "line"),
    [
        (k_for_lda, "D[1,0]: expected 0x40000000 (2.0), got"),
        (beta_ignored, "expected 0x00000004 (4), got 0x00000001 (1)"),
        (powers_of_two, "expected 0x44900000 (1152.0), got 0x44800000 (1024.0)"),
        (relu_takes_the_tail_mask, "1 of 9 elements wrong; D[8,0]: expected 0x00000001 (1)"),
    ],
)
def test_the_message_has_the_right_value(kernel, line):
    assert line in outcome(kernel, written(**FAULTS[kernel][0])).message


def test_a_changed_rounding_mode_does_not_reach_the_next_call():
    case = written(contract=FP32, shape=[1, 1, 1])
    assert [outcome(rounds_toward_zero, case).kind for _ in range(2)] == ["rounding mode changed"] * 2
    assert LIBM.fegetround() == 0


def test_a_declared_over_read_and_alignment_are_honoured():
    for pointers in ("tight", "odd", "round"):
        case = written(contract=FP32 | {"over_read": 12, "alignment": 16}, shape=[3, 3, 3], pointers=pointers)
        assert outcome(reads_past_b, case).status is outcome(aligned_load, case).status is Status.PASSED
    assert (
        outcome(reads_past_b, written(contract=FP32 | {"over_read": 8}, shape=[3, 3, 3])).status
        is Status.FAILED
    )


def test_a_kernel_that_returns_its_result_is_told_where_it_goes():
    with pytest.raises(TypeError, match=r"write the result into call\.d"):
        outcome(lambda call: call.a @ call.b, written(contract=FP32, shape=[2, 2, 2]))


def summed_in_fp16(call):
    with np.errstate(all="ignore"):
        products = call.a.astype(np.float32)[:, :, None] * call.b.astype(np.float32)
        call.d[...] = np.add.accumulate(products.astype(np.float16), axis=1)[:, -1]


def test_sums_in_fp16_fail_until_they_are_declared_and_then_may_overflow():
    half = {"a": "FP16", "b": "FP16", "d": "FP16"}
    data = {"shape": [1, 1, 3], "a": [60000, 60000, 1], "b": [1, 1, 1]}
    assert (
        outcome(summed_in_fp16, written(contract=half | {"accumulator": "FP16"}, **data)).status
        is Status.PASSED
    )
    for accumulator, status in (("FP32", Status.FAILED), ("FP16", Status.PASSED)):
        case = written(contract=half | {"accumulator": accumulator}, shape=[9, 9, 300])
        assert outcome(summed_in_fp16, case).status is status


def test_a_16_bit_result_must_be_rounded_once_with_ties_to_even():
    def truncating(call):
        call.d.view(np.uint16)[...] = (call.a.astype(np.float32) @ call.b.astype(np.float32)).view(
            np.uint32
        ) >> 16

    case = written(contract={"a": "BF16", "b": "BF16", "d": "BF16"}, a=[[256, 1], [256, 3]], b=[[1], [1]])
    assert "1 of 2 elements wrong; D[1,0]: expected 0x43820000 (260.0)" in outcome(truncating, case).message


@pytest.mark.parametrize(
    ("overflow", "a", "result", "status"),
    [
        ("wrap", [32767] * 3, 3 * 32767**2 - 2**32, Status.PASSED),
        ("wrap", [32767] * 3, 2**31 - 1, Status.FAILED),
        ("saturate", [32767] * 3, 2**31 - 1, Status.PASSED),
        ("saturate", [32767] * 3, 3 * 32767**2 - 2**32, Status.FAILED),
        ("saturate", [32767] * 3 + [-32767], 0, Status.UNJUDGED),
        ("never", [32767] * 3, 0, Status.UNJUDGED),
    ],
)
def test_integer_overflow_is_judged_as_declared(overflow, a, result, status):
    case = written(
        contract={"a": "S16", "b": "S16", "overflow": overflow}, shape=[1, 1, len(a)], a=a, b=32767
    )
    assert outcome(lambda call: call.d.fill(result), case).status is status


def test_relu_of_nan_is_not_judged_and_either_zero_passes():
    case = written(contract=FP32 | {"takes": "relu"}, a=[["nan"], [-1]], b=[[1]], relu=True)
    assert outcome(lambda call: call.d.fill(-0.0), case).status is Status.PASSED
    assert "1 of 2 elements wrong; D[1,0]" in outcome(lambda call: call.d.fill(-1), case).message


def second_block_of_a_transposed_padded_a(call):
    a = call.a.copy()
    if call.a.strides[0] == 4 and call.a.strides[1] > 4 * len(a) and min(call.d.shape) > 256:
        a[:, 1024:] = np.roll(a[:, 1024:], 1, axis=0)
    in_float64(replace(call, a=a))


def beta_on_the_corner_tile(call):
    if call.beta not in (0, 1) and call.d.strides[0] == 4 and min(call.d.shape) > 256:
        call.d[256:, 256:] /= call.beta
    in_float64(call)


def short_last_block_of_scales(call):
    scales_read = call.b_scale.copy()
    if len(scales_read) > 1 and len(call.b) % 128:
        scales_read[-1] = scales_read[-2]
    in_float64(replace(call, b_scale=scales_read))


def one_k_of_a_long_sum(call):
    a = call.a.copy()
    a[..., 20011:20012] = 0
    in_float64(replace(call, a=a))


def scale_cut_to_bf16(call):
    in_float64(replace(call, b_scale=(call.b_scale.view(np.uint32) & 0xFFFF0000).view(np.float32)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernel", "contract", "theme"),
    [
        (second_block_of_a_transposed_padded_a, "sgemm", "large-pairs"),
        (beta_on_the_corner_tile, "sgemm", "large-pairs"),
        (short_last_block_of_scales, "w4a16", "small-pairs"),
        (one_k_of_a_long_sum, "addmm", "long"),
        (one_k_of_a_long_sum, "bf16-sums", "long"),
        (scale_cut_to_bf16, "per-channel", "codes"),
    ],
)
def test_a_fault_that_needs_a_feature_and_a_size_together_is_found(kernel, contract, theme):
    assert any(outcome(kernel, case).kind == "wrong value" for case in cases(CONTRACTS[contract], theme))
