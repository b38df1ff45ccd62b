import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests import needs

pytestmark = pytest.mark.tools
EXAMPLE = Path(__file__).parents[3] / "examples" / "verilog"


def run(example, folder):
    needs.program("iverilog")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = ["sh", example / "run.sh", folder / "the export", "-j", "1", "--json", folder / "report.json"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PATH": path})
    assert (folder / "report.json").exists(), done.stdout + done.stderr
    return done.returncode, json.loads((folder / "report.json").read_text())


@pytest.mark.slow
def test_the_unit_passes_every_exported_case(tmp_path):
    code, report = run(EXAMPLE, tmp_path)
    index = (tmp_path / "the export" / "index.txt").read_text()
    assert (code, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] == index.count("\npto ") > 50
    assert all(layout in index for layout in ("CUBE_M16", "CUBE_M32", "CUBE_N8"))


@pytest.mark.slow
def test_a_missing_sign_extension_fails(tmp_path):
    unit = shutil.copytree(EXAMPLE, tmp_path / "example") / "dot_s8.v"
    unit.write_text(unit.read_text().replace("{24{element[7]}}", "24'b0"))
    unit.with_name("support.yaml").write_text("functions: [TGEMV]\ntypes: [S8]\nmax_n: 64\nmax_k: 128\n")
    code, report = run(unit.parent, tmp_path)
    assert (code, report["verdict"], report["counts"]["error"]) == (1, "failed", 0)
    assert report["counts"]["failed"] > report["counts"]["passed"]
    assert all("elements wrong" in failure["message"] for failure in report["failures"])
