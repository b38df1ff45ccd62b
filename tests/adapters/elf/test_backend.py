"""`certify elf`: its controls, its packs, its runners, and what it makes of faulty machines."""

import shlex
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.conformance.pto.programs.samples import backend, group, outcomes, sample
from tests.harness.driving import certify
from tilecert.adapters.catalogue import CATALOGUE, DECODER_BUGS
from tilecert.adapters.contract import BackendUnavailable
from tilecert.adapters.elf.adapter import ElfPrograms
from tilecert.adapters.elf.runners import RunnerExit
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.supervision import Hang
from tilecert.conformance.errors import InputError
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.harness.results.statuses import FAILING, NOT_LOADABLE

BUGS = {bug.name: bug for bug in (*CATALOGUE, *DECODER_BUGS)}
SMALL = "matmul/pairs/TGEMV"
CATCHING = (SMALL, "matmul/pairs/TMATMUL_MX", "matmul/reject/TGEMV", "matmul/reject/TMATMUL")


def statuses(found):
    return [outcome.status for outcome in found]


def meddled(adapter, change):
    """Pass each of the runner's endings through `change`, and give the list of the sizes of its packs."""
    run, sizes = adapter.runner.run, []

    def wrapper(program, *rest):
        sizes.append(len(program.offsets))
        return change(program, run(program, *rest))

    adapter.runner.run = wrapper
    return sizes


@pytest.mark.parametrize("bug", DECODER_BUGS, ids=lambda bug: bug.name)
@pytest.mark.parametrize("dumps", [True, False])
def test_the_vectors_catch_each_decoder_bug(bug, dumps):
    for revision in bug.revisions:
        adapter = backend(dumps, bug.build())
        samples = (sample(name, 40, revision)[at : at + 8] for name in CATCHING for at in range(0, 40, 8))
        assert any(set(statuses(outcomes(adapter, cases))) & set(FAILING) for cases in samples)


def test_a_dump_gives_the_very_failures_that_diagnosis_reproduces():
    bug, cases = BUGS["k-descending"], sample("matmul/values/TMATMUL_ACC", 30)
    direct, through = outcomes(bug.build(), cases), outcomes(backend(True, bug.build()), cases)
    assert Status.FAILED in statuses(direct)
    assert [(o.kind, o.output, o.message) for o in through] == [(o.kind, o.output, o.message) for o in direct]
    assert statuses(outcomes(backend(False, bug.build()), cases)) == statuses(direct)


def test_an_exit_status_judges_only_what_is_exact_at_the_level():
    bug, cases = BUGS["k-descending"], sample("matmul/values/TMATMUL_ACC", 30)
    assert set(statuses(outcomes(backend(True, bug.build()), cases, Level.PORTABLE))) <= {
        Status.PASSED,
        Status.OPEN,
    }
    found = outcomes(backend(False, bug.build()), cases, Level.PORTABLE)
    assert {Status.PASSED, Status.UNJUDGED} == set(statuses(found))
    for case, outcome in zip(cases, found, strict=True):
        assert bool(outcome.unseen) == (outcome.status is Status.UNJUDGED)
        assert case.is_float or outcome.status is Status.PASSED


def test_what_no_program_can_set_up_or_observe_is_said():
    cases = group("matmul/reject/TMATMUL")
    found = dict(zip((case.tag for case in cases), outcomes(backend(), cases), strict=True))
    assert found["shared-b-cube-n8"] is NOT_LOADABLE
    assert found["d-too-small"].status is Status.PASSED
    assert "which fault it was" in found["d-too-small"].not_exercised


@pytest.mark.parametrize("dumps", [True, False])
def test_a_failure_in_a_pack_is_traced_to_its_case(dumps):
    cases = sample(SMALL, 16)
    culprit = [tile.dtype for tile in cases[5].request.pes[0].sources]

    class WrongOnce(Simulator):
        def execute(self, request):
            (result,) = super().execute(request)
            wrong = [tile.dtype for tile in request.pes[0].sources] == culprit
            return [replace(result, d=b"\x12" * len(result.d)) if wrong else result]

    assert statuses(outcomes(backend(dumps, WrongOnce()), cases)) == statuses(outcomes(WrongOnce(), cases))
    assert outcomes(WrongOnce(), cases)[5].status is Status.FAILED


@pytest.mark.parametrize("dumps", [True, False])
def test_a_fault_that_only_a_pack_shows_still_fails(dumps):
    bug, cases = BUGS["tile-names-as-in-0-59"], sample(SMALL, 8)
    assert set(statuses(outcomes(backend(dumps, bug.build(), pack="1"), cases))) == {Status.PASSED}
    failures = [found for found in outcomes(backend(dumps, bug.build()), cases) if found.status in FAILING]
    assert failures
    assert all("in a program of its own" in failure.message for failure in failures)


