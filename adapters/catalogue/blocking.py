"""Bugs of GEMMs that cut a product into blocks, which no small product shows."""

from collections.abc import Callable

from msgspec.structs import replace

from ..simulator.arrays import Values
from ..simulator.pto.arithmetic import Summation, Terms
from ..simulator.pto.job import Job
from ..simulator.pto.sums import slices
from .arithmetic import narrow, to_fp16
from .planting import PRODUCTS, Area, Condition, Plant, Stage, along_k, is_float, pto

bug = Area("blocking", PRODUCTS)


def above(m: int = 0, n: int = 0, k: int = 0) -> Condition:
    """Strike where a PE's part of the product is larger than this in every dimension."""
    return lambda job, *_: job.rows > m and job.instruction.n > n and job.instruction.k > k


def _between_k_blocks(length: int, carry: Callable[[Values, Terms], Values], when: Condition) -> Plant:
    """Sum K in blocks. Each after the first starts from `carry`, given the sums so far and all the terms."""

    def add_up(right: Stage, job: Job, how: Summation, terms: Terms) -> Values:
        *blocks, last = slices(max(1, terms.a.shape[1]), length)
        first = terms.first
        for ks in blocks:
            first = carry(right(job, how, replace(along_k(terms, ks), first=first, last=None)), terms)
        sums: Values = right(job, how, replace(along_k(terms, last), first=first))
        return sums

    return pto("add_up", add_up, when)


BUGS = (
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
