"""The protocol's frames, and the fields inside them."""

import struct
from enum import IntEnum
from typing import Any
from zlib import crc32

QUESTION_MAGIC = b"\xa5TCQ"
REPLY_MAGIC = b"\xa5TCR"
HEADER = struct.Struct("<4sIII")
WORD = struct.Struct("<I")
TEXT_BYTES = 1 << 17
"""What any reply may hold in text, beyond the size that its question sets."""


class Kind(IntEnum):
    HELLO = 0
    PING = 1
    EXECUTE = 2
    DECODE = 3
    MATMUL = 4
    RUN_PROGRAM = 5


OK, UNSUPPORTED, ERROR = range(3)


class Malformed(Exception):
    """A reply breaks the protocol. The message completes "the device sent ..."."""


def frame(kind: int, number: int, payload: bytes, magic: bytes = QUESTION_MAGIC) -> bytes:
    body = HEADER.pack(magic, kind, number, len(payload)) + payload
    return body + WORD.pack(crc32(body))


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def counted(data: bytes) -> bytes:
    return WORD.pack(len(data)) + data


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


class Fields:
    """Reads a payload from its start."""

    def __init__(self, payload: bytes) -> None:
        self._payload = payload
        self.at = 0

    def take(self, size: int) -> bytes:
        self.at += size
        if self.at > len(self._payload):
            raise Malformed(f"a short reply: its {len(self._payload)} bytes end inside a field")
        return self._payload[self.at - size : self.at]

    def peek(self, form: struct.Struct) -> tuple[Any, ...] | None:
        try:
            return form.unpack_from(self._payload, self.at)
        except struct.error:
            return None

    def word(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def long(self) -> int:
        return int.from_bytes(self.take(8), "little")

    def flag(self) -> bool:
        if (value := self.word()) > 1:
            raise Malformed(f"{value} for a flag")
        return bool(value)

    def counted(self) -> bytes:
        return self.take(self.word())

    def sized(self, size: int, what: str) -> bytes | None:
        """Read bytes that are either absent or exactly `size` long."""
        data = self.counted()
        if len(data) not in (0, size):
            raise Malformed(f"{len(data)} bytes for {what}, which has {size}")
        return data or None

    def text(self) -> str:
        return self.counted().decode(errors="replace")

    def end(self) -> None:
        if self.at < len(self._payload):
            raise Malformed(f"an oversized reply: {len(self._payload) - self.at} bytes follow its last field")
