"""tilecert's commands in the test's own process, which saves a start, and pytest in another."""

import contextlib
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from tilecert.conformance.errors import InputError
from tilecert.harness import certificate
from tilecert.harness.cli import app


class Run(NamedTuple):
    code: int
    text: str
    report: dict | None


def field_backend(name):
    return f"{Path(__file__).with_name('field_backends.py')}:{name}"


def _report(path):
    return json.loads(path.read_text()) if path and path.exists() else None


def command(*arguments, report=None):
    """Run a command, but no diagnosis. With `report`, write and read that JSON file."""
    issue, output = certificate.issue_certificate, io.TextIOWrapper(io.BytesIO(), "utf-8")
    words = [*map(str, arguments), *(["--json", str(report)] if report else [])]
    with (
        mock.patch.object(
            certificate, "issue_certificate", lambda run, files, _, *more: issue(run, files, None, *more)
        ),
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
    ):
        try:
            code = int(app(words, standalone_mode=False) or 0)
        except InputError as error:
            print(error)
            code = 2
    output.seek(0)
    return Run(code, output.read(), _report(report))


def certify(folder, *arguments):
    return command("certify", "-j", 1, *arguments, report=folder / "report.json")


def under_pytest(folder, *arguments):
    """Run pytest on a repository that has one passing test of its own."""
    (folder / "test_own.py").write_text("def test_own():\n    assert len('own') == 3\n")
    words = [sys.executable, "-m", "pytest", "-q", "--tilecert-json=pytest.json", *map(str, arguments)]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    return Run(done.returncode, done.stdout + done.stderr, _report(folder / "pytest.json"))
