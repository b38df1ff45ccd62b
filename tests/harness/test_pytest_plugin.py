"""The plugin, in a user's own repository."""

import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROW = "legality/TGEMV/S8-U8/s0"


@pytest.fixture
def repository(tmp_path):
    for package in ("harness", "adapters"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").write_text("OURS = True")
    shutil.copy(Path(__file__).with_name("backends.py"), tmp_path / "adapters")
    (tmp_path / "test_own.py").write_text("import harness\ndef test_own():\n    assert harness.OURS\n")
    return tmp_path


def run_pytest(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *arguments], cwd=folder, capture_output=True, text=True
    )


def report_in(folder):
    return json.loads((folder / "r.json").read_text())


def test_without_a_backend_nothing_is_added_or_imported(repository):
    (repository / "test_light.py").write_text(
        "import sys\ndef test_light():\n    assert not {'numpy', 'msgspec', 'typer'} & sys.modules.keys()\n"
    )
    assert "2 passed" in run_pytest(repository).stdout


@pytest.mark.slow
def test_an_ini_setting_adds_the_suite_and_pytests_own_tools_work(repository):
    (repository / "pytest.ini").write_text(
        "[pytest]\ntilecert_backend = adapters.backends:WrongRow\n"
        "tilecert_k = legality/TGEMV\ntilecert_json = r.json\n"
    )
    done = run_pytest(repository, "--junitxml=pytest.xml")
    assert "1 failed, 6 passed" in done.stdout
    assert f"FAILED {ROW}" in done.stdout
    (failed,) = ElementTree.parse(repository / "pytest.xml").iterfind(".//testcase[failure]")
    assert failed.get("name") == "legality/TGEMV"
    assert [failure["id"] for failure in report_in(repository)["failures"]] == [ROW]

    assert "1 failed, " in (again := run_pytest(repository, "--lf").stdout)
    assert " passed" not in again.splitlines()[-1]
    assert run_pytest(repository / "harness", "-k", "TGEMV_MX").returncode == 0
    assert (report_in(repository)["verdict"], report_in(repository)["finished"]) == ("partial", True)
    assert run_pytest(repository, "-k", ROW).returncode == 1
    assert (report_in(repository)["counts"]["failed"], report_in(repository)["counts"]["passed"]) == (1, 0)
    assert "1 passed in" in run_pytest(repository, "test_own.py").stdout


@pytest.mark.slow
def test_the_verdict_decides_the_exit_code(repository):
    options = "--tilecert-backend=simulator", "--tilecert-suite=tensix"
    assert "\ncertified (tensix" in run_pytest(repository, *options, "--tilecert-require-complete").stdout
    part = run_pytest(repository, *options, "--tilecert-shard=1/9", "--tilecert-require-complete")
    assert (part.returncode, "this verdict and --tilecert-require-complete" in part.stdout) == (1, True)
    (repository / "known.yaml").write_text(f"{ROW}: fixed since")
    stale = run_pytest(repository, options[0], "-k", ROW, "--tilecert-known-failures=known.yaml")
    assert (stale.returncode, "no longer fails" in stale.stdout) == (1, True)
    misspelt = run_pytest(repository, "--tilecert-backend=simulater")
    assert (misspelt.returncode, "did you mean simulator?" in misspelt.stderr) == (
        pytest.ExitCode.USAGE_ERROR,
        True,
    )


@pytest.mark.slow
def test_xdist_workers_take_turns_on_a_single_device(repository):
    options = "--tilecert-backend=adapters.backends:OneDevice", f"--tilecert-option=folder={repository}"
    assert (
        "5 passed"
        in run_pytest(
            repository, *options, "--tilecert-k=matmul/reject/TGEMV_MX or legality/TGEMV/", "-n2"
        ).stdout
    )


@pytest.fixture
def remote_workers(repository):
    """Two execnet socket servers on loopback, as --tx arguments."""
    servers, arguments = [], ["--dist=load"]
    for _ in range(2):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
        servers.append(
            subprocess.Popen(command, cwd=repository, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        next(line for line in servers[-1].stdout if b"Entering Accept loop" in line)
        arguments.append(f"--tx=socket={address}//chdir={repository}")
    yield arguments
    for server in servers:
        server.kill()
        server.communicate()


@pytest.mark.parametrize("act", ["last-bit", "kills-pytest"])
@pytest.mark.slow
def test_remote_workers_report_back_and_lost_cases_never_pass(repository, remote_workers, act):
    options = (
        "--tilecert-backend=adapters.backends:Unruly",
        f"--tilecert-option=act={act}",
        "--tilecert-json=r.json",
    )
    selection = "--tilecert-k=matmul/pairs/TGEMV/ or matmul/reject/TGEMV"
    done = run_pytest(repository, *remote_workers, *options, selection, "--max-worker-restart=0")
    assert done.returncode == 1, done.stdout + done.stderr
    report = report_in(repository)
    if act == "last-bit":
        assert (report["finished"], report["counts"]["failed"]) == (True, 1)
    else:
        assert (report["finished"], report["statuses"]["matmul/pairs/TGEMV"]) == (False, "486?")
