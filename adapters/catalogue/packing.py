"""Nibbles and bytes taken from the wrong place within their words."""

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Layout, Role
from ..simulator.arrays import Codes, Index, Values
from ..simulator.pto.arithmetic import Addends
from ..simulator.pto.formats import values_of
from ..simulator.pto.job import Job
from ..simulator.pto.storage import BITS, elements, index_table
from .planting import PRODUCTS, Area, Condition, Plant, Stage, packs, pto, then

bug = Area("packing", PRODUCTS)


def _nibbles(side: Role, *, shared: bool) -> Condition:
    return lambda job, role, *_: role is side and BITS[job.dtype(role)] == 4 and job.is_shared(role) == shared


def _swaps_nibbles(side: Role, *, shared: bool) -> Plant:
    return pto("locate", then(lambda index: index ^ 1), _nibbles(side, shared=shared))


def _paired_along_n(right: Stage, job: Job, role: Role) -> Index:
    tile = job.tiles[role]
    padded = index_table(tile.layout, 4, tile.rows + tile.rows % 2, tile.columns + tile.columns % 2)
    k, n = np.indices((tile.rows, tile.columns))
    index: Index = padded[k - k % 2 + n % 2, n - n % 2 + k % 2]
    return index


def without_m16_swap(index: Index) -> Index:
    return np.where(np.isin(index % 16 // 4, (1, 2)), index ^ 12, index)


def _last_is_zero(codes: Codes) -> Codes:
    codes = codes.copy()
    codes[:, -1] = 0
    return codes


def _with_leftover_nibbles(job: Job, terms: Addends) -> Addends:
    def longer(role: Role, values: Values) -> Values:
        tile = job.tiles[role]
        index = index_table(tile.layout, 4, *job.stored_shape(role))
        last = index[:, -1:] if role is Role.A else index[-1:].T
        return np.hstack([values, values_of(job.dtype(role), elements(tile.data, 4, last + 1))])

    return replace(terms, a=longer(Role.A, terms.a), b=longer(Role.B, terms.b))


def _has_leftover_nibbles(job: Job, *_: object) -> bool:
    local = not (job.form.shared or job.is_logical) and Role.A in job.tiles and Role.B in job.tiles
    return local and job.instruction.k % 2 == 1 and BITS[job.form.left] == BITS[job.form.right] == 4


def _six_bits_apart(right: Stage, job: Job, role: Role, index: Index) -> Codes:
    byte, shift = np.divmod(index * 6, 8)
    window = right(job, role, byte) + 256 * right(job, role, byte + 1).astype(np.intp)
    return np.asarray((window >> shift) & 0x3F, np.uint8)


BUGS = (
    bug(
        "local-a-nibbles-swapped",
        "A Local 4-bit A has its even element in the high nibble",
        _swaps_nibbles(Role.A, shared=False),
    ),
    bug(
        "local-b-nibbles-swapped",
        "A Local 4-bit B has its even element in the high nibble",
        _swaps_nibbles(Role.B, shared=False),
    ),
    bug(
        "shared-b-nibbles-swapped",
        "A Shared 4-bit B has its even element in the high nibble",
        _swaps_nibbles(Role.B, shared=True),
    ),
    bug(
        "shared-a-reads-low-nibble-twice",
        "A Shared 4-bit A gives each low nibble twice, and no high one",
        pto("locate", then(lambda index: index & ~1), _nibbles(Role.A, shared=True)),
    ),
    bug(
        "b-nibbles-paired-along-n",
        "A Local 4-bit B is taken to be packed along N, not K",
        pto("locate", _paired_along_n, _nibbles(Role.B, shared=False)),
    ),
    bug(
        "m16-nibble-swap-missing",
        "Columns 4..7 and 8..11 of a 4-bit CUBE_M16 cell do not trade places",
        pto(
            "locate",
            then(without_m16_swap),
            lambda job, role: BITS[job.dtype(role)] == 4 and job.tiles[role].layout is Layout.CUBE_M16,
        ),
    ),
    bug(
        "odd-k-drops-last-nibble",
        "With odd K, the last element of a 4-bit B is read as zero",
        pto(
            "gather",
            then(_last_is_zero),
            lambda job, role, index: role is Role.B and BITS[job.form.right] == 4 and job.instruction.k % 2,
        ),
    ),
    bug(
        "odd-k-multiplies-leftover-nibbles",
        "With odd K and two 4-bit matrices, the leftover high nibbles are multiplied too",
        packs(_with_leftover_nibbles, _has_leftover_nibbles),
    ),
    bug(
        "s4-high-nibble-not-extended",
        "Only the low nibble of each S4X2 byte in A is sign-extended",
        pto(
            "values",
            lambda right, job, role, codes: np.where(
                np.arange(codes.shape[1]) % 2, codes, right(job, role, codes)
            ),
            lambda job, role, codes: role is Role.A and job.form.left is T.S4X2,
        ),
    ),
    bug(
        "six-bit-elements-packed-densely",
        "E3M2 and E2M3 elements are read six bits apart, not one to a byte",
        pto("gather", _six_bits_apart, lambda job, role, index: job.dtype(role) in (T.E3M2, T.E2M3)),
    ),
    bug(
        "shared-halfwords-big-endian",
        "16-bit elements of a Shared tile are read big-endian",
        pto(
            "gather",
            then(lambda codes: codes.byteswap()),
            lambda job, role, index: job.is_shared(role) and BITS[job.dtype(role)] == 16,
        ),
    ),
    bug(
        "hif4-scale-word-big-endian",
        "The HiF4 scale word is read big-endian",
        pto(
            "gather",
            then(lambda codes: codes.byteswap()),
            lambda job, role, index: job.form.mx and job.dtype(role) is T.U32,
        ),
    ),
)
