"""A copy of a frozen release to run commands in, with the sets and programs that they need."""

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
from tests.stored import sets

RELEASE = Path(__file__).parent / "release1"
DEVICES = ("kernels", "gemm", "tensix_model", "unfinished")
EXHAUSTIVE = bool(os.environ.get("TILECERT_FULL"))
"""Adds the tests that take minutes."""


def frozen(name):
    return json.loads((RELEASE / name).read_text())


def read_runs(release):
    return {
        name: shlex.split(line) for name, line in yaml.safe_load((release / "runs.yaml").read_text()).items()
    }


def slow_but(quick, names):
    return [name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in names]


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
            " ".join([its["id"], its["status"], its["kind"], its["output"]]) for its in report["failures"]
        ),
    }


class Workspace:
    def __init__(self, folder, release=RELEASE):
        self.folder = Path(shutil.copytree(release, folder, dirs_exist_ok=True))
        self.runs = read_runs(release)
        # A quoted include looks beside its file first, so only the copy without a header gets today's.
        shutil.copytree(folder / "c/kernels", folder / "kernels-alone")
        shutil.copy(folder / "c/tilecert.h", folder / "c/kernels")

    def tilecert(self, *arguments):
        return tilecert(*arguments, cwd=self.folder)

    def python(self, *arguments):
        return subprocess.run([sys.executable, *arguments], cwd=self.folder, capture_output=True, text=True)

    def objects(self, device):
        """Compile a backend against the release's header."""
        sources = (
            sorted(self.folder.glob("c/kernels/*.c"))
            if device == "kernels"
            else [self.folder / f"c/{device}.c"]
        )
        for source in sources:
            if not source.with_suffix(".o").exists():
                compile_c("-c", "-fPIC", "-ffp-contract=off", source, cwd=source.parent)
        return [source.with_suffix(".o") for source in sources]

    def provide(self, name):
        """Build the set, program or library of this name, if the release has one."""
        if (self.folder / name).exists():
            return
        if name in DEVICES:
            compile_c("c/agent.c", *self.objects(name), "-lm", "-o", name, cwd=self.folder)
        elif (device := name.removeprefix("lib").removesuffix(".so")) in DEVICES:
            compile_c("-shared", *self.objects(device), "-lm", "-o", name, cwd=self.folder)
        elif name in sets.SETS:
            sets.restore(self.folder / f"sets/{name}.zip", self.folder / name)

    def certify(self, backend, *options):
        self.provide(backend.partition(":")[2].removeprefix("./"))
        if "--vectors" in options:
            self.provide(options[options.index("--vectors") + 1])
        return certify(self.folder, backend, *options, "-j", "1", cwd=self.folder)

    def outcome(self, run):
        return outcome(*self.certify(*self.runs[run]))
