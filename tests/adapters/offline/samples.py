"""A few cases of every sort, to export and judge without starting a process."""

from functools import cache

from tilecert.adapters.offline.results import Results
from tilecert.conformance.registry import METHODS, suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.export.writer import Style, write_export
from tilecert.harness.run.case_runner import CaseRunner


@cache
def group(name):
    return open_set().load(name)


def _first(name, test):
    return next(case for case in group(name) if not case.open_point and test(case))


def product():
    """One PE, and a D that is mostly padding."""
    return _first(
        "matmul/values/TMATMUL",
        lambda case: len(case.request.pes) == 1 and case.form.m < 8 and not case.form.is_float,
    )


def cooperative():
    """Two PEs with rows, and two without."""
    return _first("matmul/shapes/TMATMUL", lambda case: sum(map(bool, case.form.pe_rows)) == 2)


def rejection():
    return _first("matmul/reject/TGEMV", lambda case: True)


def program():
    return _first("tensix/square", lambda case: case.program.b_format.name == "Bfp4_b")


def refusal():
    return group("tensix/zero-dimension")[0]


def legal():
    return _first("legality/TMATMUL", lambda case: case.verdict.legal and case.shared_count)


def illegal():
    return _first("legality/TMATMUL", lambda case: case.fault and not case.shared_count)


def everything():
    return [product(), cooperative(), rejection(), program(), refusal(), legal(), illegal()]


def export(folder, cases, **style):
    return write_export(folder, iter(cases), open_set().manifest, Style(**style))


def judged(folder, case, arithmetic="pto", **options):
    runner = CaseRunner(Results(str(folder), **options), Level.STRICT, arithmetic, {})
    [outcome] = runner.outcomes(suite_of(case.id), [case])
    return outcome


def name_of(question):
    return METHODS[question.method].offline.name(question)
