"""Bugs in decoding instruction words, and in loads. Only a program passes through their stages."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import Layout
from ..simulator.programs.words import (
    ALL_PES,
    PE_MODES,
    BindLocal,
    BindShared,
    BundleKind,
    BundleStart,
    DataAttributes,
    MatrixAttributes,
)
from .planting import LEGALITY, ONLY_0_58, ONLY_0_59, Area, Plant, decoder, then

bug = Area("instruction words")


def _misreads(kinds: type | tuple[type, ...], **fields: Callable[[Any], object]) -> Plant:
    """Give words of these kinds other fields, each computed from the word as rightly decoded."""

    def alter(word: Any) -> Any:
        if not isinstance(word, kinds):
            return word
        wrong: Any = word
        return replace(wrong, **{name: value(word) for name, value in fields.items()})

    return decoder("decode", then(alter))


def _as_mask(mode: int) -> tuple[int, ...]:
    return tuple(pe for pe in ALL_PES if mode >> pe & 1)


def _names_from(newest: bool) -> Plant:
    return decoder("rules", then(lambda rules: replace(rules, newest_first=newest)))


DECODER_BUGS = (
    bug(
        "function-field-one-bit-short",
        "BSTART's function is read from bits 23:20, so TGEMV is taken for TMATMUL",
        _misreads(BundleStart, function=lambda word: word.function % 16),
    ),
    bug(
        "a-type-field-one-bit-short",
        "A matrix BSTART's type is read from bits 30:27, so an integer A is taken for a float",
        _misreads(
            BundleStart, dtype=lambda word: word.dtype % (16 if word.kind is BundleKind.MATRIX else 32)
        ),
        LEGALITY,
    ),
    bug(
        "b-type-field-one-bit-short",
        "B's type is read from bits 23:20 of B.DATR, so an integer B is taken for a float",
        _misreads(DataAttributes, dtype=lambda word: word.dtype % (32 if word.layout else 16)),
        LEGALITY,
    ),
    bug(
        "transpose-bits-swapped",
        "B.FPATR's bit 8 is read as TransA, and bit 7 as TransB",
        _misreads(MatrixAttributes, trans_a=lambda word: word.trans_b, trans_b=lambda word: word.trans_a),
    ),
    bug(
        "size-field-read-as-twice-the-bytes",
        "B.IOT's size s is read as 128·2^s bytes, not 64·2^s",
        _misreads(BindLocal, capacity=lambda word: 2 * word.capacity),
    ),
    bug(
        "pe-mode-read-as-mask",
        "The PE mode is read as a mask with a bit for each PE, so mode 7 leaves out PE 3",
        _misreads((BindLocal, BindShared), pes=lambda word: _as_mask(PE_MODES.index(word.pes))),
    ),
    bug(
        "tile-names-as-in-0-59",
        "A hand's #1 is its newest tile, as 0.59 has it; try `--revision 0.59`",
        _names_from(newest=True),
        revisions=ONLY_0_58,
    ),
    bug(
        "tile-names-as-in-0-58",
        "A hand's #1 is its oldest tile, as 0.58.4 has it; try `--revision 0.58.4`",
        _names_from(newest=False),
        revisions=ONLY_0_59,
    ),
    bug(
        "load-layouts-m16-and-m32-swapped",
        "A load takes layout 21 for CUBE_M16, and 22 for CUBE_M32",
        _misreads(DataAttributes, layout=lambda word: {21: 22, 22: 21}.get(word.layout, word.layout)),
    ),
    bug(
        "load-leaves-n8-row-major",
        "A load into CUBE_N8 copies the rows as they lie in memory",
        decoder(
            "load_index",
            lambda right, layout, bits, rows, columns: np.arange(rows * columns).reshape(rows, columns),
            lambda layout, *_: layout is Layout.CUBE_N8,
        ),
    ),
)
