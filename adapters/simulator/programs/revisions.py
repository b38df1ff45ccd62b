"""What differs between revisions in programs, beyond the rules of the matrix instruction."""

from msgspec import Struct


class ProgramRules(Struct, frozen=True, kw_only=True):
    last_use: bool
    """A source may be marked as read for the last time, which frees it."""
    newest_first: bool
    """A hand's #1 is its newest tile. Otherwise it is the oldest, and a full hand takes no more."""
    shared_quarters: bool
    """Each PE loads a quarter of a Shared tile. Otherwise one PE loads all of it."""
    hif4_cells: bool
    """HiF4X2 can be loaded into a CUBE layout, and stored from one."""
    wide_cells: bool
    """CUBE_M32 takes 64-bit elements, and CUBE_N8 takes U64."""


PROGRAM_RULES = {
    "0.58.4": ProgramRules(
        last_use=False, newest_first=False, shared_quarters=True, hif4_cells=True, wide_cells=False
    ),
    "0.59": ProgramRules(
        last_use=True, newest_first=True, shared_quarters=False, hif4_cells=False, wide_cells=True
    ),
}
RELEASES = {"0.58.3": "0.58.4", "0.58.4": "0.58.4", "0.58.7": "0.59", "0.59.0": "0.59", "0.59.1": "0.59"}
"""The revision that runs each release of a note. The machines that pin 0.58.7 have the words of 0.59.0."""
