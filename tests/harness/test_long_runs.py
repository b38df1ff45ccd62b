"""Whatever an adapter does costs one case, and whatever stops a run loses nothing."""

import json
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from tests.command import certify, tilecert

GROUP = ("-k", "matmul/pairs/TGEMV/", "-j", "1")
CASES = 486


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_until_gone(log):
    def running(pid):
        stat = Path(f"/proc/{pid}/stat")
        return stat.exists() and ") Z " not in stat.read_text()

    wait_for(lambda: not any(map(running, log.read_text().split())))


@pytest.mark.parametrize(
    ("adapter", "act", "words"),
    [
        ("Unruly", "raises", "ZeroDivisionError: division by zero\n  at "),
        ("Unruly", "exits", "SystemExit"),
        ("Unruly", "interrupts", "KeyboardInterrupt"),
        ("Unruly", "crashes", "died of signal 11"),
        ("Unruly", "hangs", "no answer within 2 s"),
        ("Unruly", "none", "execute returned None"),
        ("Unruly", "short", "but its capacity is"),
        ("Batching", "crashes", "died of signal 11"),
    ],
)
@pytest.mark.slow
def test_a_crash_or_hang_costs_that_case_only(tmp_path, backend, adapter, act, words):
    options = "-O", f"act={act}", "-O", f"log={tmp_path / 'pids'}"
    if act == "hangs":
        options += ("--timeout", 2)
    code, report = certify(tmp_path, backend(adapter), *options, *GROUP)
    assert (code, report["verdict"], report["counts"]["passed"], report["errors"]) == (
        1,
        "failed",
        CASES - 1,
        [],
    )
    (failure,) = report["failures"]
    assert (failure["status"], failure["id"].split("/")[3:5]) == ("error", ["S8-S16", "exact"])
    assert words in failure["message"]
    wait_until_gone(tmp_path / "pids")


def test_an_adapter_that_changes_its_inputs_harms_nothing(tmp_path, backend):
    code, report = certify(tmp_path, backend("Summing"), "-O", "way=vandal", "--level", "portable", *GROUP)
    assert (code, report["counts"]["failed"]) == (0, 0)


@pytest.mark.parametrize(
    ("act", "words"),
    [
        ("absent", "no card in slot 3"),
        ("dies-opening", "exited with status 7"),
        ("always-crashes", "giving up"),
    ],
)
@pytest.mark.slow
def test_a_backend_that_cannot_run_ends_the_run_with_a_report(tmp_path, backend, act, words):
    code, report = certify(tmp_path, backend("Unruly"), "-O", f"act={act}", *GROUP)
    assert (code, report["verdict"], report["finished"], report["counts"]["passed"]) == (
        1,
        "failed",
        False,
        0,
    )
    assert words in report["errors"][0]


def start_and_hang(tmp_path, arguments):
    command = [
        sys.executable,
        "-m",
        "tilecert.harness",
        "certify",
        *arguments,
        "--json",
        tmp_path / "cut.json",
    ]
    hangs_up = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, preexec_fn=hangs_up
    )
    wait_for((tmp_path / "pids.hung").exists)
    return process


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_an_interrupted_run_leaves_a_report_to_go_on_from(tmp_path, backend, number):
    arguments = [backend("Unruly"), "-O", "act=hangs-once", "-O", f"log={tmp_path / 'pids'}", "-j", "1"]
    arguments += ["-k", "legality/TGEMV/ or matmul/pairs/TGEMV/"]
    process = start_and_hang(tmp_path, arguments)
    process.send_signal(number)
    assert process.wait(60) == 128 + number
    wait_until_gone(tmp_path / "pids")
    cut = json.loads((tmp_path / "cut.json").read_text())
    assert (cut["verdict"], cut["finished"]) == ("partial", False)
    assert cut["counts"]["passed"] > 3000
    assert 0 < cut["counts"]["not_run"] <= CASES

    refused = tilecert("certify", *arguments, "--level", "portable", "--resume", tmp_path / "cut.json")
    assert (refused.returncode, "different levels" in refused.stderr) == (2, True)
    assert certify(tmp_path, *arguments, "--resume", tmp_path / "cut.json") == certify(tmp_path, *arguments)


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGKILL, -9), pytest.param(signal.SIGHUP, 129, marks=pytest.mark.slow)]
)
def test_a_killed_run_leaves_no_process(tmp_path, backend, number, status):
    process = start_and_hang(
        tmp_path, [backend("Unruly"), "-O", "act=spins", "-O", f"log={tmp_path / 'pids'}", *GROUP]
    )
    process.send_signal(number)
    assert process.wait() == status
    wait_until_gone(tmp_path / "pids")


@pytest.mark.parametrize("devices", [1, 2])
@pytest.mark.slow
def test_each_worker_has_a_device_of_its_own(tmp_path, backend, devices):
    options = "-O", f"folder={tmp_path}", "-O", f"devices={devices}"
    assert certify(tmp_path, backend("OneDevice"), *options, "-j", 3, "-k", "matmul/reject/TGEMV")[0] == 0
    assert sorted(path.name for path in tmp_path.glob("*[0-9]")) == ["used0", "used1"][:devices]


def test_a_backends_text_stays_text_on_the_terminal(tmp_path, backend):
    done = tilecert("certify", backend("Unruly"), "-O", "act=hostile", *GROUP, "--json", tmp_path / "r.json")
    assert done.stdout.count(r"\x1b[2J<b>&\x00\udc80[red]\u202e") == 4
    assert "\x1b[2J" not in done.stdout
    assert json.loads((tmp_path / "r.json").read_text())["backend"]["identity"].startswith("\x1b[2J<b>&\x00")
