"""Transcripts of the wire protocol. `python wire.py NAME` answers from NAME.questions and NAME.replies."""

import io
import shlex
import struct
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

HELLO, PING, EXECUTE, DECODE, MATMUL, RUN_PROGRAM = range(6)
OK, UNSUPPORTED, ERROR = range(3)
QUESTION, REPLY = b"\xa5TCQ", b"\xa5TCR"
_HEADER = struct.Struct("<4s3I")


class Frame(NamedTuple):
    magic: bytes
    code: int
    """A question's kind, or a reply's status."""
    number: int
    payload: bytes

    def __bytes__(self):
        body = _HEADER.pack(self.magic, self.code, self.number, len(self.payload)) + self.payload
        return body + struct.pack("<I", zlib.crc32(body))


def read_frames(stream):
    while header := stream.read(_HEADER.size):
        magic, code, number, length = _HEADER.unpack(header)
        frame = Frame(magic, code, number, stream.read(length))
        assert stream.read(4) == bytes(frame)[-4:], "wrong CRC"
        yield frame


def frames_in(data):
    return list(read_frames(io.BytesIO(data)))


def transcript(name):
    """Give each question with its reply."""
    sides = (frames_in(Path(f"{name}.{side}").read_bytes()) for side in ("questions", "replies"))
    return list(zip(*sides, strict=True))


def _key(question):
    # A later host may offer a later version. How it numbers and batches its questions is its own affair.
    if question.code == HELLO and struct.unpack_from("<I", question.payload)[0] >= 1:
        return question.magic, HELLO
    return question.magic, question.code, question.payload


def _send(stream, frame):
    stream.write(bytes(frame))
    stream.flush()


def replay(name):
    replies = {_key(question): reply for question, reply in transcript(name)}
    for question in read_frames(sys.stdin.buffer):
        with open(f"{name}.heard", "ab") as heard:
            heard.write(bytes(question))
        if _key(question) not in replies:
            sys.exit(f"the release never sent this question of kind {question.code}")
        _send(sys.stdout.buffer, replies[_key(question)]._replace(number=question.number))


def backend(*arguments):
    """The BACKEND argument that runs this file."""
    return "hardware:" + shlex.join([sys.executable, __file__, *arguments])


if __name__ == "__main__":
    replay(sys.argv[1])
