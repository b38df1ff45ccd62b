"""The protocol's frames."""

import struct
from zlib import crc32

from ...conformance.suite.payload import WORD, Malformed

QUESTION_MAGIC = b"\xa5TCQ"
REPLY_MAGIC = b"\xa5TCR"
HEADER = struct.Struct("<4sIII")
TEXT_BYTES = 1 << 17
"""What any reply may hold in text, beyond the size that its question sets."""


HELLO, PING = range(2)
"""The kinds of message that belong to no method."""
OK, UNSUPPORTED, ERROR = range(3)


def frame(kind: int, number: int, payload: bytes, magic: bytes = QUESTION_MAGIC) -> bytes:
    body = HEADER.pack(magic, kind, number, len(payload)) + payload
    return body + WORD.pack(crc32(body))


def take_reply(received: bytearray, number: int, most: int) -> tuple[int, bytes] | None:
    """Remove the reply to question `number` and return its status and payload, or None until it is whole.

    The header is judged as soon as it is there, so a wild length is neither awaited nor stored.
    """
    if len(received) < HEADER.size:
        return None
    magic, status, answered, length = HEADER.unpack_from(received)
    if magic != REPLY_MAGIC:
        raise Malformed(f"bytes that are no reply: {bytes(received[:120])!r}")
    if answered != number:
        raise Malformed(f"a reply out of order: to message {answered}, where {number} was due")
    if length > most + TEXT_BYTES:
        raise Malformed(f"an oversized reply: {length} bytes, where about {most} were due")
    end = HEADER.size + length
    if len(received) < end + WORD.size:
        return None
    body = bytes(received[:end])
    if crc32(body) != WORD.unpack_from(received, end)[0]:
        raise Malformed("a reply with a wrong checksum: it was damaged, or is not as long as it says")
    del received[: end + WORD.size]
    return status, body[HEADER.size :]
