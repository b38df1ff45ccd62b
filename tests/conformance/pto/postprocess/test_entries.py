import pytest

from tests.conformance.pto.postprocess.backends import SUITE, case
from tilecert.adapters import Fault

SHARED = {"function": "TMATMUL", "left": "S8", "shape": [17, 2, 2], "placement": "shared-b", "p": None}


def test_values_and_words_give_the_same_stimulus():
    values = case(mode="req8", relu="slope", p=[[3, -3]], scale=0.5, offset=-1, slope=0.25)
    words = case(mode=3, relu=2, p=[[3, "0xFFFFFFFD"]], quant="0x3FE03F000000", slope="0x1F400")
    assert values.request == words.request
    assert values.outputs()["D"].tolist() == [[1, 0xFE]]
    assert SUITE.entries.write(words) == {
        "mode": "REQ8",
        "relu": "SLOPE",
        "p": [[3, -3]],
        "scale": 0.5,
        "offset": -1,
        "slope": 0.25,
    }


def test_each_pe_may_have_its_own_words():
    its = case(mode=13, shift=[[1], [2]], a=1, b=8, function="TMATMUL", left="S8", shape=[17, 2, 2], shared=1)
    assert its.outputs()["D"][-2:, 0].tolist() == [8, 4]


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"mode": 6}, Fault.IllegalInstruction),
        ({"mode": 1, "max_abs": "yes"}, Fault.TileLegality),
        ({"mode": 1, "accumulator": "S32"}, Fault.TileLegality),
        ({"mode": 3, "scale": -1}, Fault.TileLegality),
        ({"mode": 1, "d_spare": -1}, Fault.TileAllocation),
    ],
)
def test_what_is_illegal_becomes_a_vector_that_must_be_rejected(entry, fault):
    assert case(p=[[1] * 5], **entry).faults == (fault,)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mode": None}, "'mode' is missing"),
        ({"mode": "REQ9"}, "did you mean"),
        ({"mode": 64}, "from 0 to 63"),
        ({"scael": 1}, "did you mean scale"),
        ({"d": 1}, "tilecert computes the result"),
        ({"p": None}, "give p"),
        ({"p": [[1.5]]}, "S32 cannot hold"),
        ({"p": [[1]] * 33}, "at most 32"),
        ({"m": 1}, "leave out the key 'm'"),
        ({"scale": None}, "'scale' is missing"),
        ({"scale": 0.1}, "the nearest is 0.0999755859375"),
        ({"scale": [1, 2]}, "give one number"),
        ({"mode": "VREQ8", "scale": [1, 2, 3]}, "N = 2"),
        ({"quant": "0x3F800000"}, "either quant"),
        ({"offset": 256}, "from -256 to 255"),
        ({"scale": None, "offset": 1}, "needs a scale"),
        ({"shift": 1}, "REQ8 takes no shift"),
        ({"mode": 13, "scale": None, "shift": 0}, "from 1 to 16"),
        ({"slope": 1}, "needs relu"),
        ({"relu": 3, "slope": [1, "0x0"]}, "every slope as a value"),
        ({"group_width": 24}, "not 24"),
        ({"row_max_in": [1, 2]}, "M = 1"),
        ({"defect": "extra-scalar"}, "takes none"),
        ({**SHARED, "scale": None, "defect": "slope-type"}, "cannot be put into this case"),
        ({**SHARED, "scale": [[1], [0]]}, "on every PE that has rows"),
        ({**SHARED, "mode": 1, "scale": None, "left": "FP32", "family": "rounding"}, "exact in FP32"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(changes, message):
    entry = {"mode": "REQ8", "p": [[1, 2]], "scale": 1} | changes
    with pytest.raises(ValueError, match=message):
        case(**{key: value for key, value in entry.items() if value is not None})
