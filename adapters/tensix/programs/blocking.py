"""How `reuse` and `reuse-mcast` cut a product into blocks, and the arguments that tell their kernels so."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....conformance.tensix.gemm.messages import Feature, Spills
from ..launch import CB_CEILING, FIRST_CB
from .case import Case, Decline
from .descriptors import CBDescriptor, CoreCoord
from .examples import CB_A, CB_B, CB_C, CB_PARTIALS

BLOCKED_FEATURES = (Feature.BATCH, Feature.RAGGED)


@dataclass(frozen=True)
class Blocking:
    """All sizes are in tiles."""

    case: Case
    rows: int
    columns: int
    """Of the block of C that one core computes."""
    depth: int
    """Of one step of K."""
    subblock_rows: int
    subblock_columns: int
    """Of what Dst holds at a time."""

    @property
    def down(self) -> int:
        return self.case.mt // self.rows

    @property
    def across(self) -> int:
        return self.case.nt // self.columns

    @property
    def spills(self) -> Spills:
        return Spills(self.depth, self.case.c.data_format)

    def cbs(self, cores: Sequence[CoreCoord]) -> list[CBDescriptor]:
        return [
            self.case.a.cb(cores, 2 * self.rows * self.depth, CB_A),
            self.case.b.cb(cores, 2 * self.columns * self.depth, CB_B),
            self.case.c.cb(cores, self.rows * self.columns, CB_C, CB_PARTIALS),
        ]

    def reader_args(self, block: CoreCoord, groups: Sequence[int] = ()) -> list[int]:
        case, rows, columns, depth = self.case, self.rows, self.columns, self.depth
        return [
            *(case.a.address, block.y * rows * case.kt, 1, case.kt, depth, depth, rows, rows * depth),
            *(
                case.b.address,
                block.x * columns,
                1,
                case.nt,
                depth * case.nt,
                columns,
                depth,
                columns * depth,
            ),
            case.kt // depth,
            *groups,
            *(case.mt * case.kt, case.kt * case.nt, case.batch, int(case.shared_b)),
        ]

    def compute_args(self) -> list[int]:
        depth, height, width = self.depth, self.subblock_rows, self.subblock_columns
        return [
            *(depth, self.rows // height, self.rows * depth, height * depth),
            *(self.columns // width, self.columns * depth, self.columns),
            *(self.case.kt // depth, height, width, height * width, self.case.batch),
        ]

    def writer_args(self, block: CoreCoord) -> list[int]:
        case, height, width = self.case, self.subblock_rows, self.subblock_columns
        return [
            *(case.c.address, block.y * self.rows * case.nt + block.x * self.columns, 1, case.nt),
            *(width, height * case.nt, width, height, height * width),
            *(self.columns // width, self.rows // height, case.mt * case.nt, case.batch),
        ]


def blocking(case: Case, fits: Callable[[int, int], bool], dst_tiles: int | None) -> Blocking:
    """Take the smallest blocks of which so many down and across fit the grid, and the largest subblock."""
    case.decline_features(but=BLOCKED_FEATURES)
    blocks = [
        (rows, columns)
        for rows in _divisors(case.mt)
        for columns in _divisors(case.nt)
        if fits(case.mt // rows, case.nt // columns)
    ]
    if not blocks:
        raise Decline("Mt and Nt do not divide over at least two rows and two columns of the grid")
    rows, columns = min(blocks, key=lambda block: (block[0] * block[1], sum(block)))
    capacity = dst_tiles or (4 if case.compute_config.fp32_dest_acc_en else 8)
    subblocks = [(h, w) for h in _divisors(rows) for w in _divisors(columns) if h * w <= capacity]
    height, width = max(subblocks, key=lambda size: (size[0] * size[1], min(size), size[0]))
    plan = Blocking(case, rows, columns, 1 if case.kt % 2 else 2, height, width)
    if FIRST_CB + sum(cb.total_size for cb in plan.cbs([])) > CB_CEILING:
        raise Decline("a core's block does not fit in L1")
    return plan


def _divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]
