"""A whole agent that uses nothing of tilecert's: an S8 matrix unit behind the wire protocol.

tilecert certify hardware:"python3 agent.py"
"""

import io
import json
import struct
import sys
import zlib

HELLO, PING, MATMUL = 0, 1, 4
OK, UNSUPPORTED, ERROR = 0, 1, 2
OFFERS_MATMUL = 4
# Plain Python is too slow for the largest products, so it declares the sizes that it takes.
SUPPORT = {
    "functions": ["TMATMUL", "TMATMUL_BIAS", "TMATMUL_ACC"],
    "types": ["S8"],
    "max_m": 32,
    "max_n": 32,
    "max_k": 256,
}


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def counted(data):
    return words(len(data)) + data


def read_array(fields, code):
    width, size = struct.unpack("<2I", fields.read(8))
    data = fields.read(size)
    return struct.unpack(f"<{size // width}{code}", data) if size else None


def matmul(fields):
    _function, _left, _right, m, n, k = struct.unpack("<6I", fields.read(24))
    a, b, _a_scale, _b_scale, bias, c = (read_array(fields, code) for code in "bbBBii")
    d = []
    for row in range(m):
        for column in range(n):
            total = sum(a[row * k + i] * b[i * n + column] for i in range(k))
            total += (c[row * n + column] if c else 0) + (bias[column] if bias else 0)
            d.append(total % 2**32)
    return counted(words(*d))


def answer(kind, payload):
    if kind == HELLO:
        version, window = 1, 0
        texts = counted(b"S8 unit in Python") + counted(json.dumps(SUPPORT).encode())
        return OK, words(version, OFFERS_MATMUL, window) + texts
    if kind == PING:
        return OK, b""
    if kind == MATMUL:
        return OK, matmul(io.BytesIO(payload))
    return UNSUPPORTED, counted(b"no such method")


def serve(questions, replies):
    while header := questions.read(16):
        magic, kind, number, length = struct.unpack("<4s3I", header)
        payload, checksum = questions.read(length), questions.read(4)
        if magic == b"\xa5TCQ" and checksum == words(zlib.crc32(header + payload)):
            status, result = answer(kind, payload)
        else:
            status, result = ERROR, counted(b"the question was damaged")
        reply = b"\xa5TCR" + words(status, number) + counted(result)
        replies.write(reply + words(zlib.crc32(reply)))
        replies.flush()


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout.buffer)
