"""Judging a program's answer: violations, C, the traffic and, at `strict`, the warnings."""

import re
import reprlib
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ...suite.outcome import OTHER_ARITHMETIC, PASSED, Level, Outcome, Status, fingerprint, malformed
from ..bound import Bound, Mask, Values, error_bound
from ..common import is_counts, is_words
from ..oracle import spill_count, spills_problem
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE, split_tiles, unpack_tiles
from . import tables
from .case import TensixGemmCase, device_c
from .messages import GemmTraffic, Spills, TensixGemm, TensixGemmResult
from .wording import WrongC, spills_words

_TRAFFIC = "DRAM and multicast traffic"
SHOWN_BY = {"impossible traffic": _TRAFFIC}
_COARSE = "went unjudged because the declared spills are so coarse"
_LONGEST_ROW = 240


def judge(case: TensixGemmCase, answer: object, level: Level) -> Outcome:
    if not isinstance(answer, TensixGemmResult):
        return malformed(f"run_gemm returned {reprlib.repr(answer)}, not a TensixGemmResult")
    gemm = case.gemm
    if problem := _misshapen(gemm, answer):
        return malformed(problem)
    if answer.declined is not None:
        return Outcome(Status.UNSUPPORTED, message=f"the program declines: {answer.declined}")
    if answer.violation is not None:
        return replace(
            _failed(_kind(answer.violation, "violation"), answer.violation), finding=answer.violation
        )
    assert answer.c is not None
    outcome = _judge_c(case, bytes(answer.c), answer.spills, level)
    tallies = {**outcome.tallies, (tables.SPILLS, spills_words(gemm, answer.spills), "cases"): 1}
    if answer.traffic is not None:
        tallies |= tables.traffic(gemm, answer.traffic)
    # Cores that run one kernel give one warning many times over.
    warnings = {_kind(words, "warning"): words for words in reversed(answer.warnings)}
    for words in warnings.values():
        tallies[tables.WARNINGS, words.strip().splitlines()[0][:_LONGEST_ROW], "cases"] = 1
    if outcome.status is not Status.FAILED:
        outcome = _judge_traffic(gemm, answer.traffic) or _judge_warnings(answer.warnings, level) or outcome
    unseen = (_TRAFFIC,) if answer.traffic is None else ()
    return replace(outcome, tallies=tallies, not_exercised=unseen)


def _misshapen(gemm: TensixGemm, answer: TensixGemmResult) -> str | None:
    for name, words in (("declined", answer.declined), ("violation", answer.violation)):
        if words is not None and not is_words(words):
            return f"{name} is {reprlib.repr(words)}, not words or None"
    if answer.declined is not None:
        ran = answer.c is not None or answer.violation is not None or answer.warnings
        return "the result declines the case, yet has C, a violation or a warning" if ran else None
    warnings, spills, traffic = answer.warnings, answer.spills, answer.traffic
    if not (isinstance(warnings, list | tuple) and all(map(is_words, warnings))):
        return f"warnings is {reprlib.repr(warnings)}, not a list of words"
    if answer.violation is not None:
        return None
    if answer.c is None:
        return "the result has no C, no violation and no reason for declining"
    if not isinstance(answer.c, bytes | bytearray):
        return f"c is {reprlib.repr(answer.c)}, not bytes"
    if len(answer.c) != len(gemm.c):
        return f"c has {len(answer.c)} bytes, and C's buffer has {len(gemm.c)}"
    if traffic is not None and not is_counts(traffic, GemmTraffic):
        return f"traffic is {reprlib.repr(traffic)}, not a GemmTraffic of three counts"
    if spills is None:
        return None
    if not (isinstance(spills, Spills) and isinstance(spills.partial_format, TileFormat)):
        return f"spills is {reprlib.repr(spills)}, not Spills with a TileFormat"
    problem = spills_problem(gemm, spills)
    return problem and f"the declared spills are impossible: {problem}"


def _kind(words: str, otherwise: str) -> str:
    """The words before the colon, unless they are a place or hold the case's numbers."""
    head = re.match(r"([^\W\d](?:[^\W\d]|[ '-]|L1){2,50}):", words)
    return head[1] if head else otherwise


def _failed(kind: str, message: str, output: bytes | None = None) -> Outcome:
    output = message.encode(errors="replace") if output is None else output
    return Outcome(Status.FAILED, kind, message, fingerprint(kind.encode(), output))


