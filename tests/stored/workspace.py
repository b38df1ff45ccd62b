"""A copy of a frozen release to run commands in, with its archives unpacked."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.command import certify, tilecert
from tests.stored import wire

RELEASES = {1: "34be23d", 2: "028970c"}
"""Each one's commit."""
DEVICES = ("gemm", "tensix_model", "unfinished")
EXHAUSTIVE = bool(os.environ.get("TILECERT_FULL"))
"""Adds the tests that take minutes."""


def folder_of(release):
    return Path(__file__).parent / f"release{release}"


def recipe(release):
    return yaml.safe_load((folder_of(release) / "recipe.yaml").read_text())


def frozen(release, name):
    return json.loads((folder_of(release) / name).read_text())


def read_runs(release):
    return {
        name: shlex.split(line)
        for name, line in yaml.safe_load((folder_of(release) / "runs.yaml").read_text()).items()
    }


def slow_but(quick, rows):
    """Make parameters of names, or of tuples that end in one."""
    rows = [row if isinstance(row, tuple) else (row,) for row in rows]
    return [pytest.param(*row, marks=() if row[-1] in quick else pytest.mark.slow) for row in rows]


def compile_c(*arguments, cwd):
    subprocess.run([*shlex.split(os.environ.get("CC", "cc")), *arguments], cwd=cwd, check=True)


def outcome(code, report):
    """Take from a run what a later release must repeat. Wording and diagnoses are free to improve."""
    # The bundled set grows, so there the number of cases that -k leaves out does too.
    ignored = () if report["vector_folder"] else ("filtered",)
    return {
        "exit code": code,
        "verdict": report["verdict"],
        "generated": report["generated"],
        "counts": {
            f"{suite} {status}": count
            for suite, counts in report["counts_by_suite"].items()
            for status, count in counts.items()
            if count and status not in ignored
        },
        "failures": sorted(
            " ".join(failure[key] for key in ("id", "status", "kind", "output"))
            for failure in report["failures"]
        ),
    }


class Workspace:
    def __init__(self, folder, release):
        self.folder = Path(shutil.copytree(folder_of(release), folder, dirs_exist_ok=True))
        self.runs = read_runs(release)
        for archive in self.folder.glob("*.zip"):
            shutil.unpack_archive(archive, archive.with_suffix(""))

    def tilecert(self, *arguments):
        return tilecert(*arguments, cwd=self.folder)

    def python(self, *arguments):
        return subprocess.run([sys.executable, *arguments], cwd=self.folder, capture_output=True, text=True)

    def compiled(self, device):
        """Compile a backend against the release's header."""
        compile_c("-c", "-fPIC", "-ffp-contract=off", f"c/{device}.c", cwd=self.folder)
        return self.folder / f"{device}.o"

    def certify(self, backend, *options):
        if backend.startswith("c:lib"):
            built = self.compiled(backend.removeprefix("c:lib").removesuffix(".so"))
            compile_c("-shared", built, "-lm", "-o", backend.removeprefix("c:"), cwd=self.folder)
        elif backend.startswith("wire/"):
            backend = wire.backend(backend)
        return certify(self.folder, backend, *options, cwd=self.folder)

    def outcome(self, run):
        return outcome(*self.certify(*self.runs[run]))
