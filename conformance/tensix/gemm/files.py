"""A group's YAML file: a line for each case, with the digest of the tiles that are built from it."""

from collections.abc import Sequence

from msgspec import Struct

from ..spec.messages import TileFormat
from .case import GemmSetup, TensixGemmCase, make_case
from .messages import Fidelity
from .operands import GemmFill

_OPTIONAL = ("batch", "shared_b", "padding", "bias", "relu", "packer_l1_acc")


class SetupRecord(Struct, forbid_unknown_fields=True, omit_defaults=True):
    mt_kt_nt: tuple[int, int, int]
    grid: tuple[int, int]
    formats: tuple[str, str, str]
    """Of A, B and C."""
    fidelity: str
    dst_bits: int
    fill: GemmFill
    seed: int
    digest: str
    batch: int = 1
    shared_b: bool = False
    padding: tuple[int, int, int] | None = None
    bias: bool = False
    relu: bool = False
    packer_l1_acc: bool | None = None


class SetupsDocument(Struct, forbid_unknown_fields=True):
    cases: list[SetupRecord]


def encode(cases: Sequence[TensixGemmCase]) -> SetupsDocument:
    return SetupsDocument([_record(case.setup, case.data.digest) for case in cases])


def decode(group: str, document: SetupsDocument) -> list[TensixGemmCase]:
    return [make_case(group, _setup(record), record.digest) for record in document.cases]


def _record(setup: GemmSetup, digest: str) -> SetupRecord:
    formats = setup.a_format.name, setup.b_format.name, setup.c_format.name
    shape = setup.mt, setup.kt, setup.nt
    optional = {name: getattr(setup, name) for name in _OPTIONAL}
    optional["padding"] = setup.padding if any(setup.padding) else None
    settings = setup.fidelity.name, setup.dst_bits, setup.fill, setup.seed
    return SetupRecord(shape, setup.grid, formats, *settings, digest, **optional)


def _setup(record: SetupRecord) -> GemmSetup:
    a, b, c = (TileFormat[name] for name in record.formats)
    fidelity, dst_bits, fill, seed = Fidelity[record.fidelity], record.dst_bits, record.fill, record.seed
    optional = {name: value for name in _OPTIONAL if (value := getattr(record, name)) is not None}
    return GemmSetup(*record.mt_kt_nt, record.grid, a, b, c, fidelity, dst_bits, fill, seed, **optional)
