"""A certificate leaks no secret, says where it ran, and has rerun lines that bring its failures back."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.driving import certify, command, under_pytest
from tilecert.harness.masking import masked, shell_line, with_variables
from tilecert.harness.options import Options
from tilecert.harness.run.settings import make_settings

FEW = "-k", "matmul/pairs/TMATMUL/S8-S8/"
TOKEN = "hunter2-Zq81"


def unit(name):
    return f"{Path(__file__).with_name('certificate_backends.py')}:{name}"


def in_shell(line, **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path} | variables
    return subprocess.run(["bash", "-c", line], env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("backend", "option", "variable"),
    [
        ("unit", "token={}", "TOKEN"),
        ("unit", "apiKey={}", "APIKEY"),
        ("unit", "HF_TOKEN={}", "HF_TOKEN"),
        ("unit", "db-password={}", "DB_PASSWORD"),
        ("unit", "server=https://{}@board.example/run", "URL"),
        ("unit", "server=https://board.example/run?n=1&access_token={}&m=2", "ACCESS_TOKEN"),
        ("unit", "cflags=-O2 -DLICENCE_KEY={} -g", "DLICENCE_KEY"),
        ("hardware:agent --token {} --fast", "speed=9", "TOKEN"),
        ("hardware:env SECRET='{}' agent", "speed=9", "SECRET"),
        ("hardware:agent -H 'Authorization: Bearer {}'", "speed=9", "AUTHORIZATION"),
    ],
)
def test_a_secret_becomes_a_label_and_a_variable_that_the_shell_puts_back(backend, option, variable):
    backend, option = backend.format(TOKEN), option.format(TOKEN)
    key, _, value = option.partition("=")
    recorded = masked(backend) + masked(value, key)
    line = shell_line(["printf", r"%s\n", *with_variables(backend, [option])])
    assert TOKEN not in recorded + line
    assert recorded != masked(backend.replace(TOKEN, "other")) + masked(value.replace(TOKEN, "other"), key)
    assert in_shell(line, **{f"TILECERT_SECRET_{variable}": TOKEN}).stdout == f"{backend}\n{option}\n"


@pytest.mark.parametrize("option", ["tokens=128", "key_file=id.pem", "bypass=1", "board=ssh://root@board"])
def test_an_ordinary_option_stays(option):
    assert with_variables("unit", [option]) == ["unit", option]


def test_no_report_holds_a_secret_and_runs_with_different_ones_are_not_merged(tmp_path):
    def shard(number, token):
        options = "-O", f"token={token}", "-O", f"server=https://me:{token}!@board.example"
        files = "--html", tmp_path / f"{number}.html", "--junit", tmp_path / f"{number}.xml"
        files += "--write-known-failures", tmp_path / f"{number}.yaml"
        arguments = unit("Talkative"), *options, *FEW, "-j", 1, "--shard", f"{number}/2", *files
        return command("certify", *arguments, report=tmp_path / f"{number}.json")

    first, _ = shard(1, TOKEN), shard(2, f"not-{TOKEN}")
    refused = command("merge", tmp_path / "1.json", tmp_path / "2.json")
    assert (refused.code, "different backend options" in refused.text) == (2, True)
    assert 'token="$TILECERT_SECRET_TOKEN"' in first.report["failures"][0]["rerun"]
    texts = [first.text, refused.text, *(path.read_text() for path in tmp_path.iterdir())]
    assert (len(texts), [text for text in texts if TOKEN in text]) == (10, [])


def test_the_secret_in_an_earlier_report_does_not_pass_into_a_new_one(tmp_path):
    old = json.loads((Path(__file__).parents[1] / "stored/release1/reports/passing.json").read_text())
    old["backend"] |= {"options": {"token": f"old {TOKEN}"}, "identity": f"unit old {TOKEN}"}
    old["rerun"] = shlex.join(["tilecert", "certify", "unit", "-O", f"token=old {TOKEN}", "-k"])
    (tmp_path / "old.json").write_text(json.dumps(old))
    run = command("merge", tmp_path / "old.json", report=tmp_path / "new.json")
    assert TOKEN not in run.text + json.dumps(run.report)
    assert run.report["rerun"] == 'tilecert certify unit -O token="$TILECERT_SECRET_TOKEN" -k'
    assert (run.report["format"], run.report["counts"]["passed"]) == (3, old["counts"]["passed"])


@pytest.mark.slow
def test_a_rerun_line_is_whole_and_has_the_suite_and_the_variables(tmp_path, monkeypatch):
    note = "it's\t" + "long " * 600
    monkeypatch.setenv("EXPECTED_NOTE", note)
    arguments = "certify", unit("Dispatching"), "-O", f"note={note}", "--suite", "matmul", *FEW, "-j", 1
    assert command(*arguments, report=tmp_path / "wide.json").code == 0
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    narrow = command(*arguments, report=tmp_path / "narrow.json")
    assert "different environment variables" in command(*arguments, "--resume", tmp_path / "wide.json").text
    monkeypatch.delenv("ONEDNN_MAX_CPU_ISA")

    (machine,) = narrow.report["backend"]["machines"]
    assert machine["processor"].startswith(os.uname().machine)
    assert bool(machine["features"]) or os.uname().machine != "x86_64"
    compared = command("compare", tmp_path / "wide.json", tmp_path / "narrow.json")
    assert "ONEDNN_MAX_CPU_ISA: unset -> AVX2" in compared.text

    line = next(line for line in narrow.text.splitlines() if "rerun: " in line).partition("rerun: ")[2]
    assert "--suite matmul" in line
    assert f"FAILED {narrow.report['clusters'][0]['example']}" in in_shell(line).stdout


@pytest.mark.slow
def test_the_line_of_every_cluster_is_tried_in_a_backend_of_its_own(tmp_path):
    run = certify(tmp_path, unit("Stale"), "-k", "gemm/plain/S8-S8/edges/")
    examples = {cluster["example"] for cluster in run.report["clusters"]}
    lines = {failure["id"]: failure["rerun"] for failure in run.report["failures"]}
    assert len(examples) > 1
    assert examples <= {retry["id"] for retry in run.report["retries"]}
    for example in examples:
        again = certify(tmp_path, *shlex.split(lines[example].partition("tilecert certify ")[2]))
        assert [failure["id"] for failure in again.report["failures"]] == [example]


@pytest.mark.slow
def test_pytests_rerun_line_works_from_the_folder_in_which_pytest_was_started(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "sub").mkdir()
    (tmp_path / "lib/units.py").write_text(Path(unit("").rstrip(":")).read_text())
    (tmp_path / "mine.py").write_text("from units import Breaking as Base\nclass Mine(Base):\n    pass\n")
    (tmp_path / "pytest.ini").write_text(
        f"[pytest]\npythonpath = lib\ntilecert_backend = mine.py:Mine\ntilecert_k = {FEW[1]}\n"
        f"tilecert_option =\n  words=stuck\n  token={TOKEN}\n"
    )
    run = under_pytest(tmp_path / "sub")
    assert TOKEN not in run.text
    failure = run.report["failures"][0]
    assert f"ERROR {failure['id']}" in in_shell(f"cd {tmp_path / 'sub'}; {failure['rerun']}").stdout


def test_a_rerun_line_leaves_out_what_only_narrowed_the_run():
    settings = make_settings(Options("simulator", level="Portable", share="1/2", keywords="S8", any_nan=True))
    assert settings.rerun.endswith("tilecert certify simulator --level portable --any-nan -k")
