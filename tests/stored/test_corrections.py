"""Files of release 2 that hold what PTO 0.59 has since been found not to allow, or to have settled."""

import pytest

from tilecert.adapters import Fault, PeResult, PtoAdapter
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Criteria, Level, Status
from tilecert.harness.run.case_runner import CaseRunner

MATMUL = SUITES["matmul"]


class SixteenBitPitch(PtoAdapter):
    def execute(self, request):
        raise OverflowError("the pitch does not fit its field")


def status(case, fault):
    answer = [PeResult(fault, pe.destination.data) for pe in case.request.pes]
    return MATMUL.outcome(case, [case.request], [answer], Criteria()).status


@pytest.mark.parametrize(
    ("name", "group"), [("too-wide", "matmul/custom/too-wide"), ("0.59-seed-7", "matmul/tiles/TMATMUL_MX")]
)
def test_a_pitch_of_65536_is_still_built_and_changes_no_verdict(works, name, group):
    (case,) = (case for case in open_set(works[2].folder / name).load(group) if case.open_point)
    assert case.request.shared[0].pitch == 65536
    assert {status(case, fault) for fault in (None, *Fault)} == {Status.OPEN}
    (outcome,) = CaseRunner(SixteenBitPitch(), Level.STRICT, "pto", {}).outcomes(MATMUL, [case])
    assert outcome.status is Status.OPEN


def test_settled_points_count_in_a_stored_custom_set(works):
    stored = open_set(works[2].folder / "custom-0.59")
    for name in ("uneven-trans-a", "uneven-scaled-a"):
        (before,) = stored.load(f"matmul/custom/{name}")
        assert (status(before, Fault.TileLegality), before.open_elements) == (Status.FAILED, b"")
    (odd,) = stored.load("matmul/custom/odd-k")
    assert status(odd, Fault.TileAllocation) is Status.FAILED


@pytest.mark.slow
def test_the_case_files_open_but_for_the_tile_that_cannot_exist(works, tmp_path):
    work = works[2]
    assert work.tilecert("generate", "--cases", "cases-0.59.yaml", "-o", tmp_path).returncode == 0
    assert work.tilecert("diff", "custom-0.59", tmp_path).returncode == 0
    refused = work.tilecert("generate", "--cases", "too-wide.yaml", "-o", tmp_path)
    assert (refused.returncode, "a pitch of 65536" in refused.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "counts"),
    [
        (["results:export-0.59", "--vectors", "custom-0.59"], {"passed": 7}),
        (
            [
                "results:export-withdrawn",
                "-k",
                "matmul/tiles/TMATMUL/ and (k65535 or S8-S8/exact/s0.dnan/m16n16k32)",
            ],
            {"passed": 1, "open": 1},
        ),
    ],
)
def test_every_case_of_an_export_is_judged(works, arguments, counts):
    _, report = works[2].certify(*arguments)
    assert {name: count for name, count in report["counts"].items() if count and name != "filtered"} == counts
