"""A group's YAML file: a line for each case, with the digest of the tiles that are built from it."""

from collections.abc import Sequence

from msgspec import Struct

from ..spec.messages import TileFormat
from .case import GemmCase, Setup, make_case
from .messages import Fidelity
from .operands import Fill


class Record(Struct, forbid_unknown_fields=True):
    mt_kt_nt: tuple[int, int, int]
    grid: tuple[int, int]
    formats: tuple[str, str, str]
    """Of A, B and C."""
    fidelity: str
    dst_bits: int
    fill: Fill
    seed: int
    digest: str


class Document(Struct, forbid_unknown_fields=True):
    cases: list[Record]


def encode(cases: Sequence[GemmCase]) -> Document:
    return Document([_record(case.setup, case.data.digest) for case in cases])


def decode(group: str, document: Document) -> list[GemmCase]:
    return [make_case(group, _setup(record), record.digest) for record in document.cases]


def _record(setup: Setup, digest: str) -> Record:
    formats = setup.a_format.name, setup.b_format.name, setup.c_format.name
    shape = setup.mt, setup.kt, setup.nt
    return Record(
        shape, setup.grid, formats, setup.fidelity.name, setup.dst_bits, setup.fill, setup.seed, digest
    )


def _setup(record: Record) -> Setup:
    a, b, c = (TileFormat[name] for name in record.formats)
    fidelity = Fidelity[record.fidelity]
    return Setup(*record.mt_kt_nt, record.grid, a, b, c, fidelity, record.dst_bits, record.fill, record.seed)
