"""A small assembler and ELF writer, so that the decoder is tested without the product's encoder."""

import json
import struct

import numpy as np

from tilecert.adapters import DataType, Layout
from tilecert.adapters.simulator.programs.run import Board, run_elf
from tilecert.adapters.simulator.pto.storage import BITS, packed

CODE, RESULTS, DATA, FINISHER = 0x10000, 0x20000, 0x40000, 0x10009000
A0, A1, A2, A3, A4, A5, A6, A7 = range(2, 10)
T, U, M, N = range(4)
RELEASE = {"0.58.4": "0.58.4", "0.59": "0.59.1"}
_LOADS = {Layout.CUBE_M32: 21, Layout.CUBE_M16: 22, Layout.CUBE_N8: 23}


def elf(segments, release="0.58.4", entry=CODE, symbols=None, machine=233):
    abi = f"pto-isa-{release}-mode-function-v1"
    text = json.dumps({"encoding_abi": abi, "encoding_projection_sha256": "0" * 64, "release": release})
    note = struct.pack("<III4s", 4, len(text), 1, b"PTO") + text.encode() + bytes(-len(text) % 4)
    parts = [(1, address, data) for address, data in segments.items()] + [(4, 0, note)] * bool(release)
    headers, body, start = b"", b"", 64 + 56 * len(parts)
    for kind, address, data in parts:
        headers += struct.pack("<IIQQQQQQ", kind, 7, start + len(body), address, address, *[len(data)] * 2, 4)
        body += data
    names, table = b"\0", bytes(24)
    for name, value in (symbols or {}).items():
        table += struct.pack("<IBBHQQ", len(names), 16, 0, 0xFFF1, value, 0)
        names += name.encode() + b"\0"
    sections = bytes(64)
    for kind, data in ((2, table), (3, names)):
        sections += struct.pack("<IIQQQQIIQQ", 0, kind, 0, 0, start + len(body), len(data), 2, 1, 1, 24)
        body += data
    fields = 2, machine, 1, entry, 64, start + len(body), 0, 64, 56, len(parts), 64, 3, 2
    return struct.pack("<16sHHIQQQIHHHHHH", b"\x7fELF\2\1\1", *fields) + headers + body + sections


class Assembler:
    def __init__(self, revision="0.58.4"):
        self.revision, self.code, self.data = revision, bytearray(), bytearray()
        self.labels, self._branches = {}, []

    def words(self, *words):
        for word in words:
            self.code += word.to_bytes(4 if word & 1 else 2, "little")
        return self

    def label(self, name):
        self.labels[name] = CODE + len(self.code)
        return self

    def set(self, **values):
        """A plain block that sets registers, which are named as a0 to a7."""
        self.words(0x800)
        for name, value in values.items():
            gpr = A0 + int(name[1])
            self.words(0x17 | gpr << 7 | value & ~0xFFF, addi(gpr, gpr, value & 0xFFF))
        return self.words(0)

    def branch(self, label, left, right, *body):
        """Run `body`, and then jump if two registers differ."""
        self._branches.append((len(self.code), label))
        return self.words(4, *body, 0x1065 | left << 15 | right << 20, 0)

    def jump(self, label):
        return self.branch(label, A7, 0, addi(A7, 0, 1))

    def poke(self, address, value):
        return self.set(a6=value, a7=address).words(0x800, swi(A6, A7), 0)

    def finish(self, passed=True):
        return self.poke(FINISHER, 0x5555 if passed else 0x3333)

    def handler(self, address):
        return self.set(a7=address).words(0x1081, ssrset(A7, 0xF01), 1)

    def place(self, data):
        self.data += bytes(-len(self.data) % 8) + data
        return DATA + len(self.data) - len(data)

    def _transfer(self, start, dtype, layout, shape, pitch, address, binding):
        self.set(a4=address, a5=-(-shape[1] * BITS[dtype] // 8)).words(start | dtype << 27)
        self.words(*[0x01F01023 | layout << 7] * bool(layout), dim(0, shape[1]), dim(1, shape[0]))
        if not layout:
            self.words(dim(2, pitch or 1 << (shape[1] - 1).bit_length()))
        return self.words(0x13 | A4 << 15 | A5 << 20, binding, 1)

    def load(self, dtype, layout, codes, binding, pitch=0):
        dtype, codes = DataType[dtype], np.asarray(codes, np.uint64)
        address = self.place(b"".join(packed(row, BITS[dtype]) for row in codes))
        return self._transfer(0x11181, dtype, _LOADS.get(layout, 0), codes.shape, pitch, address, binding)

    def store(self, dtype, layout, shape, binding, address=RESULTS):
        code = _LOADS[layout] + 3 if layout else 0
        return self._transfer(0x111181, DataType[dtype], code, shape, 0, address, binding)

    def matrix(self, function, dtype, m, n, k, *bindings, fpatr=0, datr=None):
        self.words(0x31181 | function << 20 | DataType[dtype] << 27, *[] if datr is None else [0x1023 | datr])
        return self.words(0x2023 | fpatr, dim(0, m), dim(1, n), dim(2, k), *bindings, 1)

    def file(self, **rest):
        for at, label in self._branches:
            halfwords = (self.labels[label] - CODE - at) // 2
            self.code[at : at + 2] = (4 | halfwords % 4096 << 4).to_bytes(2, "little")
        return elf({CODE: bytes(self.code), DATA: bytes(self.data)}, RELEASE[self.revision], **rest)

    def run(self, simulator=None, **board):
        return run_elf(self.file(), Board(**board), simulator)


def addi(result, source, constant):
    return 0x15 | result << 7 | source << 15 | constant << 20


def lwi(result, address):
    return 0x2019 | result << 7 | address << 15


def swi(source, address):
    return 0x2059 | source << 15 | address << 20


def ssrget(result, register):
    return 0x3B | result << 7 | register << 20


def ssrset(source, register):
    return 0x103B | source << 15 | register << 20


def dim(index, value):
    return 0x43 | index << 12 | value % 4096 << 20 | value >> 12 << 7


def name(hand, number=1):
    return 16 * hand + number - 1


def iot(*sources, to=0, size=0, last=True, mode=7):
    fields = sum(source << shift for source, shift in zip(sources, (20, 26), strict=False))
    return 0x13 | 6 - len(sources) << 12 | fields | last << 19 | size << 15 | mode << 9 | to << 7


def ios(register, size=0, mode=7):
    return 0x1013 | register << 20 | size << 15 | mode << 9


def dumped(run, dtype, *shape, address=RESULTS):
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    return np.frombuffer(run.dump(address, size), dtype).reshape(shape)
