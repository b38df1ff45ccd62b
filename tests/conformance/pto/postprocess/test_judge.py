import numpy as np
import pytest
from msgspec.structs import replace

from tests.conformance.pto.postprocess.backends import (
    SUITE,
    by_tiles,
    case,
    logically,
    rational_epilogue,
    right_answer,
)
from tilecert.adapters import Fault, Support
from tilecert.conformance.pto.postprocess.messages import EpilogueResult, PostPeResult, PostResult
from tilecert.conformance.suite.outcome import Criteria, Level, Status

NV, OF, UF, NX = 1, 4, 8, 16
WHOLE = {"function": "TMATMUL", "left": "FP16", "shape": [17, 16, 2], "placement": "shared-b"}


def changed(its, pe=0, place=0, at=0, bits=1):
    """The right answer with some bits of one byte turned."""
    answer = right_answer(its)
    data = bytearray(answer.pes[pe].destinations[place])
    data[at] ^= bits
    answer.pes[pe].destinations[place] = data
    return answer


def with_flags(its, flags):
    return by_tiles(its, replace(right_answer(its), flags=flags))


def test_a_wrong_element_is_shown_with_its_working_and_the_rounding_that_gives_it():
    its = case(mode="REQ8", p=[[10, -10, 5, 2]], scale=0.25, offset=1)
    outcome = logically(its, lambda op: np.floor(op.p * op.scales + 0.5) + op.offsets)
    assert (outcome.kind, outcome.picture) == ("wrong rounding", ("x..x",))
    first, *_, hint = outcome.message.splitlines()
    assert first == (
        "2 of 4 elements wrong; D[0,0]: expected 0x03 (3), got 0x04 (4); "
        "P is 0x0000000A (10), which times 0.25 is 2.5, and the offset is 1"
    )
    assert hint == "It must round to nearest, ties to even. Rounding to nearest, ties toward +∞ gives this D."


def test_clamping_where_it_must_wrap_is_named():
    its = case(mode="REQ8", p=[[300, 130]], scale=1)
    assert logically(its, lambda op: np.clip(op.p, -128, 127)).kind == "wrong saturation"
    assert logically(its, lambda op: np.array([[-1, -126]], np.int8)).status is Status.PASSED


def test_each_destination_is_judged_and_its_padding_is_not():
    its = case(mode="F322F16", p=[list(range(9))], row_max=True, group_width=8)
    assert by_tiles(its, right_answer(its)).status is Status.PASSED
    assert "D[0,0]" in by_tiles(its, changed(its)).message
    assert "maximum in row 0 of P" in by_tiles(its, changed(its, place=1)).message
    outcome = by_tiles(its, changed(its, place=2, at=4))
    assert (outcome.kind, outcome.picture) == ("wrong maximum", (".x",))
    assert "columns 8 to 8" in outcome.message
    for place in range(3):
        assert by_tiles(its, changed(its, place=place, at=127)).status is Status.PASSED


def test_unknown_bits_fail_in_an_element_and_not_in_padding():
    its = case(mode="REQ4", p=[[1, 2]], scale=1)
    for at, kind in ((0, "unknown bits"), (1, "")):
        (pe,) = right_answer(its).pes
        unknown = (bytes(at) + b"\1" + bytes(127 - at),)
        assert by_tiles(its, PostResult([replace(pe, unknown=unknown)])).kind == kind


def test_a_destination_that_was_not_written_is_named():
    its = case(mode="F322F16", p=[[1, 2]])
    prior = [its.request.pes[0].destinations[0].data]
    assert by_tiles(its, PostResult([PostPeResult(None, prior)])).kind == "element not written"


def test_flags_must_be_raised_kept_and_not_invented():
    its = case(mode="F322F16", p=[[0, 1e6]], flags=NV)
    assert with_flags(its, NV | OF | NX).status is Status.PASSED
    assert "D[0,1] raises OF" in with_flags(its, NV | NX).message
    assert "NV was set before" in with_flags(its, OF | NX).message
    assert "Nothing raises UF" in with_flags(its, NV | OF | UF | NX).message
    hidden = with_flags(its, None)
    assert (hidden.status, hidden.not_exercised) == (Status.PASSED, ("status flags",))


def test_cscale_raises_flags_in_an_instruction_but_not_in_an_epilogue():
    its = case(mode=0, function="TMATMUL_ACC", left="FP16", shape=[1, 1, 1], a=0, b=0, c=3, c_scale=150)
    assert "CScale raises UF" in with_flags(its, 0).message
    assert logically(its, rational_epilogue).status is Status.PASSED


