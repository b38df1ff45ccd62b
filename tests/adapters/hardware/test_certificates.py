"""Agents through the command."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.adapters.hardware.targets import EMULATED, HERE, agent_command
from tests.command import certify
from tilecert.adapters import DataType, Fault, Function, Layout, Role, Support, TileFormat
from tilecert.adapters.c.files import INCLUDE, KERNELS

ROOT = Path(__file__).parents[3]
EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples" / "agent" / "agent.py")])
PAGE = (ROOT / "docs" / "protocol.md").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("target", EMULATED)
def test_the_kernels_are_certified_on_another_machine(tmp_path, target):
    status, report = certify(tmp_path, f"hardware:{agent_command(target, sorted(KERNELS.glob('*.c')))}")
    assert (status, report["verdict"], report["level"]) == (0, "certified", "strict")
    assert report["counts"]["passed"] > 100_000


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
    _, whole = certify(tmp_path, f"hardware:{EXAMPLE}")
    # In its first life, the device's line is cut in the middle of a reply.
    cut = '{ dd bs=1 count=300; echo "power lost" >&2; kill 0; }'
    script = f"test -e lived && exec {EXAMPLE}; touch lived; {EXAMPLE} | {cut}"
    status, report = certify(tmp_path, f"hardware:sh -c {shlex.quote(script)}", cwd=tmp_path)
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
    assert all(f"`{key}`" in PAGE for key in Support.__struct_fields__)
