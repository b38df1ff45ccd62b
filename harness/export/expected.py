"""What must come of a case, in the form of its results, for test benches that check themselves."""

import numpy as np

from ...adapters.offline.index import EXPECTED_MARK
from ...conformance.pto.layouts import pack
from ...conformance.pto.legality.cases import LegalityCase
from ...conformance.pto.matmul.case import MatmulCase
from ...conformance.pto.poison import DESTINATION_POISON
from ...conformance.tensix.reader.cases import Refusal, TensixCase
from .stimulus import words

ANY_FAULT, OPEN = -1, -2
LEGALITY_KEY = f"""\
{EXPECTED_MARK}
# function left right shared fault, which is {ANY_FAULT} if any fault will do, and {OPEN} on an open point"""

Expectation = tuple[list[str], dict[str, bytes]]
"""The lines of the status file, and each image by the last part of its name."""


def of_matmul(case: MatmulCase, arithmetic: str) -> Expectation:
    faults = case.faults or (None,) * len(case.request.pes)
    lines = [EXPECTED_MARK, words("fault", *(int(fault or 0) for fault in faults))]
    lines += [f"open {case.open_point}"] if case.open_point else []
    if case.faults:
        return lines, {}
    result, mask = case.words(arithmetic), np.where(case.open_mask(), np.uint32(0), np.uint32(0xFFFFFFFF))
    images = {}
    for pe, (rows, tiles) in enumerate(zip(case.form.pe_rows, case.request.pes, strict=True)):
        if rows:
            d, own = tiles.destination, slice(rows.start, rows.stop)
            images[f"d{pe}"] = pack(result[own], d.dtype, d.layout, d.capacity, DESTINATION_POISON)
            images[f"mask{pe}"] = pack(mask[own], d.dtype, d.layout, d.capacity, 0)
    return lines, images


def of_tensix(case: TensixCase) -> Expectation:
    run = case.expected
    if isinstance(run, Refusal):
        return [EXPECTED_MARK, f"refused 1 # {run.reason}"], {}
    traffic = words("traffic", run.traffic.reads, run.traffic.barriers, run.traffic.bytes_read)
    return [EXPECTED_MARK, "refused 0", traffic], {"c": run.c}


def legality_row(case: LegalityCase) -> str:
    fault = OPEN if case.open_point else 0 if case.verdict.legal else int(case.fault or ANY_FAULT)
    return words(case.function, case.left, case.right, case.shared_count, fault, "#", case.verdict.reason)
