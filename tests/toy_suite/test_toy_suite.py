"""A new suite is one folder and one registration."""

import shlex
import shutil
import struct
import sys
from pathlib import Path

import pytest

from tests.altered import AlteredPackage
from tests.command import certify, tilecert

HERE = Path(__file__).parent
BACKENDS = HERE / "backends.py"


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """The environment of a tilecert that has the suite, and a folder with its vectors."""
    folder = tmp_path_factory.mktemp("toy")
    package = AlteredPackage(folder)
    (package.root / "toy").mkdir()
    for name in ("__init__.py", "suite.py"):
        shutil.copy(HERE / name, package.root / "toy")
    package.edit("registry.py", "\n_ALL", "from .toy.suite import SUITE as TOY\n\n_ALL")
    package.edit("registry.py", "    GEMM,", "    TOY,\n    GEMM,")
    done = tilecert("generate", "--suite", "toy", "-o", folder / "set", env=package.env)
    assert done.returncode == 0, done.stderr
    return package.env, folder / "set"


@pytest.mark.parametrize(
    "backend",
    [f"{BACKENDS}:Adder", f"hardware:{shlex.join([sys.executable, str(BACKENDS)])}"],
    ids=["python", "wire"],
)
def test_a_right_backend_is_certified(toy, tmp_path, backend):
    env, vectors = toy
    code, report = certify(tmp_path, backend, "--vectors", vectors, env=env)
    assert (code, report["verdict"], report["counts"]["passed"]) == (0, "certified", 5)


def test_a_wrong_backend_is_in_every_report(toy, tmp_path):
    env, vectors = toy
    reports = "--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml"
    code, report = certify(tmp_path, f"{BACKENDS}:Saturating", "--vectors", vectors, *reports, env=env)
    assert (code, report["counts"]["passed"], report["counts"]["failed"]) == (1, 1, 4)
    for path in reports[1::2]:
        assert "toy/sums/n2" in path.read_text()


@pytest.mark.parametrize("selection", [[], ["--smoke"]])
@pytest.mark.slow
def test_it_is_exported_and_its_results_are_judged(toy, tmp_path, selection):
    env, vectors = toy
    out = tmp_path / "out"
    done = tilecert("export", "-o", out, "--vectors", vectors, "--format", "bin", *selection, env=env)
    assert done.returncode == 0, done.stderr
    for record in (out / "index.txt").read_text().splitlines():
        if record.startswith("toy "):
            _, name, count, *_ = record.split()
            terms = struct.unpack_from(f"<{count}I", (out / "stimulus" / f"{name}.bin").read_bytes())
            (out / "results" / f"{name}.txt").write_text(f"total {sum(terms) % 2**32}\n")
    code, report = certify(tmp_path, f"results:{out}", "--vectors", vectors, env=env)
    assert (code, report["verdict"], report["counts"]["passed"]) == (0, "certified", 5)
