"""How questions are written into an export, and how their answers are read back from a folder of results."""

import hashlib
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from ..method import Question

T = TypeVar("T")
NAME_DIGITS = 16
ALIGNMENT = 128
"""Each part of a stimulus starts a word of any width."""


class Image(NamedTuple):
    data: bytes
    unknown: bytes | None = None
    """As long as `data`, and nonzero where its byte has x or z bits. None if no byte has."""

    def unknown_bits(self, what: str) -> str | None:
        if self.unknown is None:
            return None
        first = len(self.unknown) - len(self.unknown.lstrip(b"\0"))
        return f"{what} has x or z bits, first at byte {first}"


@dataclass
class Record:
    """A stimulus in the index: the numbers on its first line, a line for each part, and the parts' bytes."""

    fields: tuple[int, ...]
    lines: list[str] = field(default_factory=list)
    image: bytearray = field(default_factory=bytearray)

    def append(self, data: bytes) -> int:
        """Add a part to the image, and give its offset."""
        offset = len(self.image)
        self.image += data + bytes(-len(data) % ALIGNMENT)
        return offset


class ResultFiles(Protocol):
    """The files that a run left for one stimulus. What is missing or malformed makes the case an error."""

    def status(self, parse: Callable[[str], T]) -> T: ...

    def has_image(self, part: str) -> bool: ...

    def image(self, part: str, size: int | None, needed: bool) -> Image | None: ...

    def table_row(self, key: tuple[int, ...], parse: Callable[[Sequence[str]], T]) -> T | None:
        """Read the words after `key` in the table of results; None if the stimulus is no row of the table."""

    def malformed(self, part: str, why: str) -> Exception: ...


@dataclass(frozen=True)
class OfflineForm:
    keyword: str
    """The first word of a record in the index."""
    key: str
    """Comment lines that name the fields of a record."""
    digest: Callable[[Any], bytes]
    """Of all that a backend sees of a question. Exports in users' hands pin its definition."""
    record: Callable[[Any], Record]
    replay: Callable[[Any, ResultFiles], object]
    """Gives a question's answer."""
    version: int = 1
    """The version of the export format that brought the keyword. Older test benches know only version 1."""

    def name(self, question: "Question") -> str:
        return self.digest(question).hex()[:NAME_DIGITS]


@dataclass(frozen=True)
class ExportedCase:
    """A case with files of its own. Its expectation has the form of its results."""

    question: "Question"
    status: Sequence[str]
    images: Mapping[str, bytes]
    """By the last part of each file's name."""
    words: Sequence[int] = ()
    """The instruction as a machine fetches it, if it has such a form."""


@dataclass(frozen=True)
class TableKeys:
    """Comment lines that name the columns of the table, and those of its expectations."""

    stimulus: str
    expected: str


@dataclass(frozen=True)
class ExportedRow:
    """A case so small and so common that it is a row of the export's one table."""

    keys: TableKeys
    stimulus: str
    expected: str
    words: Sequence[int] = ()


def digest_of(fields: Sequence[int], *parts: bytes) -> bytes:
    return hashlib.sha256(b"".join([struct.pack(f"<{len(fields)}q", *fields), *parts])).digest()
