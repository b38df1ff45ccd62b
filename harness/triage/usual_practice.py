"""The usual practice, for comparison: friendly vectors, and a tolerance of 1e-3 on the result alone.

It is a generous version, with every function, every type and every placement.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...adapters.simulator import Simulator
from ...conformance.pto.datatypes import FORMATS
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import scale_codes
from ...conformance.pto.matmul.tiles import contents, lay_out
from ...conformance.pto.messages import Function, Request
from ...conformance.pto.product import SCALE_OF
from ...conformance.pto.rules import FUNCTIONS, inputs, placements
from ...conformance.registry import SUITES
from ...conformance.rng import Stream
from ...conformance.tensix.messages import Program, TileFormat
from ...conformance.tensix.tiles import unpack_tiles

TOLERANCE = 1e-3
_TILES = 2
Result = NDArray[np.floating] | None


def _request(form: Form) -> Request:
    rng, operands = Stream(repr(form), 0), {}
    for role in form.roles:
        dtype, shape = form.type_of(role), form.shape_of(role)
        if role in SCALE_OF.values():
            operands[role] = scale_codes(rng, dtype, rng.integers(-1, 1, shape), rich=False)
        else:
            operands[role] = FORMATS[dtype].nearest(rng.integers(-3, 3, shape).astype(np.float64))
    return lay_out(form, operands)


def _result(simulator: Simulator, question: Request | Program) -> Result:
    if isinstance(question, Program):
        c = simulator.run_program(question).c
        return None if c is None else unpack_tiles(c, TileFormat.Float16_b, (32 * _TILES, 32 * _TILES))
    parts = []
    for tiles, answer in zip(question.pes, simulator.execute(question), strict=True):
        if answer.fault or answer.d is None:
            return None
        parts.append(FORMATS[tiles.destination.dtype].decode(contents(tiles.destination, answer.d)))
    return np.concatenate(parts)


@cache
def _vectors(suite: str) -> list[tuple[Request | Program, Result]]:
    questions: list[Request | Program] = []
    for function in Function if suite == "matmul" else ():
        for dtype in inputs(function):
            for count, placement in placements(function, dtype, dtype).items():
                m = 1 if FUNCTIONS[function].gemv else 64 if count else 16
                questions.append(_request(Form(function, dtype, dtype, m, 16, 64, placement)))
    for layout, kind in (
        product(("K-major", "N-major"), ("Float16_b", "Bfp8_b", "Bfp4_b")) if suite == "tensix" else ()
    ):
        entry = {
            "mt": _TILES,
            "kt": _TILES,
            "nt": _TILES,
            "depth": _TILES,
            "layout": layout,
            "b_format": kind,
        }
        questions.append(SUITES[suite].from_entry("usual", entry, Path(), 0).program)
    right = Simulator()
    return [(question, _result(right, question)) for question in questions]


def usual_practice_catches(simulator: Simulator, suites: Sequence[str]) -> bool:
    for question, expected in (vector for suite in suites for vector in _vectors(suite)):
        assert expected is not None
        got = _result(simulator, question)
        if got is None or not np.allclose(got, expected, rtol=TOLERANCE, atol=TOLERANCE):
            return True
    return False
