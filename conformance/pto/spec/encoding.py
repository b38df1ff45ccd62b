"""The instruction words that programs use. A word with bit 0 set has 32 bits, and any other has 16."""

from functools import lru_cache

from .messages import Layout


class Encoding:
    """One form of word. Each field is given by its highest bit and its lowest; all other bits are fixed."""

    def __init__(self, mnemonic: str, match: int, **fields: tuple[int, int]) -> None:
        self.mnemonic, self.match = mnemonic, match
        self._fields = {name: (low, 1 << high - low + 1) for name, (high, low) in fields.items()}
        self._fixed = ~sum(limit - 1 << low for low, limit in self._fields.values())
        self.word = lru_cache(maxsize=4096)(self._word)
        """Gives the word with these fields, and zero in the others."""

    def _word(self, **values: int) -> int:
        word = self.match
        for name, value in values.items():
            low, limit = self._fields[name]
            if not 0 <= value < limit:
                raise ValueError(f"{value} does not fit the field {name} of {self.mnemonic}")
            word |= value << low
        return word

    def fields_of(self, word: int) -> dict[str, int] | None:
        """None if the word has another form."""
        if word & self._fixed != self.match:
            return None
        return {name: (word >> low) % limit for name, (low, limit) in self._fields.items()}


_RESULT, _FIRST, _SECOND = (11, 7), (19, 15), (24, 20)
_BINDING = {"size": (18, 15), "pe_mode": (11, 9)}
_LOCAL_BINDING = {**_BINDING, "last": (19, 19), "hand": (8, 7)}

ENCODINGS = (
    MATRIX := Encoding("BSTART", 0x00031181, type=(31, 27), function=(24, 20)),
    TLOAD := Encoding("BSTART.TLOAD", 0x00011181, type=(31, 27)),
    TSTORE := Encoding("BSTART.TSTORE", 0x00111181, type=(31, 27)),
    DATR := Encoding(
        "B.DATR", 0x1023, pad=(28, 27), saturate=(26, 26), type=(24, 20), rounding=(17, 15), layout=(11, 7)
    ),
    FPATR := Encoding(
        "B.FPATR",
        0x2023,
        mode=(31, 26),
        relu=(25, 23),
        group_code=(22, 19),
        row_max=(18, 18),
        group_max=(17, 17),
        row_max_init=(16, 16),
        max_abs=(15, 15),
        trans_a=(7, 7),
        trans_b=(8, 8),
        cscale=(9, 9),
    ),
    DIM := Encoding("B.DIM", 0x43, a=_FIRST, low=(31, 20), high=(11, 7), bound=(13, 12)),
    IOT_TWO := Encoding("B.IOT", 0x4013, first=(25, 20), second=(31, 26), **_LOCAL_BINDING),
    IOT_ONE := Encoding("B.IOT", 0x5013, first=(25, 20), **_LOCAL_BINDING),
    IOT_NONE := Encoding("B.IOT", 0x6013, **_LOCAL_BINDING),
    IOS := Encoding("B.IOS", 0x1013, shared=(25, 20), **_BINDING),
    IOR := Encoding("B.IOR", 0x13, a=_FIRST, b=_SECOND, c=(31, 27)),
    BSTOP := Encoding("BSTOP", 0x1),
    START := Encoding("C.BSTART", 0x0800),
    START_COND := Encoding("C.BSTART COND", 0x0004, halfwords=(15, 4)),
    START_SYS := Encoding("BSTART.SYS FALL", 0x1081),
    STOP := Encoding("C.BSTOP", 0x0000),
    LUI := Encoding("lui", 0x17, constant=(31, 12), d=_RESULT),
    ADDI := Encoding("addi", 0x15, a=_FIRST, constant=(31, 20), d=_RESULT),
    ANDI := Encoding("andi", 0x2015, a=_FIRST, constant=(31, 20), d=_RESULT),
    SRLI := Encoding("srli", 0x5015, a=_FIRST, constant=(25, 20), d=_RESULT),
    LWI := Encoding("lwi", 0x2019, a=_FIRST, d=_RESULT),
    LDI := Encoding("ldi", 0x3019, a=_FIRST, d=_RESULT),
    SWI := Encoding("swi", 0x2059, a=_FIRST, b=_SECOND),
    SETC_NE := Encoding("setc.ne", 0x1065, a=_FIRST, b=_SECOND),
    SSRGET := Encoding("ssrget", 0x3B, register=(31, 20), d=_RESULT),
    SSRSET := Encoding("ssrset", 0x103B, a=_FIRST, register=(31, 20)),
)
"""The same in every revision. From 0.59 these words mean that each source is reused, not used last."""

HANDS = "TUMN"
HAND_TILES = 16
"""A source field is 16 times the hand's number, plus the tile's place in the hand."""
SHARED_REGISTERS = 64
PE_MODES = ((), (0,), (1,), (2,), (3,), (0, 1), (0, 1, 2), (0, 1, 2, 3))
"""The PEs that take part in each mode."""
NO_TYPE = 31
LOAD_LAYOUTS = {Layout.CUBE_M32: 21, Layout.CUBE_M16: 22, Layout.CUBE_N8: 23}
STORE_LAYOUTS = {Layout.CUBE_M32: 24, Layout.CUBE_M16: 25, Layout.CUBE_N8: 26}
CORE_STATE, TRAP_HANDLER = 0x20, 0xF01
"""System registers."""


def size_code(capacity: int) -> int:
    return capacity.bit_length() - 7


def word_bytes(word: int) -> int:
    return 4 if word & 1 else 2
