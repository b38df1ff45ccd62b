"""What a run adds to the report's tables."""

from collections.abc import Iterable

import numpy as np

from ...suite.record import TableStyle
from ..bound import Bound, Values
from .case import GemmSetup, TensixGemmCase
from .messages import GemmTraffic, TensixGemm
from .operands import REAL_FILLS
from .plan import COMPARISON_GROUP

Tallies = dict[tuple[str, str, str], int]
ELEMENTS = "Tensix GEMM elements at portable"
ERRORS = "Tensix GEMM error as a part of Σ|a·b| (elements)"
SPILLS = "Tensix GEMM spills"
TRAFFIC = "Tensix GEMM traffic (bytes)"
WARNINGS = "Warnings"
STYLES = {
    ELEMENTS: TableStyle(
        "Fidelity and Dst", "Where the bound admits zero it is too wide: it is enforced, but shows little."
    ),
    ERRORS: TableStyle(
        "C, fidelity and Dst",
        "How far C lies from the exact product, on the same real data for each fidelity and Dst. "
        "Each element counts in the first column that holds it.",
    ),
    SPILLS: TableStyle("Declared spills", "How the program says that it carries sums between blocks of K."),
    TRAFFIC: TableStyle("Cores on offer", "Sums over the cases that showed their traffic."),
    WARNINGS: TableStyle("Warning", "Doubtful practice. It fails a case only at strict."),
}
_ERROR_EXPONENTS = (-20, -16, -12, -10, -8, -6, -4)
_ERROR_COLUMNS = (*(f"≤ 2^{exponent}" for exponent in _ERROR_EXPONENTS), "more")


def _row(table: str, row: str, counts: Iterable[tuple[str, int]]) -> Tallies:
    return {(table, row, column): int(count) for column, count in counts}


def _arithmetic(setup: GemmSetup) -> str:
    return f"{setup.fidelity.name}, {setup.dst_bits}-bit Dst"


def elements(setup: GemmSetup, bound: Bound) -> Tallies:
    columns = "exact", "bounded", "bound too wide"
    return _row(ELEMENTS, _arithmetic(setup), zip(columns, bound.counts(), strict=True))


def errors(case: TensixGemmCase, bound: Bound, got: Values) -> Tallies:
    """Of the generated cases only one group counts, since rows that held different data would mislead."""
    setup = case.setup
    if setup.fill not in REAL_FILLS or case.id.split("/")[1] not in (COMPARISON_GROUP, "custom"):
        return {}
    summed = bound.magnitude > 0
    parts = np.abs(got - bound.exact)[summed] / bound.magnitude[summed]
    counts = np.bincount(np.searchsorted(np.exp2(_ERROR_EXPONENTS), parts), minlength=len(_ERROR_COLUMNS))
    return _row(
        ERRORS, f"{setup.c_format.name} C, {_arithmetic(setup)}", zip(_ERROR_COLUMNS, counts, strict=True)
    )


def traffic(gemm: TensixGemm, moved: GemmTraffic) -> Tallies:
    counts = {
        "DRAM read": moved.dram_read,
        "size of A and B": len(gemm.a) + len(gemm.b),
        "DRAM written": moved.dram_written,
        "size of C": len(gemm.c),
        "multicast": moved.multicast,
    }
    return _row(TRAFFIC, "{}×{} grid".format(*gemm.grid), counts.items())
