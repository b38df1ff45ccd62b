"""Setups for shrinking and for fuzzing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ...suite.support import UNLIMITED, Support
from ..common import tile_counts
from ..spec.tiles import SIDE
from .case import GemmSetup
from .entries import problem
from .messages import Feature
from .operands import EXACT_FILLS, NEED_EXACT_DATA, GemmFill
from .scope import choices

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_PLAIN = GemmSetup(1, 1, 1)
_SIDES = ("mt", "nt", "kt")
_FEATURES = ("shared_b", "padding", "bias", "relu", "packer_l1_acc")


def simpler(setup: GemmSetup) -> Iterator[GemmSetup]:
    """Each variant lowers a number or moves a choice to its plainest, so shrinking ends."""
    variants = dict.fromkeys(replace(setup, **change) for change in _changes(setup))
    return (variant for variant in variants if variant != setup and problem(variant) is None)


def _changes(setup: GemmSetup) -> Iterator[dict[str, Any]]:
    columns, rows = setup.grid
    for most in (1, 2):
        sides = {name: min(getattr(setup, name), most) for name in _SIDES}
        yield {**sides, "grid": (min(columns, most), min(rows, most))}
    for name in _SIDES:
        yield from ({name: size} for size in _below(getattr(setup, name)))
    yield from ({"grid": (fewer, rows)} for fewer in _below(columns))
    yield from ({"grid": (columns, fewer)} for fewer in _below(rows))
    for name in ("a_format", "b_format", "c_format", "fidelity", "dst_bits", "fill", "seed", *_FEATURES):
        yield {name: getattr(_PLAIN, name)}
    yield from ({"batch": fewer} for fewer in _below(setup.batch))
    for side in range(3):
        yield {"padding": (*setup.padding[:side], 0, *setup.padding[side + 1 :])}


def _below(size: int) -> list[int]:
    # Two less keeps a size even, and programs often take only such sizes.
    return [smaller for smaller in (1, 2, size // 2, size - 2, size - 1) if 0 < smaller < size]


def setups(support: Support) -> "SearchStrategy[GemmSetup]":
    from hypothesis import strategies as st

    multiple_m, multiple_n, multiple_k = support.multiples
    declared, every = choices(support)._asdict(), choices(UNLIMITED)._asdict()
    padding = st.just(0) | st.integers(0, SIDE - 1)
    by_feature: dict[str, dict[str, SearchStrategy[Any]]] = {
        Feature.BATCH: {"batch": st.integers(1, 3), "shared_b": st.booleans()},
        Feature.RAGGED: {"padding": st.just(_PLAIN.padding) | st.tuples(padding, padding, padding)},
        Feature.BIAS: {"bias": st.booleans()},
        Feature.RELU: {"relu": st.booleans()},
        Feature.PACKER_L1_ACC: {"packer_l1_acc": st.none() | st.booleans()},
    }
    return (
        st.builds(
            GemmSetup,
            tile_counts(8, support.max_m, multiple_m),
            tile_counts(2, support.max_k, multiple_k) | tile_counts(12, support.max_k, multiple_k),
            tile_counts(8, support.max_n, multiple_n),
            st.tuples(st.integers(1, 10), st.integers(1, 8)),
            fill=st.sampled_from(GemmFill),
            seed=st.integers(0, 2**32 - 1),
            **{name: st.sampled_from(declared[name] or every[name]) for name in declared},
            **{
                name: drawn
                for each in support.features or ()
                for name, drawn in by_feature.get(each, {}).items()
            },
        )
        .map(_with_usable_fill)
        .filter(lambda setup: problem(setup) is None)
    )


def _with_usable_fill(setup: GemmSetup) -> GemmSetup:
    needs_exact = setup.features & NEED_EXACT_DATA and setup.fill not in EXACT_FILLS
    return replace(setup, fill=EXACT_FILLS[setup.seed % 2]) if needs_exact else setup
