import configparser
import json
import os
import pty
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests import needs
from tests.command import certify, tilecert

ROOT = Path(__file__).parents[2]
# Like the installed command, and unlike `python -m`, this keeps the working folder off the path.
SAFE_PATH = {**os.environ, "PYTHONSAFEPATH": "1"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("certify simulater", "did you mean simulator?"),
        ("certify gone.py:Mine", "gone.py: no such file"),
        ("certify reader.c", "write tensix:reader.c"),
        ("certify simulator -O speed=9", "unknown option of simulator"),
        ("certify simulator -O speed", "KEY=VALUE"),
        ("certify simulator --suite matmull", "did you mean matmul?"),
        ("certify simulator --level strikt", "did you mean strict?"),
        ("certify simulator --accumulator-bits 13", "need --level portable"),
        ("certify simulator --timeout 0", "above 0"),
        ("certify simulator --vectors nowhere", "manifest.yaml: No such file"),
        (f"certify simulator --vectors {sys.executable}", "generate --cases FILE -o DIR"),
        ("certify simulator --json nowhere/r.json", "cannot write nowhere/r.json"),
        ("certify simulator --html .", "it is a folder"),
        ("certify simulator --json r --junit r", "two different reports"),
        ("certify simulator -k legality/nothing", "no case was selected"),
        ("explain TMATMUL_MZ E4M3 E4M3", "did you mean TMATMUL_MX?"),
        ("explain legality/TGEMV/S8-U9/s0", "did you mean legality/TGEMV/S8-U8/s0?"),
        ("generate --cases my.yaml", "-o DIR"),
    ],
)
def test_bad_usage_exits_with_2_and_one_clear_line(tmp_path, arguments, words):
    done = tilecert(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert words in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_report_never_replaces_an_input(tmp_path):
    (tmp_path / "known.yaml").write_text("tensix/*: slow")
    (tmp_path / "k.c").write_text("int mine;")
    for arguments in ("simulator --known-failures known.yaml --json ./known.yaml", "tensix:k.c --html k.c"):
        done = tilecert("certify", *arguments.split(), cwd=tmp_path)
        assert (done.returncode, "is an input of this run" in done.stderr) == (2, True)
    assert (tmp_path / "known.yaml").read_text() == "tensix/*: slow"


@pytest.mark.slow
def test_an_adapter_file_imports_its_repository_and_is_named_anew_when_edited(tmp_path):
    (tmp_path / "cert").mkdir()
    (tmp_path / "ours.py").write_text((ROOT / "examples/adapters/blas.py").read_text())
    arguments = "certify", "cert/npu.py:Npu", "--level", "portable", "-k", "matmul/patterns/TMATMUL/"
    for shard in (1, 2):
        (tmp_path / "cert/npu.py").write_text(
            f"import ours\nclass Npu(ours.Blas):\n    build = {10**shard}\n"
        )
        done = tilecert(
            *arguments, "--shard", f"{shard}/2", "--json", f"{shard}.json", cwd=tmp_path, env=SAFE_PATH
        )
        assert done.returncode == 0, done.stderr
    assert "different backend identities" in tilecert("merge", "1.json", "2.json", cwd=tmp_path).stderr


def test_explain_gives_the_rule_or_the_whole_case():
    legal = tilecert("explain", "tmatmul_mx_acc", "e4m3", "14", "--shared", 2, "--k", 65).stdout
    assert "Local stream   C, A, A's scale\n" in legal
    assert "U32, groups of 64; 2 at K = 65" in legal
    assert (
        "raises TileLegality\n  TGEMV takes no Shared source"
        in tilecert("explain", "TGEMV", "S8", "S8", "--shared", 1).stdout
    )
    case = tilecert("explain", "matmul/patterns/tmatmul_acc/fp32-fp32/small-steps/s0/m1n2k2").stdout
    assert "D in pto, FP32, 1×2, as code=value:\n  4B800000=16777216 CB800000=-16777216" in case


def test_help_loads_nothing_heavy():
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tilecert.harness", "--help"],
        capture_output=True,
        text=True,
    )
    assert "certify" in imports.stdout
    assert not {line.split()[-1] for line in imports.stderr.splitlines()} & {
        "numpy",
        "yaml",
        "rich.console",
        "msgspec",
    }


@pytest.mark.parametrize("name", ["certify", "export"])
def test_a_missing_argument_is_named(name):
    done = tilecert(name)
    assert (done.returncode, "Error: Missing" in done.stderr) == (2, True)


def test_the_oldest_environment_pins_every_lower_bound():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (tox := configparser.ConfigParser()).read(ROOT / "tox.ini")
    pinned = {re.sub(r"(\.0)+$", "", line) for line in tox["testenv:oldest"]["deps"].split()}
    assert pinned == {line.replace(">=", "==") for line in wanted}


def test_backends_says_what_is_missing():
    listing = tilecert("backends", env=os.environ | {"CC": "no-such-cc"}).stdout
    assert listing.count("needs a C compiler: no-such-cc") == 4


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "tilecert.harness", "certify", "simulator", "-k", "legality/TGEMV/"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        seen = b""
        while b"3524" not in seen:
            seen += os.read(ours, 4096)
    os.close(ours)
    assert b"Certifying" in seen


@pytest.mark.tools
def test_a_report_follows_the_published_schema(tmp_path):
    wrong = "tilecert.adapters.catalogue:Faulty", "-O", "fault=e4m3-nan-is-480"
    report = certify(tmp_path, *wrong, "-k", "matmul/codes/TMATMUL/")[1]
    assert report["diagnoses"]
    needs.module("jsonschema").validate(report, json.loads((ROOT / "docs/report.schema.json").read_text()))
