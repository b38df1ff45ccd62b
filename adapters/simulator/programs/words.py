"""Decoding one instruction word. A word of no form here, or with a reserved field, is illegal."""

import operator
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Any, final

from msgspec import Struct

from ....conformance.pto.postprocess.messages import PostFields
from ....conformance.pto.spec.messages import Layout
from .events import illegal_instruction
from .revisions import ProgramRules

GPRS = 24
ALL_ONES = 2**64 - 1
Pes = tuple[int, ...]
ALL_PES = (0, 1, 2, 3)
PE_MODES: tuple[Pes, ...] = ((), (0,), (1,), (2,), (3,), (0, 1), (0, 1, 2), ALL_PES)
LOAD_LAYOUTS = {21: Layout.CUBE_M32, 22: Layout.CUBE_M16, 23: Layout.CUBE_N8}
STORE_LAYOUTS = {24: Layout.CUBE_M32, 25: Layout.CUBE_M16, 26: Layout.CUBE_N8}


class BundleKind(Enum):
    PLAIN = auto()
    COND = auto()
    SYS = auto()
    MATRIX = auto()
    TLOAD = auto()
    TSTORE = auto()


@final
class BundleStart(Struct, frozen=True):
    kind: BundleKind
    dtype: int = 0
    function: int = 0
    offset: int = 0
    """Of a branch's target from this word, in bytes."""


@final
class BundleStop(Struct, frozen=True):
    pass


@final
class DataAttributes(Struct, frozen=True):
    """B.DATR."""

    dtype: int = 0
    layout: int = 0
    pad: int = 0
    rounding: int = 0
    saturate: bool = False
    compare: int = 0
    canonicalise: bool = False


@final
class MatrixAttributes(Struct, frozen=True):
    """B.FPATR."""

    fields: PostFields
    trans_a: bool
    trans_b: bool
    cscale: bool


@final
class SetDimension(Struct, frozen=True):
    """B.DIM and C.B.DIMI."""

    index: int
    gpr: int
    constant: int


class LocalSource(Struct, frozen=True):
    field: int
    last_use: bool = False


@final
class BindLocal(Struct, frozen=True):
    """B.IOT."""

    sources: tuple[LocalSource, ...]
    pes: Pes
    last: bool
    capacity: int
    """Of the destination, or 0 if there is none."""
    hand: int


@final
class BindShared(Struct, frozen=True):
    """B.IOS."""

    register: int
    pes: Pes
    capacity: int
    last_use: bool = False


@final
class BindScalars(Struct, frozen=True):
    """B.IOR."""

    sources: tuple[int, int, int]
    result: int


@final
class Compute(Struct, frozen=True):
    """An operation on a register and a 64-bit constant. It takes numbers or arrays of them."""

    operation: Callable[[Any, Any], Any]
    result: int
    source: int
    constant: int


@final
class LoadScalar(Struct, frozen=True):
    size: int
    result: int
    address: int


@final
class StoreScalar(Struct, frozen=True):
    source: int
    address: int


@final
class SetIfUnequal(Struct, frozen=True):
    left: int
    right: int


@final
class GetSystem(Struct, frozen=True):
    result: int
    register: int


@final
class SetSystem(Struct, frozen=True):
    source: int
    register: int


@final
class CallHost(Struct, frozen=True):
    """ACRC and EBREAK. With no host and no debugger, running one is illegal."""

    mnemonic: str
    request: int


Header = DataAttributes | MatrixAttributes | SetDimension | BindLocal | BindShared | BindScalars
Access = LoadScalar | StoreScalar | SetIfUnequal | GetSystem | SetSystem | CallHost
"""The scalar words that reach beyond the GPRs."""
DecodedWord = BundleStart | BundleStop | Compute | Header | Access


class _Bits(int):
    def field(self, high: int, low: int) -> int:
        return self >> low & (2 << high - low) - 1

    def flag(self, bit: int) -> bool:
        return bool(self >> bit & 1)

    def signed(self, high: int, low: int) -> int:
        return self.field(high, low) - (self.flag(high) << high - low + 1)

    def at_most(self, most: int, high: int, low: int, name: str) -> int:
        value = self.field(high, low)
        self.require(value <= most, f"{name} {value}")
        return value

    def gpr(self, low: int) -> int:
        return self.at_most(GPRS - 1, low + 4, low, "register")

    def capacity(self, largest: int) -> int:
        size = self.at_most(largest, 18, 15, "size")
        return 64 << size if size else 0

    def require(self, defined: object, what: str) -> None:
        if not defined:
            raise illegal_instruction(f"{self:08X} has the reserved {what}")


def _data_attributes(w: _Bits) -> DataAttributes:
    layout = w.field(11, 7)
    w.require(layout in (0, *LOAD_LAYOUTS, *STORE_LAYOUTS), f"layout {layout}")
    return DataAttributes(
        w.field(24, 20), layout, w.field(28, 27), w.field(17, 15), w.flag(26), w.field(31, 29), w.flag(25)
    )


def _matrix_attributes(w: _Bits) -> MatrixAttributes:
    fields = PostFields(
        mode=w.field(31, 26),
        relu=w.field(25, 23),
        group_code=w.field(22, 19),
        row_max=w.flag(18),
        group_max=w.flag(17),
        row_max_init=w.flag(16),
        max_abs=w.flag(15),
    )
    return MatrixAttributes(fields, trans_a=w.flag(7), trans_b=w.flag(8), cscale=w.flag(9))


