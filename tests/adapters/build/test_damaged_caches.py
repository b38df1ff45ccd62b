"""Whatever has happened to the cache, what runs is what the sources say."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest

from tilecert.adapters.build.compiler import build
from tilecert.adapters.tensix.mirror import without_api_headers
from tilecert.conformance.cache import cache_folder
from tilecert.conformance.numerics import compiled, native
from tilecert.conformance.store.vectorset import open_set

DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:1000]),
    "one constant changed": lambda path: path.write_bytes(path.read_bytes().replace(b"7-up", b"8-up")),
    "not executable": lambda path: path.chmod(0o644),
}


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = tmp_path / "seven.c"
    path.write_text("const char *text = \"7-up\";\nint main(void) { return *text - '0'; }\n")
    return path


def status(source):
    return subprocess.run([build([source])]).returncode


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_objects_and_programs_are_built_again(source, damage):
    program = build([source])
    for path in (program, *program.parent.glob("*.o")):
        DAMAGE[damage](path)
    assert status(source) == 7


def test_the_cache_may_be_deleted_during_a_run(source, tmp_path):
    build([source])
    shutil.rmtree(tmp_path / "cache")
    assert status(source) == 7


@pytest.mark.parametrize("blocked", ["cache", "cache/tilecert/builds"])
def test_a_build_needs_no_cache_folder(source, tmp_path, blocked):
    (tmp_path / blocked).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / blocked).write_text("a file")
    assert status(source) == 7
    assert cache_folder("builds") == tmp_path / f"tilecert-{os.getuid()}" / "builds"


def test_a_temporary_folder_that_others_can_write_is_not_used(source, tmp_path):
    (tmp_path / "cache").write_text("a file")
    (taken := tmp_path / f"tilecert-{os.getuid()}").mkdir()
    taken.chmod(0o777)
    assert status(source) == 7
    assert list(taken.iterdir()) == []


def test_copies_in_place_of_a_kernels_links_are_not_compiled(source, tmp_path):
    (api := tmp_path / "api").mkdir()
    for folder in (api, tmp_path):
        (folder / "api.h").touch()
    mirrored = without_api_headers(source, api)
    mirrored.unlink()
    mirrored.write_text("last week's kernel")
    assert without_api_headers(source, api).read_text() == source.read_text()


def load_loops():
    return compiled.loops.__wrapped__()


@pytest.fixture
def oracle(source):
    """The cached oracle's file in a fresh cache, which no process has loaded."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("XDG_CACHE_HOME")
        load_loops()
        (right,) = cache_folder("native").glob(f"{native._key(compiled.SOURCE)}.*.so")
    return Path(shutil.copy(right, cache_folder("native")))


@pytest.mark.slow
def test_an_oracle_that_was_cut_short_is_built_again(oracle):
    whole = oracle.read_bytes()
    oracle.write_bytes(whole[:5000])
    assert load_loops() is not None
    assert [len(path.read_bytes()) for path in oracle.parent.iterdir()] == [len(whole)]


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["-ffast-math", "-ffast-math -U__FAST_MATH__ -U__ASSOCIATIVE_MATH__"])
def test_a_careless_compiler_neither_judges_nor_fills_the_cache(source, tmp_path, monkeypatch, flags):
    wrapper = tmp_path / "cc"
    hidden = "-w -D__FINITE_MATH_ONLY__=0" if "-U" in flags else ""
    wrapper.write_text(f'#!/bin/sh\nexec {shutil.which("cc")} "$@" -O1 {flags} {hidden}\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    assert load_loops() is None
    assert list(cache_folder("native").iterdir()) == []
    assert np.float32(2.0**-140) * np.float32(0.5) > 0


@pytest.mark.parametrize("content", [b"", b"\0\xff", b"schema: other"])
def test_damaged_vectors_are_built_again(source, content):
    vectors, group = open_set(None, "core", "0.59"), "matmul/reject/TGEMV"
    cases = vectors.load(group)
    files = [path for path in cache_folder("vectors").rglob("*") if path.is_file()]
    for path in files:
        path.write_bytes(content)
    assert files
    assert vectors.load(group) == cases
