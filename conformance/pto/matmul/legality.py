"""Which forms an executed vector can have, and which of those rest on an open point."""

from ...product.datatypes import FORMATS
from ..spec.loading import why_undescribable
from ..spec.messages import Layout, Role
from ..spec.reasons import ROLE_NAMES, why_rejected
from ..spec.rules import FUNCTIONS, MAX_DIMENSION, Output, Placement, cscale_allowed, result_type
from .form import CACHE_HINT, LOCAL_CAPACITY, POOL_BYTES, Form, slots

UNEVEN_ROWS_POINT = "a scaled Shared A with a PE's row count no power of two"
NO_SUCH_TILE_POINT = "a tile that no descriptor can give, in a set of an earlier release"
LARGE_SHARED_POINT = "a Shared source over 64 KiB"


def power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def problem(form: Form) -> str | None:
    """Say why no executed vector can have this form; None if one can."""
    result = result_type(*form.signature)
    if result is None:
        return why_rejected(*form.signature, 0)
    name, gemv = form.function.name, FUNCTIONS[form.function].gemv
    local, shared_a = form.placement is Placement.LOCAL, form.placement is Placement.SHARED_AB
    revision, addend = form.revision, FUNCTIONS[form.function].addend
    most_rows = len(form.pe_rows[0])
    sizes = form.m, form.n, form.k
    checks = (
        (
            not 1 <= min(sizes) <= max(sizes) <= MAX_DIMENSION,
            f"M, N and K are each from 1 to {MAX_DIMENSION}",
        ),
        (gemv and not local, f"{name} takes no Shared source"),
        (gemv and form.m != 1, f"{name} needs M = 1"),
        (local and form.m > 32, "with no Shared source, M is at most 32"),
        (form.m > 128, "M is at most 128"),
        (
            not local
            and revision.cooperative_powers_of_two
            and not (power_of_two(form.n) and power_of_two(form.k)),
            "with a Shared source, N and K are powers of two",
        ),
        (form.layout not in (None, Layout.CUBE_M16, Layout.CUBE_M32), "the layout is CUBE_M16 or CUBE_M32"),
        (form.layout is Layout.CUBE_M16 and most_rows > 16, "CUBE_M16 holds at most 16 rows"),
        (
            form.layout is not None and shared_a and addend is not Role.C,
            "with a Shared A and no C, the rules fix D's layout",
        ),
        (form.trans_a and not shared_a, "TransA needs a Shared A"),
        (form.trans_b and local, "TransB needs a Shared B"),
        (
            form.trans_a and not (revision.reads_shared_in_place or power_of_two(form.m)),
            "TransA is defined only where M is a power of two",
        ),
        (form.extra_rows > 0 and not revision.extra_shared_rows, "a Shared tile's valid shape must be exact"),
        (form.extra_columns > 0 and not revision.pitches, "a tile has no more columns than it needs"),
        (form.cctrl > 0 and not revision.cctrl, "there is no CCTRL"),
        (bool(form.cctrl & CACHE_HINT) and addend is not Role.C, "CCTRL's cache hint needs an ACC function"),
        (form.extra_rows > 0 and local, "only Shared tiles may have extra rows"),
        (
            form.cscale and not cscale_allowed(form.function, result),
            "CScale needs TMATMUL_ACC or TMATMUL_MX_ACC in FP32",
        ),
        (form.omit_right and form.left is not form.right, "B's type can be omitted only if it is A's"),
    )
    return next((text for broken, text in checks if broken), None) or _storage_problem(form)


def _storage_problem(form: Form) -> str | None:
    tiles, revision = slots(form), form.revision
    nibbles = [slot for slot in tiles.shared if FORMATS[slot.dtype].bits == 4]
    if nibbles and revision.even_k_for_shared_nibbles and form.k % 2:
        return "with a Shared matrix of a 4-bit type, K is even"
    if any((slot.pitch or slot.columns) % 2 for slot in nibbles):
        return "a Shared tile of a 4-bit type is defined only at an even width"
    for shared in tiles.shared:
        if why := why_undescribable(shared, revision):
            return f"Shared {ROLE_NAMES[shared.role]} would need {why}"
    for slot in tiles.pes[0].all:
        name = slot.role.value if isinstance(slot.role, Output) else ROLE_NAMES[slot.role]
        if slot.layout is Layout.CUBE_M32 and slot.rows > 32 and not revision.tall_m32:
            return f"{name} needs {slot.rows} rows of CUBE_M32, which has 32; make B Shared"
        if slot.capacity > LOCAL_CAPACITY:
            return f"{name} needs a tile of {slot.capacity} bytes; a Local tile has at most {LOCAL_CAPACITY}"
    for pool, held in (("Shared", tiles.shared), ("Local", tiles.pes[0].all)):
        if (total := sum(slot.capacity for slot in held)) > POOL_BYTES:
            return f"the {pool} tiles need {total} bytes; their pool has {POOL_BYTES}"
    return None


def uneven_scaled_rows(form: Form) -> list[range]:
    """Give the rows of each PE that takes no power of two of them from a scaled Shared A."""
    uneven = [rows for rows in form.pe_rows if rows and not power_of_two(len(rows))]
    return uneven if uneven and Role.A_SCALE in form.streams[0] else []


def open_point(form: Form) -> tuple[str | None, list[range]]:
    """Give the open point on which a legal form's running rests, and the rows whose values do too."""
    if form.revision.reads_shared_in_place:
        return None, []
    if uneven := uneven_scaled_rows(form):
        return UNEVEN_ROWS_POINT, uneven
    large = any(slot.capacity > LOCAL_CAPACITY for slot in slots(form).shared)
    return LARGE_SHARED_POINT if large else None, []
