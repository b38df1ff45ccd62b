"""Elements read from, or written to, the wrong place in a tile."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import Layout, Role
from ..simulator.arrays import Index
from ..simulator.pto.job import LEFT, RIGHT, Job
from ..simulator.pto.storage import BITS, cell_shape, index_table
from .planting import ONLY_0_58, PRODUCTS, Area, Condition, Plant, Stage, pto, then

bug = Area("layouts")


def _reads(wrong: Callable[[Layout, int, int, int], Index], when: Condition) -> Plant:
    """Locate a source with `wrong`, which takes what `index_table` takes."""

    def locate(right: Stage, job: Job, role: Role) -> Index:
        tile = job.tiles[role]
        return wrong(tile.layout, BITS[job.dtype(role)], tile.rows, job.pitch(tile))[:, : tile.columns]

    return pto("locate", locate, lambda job, role: not job.is_logical and when(job, role))


def _reads_as(layout: Layout, when: Condition) -> Plant:
    return _reads(lambda _, *tile: index_table(layout, *tile), when)


def _stored_in(layout: Layout) -> Condition:
    return lambda job, role: job.tiles[role].layout is layout


def _cells_in_other_order(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    height, width = cell_shape(layout, bits)
    r, c = np.indices((rows, columns))
    if layout is Layout.CUBE_N8:
        cell = r // height * -(-columns // width) + c // width
    else:
        cell = c // width * -(-rows // height) + r // height
    index: Index = cell * height * width + index_table(layout, bits, rows, columns) % (height * width)
    return index


def _n8_whole_cells_only(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    height, width = cell_shape(layout, bits)
    short = rows > height and rows % height != 0
    return index_table(layout, bits, rows, columns) - (
        np.arange(columns) // width * height * width if short else 0
    )


def _n8_cell_by_rows(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    height, width = cell_shape(layout, bits)
    cell, within = np.divmod(index_table(layout, bits, rows, columns), height * width)
    index: Index = cell * height * width + within % height * width + within // height
    return index


def _rows_padded(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    return index_table(layout, bits, rows, columns + -columns % (256 // bits))[:, :columns]


def _untransposed(side: tuple[Role, ...], flag: str) -> Plant:
    def is_turned(job: Job, role: Role) -> bool:
        unflagged = replace(job, instruction=replace(job.instruction, **{flag: False}))
        return role in side and job.is_sideways(role) != unflagged.is_sideways(role)

    return _reads(lambda layout, bits, rows, columns: index_table(layout, bits, columns, rows).T, is_turned)


def _cells_of_valid_rows(right: Stage, job: Job, layout: Layout) -> Index:
    height, width = cell_shape(layout, BITS[job.d_type])
    cell, within = np.divmod(right(job, layout), height * width)
    index: Index = cell * job.rows * width + within
    return index


def _rows_32_apart(index: Index) -> Index:
    return index.take(32 * np.arange(len(index))[:, None] + np.arange(index.shape[1]))


def _writes_columns(count: Callable[[Job], int]) -> Plant:
    return pto(
        "store", lambda right, job, index, words: right(job, index[:, : count(job)], words[:, : count(job)])
    )


BUGS = (
    bug(
        "fp32-b-in-16-bit-cells",
        "A Local B of 32-bit elements is read with the cell shape of 16-bit ones",
        _reads(
            lambda layout, bits, *shape: index_table(layout, 16 if bits == 32 else bits, *shape),
            _stored_in(Layout.CUBE_N8),
        ),
    ),
    bug(
        "n8-cells-run-along-n",
        "CUBE_N8 cells are numbered along N first, not along K",
        _reads(_cells_in_other_order, _stored_in(Layout.CUBE_N8)),
    ),
    bug(
        "n8-stride-leaves-out-partial-cell",
        "The stride between CUBE_N8 column blocks leaves out the last, partial cell of K",
        _reads(_n8_whole_cells_only, _stored_in(Layout.CUBE_N8)),
    ),
    bug(
        "n8-cell-is-row-major",
        "The inside of a CUBE_N8 cell is read by rows, not by columns",
        _reads(_n8_cell_by_rows, _stored_in(Layout.CUBE_N8)),
    ),
    bug(
        "m32-cells-run-down-rows",
        "The cells of a CUBE_M32 scale with more than 32 rows are numbered down the rows first",
        _reads(_cells_in_other_order, _stored_in(Layout.CUBE_M32)),
        revisions=ONLY_0_58,
    ),
    bug(
        "m32-rows-wrap-at-32",
        "Rows from 32 on of a CUBE_M32 scale are read from the first 32",
        pto("locate", then(lambda index: index[np.arange(len(index)) % 32]), _stored_in(Layout.CUBE_M32)),
        revisions=ONLY_0_58,
    ),
    bug(
        "short-m32-a-read-as-m16",
        "A CUBE_M32 A of at most 16 rows is read as CUBE_M16",
        _reads_as(
            Layout.CUBE_M16, lambda job, role: role is Role.A and not job.is_shared(role) and job.rows <= 16
        ),
    ),
    bug(
        "a-scale-read-in-layout-of-a",
        "The scale of a CUBE_M16 A is read as CUBE_M16, not CUBE_M32",
        _reads_as(
            Layout.CUBE_M16,
            lambda job, role: role is Role.A_SCALE and job.tiles[Role.A].layout is Layout.CUBE_M16,
        ),
    ),
    bug(
        "c-read-row-major",
        "C is read as row-major",
        _reads_as(Layout.ROW_MAJOR, lambda job, role: role is Role.C),
    ),
    bug(
        "cscale-read-row-major",
        "CScale is read as consecutive bytes, not as CUBE_M32",
        _reads_as(Layout.ROW_MAJOR, lambda job, role: role is Role.C_SCALE),
    ),
    bug(
        "bias-read-as-m16",
        "Bias is read as CUBE_M16",
        _reads_as(Layout.CUBE_M16, lambda job, role: role is Role.BIAS),
    ),
    bug(
        "shared-rows-padded-to-32-bytes",
        "Each row of a Shared tile is taken to be padded to 32 bytes",
        _reads(_rows_padded, Job.is_shared),
    ),
    bug(
        "shared-extra-rows-taken-first",
        "A Shared tile with extra rows is read from its last rows, not its first",
        pto(
            "select",
            lambda right, job, role, stored: right(job, role, stored[-job.stored_shape(role)[0] :]),
            lambda job, role, stored: job.is_shared(role),
        ),
        revisions=ONLY_0_58,
    ),
    bug(
        "trans-a-ignored", "TransA is accepted, but A's bytes are read as M×K", _untransposed(LEFT, "trans_a")
    ),
    bug(
        "trans-b-ignored",
        "TransB is accepted, but B's bytes are read as they are without it",
        _untransposed(RIGHT, "trans_b"),
    ),
    bug(
        "element-index-wraps-at-4096",
        "A source's element index has 12 bits, so it wraps in a tile of more than 4096 elements",
        pto("locate", then(lambda index: index % 4096)),
        PRODUCTS,
    ),
    bug(
        "a-row-stride-is-32",
        "With K above 32, A's rows are taken to be 32 elements apart, so only row 0 is right",
        pto("select", then(_rows_32_apart), lambda job, role, _: role is Role.A and job.instruction.k > 32),
        PRODUCTS,
    ),
    bug(
        "d-stride-follows-m",
        "D's cells are written M rows apart, which is wrong when M is below the cell's height",
        pto("place", _cells_of_valid_rows, lambda job, _: not job.is_logical),
    ),
    bug(
        "d-written-row-major",
        "D is written as row-major",
        pto("place", lambda right, job, layout: right(job, Layout.ROW_MAJOR)),
    ),
    bug(
        "d-layout-ignores-a",
        "A D of at most 16 rows is written as CUBE_M16 even when the Local A is CUBE_M32",
        pto(
            "result_layout",
            lambda *_: Layout.CUBE_M16,
            lambda job: job.rows <= 16 and not job.is_shared(Role.A),
        ),
    ),
    bug(
        "d-layout-ignores-c",
        "With a Shared A, a D of at most 16 rows is written as CUBE_M16 even when C is CUBE_M32",
        pto(
            "result_layout", lambda *_: Layout.CUBE_M16, lambda job: job.rows <= 16 and job.is_shared(Role.A)
        ),
    ),
    bug(
        "d-odd-last-column-unwritten",
        "With odd N, D's last column is not written",
        _writes_columns(lambda job: job.instruction.n // 2 * 2),
        PRODUCTS,
    ),
    bug(
        "d-columns-past-64-unwritten",
        "Only the first 64 columns of D are written",
        _writes_columns(lambda job: 64),
        PRODUCTS,
    ),
)
