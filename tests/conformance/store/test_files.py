"""Writing, replacing, checking and damaging a set."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.command import tilecert
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store import difference
from tilecert.conformance.store.generate import Generation, generate_custom
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.record import Tier

ONE = "matmul/custom/one"


def cases(*names, k=2):
    entry = {"function": "TMATMUL", "left": "FP16", "m": 2, "n": 2, "k": k}
    return {
        f"matmul/custom/{name}": SUITES["matmul"].entries.read(name, entry, Path(), Edition())
        for name in names
    }


def contents(folder):
    stored = open_set(folder)
    return {group: stored.load(group)[0] for group in stored.groups}


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def folder(tmp_path):
    generate_custom(tmp_path / "set", cases("one", "two"), Edition())
    return tmp_path / "set"


def test_replacing_removes_only_its_own_files(folder):
    for name in ("notes.txt", "matmul/custom/mine.yaml"):
        (folder / name).write_text("mine")
    generate_custom(folder, cases("three"), Edition())
    assert files(folder) == [
        "manifest.yaml",
        *(f"matmul/custom/{n}" for n in ("mine.yaml", "three.npz", "three.yaml")),
        "notes.txt",
    ]
    assert contents(folder) == cases("three")


@pytest.mark.parametrize("name", ["manifest.yaml", "matmul/custom/one.npz", "matmul"])
def test_a_foreign_file_is_never_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match=f"{name} is in the way"):
        generate_custom(tmp_path, cases("one"), Edition())
    assert (files(tmp_path), (tmp_path / name).read_text()) == ([name], "mine")


def test_an_interruption_at_any_step_leaves_one_whole_set(folder, tmp_path, monkeypatch):
    old, new, seen = cases("one", "two"), cases("one", "three", k=3), []

    def snapshot_first(method):
        def step(*arguments, **keywords):
            seen.append(shutil.copytree(folder, tmp_path / f"at-{len(seen)}"))
            return method(*arguments, **keywords)

        return step

    with monkeypatch.context() as patch:
        for name in ("write_bytes", "rename", "replace", "unlink"):
            patch.setattr(Path, name, snapshot_first(getattr(Path, name)))
        generate_custom(folder, new, Edition())
    states = [contents(snapshot) for snapshot in seen]
    assert states == [old] * states.count(old) + [new] * states.count(new)
    assert min(states.count(old), states.count(new)) >= 3
    for snapshot in seen:
        generate_custom(snapshot, cases("four"), Edition())
        assert files(snapshot) == ["manifest.yaml", "matmul/custom/four.npz", "matmul/custom/four.yaml"]


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def edit(old, new):
    return lambda path: path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("name", ["manifest.yaml", f"{ONE}.yaml", f"{ONE}.npz"])
@pytest.mark.parametrize(
    "damage",
    [Path.unlink, halve, lambda path: path.write_bytes(b""), lambda path: path.write_bytes(b"\xff\0junk")],
)
def test_a_damaged_file_is_named(folder, name, damage):
    damage(folder / name)
    with pytest.raises(InputError, match=name):
        contents(folder)


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("manifest.yaml", edit("manifest/2", "manifest/9"), "has format 9"),
        ("manifest.yaml", edit("seed: 0", "seed: 1"), "damaged or was edited"),
        ("manifest.yaml", edit("tier:", "colour: red\ntier:"), "unknown field"),
        ("manifest.yaml", edit(ONE, "matmul/../../one"), "no name for a group"),
        (f"{ONE}.yaml", edit("matmul/1", "matmul/9"), "has format 9"),
        (f"{ONE}.yaml", edit("left: FP16", "left: BF16"), "does not match"),
        (f"{ONE}.npz", lambda path: np.savez(path, cases=np.array([{}])), "allow_pickle=False"),
        (f"{ONE}.npz", lambda path: shutil.copy(path.with_stem("two"), path), "does not match"),
    ],
)
def test_an_edited_or_newer_file_is_named(folder, name, damage, message):
    damage(folder / name)
    with pytest.raises(InputError, match=f"(?s){name}.*{message}"):
        contents(folder)


def test_line_endings_and_recompression_change_no_digest(folder):
    for path in folder.rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    with np.load(folder / f"{ONE}.npz") as members:
        arrays = dict(members)
    np.savez(folder / f"{ONE}.npz", **arrays)
    assert contents(folder) == cases("one", "two")


def test_two_sets_differ_by_case(folder, tmp_path):
    changed = cases("one", "three") | {
        ONE: SUITES["matmul"].entries.read(
            "one", {"function": 0, "left": 4, "shape": [2, 2, 2]}, Path(), Edition(1)
        )
    }
    generate_custom(tmp_path / "new", changed, Edition(1))
    found = [
        (what, name.split("/")[2])
        for what, name in difference.between(open_set(folder), open_set(tmp_path / "new"))
    ]
    assert found == [("changed", "one"), ("removed", "two"), ("added", "three")]
    assert (
        tilecert("diff", folder, tmp_path / "new").returncode,
        tilecert("diff", folder, folder).returncode,
    ) == (1, 0)


@pytest.mark.slow
def test_check_names_the_case_that_was_edited_and_other_suites_stay(tmp_path, monkeypatch):
    assert tilecert("generate", "-o", tmp_path, "--suite", "legality").returncode == 0
    path = tmp_path / "legality/TGEMV.yaml"
    path.write_text(path.read_text().replace("result: U32", "result: S32", 1))
    done = tilecert("generate", "--check", "-o", tmp_path)
    assert done.returncode == 1
    assert "changed: legality/TGEMV/U16-U16/s0\n" in done.stdout
    assert "TGEMV.yaml is damaged or was edited" in done.stdout

    monkeypatch.setitem(vars(SUITES["matmul"].generator), "groups", lambda *_: ["matmul/reject/TGEMV"])
    assert list(Generation(["matmul"], Tier.CORE, Edition()).write_set(tmp_path).suites) == [
        "legality",
        "matmul",
    ]
    assert list(Generation(["matmul"], Tier.CORE, Edition(1)).write_set(tmp_path).suites) == ["matmul"]
    assert not (tmp_path / "legality").exists()