def _values(gemm: TensixGemm, c: bytes) -> Values:
    # A signalling NaN is just one more wrong value.
    with np.errstate(invalid="ignore"):
        return unpack_tiles(c, gemm.c_format, (SIDE * gemm.batch * gemm.mt, SIDE * gemm.nt)).astype(
            np.float64
        )


def _judge_c(case: TensixGemmCase, c: bytes, spills: Spills | None, level: Level) -> Outcome:
    gemm = case.gemm
    bound, got = error_bound(gemm, spills), _values(gemm, c)
    tallies = tables.errors(case, bound, got)
    if level is Level.STRICT and _bits_are_known(gemm, spills, bound):
        return replace(_judge_bits(case, c, spills, bound, got), tallies=tallies)
    tallies |= tables.elements(case.setup, bound)
    # Even a bound that is too wide is proven, so a value outside it is wrong.
    if (outside := ~bound.admits(got)).any():
        outcome = _wrong("wrong C", WrongC(gemm, spills, bound, c, got, outside, None))
    else:
        outcome = _evidence(gemm, c, spills, bound)
    return replace(outcome, tallies=tallies)


def _bits_are_known(gemm: TensixGemm, spills: Spills | None, bound: Bound) -> bool:
    """Padding may change C's shared exponents, and adding a bias, or infinities in L1, is not modelled."""
    adds_in_l1 = spills is not None and spills.l1_accumulate and spill_count(gemm, spills) > 1
    return not (any(gemm.padding) or gemm.bias is not None or (adds_in_l1 and np.isinf(bound.radius).any()))


def _evidence(gemm: TensixGemm, c: bytes, spills: Spills | None, bound: Bound) -> Outcome:
    """C is inside the bound. That counts for nothing if the program's own spills made most of it too wide."""
    judged = sum(bound.counts()[:2])
    coarse = judged < bound.in_c.sum() / 2 and 2 * judged < sum(error_bound(gemm).counts()[:2])
    if not coarse:
        return PASSED if judged else Outcome(Status.UNJUDGED)
    return PASSED if c == device_c(gemm, spills, bound) else Outcome(Status.UNJUDGED, unseen=(_COARSE,))


def _judge_bits(case: TensixGemmCase, c: bytes, spills: Spills | None, bound: Bound, got: Values) -> Outcome:
    gemm = case.gemm
    right = device_c(gemm, spills, bound) if spill_count(gemm, spills) else case.c
    if c == right:
        return PASSED
    golden = _values(gemm, right)
    outside, differs = ~bound.admits(got), got.view(np.uint64) != golden.view(np.uint64)
    if outside.any():
        return _wrong("wrong C", WrongC(gemm, spills, bound, c, got, outside, golden))
    if not differs.any():
        differs = _differing_tiles(gemm, c, right)
        note = "The values are right, but a block's exponent is not the one that the packer writes."
    else:
        note = f"With {spills_words(gemm, spills)}, C is inside the bound, so --level portable accepts it."
    outcome = _wrong(OTHER_ARITHMETIC, WrongC(gemm, spills, bound, c, got, differs, golden))
    return replace(outcome, message=f"{outcome.message}\n{note}")


def _differing_tiles(gemm: TensixGemm, c: bytes, right: bytes) -> Mask:
    pairs = zip(split_tiles(c, gemm.c_format), split_tiles(right, gemm.c_format), strict=True)
    tiles = np.array([got != wanted for got, wanted in pairs]).reshape(-1, gemm.nt)
    return tiles.repeat(SIDE, axis=0).repeat(SIDE, axis=1)


def _wrong(kind: str, wrong: WrongC) -> Outcome:
    return replace(_failed(kind, wrong.message(), wrong.data), picture=wrong.picture())


def _judge_traffic(gemm: TensixGemm, traffic: GemmTraffic | None) -> Outcome | None:
    if traffic is None:
        return None
    if traffic.dram_read < (size := len(gemm.a) + len(gemm.b)):
        return _failed("impossible traffic", f"{traffic.dram_read} bytes were read, but A and B hold {size}")
    if traffic.dram_written < (size := len(gemm.c)):
        return _failed("impossible traffic", f"{traffic.dram_written} bytes were written, but C holds {size}")
    return None


def _judge_warnings(warnings: Sequence[str], level: Level) -> Outcome | None:
    if not warnings or level is Level.PORTABLE:
        return None
    note = "This is a warning: --level portable reports it and accepts the case."
    return replace(_failed(_kind(warnings[0], "warning"), f"{warnings[0]}\n{note}"), finding=warnings[0])
