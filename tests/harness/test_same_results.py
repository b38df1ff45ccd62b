"""However a run is split, it shows the same."""

import json
import subprocess
import sys

import pytest

from tests.command import certify, tilecert

SELECTION = "legality/TGEMV_MX/ or matmul/codes/TMATMUL_MX/ or matmul/reject/TGEMV/ or tensix/primes"
WRONG = "tilecert.adapters.catalogue:Faulty", "fault=e4m3-nan-is-480,skips-shared-count-check"
SAME = (
    "verdict",
    "counts",
    "counts_by_suite",
    "counts_by_pair",
    "statuses",
    "failure_groups",
    "tables",
    "failures",
)


@pytest.fixture(scope="module", params=[("simulator", "arithmetic=pto"), WRONG], ids=["right", "wrong"])
def run(request, tmp_path_factory):
    name, option = request.param
    arguments = name, "-O", option, "-k", SELECTION
    code, report = certify(tmp_path_factory.mktemp("run"), *arguments, "-j", 1)
    assert (code, report["counts"]["failed"] > 100) == ((0, False) if name == "simulator" else (1, True))
    return arguments, code, {key: report[key] for key in SAME}


def essence(path):
    report = json.loads(path.read_text())
    return {key: report[key] for key in SAME}


@pytest.mark.slow
def test_two_workers_shards_and_xdist(run, tmp_path):
    arguments, code, expected = run
    assert certify(tmp_path, *arguments, "-j", 2)[0] == code
    assert essence(tmp_path / "report.json") == expected

    shards = [tmp_path / f"{index}.json" for index in (1, 2, 3)]
    for index, path in enumerate(shards, 1):
        tilecert("certify", *arguments, "-j", 1, "--shard", f"{index}/3", "--json", path)
    sizes = [
        sum(counts.values()) - counts["filtered"] for counts in (essence(path)["counts"] for path in shards)
    ]
    assert max(sizes) - min(sizes) <= 4
    assert tilecert("merge", *reversed(shards), "--json", tmp_path / "merged.json").returncode == code
    assert essence(tmp_path / "merged.json") == expected

    options = [
        f"--tilecert-{key}={value}"
        for key, value in zip(("backend", "option", "k"), arguments[::2], strict=True)
    ]
    command = [sys.executable, "-m", "pytest", "-n", "2", *options, "--tilecert-json=xdist.json"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == code
    assert essence(tmp_path / "xdist.json") == expected


@pytest.mark.slow
def test_merged_shards_certify_and_nothing_else_merges(tmp_path):
    def shard(name, text, *flags):
        tilecert(
            "certify", "simulator", "--suite", "tensix", "--shard", text, "--json", tmp_path / name, *flags
        )
        return tmp_path / name

    one, two = shard("one", "1/2"), shard("two", "2/2")
    assert essence(one)["verdict"] == "partial"
    assert "\ncertified (tensix; core tier; strict)" in tilecert("merge", one, two).stdout

    def edited(old, new):
        (tmp_path / "edited").write_text(two.read_text().replace(old, new))
        return tmp_path / "edited"

    for make, words in (
        (lambda: [one], "missing shard 2/2"),
        (lambda: [one, one, two], "shard 1/2 is repeated"),
        (lambda: [one, edited('"2/2"', '"2/3"')], "a shard of 2 and the other of 3"),
        (lambda: [one, edited('"strict"', '"portable"')], "different levels"),
        (lambda: [one, edited('"vector_digest": "', '"vector_digest": "0')], "different vectors"),
        (lambda: [one, edited('"name":"simulator"', '"name":"c"')], "different backends"),
        (lambda: [one, edited('"format": 3', '"format": 4')], "upgrade tilecert"),
        (lambda: [one, edited('"failed":0', '"failed":1')], "damaged or was edited"),
        (lambda: [one, edited("]\n}", "")], "no whole tilecert report"),
    ):
        done = tilecert("merge", *make())
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr
