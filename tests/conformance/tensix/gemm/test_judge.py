import numpy as np
import pytest
from msgspec.structs import replace

from tilecert.adapters import Fidelity, GemmTraffic, Spills, TensixGemmResult, TileFormat
from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.suite.outcome import OTHER_ARITHMETIC, Level, Status
from tilecert.conformance.tensix.gemm import tables
from tilecert.conformance.tensix.gemm.case import GemmSetup, make_case
from tilecert.conformance.tensix.gemm.judge import judge
from tilecert.conformance.tensix.gemm.operands import GemmFill
from tilecert.conformance.tensix.oracle import golden_c

BF16 = TileFormat.Float16_b
SETUP = GemmSetup(2, 6, 3, (2, 2))


def case_of(**changes):
    return make_case("tensix-gemm/custom/x", replace(SETUP, **changes))


EXACT, REAL = case_of(), case_of(fill=GemmFill.SAME_SIGN)
SIZES = 30 * 2048, 6 * 2048


def judged(level=Level.STRICT, case=EXACT, **changes):
    return judge(case, TensixGemmResult(**{"c": case.c, **changes}), level)


def with_tile(case, make):
    """C, with its tile [1][2] made from the products of that tile's pairs and the whole right C."""
    a, b = unpack_tiles(case.gemm.a, BF16, (64, 192)), unpack_tiles(case.gemm.b, BF16, (192, 96))
    pairs = np.array([a[32:, k : k + 32] @ b[k : k + 32, 64:] for k in range(0, 192, 32)])
    return case.c[:-2048] + pack_tiles(make(pairs, a @ b), BF16)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("case", [EXACT, REAL], ids=["exact", "real"])
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda pairs, c: 0 * pairs[0], "is all zeros"),
        (lambda pairs, c: c[:32, 32:64], "holds what belongs in C[0][1]"),
        (lambda pairs, c: c[32:, 64:] + c[32:, 32:64], "holds its own sum plus that of C[1][1]"),
        (lambda pairs, c: c[32:, 64:].T, "is transposed"),
        (lambda pairs, c: pairs[4:].sum(axis=0), "lacks the tile pairs k = 0 to 3"),
        (
            lambda pairs, c: pairs[[0, 1, 1, 1, 3, 4, 5]].sum(axis=0),
            "has 3 times the tile pair k = 1 and lacks the tile pair k = 2",
        ),
        (lambda pairs, c: np.full((32, 32), np.nan), "has 1024 of 1024 elements wrong: at (0,0), expected"),
    ],
)
def test_a_wrong_tile_is_named_with_what_it_holds(level, case, make, words):
    outcome = judged(level, case, c=with_tile(case, make))
    assert (outcome.status, outcome.kind, outcome.picture) == (Status.FAILED, "wrong C", ("...", "..x"))
    assert outcome.message.startswith(f"C[1][2] {words}")
    assert outcome.message.endswith("Wrong tiles, 1 of 6: C[1][2]")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("c_format", TileFormat)
def test_a_tile_that_is_never_written_shows_in_every_format(level, c_format):
    case = case_of(c_format=c_format, fill=GemmFill.NORMAL)
    assert judged(level, case, c=case.gemm.c).message.startswith("C[0][0] was never written")


def test_portable_is_exact_where_nothing_rounds():
    c = EXACT.c[:-2] + bytes([EXACT.c[-2] ^ 1, EXACT.c[-1]])
    assert "has 1 of 1024 elements wrong: at (31,31), expected exactly" in judged(Level.PORTABLE, c=c).message


@pytest.mark.parametrize("declared", [None, Spills(3, BF16), Spills(2, TileFormat.Float32)])
def test_strict_takes_the_bits_of_the_declared_spills_only(declared):
    spills = Spills(2, BF16)
    c = golden_c(REAL.gemm, spills)
    assert judged(case=REAL, c=c, spills=spills).status is Status.PASSED
    outcome = judged(case=REAL, c=c, spills=declared)
    assert outcome.status is Status.FAILED
    assert "has the bits of Float16_b spills every 2 pairs, but the program declares" in outcome.message


def test_another_order_fails_only_strict():
    a, b = unpack_tiles(REAL.gemm.a, BF16, (64, 192)), unpack_tiles(REAL.gemm.b, BF16, (192, 96))
    c = pack_tiles(a @ b, BF16)
    assert judged(case=REAL, c=c).kind == OTHER_ARITHMETIC
    assert judged(Level.PORTABLE, REAL, c=c).status is Status.PASSED


@pytest.mark.parametrize("fidelity", list(Fidelity)[1:])
def test_a_missing_phase_fails_portable(fidelity):
    case, lower = (
        case_of(fill=GemmFill.SINGLE, c_format=TileFormat.Float32, fidelity=fidelity),
        Fidelity(fidelity - 1),
    )
    outcome = judged(Level.PORTABLE, case, c=golden_c(replace(case.gemm, fidelity=lower)))
    assert f"has the bits of {lower.name}, not {fidelity.name}" in outcome.message


