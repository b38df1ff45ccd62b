"""Memory images as `$readmemh` and `$writememh` have them. A word's lowest byte comes first in memory."""

import re

import numpy as np

from ...conformance.errors import InputError
from ...conformance.suite.offline.forms import Image
from ...conformance.suite.offline.text import MalformedFile, quoted

WORD_BITS = (8, 16, 32, 64, 128, 256, 512, 1024)
_MAX_BYTES = 1 << 30
_COMMENT = re.compile(r"//[^\r\n]*|/\*.*?(\*/|\Z)", re.DOTALL)
_STRAY = re.compile(r"[^0-9a-fxz_@\s]|(?<!\S)_|\S@|@(?![0-9a-f][0-9a-f_]*(?!\S))", re.IGNORECASE | re.ASCII)
_KNOWN = str.maketrans("xz", "00")
_UNKNOWN = str.maketrans("0123456789abcdefxz", "0" * 16 + "ff")
_WIDTH_HINT = "if the width is wrong, give -O word_bits=N"


def checked_word_bits(typed: object, option: str) -> int:
    for bits in WORD_BITS:
        if str(typed).strip() == str(bits):
            return bits
    raise InputError(f"{option} takes one of {', '.join(map(str, WORD_BITS))}, not {typed}")


def _swapped(data: bytes, word_bytes: int) -> bytes:
    return np.frombuffer(data, np.uint8).reshape(-1, word_bytes)[:, ::-1].tobytes()


def write_hex(data: bytes, word_bits: int) -> bytes:
    """Give a whole number of words, one a line."""
    size = word_bits // 8
    return _swapped(data, size).hex("\n", size).encode() + b"\n" if data else b""


def read_hex(text: str, size: int | None, usual_bits: int, word_bits: int | None = None) -> Image:
    """Read an image of `size` bytes, or of any size. Words that an address skips are unknown.

    Words have `word_bits` if given, else the width that all of them are written in, else `usual_bits`.
    """
    runs = _runs(_COMMENT.sub(_blank, text))
    words = [word for _, run in runs for word in run]
    lengths = set(map(len, words))
    if words and all(word.startswith("0x") for word in words):
        raise MalformedFile(
            "every word starts with 0x, but x is an unknown digit here; write the digits alone"
        )
    if len(lengths) > 1 and text[-1].isalnum() and {*map(len, words[:-1])} == {max(lengths)}:
        raise MalformedFile("it ends in the middle of a word")
    written_bits = 4 * max(lengths, default=0)
    bits = word_bits or (written_bits if len(lengths) == 1 and written_bits in WORD_BITS else usual_bits)
    if written_bits > bits:
        raise MalformedFile(
            f"{quoted(max(words, key=len))} does not fit a word of {bits} bits; {_WIDTH_HINT}"
        )

    step = bits // 8
    end = max((step * (start + len(run)) for start, run in runs), default=0)
    found = f"it holds {end} bytes in words of {bits} bits"
    if end > _MAX_BYTES:
        raise MalformedFile(f"{found}; addresses count words from 0")
    memory = _memory(runs, bits // 4)
    # A test bench may dump a memory that is larger than the tile, and that nothing else was written to.
    if size is not None and (end < size or memory[2 * size :].strip("xz") or size % step):
        raise MalformedFile(f"{found}, not {size}; {_WIDTH_HINT}" if words else f"{found}, not {size}")
    digits = memory if size is None else memory[: 2 * size]
    data, unknown = (_swapped(bytes.fromhex(digits.translate(table)), step) for table in (_KNOWN, _UNKNOWN))
    return Image(data, unknown if unknown.strip(b"\0") else None)


def _blank(comment: re.Match[str]) -> str:
    if comment[1] == "":
        raise MalformedFile("a /* comment is not closed")
    return " " + "\n" * comment[0].count("\n")


def _runs(text: str) -> list[tuple[int, list[str]]]:
    """Give each run of words with the address of its first, in order of address."""
    if stray := _STRAY.search(text):
        number = text.count("\n", 0, stray.start())
        words = text.split("\n")[number].split(" ")
        word = next((word for word in words if _STRAY.search(word)), stray[0]).rstrip("\r")
        raise MalformedFile(f"line {number + 1}: {quoted(word)} is neither a hex word nor an @address")
    parts = (part.split() for part in f"0 {text}".lower().replace("_", "").split("@"))
    return sorted((int(address, 16), run) for address, *run in parts if run)


def _memory(runs: list[tuple[int, list[str]]], digits: int) -> str:
    pieces, end = [], 0
    for start, run in runs:
        if start < end:
            raise MalformedFile(f"the word at @{start:x} is given twice")
        pieces.append("x" * digits * (start - end))
        # As in Verilog, a short word that starts with x or z is unknown above that digit too.
        pieces += [word.rjust(digits, "x" if word[0] in "xz" else "0") for word in run]
        end = start + len(run)
    return "".join(pieces)
