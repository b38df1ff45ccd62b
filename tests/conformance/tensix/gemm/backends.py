"""Backends of the suite that compute with the oracle: a Python adapter and, run as a program, an agent."""

import struct
import sys
import zlib

import numpy as np

from tilecert.adapters import GemmTraffic, Spills, TensixGemmAdapter, TensixGemmResult
from tilecert.conformance import pack_tiles, tensix_golden, unpack_tiles

BLOCK = 2
WARNING = "missing flush: reader.cpp:12"


class Spilling(TensixGemmAdapter):
    """Spills in C's format, and cannot split an odd Kt."""

    def __init__(self, fidelity=None, warning=None):
        self.fidelity, self.warnings = fidelity, [warning] if warning else []

    def run_gemm(self, gemm):
        if gemm.kt % BLOCK:
            return TensixGemmResult(declined="Kt is odd")
        formats = gemm.a_format, gemm.b_format, gemm.c_format
        options = self.fidelity or gemm.fidelity, gemm.dst_bits, BLOCK
        c = tensix_golden(gemm.a, gemm.b, (gemm.mt, gemm.kt, gemm.nt), *formats, *options)
        traffic = GemmTraffic(len(gemm.a) + len(gemm.b), len(c), 7)
        return TensixGemmResult(
            c=c, spills=Spills(BLOCK, gemm.c_format), traffic=traffic, warnings=self.warnings
        )


def plain_c(gemm, padding=0.0):
    """In numpy's arithmetic, which is the device's on exact data."""

    def matrices(data, kind, count, rows, columns):
        return unpack_tiles(data, kind, (count * 32 * rows, 32 * columns)).reshape(count, 32 * rows, -1)

    m, k, n = gemm.sizes
    a = matrices(gemm.a, gemm.a_format, gemm.batch, gemm.mt, gemm.kt)
    b = matrices(gemm.b, gemm.b_format, 1 if gemm.shared_b else gemm.batch, gemm.kt, gemm.nt)
    sums = a[:, :m, :k] @ b[:, :k, :n]
    if gemm.bias:
        sums += matrices(gemm.bias, "Float16_b", 1, 1, gemm.nt)[0, 0, :n]
    c = np.full((gemm.batch, 32 * gemm.mt, 32 * gemm.nt), padding)
    c[:, :m, :n] = np.maximum(sums, 0) if gemm.relu else sums
    return pack_tiles(np.vstack(c), gemm.c_format)


class Plain(TensixGemmAdapter):
    def run_gemm(self, gemm):
        return TensixGemmResult(c=plain_c(gemm))


def counted(data):
    return struct.pack("<I", len(data)) + data


def run_gemm(payload):
    """Written from the protocol's page, with none of the host's code."""
    mt, kt, nt, *choices, _columns, _rows = struct.unpack_from("<10I", payload)
    at, tensors = 40, []
    for _ in "abc":
        (size,) = struct.unpack_from("<I", payload, at)
        tensors.append(payload[at + 4 : at + 4 + size])
        at += 4 + size
    if kt % BLOCK:
        return counted(b"Kt is odd") + bytes(4 * 8 + 24)
    a, b, _ = tensors
    c = tensix_golden(a, b, (mt, kt, nt), *choices, BLOCK)
    tail = struct.pack("<5I3Q", BLOCK, choices[2], 0, 0, 1, len(a) + len(b), len(c), 7)
    return struct.pack("<3I", 0, 0, 1) + counted(WARNING.encode()) + counted(c) + tail


def serve(source, sink):
    hello = struct.pack("<3I", 1, 64, 0) + counted(b"oracle") + counted(b"")
    while head := source.read(16):
        kind, number, length = struct.unpack_from("<3I", head, 4)
        payload = source.read(length + 4)[:length]
        reply = run_gemm(payload) if kind == 9 else hello if kind == 0 else b""
        frame = b"\xa5TCR" + struct.pack("<3I", 0, number, len(reply)) + reply
        sink.write(frame + struct.pack("<I", zlib.crc32(frame)))
        sink.flush()


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout.buffer)
