"""The `results:DIR` backend: it answers each question from the files that an offline run left."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from ...conformance.errors import InputError
from ...conformance.pto.messages import PeResult, Request
from ...conformance.tensix.messages import Program, ProgramResult, TileFormat
from ...conformance.tensix.tiles import TILE_BYTES
from ..contract import BackendError, PtoAdapter, TensixAdapter, Unsupported
from .hexfile import Image, checked_word_bits, read_hex
from .index import EXPECTED, LEGALITY, RESULTS, Header, read_index
from .naming import name_of
from .status import LegalityResults, read_faults, read_tensix_status
from .text import Malformed, decoded

T = TypeVar("T")


def _source(header: Header) -> str:
    return f"{header.tier}, seed {header.seed}, digest {header.digest[:12]}"


def _read(path: Path, parse: Callable[[bytes], T]) -> T:
    try:
        return parse(path.read_bytes())
    except OSError as error:
        raise BackendError(f"{path}: {error.strerror}") from None
    except Malformed as error:
        raise BackendError(f"{path}: {error}") from None


def _raw(size: int | None, data: bytes) -> Image:
    if size not in (None, len(data)):
        raise Malformed(f"it holds {len(data)} bytes, not {size}")
    return Image(data)


def _unknown_bits(what: str, image: Image | None) -> str | None:
    if image is None or image.unknown is None:
        return None
    first = len(image.unknown) - len(image.unknown.lstrip(b"\0"))
    return f"{what} has x or z bits, first at byte {first}"


class Results(PtoAdapter, TensixAdapter):
    def __init__(self, folder: str, /, results: str | None = None, word_bits: str | None = None) -> None:
        export = Path(folder).expanduser()
        self._index = read_index(export)
        self._recorded_from = self._index.header.tier, self._index.header.seed
        self._word_bits = None if word_bits is None else checked_word_bits(word_bits, "-O word_bits")
        self._folder = export / RESULTS if results is None else Path(results).expanduser()
        if results is not None and not self._folder.is_dir():
            raise InputError(f"-O results={results}: no such folder")
        if self._folder.resolve() == (export / EXPECTED).resolve():
            raise InputError(f"{self._folder} holds the exported expectations, not the results of a run")

    def identity(self) -> str:
        return f"results in {self._folder}, over an export of {_source(self._index.header)}"

    def execute(self, request: Request) -> Sequence[PeResult]:
        name = name_of(request)
        if name in self._index.legality_names:
            return self._legality_row(request)
        faults = self._status(name, partial(read_faults, pes=len(request.pes)))
        results = []
        for pe, (fault, tiles) in enumerate(zip(faults, request.pes, strict=True)):
            d = tiles.destination
            image = self._image(f"{name}.d{pe}", d.capacity, needed=fault is None and d.rows > 0)
            results.append(PeResult(fault, *image) if image else PeResult(fault, None))
        return results

    def run_program(self, program: Program) -> ProgramResult:
        name = name_of(program)
        status = self._status(name, read_tensix_status)
        c = self._image(f"{name}.c", len(program.c.data), needed=not (status.refused or status.violation))
        stream, unknown = self._stream(name, program.b_format)
        return ProgramResult(
            refused=status.refused,
            c=c.data if c else None,
            stream=stream,
            traffic=status.traffic,
            violation=status.violation or unknown or _unknown_bits("C", c),
        )

    def _status(self, name: str, parse: Callable[[str], T]) -> T:
        if name not in self._index.names:
            raise Unsupported(f"not exported from {_source(self._index.header)}")
        return _read(self._folder / f"{name}.txt", lambda raw: parse(decoded(raw)))

    def _image(self, stem: str, size: int | None, needed: bool) -> Image | None:
        text, raw = self._folder / f"{stem}.hex", self._folder / f"{stem}.bin"
        if text.exists() and raw.exists():
            raise BackendError(f"{text}: there is a {raw.name} too; keep only one of them")
        if text.exists():
            widths = self._index.header.word_bits, self._word_bits
            return _read(text, lambda content: read_hex(decoded(content), size, *widths))
        if raw.exists():
            return _read(raw, partial(_raw, size))
        if needed:
            raise BackendError(f"{text}: No such file, and no {raw.name}")
        return None

    def _stream(self, name: str, b_format: TileFormat) -> tuple[list[tuple[bytes, bytes]] | None, str | None]:
        """Give the pairs that compute consumed, and any unknown bits in them."""
        stems = f"{name}.a-pages", f"{name}.b-pages"
        if not any((self._folder / f"{stem}.{form}").exists() for stem in stems for form in ("hex", "bin")):
            return None, None
        sides, unknown = [], None
        for side, stem, form in zip("AB", stems, (TileFormat.Float16_b, b_format), strict=True):
            image, page = self._image(stem, None, needed=True), TILE_BYTES[form]
            assert image is not None
            if len(image.data) % page:
                raise BackendError(f"{self._folder / stem}: {len(image.data)} bytes are not pages of {page}")
            sides.append([image.data[at : at + page] for at in range(0, len(image.data), page)])
            unknown = unknown or _unknown_bits(f"the stream of {side}", image)
        a, b = sides
        if len(a) != len(b):
            raise BackendError(f"{self._folder / stems[0]}: {len(a)} pages, but {stems[1]} has {len(b)}")
        return list(zip(a, b, strict=True)), unknown

    @cached_property
    def _legality(self) -> LegalityResults | str:
        """The table, or why there is none: either way it is read once."""
        try:
            return _read(self._folder / LEGALITY, lambda raw: LegalityResults.parse(decoded(raw)))
        except BackendError as error:
            return str(error)

    def _legality_row(self, request: Request) -> list[PeResult]:
        if isinstance(self._legality, str):
            raise BackendError(self._legality)
        op = request.instruction
        assert op.right is not None
        try:
            combination = op.function, op.left, op.right, len(request.shared)
            faults = self._legality.faults(combination, len(request.pes))
        except Malformed as error:
            raise BackendError(f"{self._folder / LEGALITY}: {error}") from None
        return [PeResult(fault, None) for fault in faults]
