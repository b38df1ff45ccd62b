"""Answers to post-processing's questions that need no bundled backend."""

from pathlib import Path

import numpy as np

from tests.conformance.pto.postprocess import rational
from tilecert.conformance.numerics import formats
from tilecert.conformance.pto.postprocess.messages import EpilogueResult, PostPeResult, PostResult
from tilecert.conformance.pto.postprocess.suite import SUITE
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria

STRICT = Criteria()
_SOURCES = {"f": formats.FP32, "i": formats.S32, "u": formats.U32}


def typed(value):
    """As a case file is read: every scalar is text."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    return list(map(typed, value)) if isinstance(value, list) else str(value)


def case(revision="0.58.4", **entry):
    return SUITE.entries.read("test", typed(entry), Path(), Edition(revision=revision))


def right_answer(its):
    """What the case's own exported expectation says."""
    images, faults = SUITE.export.exported(its, "pto").images, its.faults or [None] * len(its.request.pes)
    results = [
        PostPeResult(
            fault, [images.get(f"out{pe}{at}", tile.data) for at, tile in enumerate(own.destinations)]
        )
        for pe, (fault, own) in enumerate(zip(faults, its.request.pes, strict=True))
    ]
    return PostResult(results, its.request.flags | its.raised | its.raised_by_cscale)


def by_tiles(its, answer, by=STRICT):
    return SUITE.outcome(its, [its.request], [answer], by)


def logically(its, epilogue, by=STRICT):
    questions = SUITE.questions(its, frozenset({"epilogue"}))
    return SUITE.outcome(its, questions, list(map(epilogue, questions)), by)


def rational_epilogue(op):
    source, n = _SOURCES[op.p.dtype.kind], op.p.shape[1]
    quant, slope = ([0] * n if words is None else words.tolist() for words in (op.quant, op.slope))
    p, controls = op.p.view(np.uint32).tolist(), (source, op.mode, op.relu, op.rounding, op.saturate)
    elements = np.array(
        [
            [rational.element(code, *controls, quant[at], slope[at]) for at, code in enumerate(row)]
            for row in p
        ],
        np.uint32,
    )
    d, flags = elements[..., 0], [*elements[..., 1].flat]
    rows, number = (
        (p, source) if op.revision == "0.58.4" else (d.tolist(), rational.output_format(op.mode, source))
    )

    def maximum(codes):
        code, raised = rational.maximum(codes, number, op.max_abs)
        flags.append(raised)
        return code

    row_max = group_max = None
    if op.row_max:
        initial = [[]] * len(p) if op.row_max_in is None else op.row_max_in[:, None].tolist()
        row_max = np.array([maximum(row + own) for row, own in zip(rows, initial, strict=True)], np.uint32)
    if width := op.group_width:
        group_max = np.array(
            [[maximum(row[at : at + width]) for at in range(0, n, width)] for row in rows], np.uint32
        )
    return EpilogueResult(d, row_max, group_max, int(np.bitwise_or.reduce(flags)))
