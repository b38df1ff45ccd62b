"""Which vectors: all that a generator depends on, apart from the group's name."""

from dataclasses import dataclass, field

from .support import UNLIMITED, Support

RELEASE = 3
"""Counts the releases that changed the vectors. It labels sets and certificates, and decides nothing."""
DEFAULT_REVISION = "0.58.4"
DEFAULT_SEED = 0


@dataclass(frozen=True)
class Edition:
    seed: int = DEFAULT_SEED
    """Changes data, never IDs."""
    revision: str = DEFAULT_REVISION
    """Of the instruction set. A suite that lists no revisions ignores it."""
    support: Support = field(default=UNLIMITED, hash=False)
    """The backend's checked declaration. Only the groups that it adds depend on it."""
