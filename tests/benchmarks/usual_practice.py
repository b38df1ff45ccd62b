"""How many catalogued bugs survive a typical test: small integers, scales near 1 and a tolerance of 1e-3."""

from collections import Counter
from functools import cache

import numpy as np

from tilecert.adapters import Function, PostFields, ReluMode
from tilecert.adapters.catalogue import CATALOGUE
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.product.outline import SCALE_OF
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.matmul.generators.data import scale_codes
from tilecert.conformance.pto.matmul.tiles import contents, lay_out
from tilecert.conformance.pto.postprocess.cases.case import build
from tilecert.conformance.pto.postprocess.cases.sums import carrying
from tilecert.conformance.pto.postprocess.generators.aiming import inputs_for
from tilecert.conformance.pto.postprocess.generators.recipe import ALIGNED, carried, enabled
from tilecert.conformance.pto.postprocess.rules.modes import PAIRS, POST_RULES
from tilecert.conformance.pto.postprocess.rules.result import Destination
from tilecert.conformance.pto.spec.rules import FUNCTIONS, inputs, placements
from tilecert.conformance.suite.edition import DEFAULT_REVISION
from tilecert.conformance.tensix.reader import cases, contract
from tilecert.conformance.tensix.spec.tiles import SIDE, unpack_tiles

TOLERANCE = 1e-3


def small_integers(rng, dtype, shape):
    return FORMATS[dtype].nearest(rng.integers(-3, 3, shape).astype(np.float64))


def products():
    """Every function, type and placement, at one aligned shape."""
    for function in Function:
        for dtype in inputs(function):
            for count, placement in placements(function, dtype, dtype).items():
                m = 1 if FUNCTIONS[function].gemv else 64 if count else 16
                form = Form(function, dtype, dtype, m, 16, 64, placement)
                rng, operands = Stream(f"{form.signature} {placement}", 0), {}
                for role in form.roles:
                    kind, shape = form.type_of(role), form.shape_of(role)
                    if role in SCALE_OF.values():
                        operands[role] = scale_codes(rng, kind, rng.integers(-1, 1, shape), rich=False)
                    else:
                        operands[role] = small_integers(rng, kind, shape)
                yield lay_out(form, operands)


def conversions():
    """Every mode, with and without ReLU, and with maxima where they are legal."""
    rules, sizes = POST_RULES[DEFAULT_REVISION], (ALIGNED,) * 3
    for mode, accumulator in PAIRS:
        for relu in (ReluMode.NONE, ReluMode.RELU):
            setup = carried(rules, PostFields(mode, relu), accumulator, *sizes)
            if setup.type_of(Destination.ROW_MAX) in rules.maxima_types:
                setup = carried(rules, enabled(setup.fields, True, False, 1), accumulator, *sizes)
            p = small_integers(Stream(f"{mode} {relu}", 0), accumulator, sizes[:2])
            yield build("", "", "", setup, carrying(setup.form, p), inputs_for(setup, 1)).request


def programs():
    for n_major in (False, True):
        for b_format in contract.B_FORMATS:
            yield cases.make_case(
                "tensix", cases.Setup(2, 2, 2, 2, n_major=n_major, b_format=b_format)
            ).program


def values(question, answer):
    """All the numbers in an answer; None if it has no result."""
    if isinstance(answer, BaseException):
        return None
    if question.method == "run_program":
        return answer.c and unpack_tiles(
            answer.c, contract.C_FORMAT, (SIDE * question.mt, SIDE * question.nt)
        )
    if question.method == "execute":
        parts = [(own.destination, pe.fault, pe.d) for own, pe in zip(question.pes, answer, strict=True)]
    else:
        (own,), (pe,) = question.pes, answer.pes
        parts = [(tile, pe.fault, data) for tile, data in zip(own.destinations, pe.destinations, strict=True)]
    if any(fault or data is None for _, fault, data in parts):
        return None
    return np.hstack([FORMATS[tile.dtype].decode(contents(tile, data)).ravel() for tile, _, data in parts])


@cache
def vectors(suite):
    questions = list({"matmul": products, "postprocess": conversions, "tensix": programs}.get(suite, tuple)())
    return questions, list(map(values, questions, Simulator().answer(questions)))


def survives(bug):
    for questions, right in map(vectors, bug.suites):
        for got, expected in zip(map(values, questions, bug.build().answer(questions)), right, strict=True):
            if got is None or not np.allclose(got, expected, rtol=TOLERANCE, atol=TOLERANCE):
                return False
    return True


if __name__ == "__main__":
    bugs = [bug for bug in CATALOGUE if DEFAULT_REVISION in bug.revisions]
    with np.errstate(all="ignore"):
        survivors = Counter(bug.area for bug in bugs if survives(bug))
    for area, count in Counter(bug.area for bug in bugs).items():
        print(f"{area}: {survivors[area]} of {count}")
    print(f"all: {survivors.total()} of {len(bugs)}")
