"""A group's files: a YAML record for each case, and the images that its cases share in the npz.

`tiles` holds each distinct tile once, end to end, and `tile_offsets` where each starts, with one more
entry for the end. An image is a slice of `images`, which lists tile numbers. A stream is a slice of
`streams`, which has a row for each pair: the index of its tile in A's image and in B's.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from ...suite.deferred import Arrays
from ..spec.messages import TileFormat, Traffic
from ..spec.tiles import split_tiles
from .cases import Place, ReaderSetup, Refusal, Run, TensixCase
from .contract import A_FORMAT, C_FORMAT
from .operands import ReaderFill

Slice = tuple[int, int]
"""Start and length."""


class Operand(Struct, forbid_unknown_fields=True):
    x: int
    y: int
    address: int
    image: Slice


class Expected(Struct, forbid_unknown_fields=True):
    compile_time_args: tuple[int, ...]
    runtime_args: tuple[int, ...]
    stream: Slice
    reads: int
    barriers: int
    bytes_read: int
    c_image: Slice


class ReaderRecord(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    mt_kt_nt: tuple[int, int, int]
    depth: int
    shrink_depth: bool
    n_major: bool
    b_format: str
    cbs: tuple[int, int, int]
    fill: ReaderFill
    seed: int
    a: Operand
    b: Operand
    c: Operand
    expected: Expected | None = None
    refused: str | None = None
    """Why the host must refuse the case."""

    def __post_init__(self) -> None:
        if (self.expected is None) == (self.refused is None):
            raise ValueError("a case has either `expected` or `refused`")
        if self.b_format not in TileFormat.__members__:
            raise ValueError(f"unknown tile format {self.b_format!r}")


class ReaderDocument(Struct, forbid_unknown_fields=True):
    cases: list[ReaderRecord]


def encode(cases: Sequence[TensixCase]) -> tuple[ReaderDocument, Arrays]:
    numbers: dict[bytes, int] = {}
    images: list[int] = []
    streams = bytearray()

    @cache
    def image(data: bytes, kind: TileFormat) -> Slice:
        start = len(images)
        images.extend(numbers.setdefault(tile, len(numbers)) for tile in split_tiles(data, kind))
        return start, len(images) - start

    @cache
    def stream(order: bytes) -> Slice:
        start = len(streams)
        streams.extend(order)
        return start // 8, len(order) // 8

    def record(case: TensixCase) -> ReaderRecord:
        setup, program, run = case.setup, case.program, case.expected
        return ReaderRecord(
            case.id,
            (setup.mt, setup.kt, setup.nt),
            setup.depth,
            setup.shrink_depth,
            setup.n_major,
            setup.b_format.name,
            setup.cbs,
            setup.fill,
            setup.seed,
            Operand(*setup.a, image(program.a.data, A_FORMAT)),
            Operand(*setup.b, image(program.b.data, setup.b_format)),
            Operand(*setup.c, image(program.c.data, C_FORMAT)),
            expected=expected(run) if isinstance(run, Run) else None,
            refused=run.reason if isinstance(run, Refusal) else None,
        )

    def expected(run: Run) -> Expected:
        reads, barriers, bytes_read = astuple(run.traffic)
        arguments = run.compile_time_arguments, run.runtime_arguments
        return Expected(*arguments, stream(run.order), reads, barriers, bytes_read, image(run.c, C_FORMAT))

    document = ReaderDocument([record(case) for case in cases])
    return document, {
        "tiles": np.frombuffer(b"".join(numbers), np.uint8),
        "tile_offsets": np.cumsum([0, *map(len, numbers)]).astype("<u8"),
        "images": np.array(images, "<u4"),
        "streams": np.frombuffer(bytes(streams), "<u4").reshape(-1, 2),
    }


def decode(document: ReaderDocument, arrays: Arrays) -> list[TensixCase]:
    tiles = [arrays["tiles"].data[start:end] for start, end in pairwise(arrays["tile_offsets"].tolist())]

    @cache
    def image(start: int, length: int) -> bytes:
        return b"".join(tiles[number] for number in arrays["images"][start : start + length].tolist())

    def run(stored: Expected) -> Run:
        start, length = stored.stream
        return Run(
            stored.compile_time_args,
            stored.runtime_args,
            arrays["streams"][start : start + length].astype("<u4").tobytes(),
            Traffic(stored.reads, stored.barriers, stored.bytes_read),
            image(*stored.c_image),
        )

    def case(record: ReaderRecord) -> TensixCase:
        operands = record.a, record.b, record.c
        a, b, c = (Place(operand.x, operand.y, operand.address) for operand in operands)
        how = *record.mt_kt_nt, record.depth, record.shrink_depth, record.n_major, TileFormat[record.b_format]
        setup = ReaderSetup(*how, a, b, c, record.cbs, record.fill, record.seed)
        program = setup.program(*(image(*operand.image) for operand in operands))
        expected = run(record.expected) if record.expected else Refusal(record.refused or "")
        return TensixCase(record.id, setup, program, expected)

    return [case(record) for record in document.cases]
