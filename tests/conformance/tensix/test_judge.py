import pytest
from msgspec.structs import replace

from tilecert.conformance.suite.outcome import Level, Status
from tilecert.conformance.tensix.reader.cases import ReaderSetup, make_case
from tilecert.conformance.tensix.reader.judge import judge
from tilecert.conformance.tensix.spec.messages import ProgramResult, TileFormat, Traffic
from tilecert.conformance.tensix.spec.tiles import split_tiles

SETUP = ReaderSetup(2, 4, 4, 2, b_format=TileFormat.Bfp8_b)
CASE = make_case("x", SETUP)
A, B = (
    split_tiles(CASE.program.a.data, TileFormat.Float16_b),
    split_tiles(CASE.program.b.data, SETUP.b_format),
)
STREAM = [(A[m * 4 + k], B[k * 4 + n]) for m in range(2) for n in range(4) for k in range(4)]
C = CASE.expected.c
RIGHT = ProgramResult(c=C, stream=STREAM, traffic=Traffic(48, 16, 100_352))


def judged(level=Level.STRICT, case=CASE, **changes):
    return judge(case, replace(RIGHT, **changes), level)


def with_pair(number, a=None, b=None):
    return [*STREAM[:number], (a or STREAM[number][0], b or STREAM[number][1]), *STREAM[number + 1 :]]


def test_right_answer_passes_and_its_traffic_is_tallied():
    outcome = judged(traffic=Traffic(40, 16, 100_352))
    assert (outcome.status, outcome.not_exercised) == (Status.PASSED, ())
    assert {key[:2] for key in outcome.tallies} == {("Tensix traffic", "K-major, depth 2")}
    assert {key[2]: count for key, count in outcome.tallies.items()} == {
        "reads": 40,
        "contract reads": 48,
        "barriers": 16,
        "contract barriers": 16,
        "bytes": 100_352,
        "contract bytes": 100_352,
    }


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("changes", "kind", "words"),
    [
        (
            {"stream": with_pair(7, b=B[7])},
            "wrong tile",
            "pair 7 for output (0,1): expected B[3][1], got B[1][3]",
        ),
        (
            {"stream": with_pair(31, a=A[0])},
            "wrong tile",
            "pair 31 for output (1,3): expected A[1][3], got A[0][0]",
        ),
        (
            {"stream": [(A[m * 4 + k], B[n * 4 + k]) for m in range(2) for n in range(4) for k in range(4)]},
            "wrong tile",
            "pair 1 for output (0,0): expected B[1][0], got B[0][1]; B was read N-major but is "
            "stored K-major",
        ),
        (
            {"stream": with_pair(0, b=B[0][:1024])},
            "wrong tile",
            "pair 0 for output (0,0): expected B[0][0], got a page of 1024 bytes, not 1088; "
            "a Bfp8_b tile has 64 bytes of exponents besides its data",
        ),
        (
            {"stream": with_pair(0, a=CASE.program.a.data[32:2080])},
            "wrong tile",
            "pair 0 for output (0,0): expected A[0][0], got the bytes from offset 32 of A, where "
            "the tile is at 0",
        ),
        (
            {"stream": with_pair(0, a=b"\xff" * 2048)},
            "wrong tile",
            "pair 0 for output (0,0): expected A[0][0], got bytes that are no tile of A or B",
        ),
        ({"stream": STREAM[:-1]}, "too few tiles", "too few tiles: compute got 31 pairs, and Mt·Kt·Nt is 32"),
        ({"stream": []}, "too few tiles", "too few tiles: compute got 0 pairs, and Mt·Kt·Nt is 32"),
        (
            {"stream": STREAM * 2},
            "too many tiles",
            "too many tiles: compute got 64 pairs, and Mt·Kt·Nt is 32",
        ),
        ({"c": CASE.program.c.data}, "wrong C", "C[0][0] was never written"),
        ({"c": C[:2048] * 8}, "wrong C", "C[0][1] holds what belongs in C[0][0]"),
        ({"violation": "pushed too soon"}, "violation", "pushed too soon"),
        (
            {"refused": True},
            "wrongly refused",
            "the host refused a program with no zero dimension, whose CBs fit",
        ),
    ],
)
def test_wrong_answers_fail_at_both_levels(level, changes, kind, words):
    outcome = judged(level, **changes)
    assert (outcome.status, outcome.kind, outcome.message.splitlines()[0]) == (Status.FAILED, kind, words)
    assert outcome.output


