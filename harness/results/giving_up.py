"""When a group is given up, for every kind of backend. A crash costs a restart, and a hang a timeout."""

from dataclasses import dataclass, replace

GIVING_UP = "giving up on"
CRASHES_IN_A_ROW = 10
HANGS = 3
TRIES_WHILE_SILENT = 2
"""The restarts allowed in a group if the backend has answered nothing since the last was given up."""
SILENT_GROUPS = 24
"""So many groups in a row without an answer, two for each of PTO's functions, end their suite."""
_BEFORE_SCATTERING = 3


@dataclass(frozen=True)
class Restarts:
    """The crashes and hangs of one group. Known failures and open points are not counted."""

    in_a_row: int = 0
    hangs: int = 0
    silent: int = 0
    """The groups given up since the backend last answered."""
    scattered: bool = False
    """Neighbouring cases are alike, so the rest are asked in a scattered order, to find any that work."""

    def after(self, kind: str) -> "Restarts":
        in_a_row, hangs = self.in_a_row + 1, self.hangs + (1 if kind == "timeout" else 0)
        scattered = self.scattered or self.silent > 0 or hangs > 0 or in_a_row >= _BEFORE_SCATTERING
        return Restarts(in_a_row, hangs, self.silent, scattered)

    def answered(self) -> "Restarts":
        return replace(self, in_a_row=0, silent=0) if self.in_a_row or self.silent else self

    @property
    def too_many(self) -> str | None:
        """Say why the group is to be given up, if it is."""
        if self.hangs >= HANGS:
            return f"{self.hangs} hangs"
        if self.in_a_row >= (TRIES_WHILE_SILENT if self.silent else CRASHES_IN_A_ROW):
            return f"{self.in_a_row} crashes or hangs in a row"
        return None

    def next_group(self, same_suite: bool) -> "Restarts":
        unanswered = self.too_many and (self.silent or self.in_a_row >= HANGS)
        silent = self.silent + 1 if unanswered else self.silent
        return Restarts(silent=silent if same_suite else min(silent, 1))
