"""What is certified is the code that is there now, and runs of different code are never joined."""

import os
import py_compile
import subprocess
import sys

import pytest

from tests.harness.driving import certify, command

ADAPTER = """
import ctypes, pathlib
import kernel
from tilecert.adapters import MatmulAdapter

class Npu(MatmulAdapter):
    def open(self, worker):
        if pathlib.Path("libnpu.so").exists():
            ctypes.CDLL("./libnpu.so")

    def matmul(self, op):
        from helpers import late
        return kernel.product(op) + late.OFFSET + 0
"""
FILES = {
    "npu.py": ADAPTER,
    "kernel.py": "def product(op):\n    return op.a_values @ op.b_values + 0\n",
    "helpers/late.py": "OFFSET = + 0\n",
}
IDENTIFY = """
import sys
from tilecert.adapters.loading import identity_of, load
adapter = load(sys.argv[1], {})
adapter.open(0)
print(identity_of(adapter))
"""
ONE = ("-k", "matmul/pairs/TGEMV/S8-S8/")


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "helpers").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
        py_compile.compile(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def spoil(path):
    """Edit a file, and leave its size and time alone."""
    stat = path.stat()
    path.write_text(path.read_text().replace("+ 0", "+ 1"))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def identity(backend):
    return subprocess.check_output([sys.executable, "-c", IDENTIFY, backend], text=True)


@pytest.mark.parametrize(
    ("backend", "name"),
    [
        pytest.param("npu.py:Npu", "npu.py", marks=pytest.mark.slow),
        pytest.param("npu:Npu", "kernel.py", marks=pytest.mark.slow),
        ("npu.py:Npu", "helpers/late.py"),
    ],
)
def test_an_edit_of_the_same_size_and_time_is_run_and_named(project, backend, name):
    assert certify(project, backend, *ONE).code == 0
    (project / "report.json").rename("old.json")
    spoil(project / name)
    assert certify(project, backend, *ONE).code == 1
    assert "different backend identities" in command("merge", "old.json", "report.json").text


@pytest.mark.slow
def test_a_library_that_the_adapter_loads_is_named(project):
    names = set()
    for value in (1, 2, 1):
        (project / "npu.c").write_text(f"int version(void) {{ return {value}; }}")
        subprocess.run(["cc", "-shared", "-fPIC", "npu.c", "-o", "libnpu.so"], check=True)
        names.add(identity("npu.py:Npu"))
    assert len(names) == 2


@pytest.mark.slow
def test_a_subclass_of_the_simulator_is_named_by_its_own_code(project):
    source = "from tilecert.adapters.simulator import Simulator\nclass Mine(Simulator):\n    offset = + 0\n"
    (project / "mine.py").write_text(source)
    before = identity("mine.py:Mine")
    spoil(project / "mine.py")
    assert before.endswith(" over tilecert simulator\n")
    assert identity("mine.py:Mine") != before
