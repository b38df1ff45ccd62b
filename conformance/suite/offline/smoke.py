"""What a smoke selection should touch in a case. Nothing here depends on data, so no seed changes it."""

from collections.abc import Hashable
from typing import NamedTuple


class Kind(NamedTuple):
    name: str
    share: int
    """Its weight in the selection."""


class Features(NamedTuple):
    kind: Kind
    needed: list[Hashable]
    """What the selection must touch, however many cases that takes."""
    wanted: list[Hashable]
    """What it touches as far as there is room."""
    cost: int = 0
    small: bool = True