def test_a_16_bit_dst_in_place_of_32_fails_portable():
    case = case_of(fill=GemmFill.INTEGERS)
    outcome = judged(Level.PORTABLE, case, c=golden_c(replace(case.gemm, dst_bits=16)))
    assert "has the bits of a 16-bit Dst, not 32" in outcome.message


def test_equal_values_in_other_bytes_fail_only_strict():
    case = case_of(mt=1, kt=1, nt=1, c_format=TileFormat.Bfp8_b)
    c = np.frombuffer(case.c, np.uint8).copy()
    block = next(n for n, data in enumerate(c[64:].reshape(64, 16)) if not (data & 1).any())
    data = c[64:].reshape(64, 16)[block]
    c[block], data[:] = c[block] + 1, data & 0x80 | (data & 0x7F) >> 1
    assert "a block's exponent" in judged(case=case, c=c.tobytes()).message
    assert judged(Level.PORTABLE, case, c=c.tobytes()).status is Status.PASSED


def test_a_bound_that_is_too_wide_passes_nothing_and_still_binds():
    case = case_of(mt=1, kt=20, nt=1, fill=GemmFill.NORMAL, dst_bits=16)
    outcome = judged(Level.PORTABLE, case)
    assert outcome.status is Status.UNJUDGED
    assert outcome.tallies[tables.ELEMENTS, "HiFi4, 16-bit Dst", "bound too wide"] == 1024
    assert judged(Level.PORTABLE, case, c=case.gemm.c).status is Status.FAILED


def test_errors_are_counted_against_the_exact_product():
    def columns(fidelity):
        tallies = judged(
            case=case_of(fill=GemmFill.SAME_SIGN, c_format=TileFormat.Float32, fidelity=fidelity)
        ).tallies
        return {key[2]: count for key, count in tallies.items() if key[0] == tables.ERRORS and count}

    assert columns(Fidelity.LoFi) == {"≤ 2^-4": 6 * 1024}
    assert sum(columns(Fidelity.HiFi4).values()) == 6 * 1024
    assert "≤ 2^-8" not in columns(Fidelity.HiFi4)


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("Dst overflow: mm.cpp:12", "Dst overflow"),
        ("past the end of L1: x", "past the end of L1"),
        ("mm.cpp:12: tile 9", "violation"),
        ("core 3: hung", "violation"),
    ],
)
def test_a_violation_fails_beside_a_right_c(words, kind):
    outcome = judged(Level.PORTABLE, violation=words)
    assert (outcome.status, outcome.kind, outcome.message) == (Status.FAILED, kind, words)


def test_a_warning_is_reported_once_and_fails_only_strict():
    warnings = ["missing flush: core (0,0)\nWhy.", "missing flush: core (0,1)"]
    strict, portable = (judged(level, warnings=warnings) for level in Level)
    assert (strict.status, strict.kind, portable.status) == (Status.FAILED, "missing flush", Status.PASSED)
    assert [key[1] for key in portable.tallies if key[0] == tables.WARNINGS] == ["missing flush: core (0,0)"]


@pytest.mark.parametrize("level", Level)
def test_traffic_must_cover_the_tensors(level):
    read, written = SIZES
    outcome = judged(level, traffic=GemmTraffic(read, written, 5))
    assert (outcome.status, outcome.not_exercised) == (Status.PASSED, ())
    assert outcome.tallies[tables.TRAFFIC, "2×2 grid", "multicast"] == 5
    for traffic in (GemmTraffic(read - 1, written), GemmTraffic(read, written - 1)):
        assert judged(level, traffic=traffic).kind == "impossible traffic"
    assert judged(level).not_exercised == ("DRAM and multicast traffic",)


def test_a_declined_case_neither_passes_nor_fails():
    outcome = judged(c=None, declined="Kt is odd")
    assert (outcome.status, outcome.message) == (Status.UNSUPPORTED, "the program declines: Kt is odd")


@pytest.mark.parametrize(
    "changes",
    [
        {"c": None},
        {"c": EXACT.c[1:]},
        {"c": "text"},
        {"declined": "after all"},
        {"c": None, "declined": True},
        {"c": None, "declined": "no", "violation": "hung"},
        {"violation": ""},
        {"warnings": "one string"},
        {"traffic": SIZES},
        {"traffic": GemmTraffic(-1, 0)},
        {"spills": (2, BF16)},
        {"spills": Spills(0, BF16)},
        {"spills": Spills(2, "Float16_b")},
        {"spills": Spills(2, BF16, direct=True)},
        {"spills": Spills(2, TileFormat.Bfp8_b, l1_accumulate=True)},
    ],
    ids=lambda changes: "-".join(changes),
)
def test_malformed_answers_are_errors(changes):
    assert judged(**changes).kind == "malformed answer"
    assert judge(EXACT, EXACT.c, Level.STRICT).kind == "malformed answer"