def test_one_wrong_element_of_c_is_found_and_drawn():
    outcome = judged(c=C[:-2] + b"\x80\x44", stream=None, traffic=None)
    assert outcome.message.startswith("C[1][3] has 1 of 1024 elements wrong: at (31,31), expected ")
    assert outcome.picture == ("." * 32,) * 31 + ("." * 31 + "x",)


def test_a_backend_that_shows_only_c_is_judged_on_c():
    outcome = judged(stream=None, traffic=None)
    assert (outcome.status, outcome.tallies) == (Status.PASSED, {})
    assert outcome.not_exercised == ("the tile-pair stream", "read, barrier and byte counts")


@pytest.mark.parametrize("traffic", [(49, 16, 100_352), (48, 17, 100_352), (48, 16, 100_353)])
def test_waste_fails_only_strict(traffic):
    strict = judged(traffic=Traffic(*traffic))
    assert (strict.status, strict.kind) == (Status.FAILED, "wasteful traffic")
    assert "--level portable accepts" in strict.message
    assert judged(Level.PORTABLE, traffic=Traffic(*traffic)).status is Status.PASSED


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("traffic", [(0, 0, 0), (1, 16, 100_352), (48, 16, 8 * 2048 + 16 * 1088 - 1)])
def test_less_traffic_than_the_tiles_need_fails_at_both_levels(level, traffic):
    outcome = judged(level, traffic=Traffic(*traffic))
    assert (outcome.status, outcome.kind) == (Status.FAILED, "impossible traffic")


def test_a_reader_may_read_each_operand_once_and_keep_it():
    assert judged(traffic=Traffic(2, 1, 8 * 2048 + 16 * 1088)).status is Status.PASSED


def test_fingerprints_differ_exactly_when_the_wrong_answers_do():
    wrong = [
        {"stream": with_pair(7, b=B[7])},
        {"stream": with_pair(7, b=B[8])},
        {"c": bytes(len(C))},
        {"c": C[::-1]},
    ]
    assert len({judged(**changes).output for changes in wrong}) == len(wrong)
    assert judged(c=C[::-1]).output == judged(c=C[::-1], stream=None, traffic=None).output


def test_a_non_divisor_is_judged_only_at_strict_and_depth_0_at_both():
    handed, zero = (make_case("x", replace(SETUP, depth=depth, shrink_depth=False)) for depth in (3, 0))
    assert judged(Level.PORTABLE, handed, violation="ragged").status is Status.UNJUDGED
    assert judged(Level.PORTABLE, handed).status is Status.UNJUDGED
    assert "must fall back to depth 1" in judged(Level.STRICT, handed, violation="ragged").message
    assert judged(Level.STRICT, handed).status is Status.PASSED
    assert judged(Level.PORTABLE, zero, violation="loops").status is Status.FAILED


@pytest.mark.parametrize("level", Level)
def test_refusal(level):
    case = make_case("x", replace(SETUP, kt=0))
    assert judge(case, ProgramResult(refused=True), level).status is Status.PASSED
    assert judge(case, ProgramResult(refused=True, c=case.program.c.data), level).status is Status.PASSED
    assert judge(case, ProgramResult(refused=True, c=C), level).kind == "C changed"
    assert judge(case, ProgramResult(refused=True, violation="hung"), level).kind == "violation"
    assert judge(case, ProgramResult(c=C), level).message.endswith("must refuse: Kt is zero")


@pytest.mark.parametrize(
    "answer",
    [
        None,
        C,
        ProgramResult(),
        *(
            replace(RIGHT, **{key: value})
            for key, values in {
                "c": [C[:-1], "text", list(C)],
                "stream": [3, "ab", [A[0]], [(A[0],)], [(A[0], None)], iter(STREAM)],
                "traffic": [(1, 2, 3), Traffic(-1, 0, 0), Traffic(1.0, 1, 1)],
                "violation": ["", True],
                "refused": [None, "no"],
            }.items()
            for value in values
        ),
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_malformed_answers_are_errors(answer):
    outcome = judge(CASE, answer, Level.STRICT)
    assert (outcome.status, outcome.kind) == (Status.ERROR, "malformed answer")