def test_a_fault_and_an_idle_pe_change_nothing():
    refused = case(mode="REQ8", row_max=True, **WHOLE)
    assert refused.faults == (Fault.TileLegality, Fault.TileLegality, None, None)
    assert by_tiles(refused, right_answer(refused)).status is Status.PASSED
    assert "PE 1 changed RowMaxOut" in by_tiles(refused, changed(refused, pe=1, place=1)).message
    assert with_flags(refused, NX).kind == "flags changed by a fault"
    legal = case(mode="F322F16", row_max=True, **WHOLE)
    assert by_tiles(legal, changed(legal, pe=3, place=1)).kind == "D written on an idle PE"
    assert (
        by_tiles(
            refused,
            replace(right_answer(refused), pes=[replace(pe, fault=None) for pe in right_answer(refused).pes]),
        ).kind
        == "illegal, but accepted"
    )


@pytest.mark.parametrize(
    ("entry", "open_bits", "open_flags"),
    [
        ({"mode": 13, "relu": 1, "shift": 1, "p": [[-4, 4]]}, True, OF | NX),
        ({"mode": 26, "scale": 1, "p": [[464, 1]]}, True, OF | NX),
        ({"mode": 26, "scale": 1, "saturate": True, "p": [[449, 1]]}, False, OF | NX),
        ({"mode": 26, "scale": 1, "p": [[465, 1]]}, False, 0),
        ({"mode": 26, "scale": 1, "p": [[449, 465]]}, True, 0),
        ({"mode": 25, "scale": 1, "p": [[-40960, 1]]}, True, OF | NX),
        ({"mode": 25, "scale": 1, "p": [[40960, 1]]}, False, 0),
        ({"mode": 26, "scale": 1, "p": [["-0x1p-20", 1]]}, True, 0),
        ({"mode": 26, "scale": 1, "p": [["-0", 1]]}, False, 0),
        ({"mode": 1, "p": [["0x1.fffp-15", 1]]}, False, UF),
        ({"mode": 27, "scale": 1, "rounding": "RTM", "p": [[0, "-0"]]}, True, 0),
        ({"mode": 27, "scale": 1, "rounding": "RNE", "p": [[0, "-0"]]}, False, 0),
        ({"mode": 1, "p": [["0x7F800001", 1]]}, False, NV),
    ],
)
def test_an_open_point_frees_only_what_rests_on_it(entry, open_bits, open_flags):
    its = case(**entry)
    assert by_tiles(its, changed(its)).status is (Status.PASSED if open_bits else Status.FAILED)
    second = {"FP32": 4, "S16": 2, "FP16": 2}.get(its.request.pes[0].destinations[0].dtype.name, 1)
    assert by_tiles(its, changed(its, at=second)).status is Status.FAILED
    for flag in (NV, 2, OF, UF, NX):
        assert (with_flags(its, its.raised ^ flag).status is Status.PASSED) == bool(flag & open_flags)


def test_an_open_rejection_never_fails_but_what_is_computed_still_binds():
    refusal = PostResult([PostPeResult(Fault.TileAllocation, [None, None])])
    uneven = case(mode=0, p=[[1] * 17], group_width=8)
    assert by_tiles(uneven, refusal).status is Status.OPEN
    assert by_tiles(uneven, changed(uneven, place=1)).status is Status.FAILED
    controls = case(mode="F322F16", p=1, rounding="RTZ", row_max=True)
    assert by_tiles(controls, refusal).status is Status.OPEN


def test_any_nan_frees_only_nans():
    its, lenient = case(mode="F322F16", p=[["nan", "inf"]]), Criteria(any_nan=True)
    assert by_tiles(its, changed(its)).status is Status.FAILED
    assert by_tiles(its, changed(its), lenient).status is Status.PASSED
    assert by_tiles(its, changed(its, at=2), lenient).status is Status.FAILED


