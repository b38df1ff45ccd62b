"""The cases that a declaration adds: those that `core` has only in formats of B which it leaves out."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...suite.edition import Edition
from ...suite.record import Tier
from ...suite.support import UNLIMITED, Support
from ..spec.messages import Program, TileFormat
from ..spec.tiles import TILE_BYTES
from . import plan
from .cases import ReaderSetup, TensixCase, make_cases
from .contract import B_FORMATS
from .scope import supports

_PREFIX = "tensix/declared-"
_UNCROSSED = ("cb-indices", "long-sides", "counter-wrap", "far-offsets")
"""The other groups have each of their cases in every format."""
_FAR = 2**24


def added(_: Tier, edition: Edition, methods: frozenset[str]) -> dict[str, int]:
    names = _UNCROSSED if Program.method in methods else ()
    return {_PREFIX + name: count for name in names if (count := len(_variants(name, edition.support)))}


def build(group: str, edition: Edition) -> list[TensixCase]:
    """Build any group of the suite, bundled or added."""
    if group.startswith(_PREFIX):
        variants = _variants(group.removeprefix(_PREFIX), edition.support)
    else:
        variants = list(plan.FULL[group.removeprefix("tensix/")]())
    return make_cases(
        (f"{group}/{variant}" if variant else group, replace(setup, seed=edition.seed))
        for variant, setup in variants
    )


def declaration_for(case_id: str) -> Support:
    names = [kind.name for kind in B_FORMATS if f"/{kind.name}/" in case_id]
    return Support(formats=names) if names else UNLIMITED


def _variants(name: str, support: Support) -> list[tuple[str, ReaderSetup]]:
    core = list(plan.CORE[name]())
    moved = (
        (variant, other)
        for scope in support.scopes
        for variant, setup in core
        for other in _in_declared_formats(setup, scope)
    )
    labels = {(variant, setup.label) for variant, setup in core}
    return [
        (variant, setup) for variant, setup in dict.fromkeys(moved) if (variant, setup.label) not in labels
    ]


def _in_declared_formats(setup: ReaderSetup, scope: Support) -> Iterator[ReaderSetup]:
    if scope.formats is None or setup.b_format.name in scope.formats:
        return
    for kind in B_FORMATS:
        if supports(moved := plan.placed(_in_format(setup, kind)), scope):
            yield moved


def _in_format(setup: ReaderSetup, kind: TileFormat) -> ReaderSetup:
    """A B that is there for its far offsets keeps them in smaller tiles."""
    nt = _FAR // (setup.kt * TILE_BYTES[kind]) + 1 if setup.sizes[1] > _FAR else setup.nt
    return replace(setup, b_format=kind, nt=nt)
