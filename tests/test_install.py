"""A wheel and a git URL each install outside the checkout, and certify with no generate step."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests import needs

ROOT = Path(__file__).parents[1]


def run(*command, **how):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.tools
def test_a_wheel_and_a_git_url(tmp_path):
    git, source, tools = needs.program("git"), tmp_path / "source", tmp_path / "venv/bin"
    for name in run(git, "ls-files", cwd=ROOT).splitlines():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "all"],
    ):
        run(git, *step, cwd=source)
    run(sys.executable, "-m", "venv", tools.parent)
    run(tools / "pip", "wheel", "--no-deps", "-w", tmp_path, source)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
    folders = "adapters", "conformance", "harness", "vectors"
    assert {f"tilecert/{name}" for name in run(git, "ls-files", *folders, cwd=source).splitlines()} <= packed
    for target, backend in (
        (next(tmp_path.glob("*.whl")), "tensix"),
        (f"git+{source.as_uri()}", "simulator"),
    ):
        run(tools / "pip", "install", target)
        output = run(
            tools / "tilecert", "certify", backend, "--suite", "tensix", "--html", "r.html", cwd=tmp_path
        )
        assert "\ncertified (tensix" in output
        run(tools / "tilecert", "certify", "c", "-k", "matmul/codes/TGEMV/", cwd=tmp_path)
        run(tools / "pip", "uninstall", "-y", "tilecert")
