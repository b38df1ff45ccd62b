"""Backends for the toy suite: two adapters and, run as a program, a device on the wire."""

import struct
import sys
import zlib

from tilecert.adapters.contract import Adapter


class Adder(Adapter):
    def total(self, question):
        return sum(question.terms) % 2**32


class Saturating(Adapter):
    def total(self, question):
        return min(sum(question.terms), 2**32 - 1)


def serve(receive, send):
    while head := receive.read(16):
        _, kind, number, length = struct.unpack("<4sIII", head)
        payload = receive.read(length + 4)[:length]
        if kind == 0:
            reply = struct.pack("<4I5sI", 1, 1 << 31, 0, 5, b"adder", 0)
        elif kind == 99:
            reply = struct.pack("<I", sum(struct.unpack(f"<{length // 4}I", payload)) % 2**32)
        else:
            reply = b""
        body = struct.pack("<4sIII", b"\xa5TCR", 0, number, len(reply)) + reply
        send.write(body + struct.pack("<I", zlib.crc32(body)))
        send.flush()


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout.buffer)