def test_an_epilogue_is_asked_once_for_each_pe_and_may_leave_out_maxima_and_flags():
    its = case(mode="VQF322F16_PRE", row_max=True, **WHOLE)
    first, second = SUITE.questions(its, frozenset({"epilogue"}))
    assert (first.p.shape, second.p.shape) == ((16, 16), (1, 16))
    assert (first.scales != second.scales).any()
    assert logically(its, rational_epilogue).status is Status.PASSED
    bare = logically(its, lambda op: rational_epilogue(op).d)
    assert (bare.status, bare.not_exercised[-2:]) == (Status.PASSED, ("maxima", "status flags"))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "not an array of numbers"),
        ([1, 2], "shape (2,), not (1, 2)"),
        ([[1], [2, 3]], "no array of numbers"),
        ([[1, 300]], "D[0,1] is 300, which S8 cannot hold"),
        ([[1.5, 2]], "D[0,0] is 1.5"),
        (np.array([[1, 256]], np.uint16), "no valid S8 code"),
        (EpilogueResult([[1, 2]], flags=32), "the flags are 32"),
    ],
)
def test_a_malformed_epilogue_is_an_error_that_says_why(answer, message):
    outcome = logically(case(mode="REQ8", p=[[1, 2]], scale=1), lambda op: answer)
    assert outcome.status is Status.ERROR
    assert message in outcome.message


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ([], "not a PostResult"),
        (PostResult([]), "0 results for 1 PEs"),
        (PostResult([None]), "in place of a PostPeResult"),
        (PostResult([PostPeResult(9, [None])]), "the fault is 9"),
        (PostResult([PostPeResult(None, bytes(128))]), "a PE with 1 destinations"),
        (PostResult([PostPeResult(None, [b"1"])]), "has 1 bytes"),
        (PostResult([PostPeResult(None, ["1"])]), "is str"),
        (PostResult([PostPeResult(None, [None])]), "neither a fault nor D"),
        (PostResult([PostPeResult(None, [bytes(128)])], 1 << 32), "the flags are"),
    ],
)
def test_a_malformed_result_is_an_error_that_says_why(answer, message):
    outcome = by_tiles(case(mode=0, p=1), answer)
    assert outcome.status is Status.ERROR
    assert message in outcome.message


def test_declared_modes_and_roundings_limit_the_cases():
    support = SUITE.judge.checked(Support(modes=["req8", "f322f16"], roundings=["rtz"]))
    inside = [{"mode": 3, "scale": 1, "rounding": "RTZ"}, {"mode": 1}]
    outside = [{"mode": 3, "scale": 1}, {"mode": 16}, {"mode": 6}]
    assert [SUITE.judge.supports(case(p=1, **entry), support) for entry in inside + outside] == [
        1,
        1,
        0,
        0,
        0,
    ]
    assert SUITE.judge.supports(case(p=1, **outside[0]), SUITE.judge.checked(Support(roundings=["RNE"])))
    assert not SUITE.judge.supports(case(p=1, mode=1), Support(multiple_n=8))
    with pytest.raises(ValueError, match="did you mean RTZ"):
        SUITE.judge.checked(Support(roundings=["RZ"]))


@pytest.mark.parametrize(
    ("support", "p"),
    [(Support(flush_subnormals=True), "0x1p-127"), (Support(accumulator_bits=13), "0x1.0004p0")],
)
def test_a_p_that_the_declared_accumulator_would_change_is_not_sent(support, p):
    tiles = frozenset({"postprocess"})
    assert not SUITE.questions(case(mode=1, p=p), tiles, support)
    assert SUITE.questions(case(mode=1, p="0x1.0008p0"), tiles, support)


SCALED_C = {"mode": 0, "function": "TMATMUL_ACC", "left": "FP16", "shape": [1, 1, 1], "a": 0, "b": 0}


@pytest.mark.parametrize(
    ("entry", "at", "bits", "permitted"),
    [
        ({"mode": 1, "p": [["-0"]]}, 1, 0x80, True),
        ({"mode": 1, "p": [["0"]]}, 1, 0x80, False),
        ({"mode": 1, "p": [["-0x1p-40"]]}, 1, 0x80, False),
        ({"mode": 0, "p": [["nan"]]}, 3, 0x80, True),
        ({"mode": 0, "p": [["nan"]]}, 3, 0x01, False),
        ({"mode": 1, "p": [["nan"]]}, 1, 0x80, False),
        ({**SCALED_C, "c": 3, "c_scale": 150}, 0, 2 ^ 1, True),
        ({**SCALED_C, "c": 3, "c_scale": 150}, 0, 2 ^ 3, False),
    ],
)
def test_portable_admits_only_what_another_right_sum_would_give(entry, at, bits, permitted):
    its = case(**entry)
    answer = changed(its, at=at, bits=bits)
    assert by_tiles(its, answer).status is Status.FAILED
    outcome = by_tiles(its, answer, Criteria(Level.PORTABLE))
    assert outcome.status is (Status.PASSED if permitted else Status.FAILED)


def test_an_epilogue_is_given_its_p_and_so_keeps_a_zeros_sign_at_portable():
    outcome = logically(case(mode=1, p=[["-0"]]), lambda op: np.abs(op.p), Criteria(Level.PORTABLE))
    assert outcome.status is Status.FAILED


def test_a_missing_relu_is_named_even_if_saturation_is_missing_too():
    its = case(mode="F322F16", relu="RELU", saturate=True, p=[[-3, 1e6]])
    assert logically(its, lambda op: np.array([[-3, np.inf]], np.float16)).kind == "ReLU ignored"
