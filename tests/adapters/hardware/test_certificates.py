"""Agents through the command."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.adapters.hardware.targets import EMULATED, HERE, agent_command
from tests.command import certify
from tests.needs import program
from tilecert.adapters import DataType, Fault, Function, Layout, Role, TileFormat
from tilecert.adapters.c.files import AGENT, INCLUDE, KERNELS
from tilecert.conformance.registry import REVISIONS

ROOT = Path(__file__).parents[3]
EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples" / "agent" / "agent.py")])
PAGE = (ROOT / "docs" / "protocol.md").read_text()


# Some of every suite, with every role of operand and every width of element.
SELECTION = """
    legality/TMATMUL_MX_ACC/ or matmul/codes/ or matmul/reject/TMATMUL_MX_ACC/
    or matmul/shapes/TMATMUL_MX_BIAS/ or matmul/values/TMATMUL_ACC/
    or matmul/tiles/TMATMUL_MX_ACC/HiF4X2-HiF4X2/
    or gemm/plain/S16-S16/edges/ or gemm/mx/HiF4X2-HiF4X2/edges/
    or (postprocess/ and not postprocess/whole/) or postprocess/whole/TMATMUL_MX_ACC/
"""


@pytest.mark.slow
@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("target", ["host", *EMULATED])
def test_the_kernels_pass_under_sanitizers_and_on_other_machines(tmp_path, target, revision):
    backend = f"hardware:{agent_command(target, sorted(KERNELS.glob('*.c')))}"
    share = "1/1" if target == "host" else "1/11"  # emulation is ten times slower
    status, report = certify(tmp_path, backend, "--revision", revision, "-k", SELECTION, "--shard", share)
    assert (status, report["level"], report["counts"]["unsupported"]) == (0, "strict", 0)
    for suite in ("legality", "matmul", "gemm", "postprocess"):
        assert report["counts_by_suite"][suite]["passed"] > 5


@pytest.mark.tools
def test_the_agent_is_cxx_too():
    flags = "-fsyntax-only", "-Wall", "-Wextra", "-Werror", f"-I{INCLUDE}"
    done = subprocess.run([program("g++"), *flags, "-x", "c++", AGENT], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_a_tensix_device_is_certified(tmp_path):
    status, report = certify(tmp_path, f"hardware:{agent_command('host', [HERE / 'tensix_model.c'])}")
    assert (status, report["verdict"], report["level"]) == (0, "certified", "strict")


@pytest.mark.slow
def test_the_example_agent_passes_on_two_devices(tmp_path):
    status, report = certify(tmp_path, f"hardware:{EXAMPLE}", "-O", "workers=2", "-j", "2")
    assert (status, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] > 10


@pytest.mark.slow
def test_a_device_that_dies_once_fails_and_keeps_its_other_results(tmp_path):
    _, whole = certify(tmp_path, f"hardware:{EXAMPLE}", "-k", "matmul/pairs/")
    # In its first life, the device's line is cut in the middle of a reply.
    cut = '{ dd bs=1 count=300; echo "power lost" >&2; kill 0; }'
    script = f"test -e lived && exec {EXAMPLE}; touch lived; {EXAMPLE} | {cut}"
    status, report = certify(
        tmp_path, f"hardware:sh -c {shlex.quote(script)}", "-k", "matmul/pairs/", cwd=tmp_path
    )
    assert (status, report["verdict"]) == (1, "failed")
    assert (report["counts"]["error"], report["counts"]["passed"]) == (1, whole["counts"]["passed"] - 1)
    assert "power lost" in report["failures"][0]["message"]


def test_the_pages_ping_gets_the_pages_reply():
    question, reply = map(bytes.fromhex, re.findall(r"^A5 .*", PAGE, re.MULTILINE))
    assert subprocess.run(shlex.split(EXAMPLE), input=question, capture_output=True).stdout == reply


def test_the_page_and_the_header_have_the_contracts_codes():
    header = {
        name.replace("_", ""): int(code)
        for name, code in re.findall(r"TILECERT_(\w+) = (\d+)", (INCLUDE / "tilecert.h").read_text())
    }
    for kind in (Function, DataType, Layout, Fault, Role, TileFormat):
        assert ", ".join(f"{each.name} {each.value}" for each in kind) in PAGE
        assert [header[each.name.upper().replace("_", "")] for each in kind] == list(kind)
