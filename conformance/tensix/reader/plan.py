"""Which cases each group holds. Nothing here depends on the seed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from ...numerics.rng import spread
from ..spec.messages import TileFormat
from .cases import Place, ReaderSetup
from .contract import B_FORMATS, BANK_BYTES, READ_ALIGNMENT, WRITE_ALIGNMENT, deepest
from .operands import ReaderFill

Shape = tuple[int, int, int]
Variants = Iterator[tuple[str, ReaderSetup]]
"""Setups, each with the name of its variant, or with none where its label tells it from the others."""

BANKS = ((17, 12), (17, 15), (17, 18))
# Only a second column shows a kernel that mixes up the x arguments, so one group has banks there.
OTHER_BANKS = ((18, 12), (18, 15), (18, 18))
CB_INDICES = ((1, 0, 16), (16, 7, 0), (31, 32, 33), (63, 62, 2))
_BASES = (0x100000, 0x2000040, 0x123456C0, 0x40000000, 0x9ABCDE80, 0xF00000C0)


def _forms(setup: ReaderSetup, formats: Iterable[TileFormat] = B_FORMATS) -> Iterator[ReaderSetup]:
    """The setup with B in both layouts and in each format."""
    for b_format, n_major in product(formats, (False, True)):
        yield replace(setup, b_format=b_format, n_major=n_major)


def placed(setup: ReaderSetup) -> ReaderSetup:
    """Put the operands in three different banks, chosen by the label alone."""
    first = spread(range(len(BANKS)), "bank", setup.label)
    a, b, c = (
        Place(*BANKS[(first + index) % len(BANKS)], spread(_BASES, index, setup.label)) for index in range(3)
    )
    return replace(setup, a=a, b=b, c=c)


def _sweep(
    depths: dict[Shape, tuple[int, ...]], shrink: bool = True, fill: ReaderFill = ReaderFill.SCATTERED
) -> Variants:
    for shape, requests in depths.items():
        for depth in requests:
            for setup in _forms(ReaderSetup(*shape, depth, shrink, fill=fill)):
                yield "", placed(setup)


def _banks() -> Variants:
    (p, q, r), (s, t, u) = BANKS, OTHER_BANKS
    choices = {
        "same-address": (p, q, r),
        "a-apart": (s, q, r),
        "b-apart": (r, t, p),
        "c-apart": (q, p, u),
        "same-row": (p, s, t),
    }
    for name, banks in choices.items():
        # With one address for all three, only the coordinates tell the operands apart.
        a, b, c = (Place(*bank, 0x400000) for bank in banks)
        yield from ((name, setup) for setup in _forms(ReaderSetup(2, 4, 2, 2, a=a, b=b, c=c)))


def _addresses() -> Variants:
    for setup in _forms(ReaderSetup(2, 4, 2, 2)):
        a_size, b_size, c_size = setup.sizes
        apart = {
            "bottom": (0, 0, 0),
            "top": tuple(BANK_BYTES - size for size in setup.sizes),
            "across-2GiB": tuple(2**31 - size // 2 - READ_ALIGNMENT for size in setup.sizes),
            "least-aligned": (0x10040, 0x200C0, 0x30000 + WRITE_ALIGNMENT),
        }
        together = {
            "abc-adjacent": (0x8000, 0x8000 + a_size, 0x8000 + a_size + b_size),
            "cba-adjacent": (0x8000 + c_size + b_size, 0x8000 + c_size, 0x8000),
        }
        for name, addresses in (apart | together).items():
            banks = BANKS if name in apart else BANKS[1:2] * 3
            a, b, c = (Place(*bank, address) for bank, address in zip(banks, addresses, strict=True))
            yield name, replace(setup, a=a, b=b, c=c)


def _cb_indices() -> Variants:
    for cbs in CB_INDICES:
        # Each choice is a build of the kernels for each format, so two formats stand for the three.
        for setup in _forms(ReaderSetup(2, 4, 2, 2, cbs=cbs), (TileFormat.Float16_b, TileFormat.Bfp8_b)):
            yield "cb-{}-{}-{}".format(*cbs), placed(setup)


def _l1_limit() -> Variants:
    for b_format in B_FORMATS:
        most = deepest(b_format)
        for depth in (most, most + 1):
            for setup in _forms(ReaderSetup(1, depth, 1, depth, fill=ReaderFill.DIAGONAL), [b_format]):
                yield "", placed(setup)
        # The host sizes the CBs after shrinking; a depth that is handed on sizes them as it is.
        yield "", placed(ReaderSetup(1, most + 1, 1, most, b_format=b_format, fill=ReaderFill.DIAGONAL))
        yield "", placed(ReaderSetup(1, most + 1, 1, 1000, b_format=b_format, fill=ReaderFill.DIAGONAL))
        yield (
            "",
            placed(ReaderSetup(1, most + 1, 1, most + 1, False, b_format=b_format, fill=ReaderFill.DIAGONAL)),
        )
        for depth, shrink in ((most + 1, True), (most, False), (most + 1, False)):
            yield "", placed(ReaderSetup(1, 3, 2, depth, shrink, b_format=b_format))
        # Further past the limit, a check with a wrong limit differs from no check at all.
        for depth in (most + 4, 2 * most):
            yield "", placed(ReaderSetup(1, 3, 2, depth, False, b_format=b_format))


def _long_sides() -> Variants:
    """Sides that an 8-bit index cannot hold."""
    for shape, b_format in zip(((257, 1, 1), (1, 258, 1), (1, 1, 257)), B_FORMATS, strict=True):
        for setup in _forms(ReaderSetup(*shape, 2, fill=ReaderFill.DIAGONAL), [b_format]):
            yield "", placed(setup)


def _far_offsets() -> Variants:
    """An A, a B and a C of over 16 MiB, in which an offset needs more than 24 bits."""
    tall, wide = (
        ReaderSetup(*shape, 64, fill=ReaderFill.REPEATING) for shape in ((129, 64, 1), (1, 64, 129))
    )
    return _listed(
        replace(tall, n_major=True, b_format=TileFormat.Bfp4_b),
        *_forms(wide, [TileFormat.Float16_b]),
        ReaderSetup(90, 1, 92, b_format=TileFormat.Bfp4_b, fill=ReaderFill.REPEATING),
    )


def _listed(*setups: ReaderSetup) -> Variants:
    return (("", placed(setup)) for setup in setups)


def _model(shape: Shape, depth: int, b_format: TileFormat) -> Variants:
    return _listed(*_forms(ReaderSetup(*shape, depth), [b_format]))


CORE: dict[str, Callable[[], Variants]] = {
    "ones": partial(
        _sweep,
        {(1, 1, 1): (0, 1, 2), (1, 1, 3): (1,), (3, 1, 1): (1,), (2, 1, 2): (1,), (1, 4, 1): (1, 2, 4)},
    ),
    "square": partial(_sweep, {(2, 2, 2): (1, 2), (3, 3, 3): (1, 3), (1, 4, 4): (1, 2, 4)}),
    "primes": partial(_sweep, {(2, 3, 5): (1, 3), (5, 2, 3): (2,), (3, 5, 2): (1, 5), (1, 13, 2): (1, 13)}),
    "oblong": partial(_sweep, {(7, 2, 1): (1, 2), (1, 2, 9): (1, 2), (2, 6, 3): (2, 3)}),
    "divisors": partial(_sweep, {(1, 12, 2): (1, 2, 3, 4, 6, 12), (2, 18, 1): (9,), (1, 16, 2): (8,)}),
    "shrunk": partial(
        _sweep, {(1, 6, 2): (0, 4, 5, 7, 48, 65_538), (1, 7, 2): (2, 6, 8), (1, 12, 2): (5, 11)}
    ),
    "handed": partial(_sweep, {(1, 1, 1): (0,), (2, 3, 2): (0, 1, 3), (1, 6, 2): (0, 2, 6)}, shrink=False),
    "non-divisor": partial(
        _sweep, {(1, 1, 2): (2,), (2, 3, 2): (2, 4), (1, 6, 2): (4, 5, 12, 48), (1, 7, 2): (3,)}, shrink=False
    ),
    "deep": partial(_sweep, {(1, 48, 3): (48,), (1, 96, 1): (48,), (1, 60, 1): (48,)}),
    "dense": partial(_sweep, {(1, 1, 1): (1,), (2, 2, 2): (1, 2), (1, 4, 2): (2,)}, fill=ReaderFill.DENSE),
    "banks": _banks,
    "addresses": _addresses,
    "cb-indices": _cb_indices,
    "zero-dimension": partial(_sweep, {(0, 2, 2): (1,), (2, 0, 2): (0, 2), (2, 2, 0): (2,), (0, 0, 0): (1,)}),
    "l1-limit": _l1_limit,
    "long-sides": _long_sides,
    # The counters pass 65,536 inside a block, with three blocks to go. It is the costliest case of `core`.
    "counter-wrap": partial(
        _listed,
        ReaderSetup(41, 40, 40, 20, n_major=True, b_format=TileFormat.Bfp4_b, fill=ReaderFill.DIAGONAL),
    ),
    "far-offsets": _far_offsets,
}

# Projections of language models of width 1,536 and 4,096, for one tile of tokens unless named prefill.
_MODELS = {
    "attention-1536": ((1, 48, 48), 48),
    "key-value-1536": ((1, 48, 8), 24),
    "prefill-1536": ((4, 48, 48), 16),
    "ffn-up-1536": ((1, 48, 280), 48),
    "ffn-down-1536": ((1, 280, 48), 48),
    "attention-4096": ((1, 128, 128), 64),
}

FULL: dict[str, Callable[[], Variants]] = {
    **CORE,
    **{
        f"model-{name}-{b_format.name}": partial(_model, shape, depth, b_format)
        for (name, (shape, depth)), b_format in product(_MODELS.items(), B_FORMATS)
    },
    "long-run-k-major": partial(_listed, ReaderSetup(16, 258, 16, 1, b_format=TileFormat.Bfp8_b)),
    "long-run-n-major": partial(_listed, ReaderSetup(23, 128, 23, 64, n_major=True)),
}