def _dimension(w: _Bits) -> SetDimension:
    constant = w.field(11, 7) << 12 | w.field(31, 20)
    return SetDimension(w.at_most(2, 14, 12, "dimension"), w.gpr(15), constant)


def _local(w: _Bits, *last_uses: bool) -> BindLocal:
    sources = tuple(map(LocalSource, (w.field(25, 20), w.field(31, 26)), last_uses))
    capacity, hand = w.capacity(10), w.field(8, 7)
    w.require(capacity or sources, "size 0 with no source")
    w.require(capacity or not hand, "size 0 with a hand")
    return BindLocal(sources, PE_MODES[w.field(11, 9)], w.flag(19), capacity, hand)


def _shared(w: _Bits) -> BindShared:
    return BindShared(w.field(25, 20), PE_MODES[w.field(11, 9)], w.capacity(12), w.flag(26))


def _compute(w: _Bits, operation: Callable[[Any, Any], Any], constant: int) -> Compute:
    return Compute(operation, w.gpr(7), w.gpr(15), constant & ALL_ONES)


_Forms = tuple[tuple[int, int, Callable[[_Bits], DecodedWord]], ...]
"""Mask, match and reader. A word's low bits give its length, so no form matches a word of another length."""
_FORMS: _Forms = (
    (0xFFFF, 0x0000, lambda w: BundleStop()),
    (0xFFFF, 0x0800, lambda w: BundleStart(BundleKind.PLAIN)),
    (0x000F, 0x0004, lambda w: BundleStart(BundleKind.COND, offset=2 * w.signed(15, 4))),
    (0x003F, 0x003C, lambda w: SetDimension(w.at_most(2, 15, 14, "dimension"), 0, w.field(13, 6))),
    (0x003F, 0x0016, lambda w: Compute(operator.add, w.gpr(11), 0, w.signed(10, 6) & ALL_ONES)),
    (0x0000007F, 0x0017, lambda w: Compute(operator.add, w.gpr(7), 0, w.signed(31, 12) << 12 & ALL_ONES)),
    (0x0000707F, 0x0015, lambda w: _compute(w, operator.add, w.field(31, 20))),
    (0x0000707F, 0x2015, lambda w: _compute(w, operator.and_, w.signed(31, 20))),
    (0xFC00707F, 0x5015, lambda w: _compute(w, operator.rshift, w.field(25, 20))),
    (0xFFF0707F, 0x2019, lambda w: LoadScalar(4, w.gpr(7), w.gpr(15))),
    (0xFFF0707F, 0x3019, lambda w: LoadScalar(8, w.gpr(7), w.gpr(15))),
    (0xFE007FFF, 0x2059, lambda w: StoreScalar(w.gpr(15), w.gpr(20))),
    (0xFE007FFF, 0x1065, lambda w: SetIfUnequal(w.gpr(15), w.gpr(20))),
    (0x000FF07F, 0x003B, lambda w: GetSystem(w.gpr(7), w.field(31, 20))),
    (0x00007FFF, 0x103B, lambda w: SetSystem(w.gpr(15), w.field(31, 20))),
    (0xFF0FFFFF, 0x302B, lambda w: CallHost("ACRC", w.field(23, 20))),
    (0xF0FFFFFF, 0x0010102B, lambda w: CallHost("EBREAK", w.field(27, 24))),
    (0xFFFFFFFF, 0x00000001, lambda w: BundleStop()),
    (0xFFFFFFFF, 0x00001081, lambda w: BundleStart(BundleKind.SYS)),
    (0x060FFFFF, 0x00031181, lambda w: BundleStart(BundleKind.MATRIX, w.field(31, 27), w.field(24, 20))),
    (0x07FFFFFF, 0x00011181, lambda w: BundleStart(BundleKind.TLOAD, w.field(31, 27))),
    (0x07FFFFFF, 0x00111181, lambda w: BundleStart(BundleKind.TSTORE, w.field(31, 27))),
    (0x000C707F, 0x1023, _data_attributes),
    (0x00007C7F, 0x2023, _matrix_attributes),
    (0x0000007F, 0x0043, _dimension),
    (0x0000707F, 0x4013, lambda w: _local(w, False, False)),
    (0xFC00707F, 0x5013, lambda w: _local(w, False)),
    (0xFFF0707F, 0x6013, _local),
    (0xFC0871FF, 0x1013, _shared),
    (0x0600707F, 0x0013, lambda w: BindScalars((w.gpr(15), w.gpr(20), w.gpr(27)), w.gpr(7))),
)
_LAST_USE_FORMS: _Forms = (
    (0x0000707F, 0x00002013, lambda w: _local(w, True, True)),
    (0x0000707F, 0x00007013, lambda w: _local(w, True, False)),
    (0x0000707F, 0x00003013, lambda w: _local(w, False, True)),
    (0xFC00707F, 0x04005013, lambda w: _local(w, True)),
    (0xFC0FF1FF, 0x04001013, _shared),
)


@lru_cache(maxsize=1 << 14)
def decode_word(rules: ProgramRules, word: int) -> DecodedWord:
    """Decode a word of 16 or 32 bits. No longer one is defined, which its first 32 bits at most show."""
    for mask, match, read in _FORMS + _LAST_USE_FORMS if rules.last_use else _FORMS:
        if word & mask == match:
            return read(_Bits(word))
    raise illegal_instruction(f"{word:0{8 if word & 1 else 4}X} is no instruction")
