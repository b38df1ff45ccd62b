"""Bugs of GEMMs that cut a product into blocks, which no small product shows."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Role
from ..simulator.arrays import Codes, Index, Mask, Values
from ..simulator.pto.arithmetic import Addends, Summation
from ..simulator.pto.job import Job
from ..simulator.pto.storage import BITS, elements, packed, unpacked
from ..simulator.pto.sums import fp32, slices
from .arithmetic import narrow, to_fp16
from .planting import GEMM, PRODUCTS, Area, Condition, Plant, Stage, along_k, is_float, packs, pto, then
from .specials import flush, skips_zeros_of_a

bug = Area("blocking", PRODUCTS)


def above(m: int = 0, n: int = 0, k: int = 0) -> Condition:
    """Strike where a PE's part of the product is larger than this in every dimension."""
    return lambda job, *_: job.rows > m and job.instruction.n > n and job.instruction.k > k


def _between_k_blocks(length: int, carry: Callable[[Values, Addends], Values], when: Condition) -> Plant:
    """Sum K in blocks. Each after the first starts from `carry`, given the sums so far and all the terms."""

    def add_up(right: Stage, job: Job, how: Summation, terms: Addends) -> Values:
        *blocks, last = slices(max(1, terms.a.shape[1]), length)
        first = terms.first
        for ks in blocks:
            first = carry(right(job, how, replace(along_k(terms, ks), first=first, last=None)), terms)
        sums: Values = right(job, how, replace(along_k(terms, last), first=first))
        return sums

    return pto("add_up", add_up, when)


def _writes(alter: Callable[[Codes], Codes], when: Condition) -> Plant:
    return pto("store", lambda right, job, index, codes: right(job, index, alter(codes)), when)


def _leaves_unwritten(where: Callable[[Index, Index, int, int], Mask], when: Condition) -> Plant:
    """`where` takes each element's row and column, and then M and N."""

    def store(right: Stage, job: Job, index: Index, codes: Codes) -> object:
        m, n = index.shape
        lost = index[np.broadcast_to(where(np.arange(m)[:, None], np.arange(n), m, n), (m, n))]
        bits = BITS[job.d_type]
        stored = unpacked(right(job, index, codes), bits).copy()
        stored.put(lost, elements(job.destination.data, bits, lost), mode="wrap")
        return packed(stored, bits)

    return pto("store", store, when)


def _in_whole_tiles(fast_path: Stage, when: Condition) -> Plant:
    """Sum the whole 16×16 tiles of D with `fast_path`, which replaces `add_up`. The edges are right."""

    def add_up(right: Stage, job: Job, how: Summation, terms: Addends) -> Values:
        m, n = job.rows // 16 * 16, job.instruction.n // 16 * 16
        sums: Values = right(job, how, terms)
        sums[:m, :n] = fast_path(right, job, how, terms)[:m, :n]
        return sums

    return pto("add_up", add_up, lambda job, *_: above(15, 15)(job) and when(job))


def _with_terms(alter: Callable[[Addends], Addends]) -> Stage:
    return lambda right, job, how, terms: right(job, how, alter(terms))


def _misses_offset(role: Role, axis: int, block: int) -> Plant:
    """Read every block of an operand from where its first block lies. Axis 1 of B and of scales is K or G."""
    return pto(
        "select",
        then(lambda index: index.take(np.arange(index.shape[axis]) % block, axis)),
        lambda job, read, _: read is role and job.shape(role)[axis] > block,
    )


def _splits(ks: Callable[[int], Index], when: Condition) -> Plant:
    return packs(lambda job, terms: along_k(terms, ks(terms.a.shape[1])), when)


