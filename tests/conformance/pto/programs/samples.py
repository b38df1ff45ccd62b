"""Seeded samples of the cases that have programs, and ways to run them."""

import random
from functools import cache

from tilecert.adapters.elf.adapter import ElfPrograms
from tilecert.adapters.elf.contract import has_program
from tilecert.adapters.elf.runners import SimulatorRunner
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.run.case_runner import CaseRunner

REVISIONS = ("0.58.4", "0.59")


@cache
def group(name, revision="0.58.4"):
    return list(open_set(None, None, revision).load(name))


def sample(name, count, revision="0.58.4", where=lambda _: True):
    cases = [case for case in group(name, revision) if where(case)]
    random.Random(name).shuffle(cases)
    chosen = [case for case, _ in zip(filter(has_program, cases), range(count), strict=False)]
    assert chosen
    return chosen


def backend(dumps=True, simulator=None, **options):
    adapter = ElfPrograms(dump="yes" if dumps else "no", **options)
    if simulator:
        adapter.runner = SimulatorRunner(simulator, adapter.machine, dumps)
    return adapter


def outcomes(adapter, cases, level=Level.STRICT, **declared):
    return list(CaseRunner(adapter, level, "pto", declared).outcomes(suite_of(cases[0].id), cases))
