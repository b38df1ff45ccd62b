"""The fields inside a message of the wire protocol. All numbers are little-endian."""

import struct
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

E = TypeVar("E", bound=IntEnum)
WORD = struct.Struct("<I")


class Message(NamedTuple):
    kind: int
    payload: bytes
    reply_bytes: int
    """The most bytes of data that its reply can hold."""


class Malformed(Exception):
    """A reply breaks the protocol. The message completes "the device sent ..."."""


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def counted(data: bytes) -> bytes:
    return WORD.pack(len(data)) + data


def named(kind: type[E], number: int) -> E:
    try:
        return kind(number)
    except ValueError:
        raise Malformed(f"{number}, which names no {kind.__name__}") from None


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

    def member(self, kind: type[E]) -> E:
        return named(kind, self.word())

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
