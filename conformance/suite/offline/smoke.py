"""What a smoke selection should touch in a case. Nothing here depends on data, so no seed changes it."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    name: str
    share: int
    """Its weight in the selection."""


@dataclass(frozen=True)
class Features:
    kind: Kind
    needed: list[Hashable]
    """What the selection must touch, however many cases that takes."""
    wanted: list[Hashable]
    """What it touches as far as there is room."""
    cost: int = 0
    small: bool = True
