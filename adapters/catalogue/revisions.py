"""Rules of the other revision of PTO. Each is right there, so its summary says which revision to try."""

from msgspec.structs import replace

from ..simulator.pto.revisions import REVISIONS
from .planting import MATMUL, ONLY_0_59, Area, Bug, Plant, pto, then

bug = Area("revisions")


def follows(**rules: object) -> Plant:
    return pto("rules", then(lambda right: replace(right, **rules)))


def as_in(revision: str, name: str, summary: str, rule: str, suites: tuple[str, ...] = MATMUL) -> Bug:
    """Make the bug of keeping one of a revision's rules under the others."""
    return bug(
        name,
        f"{summary}, as {revision} does; try `--revision {revision}`",
        follows(**{rule: getattr(REVISIONS[revision], rule)}),
        suites,
        revisions=tuple(other for other in REVISIONS if other != revision),
    )


_AS_IN_0_59 = (
    ("shared-b-as-in-0-59", "Reads Shared B as N×K without TransB", "shared_b"),
    ("shared-a-scale-as-in-0-59", "Reads a Shared scale of A as M×G even with TransA", "shared_a_scale"),
    ("shared-b-scale-as-in-0-59", "Reads a Shared scale of B as N×G even without TransB", "shared_b_scale"),
    ("rejects-extra-shared-rows", "Rejects a Shared tile with extra rows", "extra_shared_rows"),
    ("m32-rows-as-in-0-59", "Rejects a CUBE_M32 scale with more than 32 rows", "tall_m32"),
    ("bias-layout-as-in-0-59", "Expects bias in CUBE_N8", "bias_layout"),
    (
        "skips-power-of-two-check",
        "Accepts a cooperative N or K that is no power of two",
        "cooperative_powers_of_two",
    ),
    (
        "shared-nibbles-as-in-0-59",
        "Rejects a Shared 4-bit matrix with an odd K or pitch",
        "whole_shared_bytes",
    ),
)
_AS_IN_0_58 = (
    ("shared-b-as-in-0-58", "Reads Shared B as K×N without TransB", "shared_b"),
    ("shared-a-scale-as-in-0-58", "Reads a Shared scale of A as G×M with TransA", "shared_a_scale"),
    ("shared-b-scale-as-in-0-58", "Reads a Shared scale of B as G×N without TransB", "shared_b_scale"),
    ("shared-rows-as-in-0-58", "Accepts a Shared tile with extra rows", "extra_shared_rows"),
    ("pitch-as-in-0-58", "Takes a tile's valid width for its pitch", "pitches"),
    ("m32-rows-as-in-0-58", "Accepts a CUBE_M32 scale with more than 32 rows", "tall_m32"),
    ("bias-layout-as-in-0-58", "Expects bias row-major", "bias_layout"),
    (
        "cooperative-sizes-as-in-0-58",
        "Rejects a cooperative N or K that is no power of two",
        "cooperative_powers_of_two",
    ),
    (
        "shared-nibbles-as-in-0-58",
        "Accepts a Shared 4-bit matrix with an odd K or pitch",
        "whole_shared_bytes",
    ),
    ("cctrl-as-in-0-58", "Rejects any CCTRL but zero", "cctrl"),
)

BUGS = (
    *(as_in("0.59", *row) for row in _AS_IN_0_59),
    *(as_in("0.58.4", *row) for row in _AS_IN_0_58),
    bug(
        "shared-b-scale-turns-with-b",
        "A Shared scale of B is read as G×N with TransB, as in drafts between 0.58.6 and 0.59",
        follows(shared_b_scale=(False, True)),
        revisions=ONLY_0_59,
    ),
)
