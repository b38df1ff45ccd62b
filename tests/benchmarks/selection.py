"""What a narrow run costs, beside an earlier release: `python -m tests.benchmarks.selection [ITS_TILECERT]`.

With no command, it installs commit 028970c. Figures are the least CPU time of three runs in turns, children
included, after one run that fills the caches. Exits 1 if a target is missed.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.runs import ROOT, TILECERT

OPENBLAS = """
from tilecert.adapters import MatmulAdapter, Support

class Sgemm(MatmulAdapter):
    functions = [stem + end for stem in ("TMATMUL", "TGEMV") for end in ("", "_ACC", "_BIAS")]
    support = Support(functions=functions, types=["FP32"], cscale=False)

    def matmul(self, op):
        d = op.a.view("f4") @ op.b.view("f4")
        return d if op.c is None and op.bias is None else d + (op.bias if op.c is None else op.c)
"""
TARGETS = {"certify openblas.py:Sgemm --level portable -j 1": 2, "export --smoke -o smoke{}": 3}


def seconds(*command):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def installed(commit):
    subprocess.run([sys.executable, "-m", "venv", "earlier"], check=True)
    subprocess.run(["earlier/bin/pip", "install", "-q", f"git+{ROOT.as_uri()}@{commit}"], check=True)
    return "earlier/bin/tilecert"


def main(earlier=None):
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=folder, OPENBLAS_NUM_THREADS="1")
        Path("openblas.py").write_text(OPENBLAS)
        programs = earlier or installed("028970c"), *TILECERT
        for words, target in TARGETS.items():
            commands = [(program, *words.format(number).split()) for number, program in enumerate(programs)]
            runs = [[seconds(*command) for command in commands] for _ in range(4)]
            before, now = map(min, zip(*runs[1:], strict=True))
            name, times = words.format(""), before / now
            print(f"{name}: {before:.1f} s, now {now:.1f} s: {times:.2f} times (target {target})")
            missed |= before < target * now
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
