"""The first exchange with a device, which may still be booting."""

import contextlib
import secrets
import time
from dataclasses import dataclass

import msgspec

from ...conformance.registry import METHODS
from ...conformance.suite.payload import Fields, Malformed, words
from ...conformance.suite.support import Support
from ..child import TAIL_BYTES, Child
from .frames import HEADER, HELLO, OK, REPLY_MAGIC, frame, take_reply

VERSION = 1
"""New kinds of message need no new version: a device is sent only those that it offers."""
_REPEAT_SECONDS = 1.0


@dataclass(frozen=True)
class Hello:
    methods: frozenset[str]
    window: int
    """The most messages that may await a reply, or 0 for no limit."""
    identity: str
    support: Support


class NoHello(Exception):
    """The device ended or stayed silent."""

    def __init__(self, ended: bool, banner: bytes) -> None:
        self.ended = ended
        self.banner = banner


def shake_hands(child: Child, seconds: float, received: bytearray) -> Hello:
    """Say HELLO until the device answers. Whatever follows its answer is left in `received`.

    A device that is booting may drop what it is sent, and one on a serial line may still be answering an
    earlier run. So HELLO is repeated, under numbers that an earlier run is unlikely to have used.
    """
    first = due = secrets.randbelow(1 << 30) + (1 << 30)
    deadline, repeat = time.monotonic() + seconds, time.monotonic() + _REPEAT_SECONDS
    child.send(frame(HELLO, due, words(VERSION)))
    banner = b""
    while True:
        start = received.find(REPLY_MAGIC)
        noise = start if start >= 0 else max(len(received) - len(REPLY_MAGIC), 0)
        banner = (banner + received[:noise])[-TAIL_BYTES:]
        del received[:noise]
        if len(received) >= HEADER.size:
            _, status, number, _ = HEADER.unpack_from(received)
            if first <= number <= due and status == OK:
                repeat = deadline
            if number != due or status != OK:
                del received[: len(REPLY_MAGIC)]
                continue
            if reply := take_reply(received, due, 0):
                return _read(Fields(reply[1]))
        if time.monotonic() >= deadline:
            raise NoHello(False, banner + received)
        if time.monotonic() >= repeat:
            due, repeat = due + 1, time.monotonic() + _REPEAT_SECONDS
            child.send(frame(HELLO, due, words(VERSION)))
        with contextlib.suppress(TimeoutError):
            if not (data := child.receive(min(deadline, repeat))):
                raise NoHello(True, banner + received)
            received += data


def _read(fields: Fields) -> Hello:
    if (version := fields.word()) != VERSION:
        raise Malformed(f"a HELLO of protocol version {version}, and this tilecert speaks version {VERSION}")
    bits, window, identity, declared = fields.word(), fields.word(), fields.text(), fields.text()
    fields.end()
    methods = frozenset(name for name, method in METHODS.items() if bits >> method.wire.bit & 1)
    if not methods or not identity.strip():
        raise Malformed(f"a HELLO with no {'identity' if methods else 'method'}")
    try:
        support = msgspec.json.decode(declared or "{}", type=Support)
    except msgspec.DecodeError as error:
        raise Malformed(f"a HELLO whose declared support is wrong: {error}") from None
    return Hello(methods, window, identity, support)
