"""What differs between revisions of PTO. The rules read this record, and never a revision's name."""

from msgspec import Struct

from ....conformance.pto.spec.messages import Layout
from ...contract import Unsupported

Sideways = tuple[bool, bool]
"""Whether K or G runs down a column of a Shared tile: without its side's transpose flag, and with it."""


class Rules(Struct, frozen=True, kw_only=True):
    shared_b: Sideways
    shared_a_scale: Sideways
    shared_b_scale: Sideways
    extra_shared_rows: bool
    """A Shared tile may have more valid rows than are read."""
    pitches: bool
    """A tile may have more physical columns than valid ones."""
    tall_m32: bool
    """A CUBE_M32 tile may have more than 32 rows."""
    bias_layout: Layout
    cooperative_powers_of_two: bool
    """A cooperative N and K must be powers of two."""
    whole_shared_bytes: bool
    """A Shared 4-bit matrix needs an even K and an even pitch."""
    cctrl: bool
    maxima_of_d: bool
    """Maxima come from D and have its type. Otherwise they come from P."""
    maxima_need_float: bool
    """Maxima need an FP32, FP16 or BF16 D."""
    maxima_in_cells: bool
    """RowMaxIn, RowMaxOut and GroupMaxOut have D's layout. Otherwise they are row-major."""
    parameter_layout: Layout
    """Of the tiles of quantisation words and slopes."""


REVISIONS = {
    "0.58.4": Rules(
        shared_b=(True, False),
        shared_a_scale=(False, True),
        shared_b_scale=(True, False),
        extra_shared_rows=True,
        pitches=False,
        tall_m32=True,
        bias_layout=Layout.ROW_MAJOR,
        cooperative_powers_of_two=True,
        whole_shared_bytes=False,
        cctrl=False,
        maxima_of_d=False,
        maxima_need_float=False,
        maxima_in_cells=False,
        parameter_layout=Layout.ROW_MAJOR,
    ),
    "0.59": Rules(
        shared_b=(False, True),
        shared_a_scale=(False, False),
        shared_b_scale=(False, False),
        extra_shared_rows=False,
        pitches=True,
        tall_m32=False,
        bias_layout=Layout.CUBE_N8,
        cooperative_powers_of_two=False,
        whole_shared_bytes=True,
        cctrl=True,
        maxima_of_d=True,
        maxima_need_float=True,
        maxima_in_cells=True,
        parameter_layout=Layout.CUBE_N8,
    ),
}


def rules_of(revision: str) -> Rules:
    if revision not in REVISIONS:
        raise Unsupported(f"the simulator has PTO {' and '.join(REVISIONS)}, not {revision}")
    return REVISIONS[revision]