@pytest.mark.parametrize("dumps", [True, False])
def test_a_crash_of_a_pack_is_an_error_even_if_it_does_not_recur(dumps):
    adapter = backend(dumps)
    sizes = meddled(
        adapter, lambda program, end: RunnerExit(-11, None, "died") if len(program.offsets) > 1 else end
    )
    assert statuses(outcomes(adapter, sample(SMALL, 4))) == [Status.PASSED] * 3 + [Status.ERROR]
    assert sizes[-5:] == [4, 1, 1, 1, 1]


def test_a_runner_too_slow_for_a_pack_gets_smaller_ones():
    def slow(program, ended):
        if len(program.offsets) > 2:
            raise Hang("too slow")
        return ended

    adapter = backend()
    sizes = meddled(adapter, slow)
    for _ in range(2):
        assert statuses(outcomes(adapter, sample(SMALL, 4))) == [Status.PASSED] * 4
    assert sizes[2:] == [4, 1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("dumps", "change", "message"),
    [
        (
            True,
            lambda program, end: end._replace(dump=program.results.content),
            "not what the program stored",
        ),
        (
            False,
            lambda program, end: end._replace(status=end.status * len(program.offsets)),
            "must trap and fail",
        ),
    ],
)
def test_controls_find_a_runner_that_cannot_be_believed(dumps, change, message):
    adapter = backend(dumps)
    meddled(adapter, change)
    with pytest.raises(BackendUnavailable, match=message):
        outcomes(adapter, sample(SMALL, 1))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("true {elf}", "must fail, the runner exited with status 0"),
        ("false {elf}", "must pass, the runner exited with status 1"),
        ("true {elf} {result}", "must pass, the runner wrote no dump"),
        ("tail -f {elf}", "did not end within 0.5 s"),
        ("no-such-runner {elf}", "cannot run no-such-runner"),
    ],
)
def test_a_command_that_executes_nothing_is_refused(command, message):
    adapter = ElfPrograms(command)
    adapter.timeout = 0.5 if "tail" in command else 60
    with pytest.raises(BackendUnavailable, match=message):
        outcomes(adapter, sample(SMALL, 1))


@pytest.mark.parametrize("command", ["run", "run {elf} {size}", "run '{elf}"])
def test_a_command_that_cannot_work_is_refused_at_once(command):
    with pytest.raises(InputError, match="command"):
        ElfPrograms(command)


def test_a_bare_question_is_answered_from_the_dump():
    (case,) = sample(SMALL, 1, where=lambda case: not case.open_elements)
    (answer,) = backend().answer([case.request])
    assert answer[0].d[:4] == case.expected[:4]


@pytest.mark.slow
@pytest.mark.parametrize("dump", ["", " --dump {result} --address {address} --size {size}"])
def test_certify_runs_a_command_with_no_shell(tmp_path, monkeypatch, dump):
    odd = tmp_path / "a b;$(touch made)"
    odd.mkdir()
    monkeypatch.setenv("TMPDIR", str(odd))
    monkeypatch.chdir(tmp_path)
    runner = shlex.quote(str(Path(sys.executable).with_name("tilecert")))
    run = certify(tmp_path, f"elf:{runner} simulate {{elf}}{dump}", "--suite", "matmul", "-k", f"{SMALL}/S8-")
    assert (run.code, run.report["counts"]["failed"]) == (0, 0), run.text
    assert run.report["counts"]["passed"] > 1
    assert not (tmp_path / "made").exists()


@pytest.mark.slow
@pytest.mark.parametrize("revision", ["0.58.4", "0.59"])
def test_the_simulator_is_certified_through_programs(tmp_path, revision):
    run = certify(tmp_path, "elf", "--suite", "postprocess", "--revision", revision)
    assert run.report["verdict"] == "certified", run.text
    assert run.report["counts"]["not_loadable"]


def test_a_machine_with_little_room_gets_the_cases_that_fit(tmp_path):
    (tmp_path / "machine.yaml").write_text("code: 0\nfinisher: 0x1000")
    cases = [*sample(SMALL, 8), max(group("matmul/shapes/TMATMUL_ACC"), key=lambda case: case.form.k)]
    found = outcomes(backend(machine=str(tmp_path / "machine.yaml")), cases)
    assert statuses(found) == [Status.PASSED] * 8 + [Status.UNSUPPORTED]
    assert "too little room" in found[-1].message
