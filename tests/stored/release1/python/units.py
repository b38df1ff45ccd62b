"""Adapters that use the rest of the contract, and build its messages by position."""

import numpy as np

from tilecert.adapters import (
    BackendError,
    Buffer,
    Decoded,
    Fault,
    Instruction,
    MatmulAdapter,
    Operation,
    PeResult,
    PeTiles,
    Program,
    ProgramResult,
    PtoAdapter,
    Request,
    Scale,
    TensixAdapter,
    Tile,
    Traffic,
    Unsupported,
)
from tilecert.adapters.catalogue import Faulty
from tilecert.conformance import classify, pack_tiles, unpack_tiles


class Doubles(MatmulAdapter):
    def matmul(self, op):
        codes = op.a, op.b, op.a_scale, op.b_scale
        op = Operation(
            op.function, op.left, op.right, *codes, op.bias, op.c, op.c_scale, op.a_values, op.b_values
        )
        if op.c_scale is not None:
            raise Unsupported("no CScale")
        with np.errstate(invalid="ignore"):
            return op.a_values @ op.b_values + sum(each for each in (op.bias, op.c) if each is not None)


class Reader(TensixAdapter):
    """Shows C, the stream and the traffic, and answers in batches."""

    workers = 1

    def __init__(self, board):
        self.board = board

    def open(self, worker):
        self.name = f"{self.board} {worker}"

    def close(self):
        del self.name

    def identity(self):
        return self.name

    def answer(self, questions):
        yield from [self.run_program(question) for question in questions]

    def run_program(self, program):
        mt, kt, nt = program.mt, program.kt, program.nt
        if not mt * kt * nt:
            return ProgramResult(refused=True)
        a, b = program.a.data, program.b.data
        page = len(b) // (kt * nt)
        stream = [
            (
                a[2048 * (m * kt + k) :][:2048],
                b[page * (n * kt + k if program.n_major else k * nt + n) :][:page],
            )
            for m, n, k in np.ndindex(mt, nt, kt)
        ]
        left = unpack_tiles(a, "Float16_b", (32 * mt, 32 * kt))
        right = unpack_tiles(b, program.b_format, (32 * kt, 32 * nt), n_major=program.n_major)
        traffic = Traffic(2, 1, len(stream) * (2048 + page))
        return ProgramResult(c=pack_tiles(left @ right, "Float16_b"), stream=stream, traffic=traffic)


def copy_of(tile):
    return Tile(tile.register, tile.dtype, tile.rows, tile.columns, tile.layout, tile.capacity, tile.data)


class Relay(PtoAdapter, TensixAdapter):
    """Takes each message apart and builds it again, around a simulator that misreads B's order."""

    def open(self, worker):
        self.device = Faulty("k-major-b-read-n-major")

    def execute(self, request):
        op = request.instruction
        if op.cscale:
            raise BackendError("CScale hangs the unit")
        instruction = Instruction(
            op.function, op.left, op.right, op.m, op.n, op.k, op.trans_a, op.trans_b, False
        )
        pes = tuple(PeTiles(tuple(map(copy_of, pe.sources)), copy_of(pe.destination)) for pe in request.pes)
        results = self.device.execute(Request(instruction, tuple(map(copy_of, request.shared)), pes))
        return [
            PeResult(Fault(its.fault), None) if its.fault else PeResult(None, its.d, bytes(len(its.d)))
            for its in results
        ]

    def decode(self, query):
        form = classify(query.function, query.left, query.right, query.shared_count)
        scales = [
            rule and Scale(rule.carrier, rule.group_size, -(-query.k // rule.group_size))
            for rule in (form.left_scale, form.right_scale)
        ]
        streams = form.source_count, form.local_source_count, form.shared_order, form.local_order
        return Decoded(*streams, form.result_type, form.cscale_allowed, *scales)

    def run_program(self, program):
        p = program
        buffers = [Buffer(its.x, its.y, its.address, its.data) for its in (p.a, p.b, p.c)]
        setup = p.mt, p.kt, p.nt, p.depth, p.shrink_depth, p.n_major, p.b_format
        return self.device.run_program(Program(*setup, *buffers, p.a_cb, p.b_cb, p.c_cb))
