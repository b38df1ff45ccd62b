import numpy as np
import pytest

from tests.conformance.pto.postprocess import rational
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.postprocess.messages import StatusFlag
from tilecert.conformance.pto.postprocess.oracle import postprocess
from tilecert.conformance.pto.postprocess.rules import words
from tilecert.conformance.pto.postprocess.rules.modes import MODES, PAIRS, POST_RULES, Parameter

ONE = 0x3F800000
SPECIAL_CODES = [0, 0x80000000, 0x7F800000, 0xFF800000, 0x7FC00000, 0xFFC00001, 0x7F800001, 1, 0x7F7FFFFF]


def draw(rng, rule, accumulator, shape):
    """A P with ties, specials and wild codes in it, and words that bring it near D's range."""
    number = FORMATS[accumulator]
    p = number.nearest(rng.integers(-600, 600, shape) * 2.0 ** rng.integers(-4, 8, shape))
    p = np.where(rng.random(shape) < 0.15, rng.integers(0, 2**32, shape), p)
    p = np.where(rng.random(shape) < 0.1, rng.choice(SPECIAL_CODES, shape), p).astype(np.uint32)
    n = shape[1]
    sizes = 2.0 ** np.where(rng.random(n) < 0.3, rng.integers(-126, 127, n), rng.integers(-18, 2, n))
    sizes *= np.where(rng.random(n) < 0.5, 1, 1 + rng.random(n))
    quant = words.quant_words(rule, sizes, rng.integers(-(2**16), 2**16, n) >> rng.integers(0, 17, n))
    return p, quant, words.slope_words(rng.permutation(sizes) * (rng.random(n) < 0.8))


@pytest.mark.parametrize(("mode", "accumulator"), PAIRS, ids=lambda member: member.name)
def test_agrees_with_the_rational_version(mode, accumulator):
    rule, source = MODES[mode], FORMATS[accumulator]
    rng = np.random.default_rng([mode, accumulator])
    for turn in range(16):
        rmode, sat = rule.rmodes[turn % len(rule.rmodes)], rule.sats[turn // 8 % len(rule.sats)]
        relu, max_abs, rules = int(rng.integers(4)), turn % 3 == 0, list(POST_RULES.values())[turn // 2 % 2]
        p, quant, slope = draw(rng, rule, accumulator, (2, 9))
        quant, slope = (
            w if own else np.full(9, w[0]) for w, own in ((quant, rule.per_column), (slope, relu == 3))
        )
        wanted = [
            [
                rational.element(int(code), source, mode, relu, rmode, sat, int(q), int(s))
                for code, q, s in zip(row, quant, slope, strict=True)
            ]
            for row in p
        ]
        d, flags = np.array(wanted).transpose(2, 0, 1)
        flags = [*flags.flat]
        maxima = {}
        if (dtype := rules.maxima_type(rule, accumulator)) in rules.maxima_types:
            number, rows = FORMATS[dtype], (d if rules.maxima_of_d else p).tolist()
            initial = [code >> 32 - number.bits for code in rng.choice(SPECIAL_CODES, 2).tolist()]
            maxima = {"row_max": True, "row_max_in": initial, "group_width": 8, "max_abs": max_abs}
        got = postprocess(
            p.view(source.native),
            *(mode, relu, rmode, sat),
            None if rule.parameter is Parameter.NONE else quant,
            slope if relu > 1 else None,
            revision=rules.name,
            **maxima,
        )
        assert got.d.tolist() == d.tolist()
        for m in range(2 if maxima else 0):
            parts = [*rows[m], initial[m]], rows[m][:8], rows[m][8:]
            codes, more = zip(*(rational.maximum(part, number, max_abs) for part in parts), strict=True)
            assert (got.row_max[m], *got.group_max[m]) == codes
            flags += more
        assert got.flags == np.bitwise_or.reduce(flags)


def test_the_vector_that_upstream_ships_for_0_59():
    p = np.array([[2, 1, 1, 1, 1, 1, 1, 1.5, 1, 1.5]], np.float32)
    quant = np.array([0.5, 1, 1, 1, 1, 1, 1, 65536, 1, 4], np.float32).view(np.uint32)
    got = postprocess(
        p, 33, quant=quant, row_max=True, row_max_in=[0x4500], group_width=8, max_abs=True, revision="0.59"
    )
    assert got.d.tolist() == [[0x3C00] * 7 + [0x7C00, 0x3C00, 0x4600]]
    assert (got.row_max.tolist(), got.group_max.tolist()) == ([0x7C00], [[0x7C00, 0x4600]])
    assert got.flags == StatusFlag.OF | StatusFlag.NX


def test_fields_go_by_name_and_maxima_are_absent_unless_asked_for():
    p = np.array([[300, -5, 5]], np.int32)
    got = postprocess(p, "req8", "none", "rhb", quant=0x3F000000)
    assert (got.d.tolist(), got.d.dtype, got.row_max, got.group_max) == ([[150, 0xFE, 3]], "u1", None, None)
    assert postprocess(p, 3, quant=ONE).d[0, 0] == 0xFF
    assert postprocess(p, 3, saturate=True, quant=ONE).d[0, 0] == 0x7F


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"p": np.ones((2, 3))}, "float32, int32 or uint32, not float64"),
        ({"p": np.ones(3, np.int32)}, "of shape"),
        ({"p": np.ones((2, 3), np.float32)}, "REQ8 takes an S32 accumulator, not FP32"),
        ({"mode": 6}, "6 names no mode"),
        ({"mode": "REQ9"}, "did you mean REQ"),
        ({"mode": 13, "quant": 0, "rounding": 1}, "RMode must be 0"),
        ({"mode": 0}, "takes no quant"),
        ({"quant": None}, "needs quant"),
        ({"quant": 0.5}, "parameter words"),
        ({"quant": -1}, "parameter words"),
        ({"quant": ONE + 1}, "0x3F800001 is invalid"),
        ({"quant": [ONE, ONE]}, "N = 3"),
        ({"quant": [ONE, ONE, 0x40000000]}, "only a per-column mode"),
        ({"relu": 2}, "needs slope"),
        ({"relu": 2, "slope": ONE}, "slope word 0x3F800000 is invalid"),
        ({"group_width": 24}, "not 24"),
        ({"max_abs": True}, "MaxAbsEn needs"),
        ({"row_max_in": [0, 0]}, "RowMaxInit needs RowMaxEn"),
        ({"row_max": True, "row_max_in": [0]}, "M = 2"),
        ({"row_max": True, "revision": "0.59"}, "maxima need a D of FP32, FP16, BF16, not S8"),
        ({"revision": "0.60"}, "unknown revision"),
    ],
)
def test_bad_input_is_refused_with_its_cause(changes, message):
    with pytest.raises(ValueError, match=message):
        postprocess(**{"p": np.ones((2, 3), np.int32), "mode": 3, "quant": ONE} | changes)


@pytest.mark.parametrize(
    ("mode", "one", "signalling"), [(0, ONE, 0x7F800001), (1, 0x3C00, 0x7C01), (16, 0x3F80, 0xFF81)]
)
@pytest.mark.parametrize("n", [1, 2, 40])
def test_a_signalling_row_max_in_is_skipped_and_raises_nv(mode, one, signalling, n):
    got = postprocess(
        np.ones((1, n), np.float32), mode, row_max=True, row_max_in=[signalling], revision="0.59"
    )
    assert (got.row_max.tolist(), got.flags) == ([one], StatusFlag.NV)