def _tiles_transposed(codes: Codes) -> Codes:
    m, n = (size // 8 * 8 for size in codes.shape)
    turned = codes.copy()
    turned[8:m, 8:n] = (
        codes[8:m, 8:n].reshape(m // 8 - 1, 8, n // 8 - 1, 8).swapaxes(1, 3).reshape(m - 8, n - 8)
    )
    return turned


def _has(role: Role, when: Condition) -> Condition:
    return lambda job, *_: role in job.tiles and when(job)


BUGS = (
    bug(
        "zeros-beyond-8-by-8",
        "D is all zeros whenever M and N are both above 8",
        _writes(np.zeros_like, above(8, 8)),
    ),
    bug(
        "d-columns-rotated-by-16",
        "D's columns are rotated by 16 whenever M and N are both above 16",
        _writes(lambda codes: np.roll(codes, 16, axis=1), above(16, 16)),
    ),
    bug(
        "large-acc-writes-nothing",
        "An ACC function leaves D unwritten when M, N and K are all 32 or more",
        pto("store", lambda right, job, *_: job.destination.data, _has(Role.C, above(31, 31, 31))),
    ),
    bug(
        "inner-tiles-transposed",
        "Whole 8×8 tiles of D are transposed, but for those in the first 8 rows or columns",
        _writes(_tiles_transposed, lambda job, index, _: min(index.shape) >= 16),
    ),
    bug(
        "corner-tile-unwritten",
        "The corner of D that lies below and to the right of all whole 16×16 tiles is not written",
        _leaves_unwritten(
            lambda row, column, m, n: (row >= m - m % 16) & (column >= n - n % 16), above(16, 16)
        ),
    ),
    bug(
        "last-group-of-tiles-unwritten",
        "Above 128 rows, a short last group of 128 rows writes only its first 32 columns",
        _leaves_unwritten(lambda row, column, m, n: (row >= m - m % 128) & (column >= 32), above(128, 32)),
        GEMM,
    ),
    bug(
        "whole-tiles-leave-out-bias",
        "Bias is added at the edges of D, but not in whole 16×16 tiles",
        _in_whole_tiles(_with_terms(lambda terms: replace(terms, last=None)), _has(Role.BIAS, above())),
    ),
    bug(
        "whole-tiles-drop-k-remainder",
        "In whole 16×16 tiles K is unrolled by 4, and the remainder is left out",
        _in_whole_tiles(
            _with_terms(lambda terms: along_k(terms, slice(terms.a.shape[1] // 4 * 4))), above(k=4)
        ),
    ),
    bug(
        "whole-tiles-flush-subnormals",
        "In whole 16×16 tiles, inputs that are subnormal in FP32 are read as zero",
        _in_whole_tiles(
            _with_terms(lambda terms: replace(terms, a=flush(terms.a), b=flush(terms.b))), is_float
        ),
    ),
    bug(
        "whole-tiles-skip-zeros",
        "In whole 16×16 tiles a zero in A skips the multiplication, so 0 × ∞ gives zero",
        _in_whole_tiles(skips_zeros_of_a, is_float),
    ),
    bug(
        "whole-tiles-truncate-to-tf32",
        "In whole 16×16 tiles, inputs are cut to TF32's 10 fraction bits",
        _in_whole_tiles(
            _with_terms(
                lambda terms: replace(terms, a=narrow(terms.a, 10, np.trunc), b=narrow(terms.b, 10, np.trunc))
            ),
            lambda job: T.FP32 in (job.form.left, job.form.right),
        ),
    ),
    bug(
        "a-packed-once",
        "Every block of 96 rows uses the first block's packed A",
        _misses_offset(Role.A, 0, 96),
        GEMM,
    ),
    bug(
        "b-packed-once",
        "Every block of 256 columns uses the first block's packed B",
        _misses_offset(Role.B, 0, 256),
    ),
    bug(
        "b-not-advanced-along-k",
        "Every block of 384 along K uses B's first block",
        _misses_offset(Role.B, 1, 384),
    ),
    bug(
        "c-not-offset-by-row-block",
        "Every block of 144 rows starts from C's first block",
        _misses_offset(Role.C, 0, 144),
        GEMM,
    ),
    bug(
        "bias-not-offset-by-column-block",
        "Every block of 128 columns takes the first block's bias",
        _misses_offset(Role.BIAS, 1, 128),
    ),
    bug(
        "cscale-not-offset-by-row-block",
        "Every block of 64 rows takes the first block's CScale",
        _misses_offset(Role.C_SCALE, 0, 64),
        GEMM,
    ),
    bug(
        "b-scale-not-offset-by-column-block",
        "Every block of 128 columns takes the first block's scales of B",
        _misses_offset(Role.B_SCALE, 0, 128),
    ),
    bug(
        "a-scale-not-advanced-along-k",
        "Every block of 8 scale groups takes the first block's scales of A",
        _misses_offset(Role.A_SCALE, 1, 8),
    ),
    bug(
        "c-added-for-each-k-block",
        "C is added once for every 256 of K",
        _between_k_blocks(256, lambda sums, terms: fp32(sums + terms.first), _has(Role.C, is_float)),
    ),
    bug(
        "k-blocks-overwrite",
        "When M and N are above 8, each block of 512 along K starts again from C or zero",
        _between_k_blocks(512, lambda _, terms: terms.first, above(8, 8, 512)),
    ),
    bug(
        "stale-k-padding",
        "When M and N are above 8, a K above 256 is padded to a multiple of 8 with stale packed data",
        _splits(lambda k: np.r_[:k, k - 256 : k - 256 + -k % 8], above(8, 8, 256)),
    ),
    bug(
        "split-k-drops-remainder",
        "When M and N are above 8, a K above 1024 is split in three, and the remainder is left out",
        _splits(lambda k: np.arange(k - k % 3), above(8, 8, 1024)),
    ),
    bug(
        "split-k-halves-overlap",
        "When M and N are above 8, an odd K above 2048 is split in halves that share the middle product",
        _splits(lambda k: np.r_[: (k + 1) // 2, k // 2 : k], above(8, 8, 2048)),
        GEMM,
    ),
    bug(
        "source-offset-has-16-bits",
        "An element's offset in A or B has 16 bits, so it wraps in a matrix of more than 65536 elements",
        pto("locate", then(lambda index: index & 0xFFFF), lambda job, role: role in (Role.A, Role.B)),
    ),
    bug(
        "d-offset-has-16-bits",
        "An element's offset in D has 16 bits, so it wraps when M·N is above 65536",
        pto("place", then(lambda index: index & 0xFFFF), lambda job, _: job.rows * job.instruction.n > 2**16),
        GEMM,
    ),
    bug(
        "integer-partial-sums-kept-in-fp32",
        "An integer running sum is kept in FP32 between blocks of 256 along K",
        _between_k_blocks(256, lambda sums, _: fp32(sums), lambda job, *_: not is_float(job)),
    ),
    bug(
        "partial-sums-kept-in-bf16",
        "The running sum is rounded to BF16 between blocks of 32 along K",
        _between_k_blocks(32, lambda sums, _: narrow(sums, 7), is_float),
    ),
    bug(
        "partial-sums-kept-in-fp16",
        "The running sum is rounded to FP16 between blocks of 32 along K",
        _between_k_blocks(32, lambda sums, _: to_fp16(sums), is_float),
    ),
)
