"""What a declaration of support means for this suite."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...errors import InputError
from ...suite.support import Support
from ...userfile.names import choose
from ..common import has_declared_sizes
from ..spec.messages import TileFormat
from .case import GemmSetup
from .messages import Feature, Fidelity
from .plan import DST_WIDTHS

_FORMATS = list(TileFormat.__members__)
_FIELDS = {
    "formats": ("format of B", _FORMATS),
    "a_formats": ("format of A", _FORMATS),
    "c_formats": ("format of C", _FORMATS),
    "fidelities": ("fidelity", list(Fidelity.__members__)),
    "features": ("Tensix feature", [feature.value for feature in Feature]),
}
NAMES = {f"Support.{field}": names for field, (_, names) in _FIELDS.items()}


class Choices(NamedTuple):
    """What a declaration allows for each of these fields of a setup."""

    a_format: list[TileFormat]
    b_format: list[TileFormat]
    c_format: list[TileFormat]
    fidelity: list[Fidelity]
    dst_bits: list[int]


def checked(support: Support) -> Support:
    """It serves the reader's suite too, which has a part of these fields and names."""
    for width in support.dst_bits or ():
        if width not in DST_WIDTHS:
            raise InputError(f"dst_bits takes 16 and 32, not {width!r}")
    spelled = {
        field: tuple(choose(str(name), names, what) for name in given)
        for field, (what, names) in _FIELDS.items()
        if (given := getattr(support, field)) is not None
    }
    return replace(support, **spelled)


def choices(support: Support) -> Choices:
    def formats(names: Sequence[str] | None) -> list[TileFormat]:
        return [kind for kind in TileFormat if names is None or kind.name in names]

    # `formats` alone must be enough for a kernel that assumes one format throughout.
    usual = None if support.formats is None else [TileFormat.Float16_b.name, *support.formats]
    return Choices(
        formats(usual if support.a_formats is None else support.a_formats),
        formats(support.formats),
        formats(usual if support.c_formats is None else support.c_formats),
        [each for each in Fidelity if support.fidelities is None or each.name in support.fidelities],
        [width for width in DST_WIDTHS if support.dst_bits is None or width in support.dst_bits],
    )


def declares_features(setup: GemmSetup, support: Support) -> bool:
    return setup.features <= set(support.features or ())


def supports(setup: GemmSetup, support: Support) -> bool:
    chosen = all(getattr(setup, name) in allowed for name, allowed in choices(support)._asdict().items())
    return chosen and has_declared_sizes(setup, support)
