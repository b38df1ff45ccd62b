"""Digests of what a backend is sent, taken from the fields that release 1 had.

A frozen group is a digest of all its cases and a two-byte mark for each. The marks find the released cases
among those added since, and the digest then proves them unchanged.
"""

import hashlib
from itertools import product
from typing import NamedTuple

from tilecert.adapters import Program
from tilecert.conformance import registry
from tilecert.conformance.store.vectorset import open_set

MARK_BYTES = 2


class Group(NamedTuple):
    tier: str
    digest: str
    marks: list[bytes]


def group_names(tier):
    return list(open_set(None, tier).groups)


def load(group, tier=None, folder=None):
    """Give each case's ID and question."""
    suite, methods = registry.suite_of(group), frozenset({"execute", "run_program"})
    return [(case.id, *suite.questions(case, methods)) for case in open_set(folder, tier).load(group)]


def tiles_of(request):
    return [*request.shared, *(tile for pe in request.pes for tile in (*pe.sources, pe.destination))]


def _request_fields(request):
    op = request.instruction
    numbers = [op.function, op.left, -1 if op.right is None else op.right, op.m, op.n, op.k]
    numbers += [op.trans_a, op.trans_b, op.cscale, len(request.shared), len(request.pes)]
    numbers += [len(pe.sources) for pe in request.pes]
    tiles = tiles_of(request)
    for tile in tiles:
        numbers += tile.register, tile.dtype, tile.rows, tile.columns, tile.layout, tile.capacity
    return numbers, [tile.data for tile in tiles]


def _program_fields(program):
    numbers = [program.mt, program.kt, program.nt, program.depth, program.shrink_depth, program.n_major]
    numbers += [program.b_format, program.a_cb, program.b_cb, program.c_cb]
    buffers = program.a, program.b, program.c
    for buffer in buffers:
        numbers += buffer.x, buffer.y, buffer.address
    return numbers, [buffer.data for buffer in buffers]


def case_digest(case_id, question):
    numbers, blocks = (_program_fields if isinstance(question, Program) else _request_fields)(question)
    digest = hashlib.sha256(f"{case_id} {[*map(int, numbers), *map(len, blocks)]}".encode())
    for block in blocks:
        digest.update(block)
    return digest.digest()


def group_digest(case_digests):
    return hashlib.sha256(b"".join(case_digests)).hexdigest()[:32]


def summarise(tier, cases):
    digests = [case_digest(*case) for case in cases]
    return Group(tier, group_digest(digests), [digest[:MARK_BYTES] for digest in digests])


def _first_places(marks, digests):
    """Find the marks in order, each as early as it can be. The result stops short at one that is missing."""
    places = []
    for place, digest in enumerate(digests):
        if len(places) < len(marks) and digest.startswith(marks[len(places)]):
            places.append(place)
    return places


def difference(released, cases):
    """Say how `cases` fail to hold the released ones in their order, or return None."""
    digests = [case_digest(*case) for case in cases]
    first = _first_places(released.marks, digests)
    if len(first) < len(released.marks):
        which = f"after {cases[first[-1]][0]}" if first else "that came first"
        return f"the released case {which} is gone, has moved or has another stimulus"
    # A new case may bear a released one's mark by chance, so try each that could stand in its place.
    last = [len(digests) - 1 - place for place in _first_places(released.marks[::-1], digests[::-1])][::-1]
    candidates = [
        [digest for digest in digests[start : end + 1] if digest.startswith(mark)]
        for mark, start, end in zip(released.marks, first, last, strict=True)
    ]
    if released.digest not in map(group_digest, product(*candidates)):
        return "a released case has another ID or stimulus"
    return None


def read_groups(folder):
    groups = {}
    with (folder / "marks.bin").open("rb") as marks:
        for name, tier, count, digest in map(str.split, (folder / "groups.txt").read_text().splitlines()):
            groups[name] = Group(tier, digest, [marks.read(MARK_BYTES) for _ in range(int(count))])
    return groups
