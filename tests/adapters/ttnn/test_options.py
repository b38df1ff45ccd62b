"""Edited kernels, saved launches, and where ttnn is."""

import fcntl
import os
import shutil
import sys

import pytest

from tests.adapters.tensix.products import computed, finding, product
from tests.adapters.ttnn.running import COMPUTE, READER_OF_A, edited, opened, package
from tilecert.adapters import BackendUnavailable
from tilecert.adapters.ttnn.adapter import Ttnn
from tilecert.adapters.ttnn.process import remove_abandoned
from tilecert.conformance.errors import InputError

BARRIER = "noc.async_read_barrier();"


def with_ttnn(test):
    return pytest.mark.tools(pytest.mark.slow(test))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"python": "absent"}, "absent is no Python interpreter"),
        ({"python": "true"}, "run `pip install ttnn`"),
        ({"launches": "absent"}, "absent is no saved launch, nor a folder of them"),
        ({"launches": __file__}, "test_options.py is no saved launch: "),
        ({"launches": ".", "python": sys.executable}, "takes no function, -O python or -O save"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(InputError, match=words):
        Ttnn(**options)


@with_ttnn
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("notes.txt", "no folder with C"),
        (READER_OF_A.replace("sender", "sendr"), f"did you mean {READER_OF_A}"),
        (COMPUTE.replace("_metal2", ""), f"never uses .*activation.cpp. It launches:\n  {COMPUTE}"),
    ],
)
def test_a_file_that_would_replace_nothing_is_refused(tmp_path, name, words):
    (tmp_path / name).write_text("")
    with pytest.raises(InputError, match=words), opened(kernels=tmp_path):
        pass


@with_ttnn
def test_an_edit_that_does_not_compile_ends_the_run(tmp_path):
    edited(tmp_path, COMPUTE, "tile_regs_release();", "tile_regs_release()")
    with pytest.raises(BackendUnavailable, match=rf"{COMPUTE}:\d+:\d+: error"), opened(kernels=tmp_path):
        pass


@with_ttnn
def test_a_saved_launch_runs_again_without_ttnn_and_takes_edits(tmp_path):
    with opened(save=tmp_path / "saved") as backend:
        live = computed(backend)
    (file,) = (tmp_path / "saved").iterdir()
    assert str(package()) not in file.read_text()
    file.write_text(file.read_text().replace("\n", "\r\n"), "utf-8-sig")
    with opened(launches=tmp_path / "saved") as backend:
        assert computed(backend) == live
        assert backend.run_gemm(product(kt=4)[0]).declined == "no launch was saved for it"
        before = backend.identity()
    with opened(launches=file, kernels=edited(tmp_path / "edits", READER_OF_A, BARRIER, "")) as backend:
        assert finding(backend).startswith(f"missing barrier: {READER_OF_A}:")
        assert backend.identity() != before


@with_ttnn
def test_a_release_with_another_launch_message_is_refused_by_name(tmp_path, monkeypatch):
    headers = shutil.copytree(package() / "tt_metal/hw/inc", tmp_path / "ttnn/tt_metal/hw/inc")
    for name in ("hostdevcommon", "api"):
        (tmp_path / "ttnn/tt_metal" / name).symlink_to(package() / "tt_metal" / name)
    messages = headers / "hostdev/dev_msgs.h"
    messages.write_text(messages.read_text().replace("uint64_t local_cb_mask", "uint32_t local_cb_mask[2]"))
    messages.write_text(messages.read_text().replace("local_cb_mask", "cb_masks"))
    (tmp_path / "ttnn/__init__.py").write_text("")
    (tmp_path / "ttnn-0.99.0.dist-info").mkdir()
    (tmp_path / "ttnn-0.99.0.dist-info/METADATA").write_text("Name: ttnn\nVersion: 0.99.0\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (
        pytest.raises(BackendUnavailable, match=r"launches of ttnn 0.99.0 \(tilecert is tested with"),
        opened(),
    ):
        pass


@with_ttnn
def test_ttnn_writes_nothing_that_outlasts_the_run(tmp_path, monkeypatch):
    def stamps():
        return {path: path.lstat().st_mtime_ns for path in (*package().rglob("*"), *tmp_path.rglob("*"))}

    monkeypatch.setenv("XDG_CACHE_HOME", os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    for name in ("HOME", "TT_METAL_CACHE", "TT_METAL_LOGS_PATH", "TT_METAL_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("TT_METAL_WATCHER", "1")
    monkeypatch.chdir(tmp_path)
    before = stamps()
    with opened() as backend:
        computed(backend)
    assert stamps() == before


def test_only_the_folders_of_killed_workers_are_removed(tmp_path):
    (tmp_path / "package").mkdir()
    (tmp_path / "package" / "file").touch()
    for name in ("killed", "running", "starting"):
        (tmp_path / f"tilecert-ttnn-{name}").mkdir()
    for name in ("killed", "running"):
        (tmp_path / f"tilecert-ttnn-{name}" / "chip.so").symlink_to(tmp_path / "package")
    lock = os.open(tmp_path / "tilecert-ttnn-running", os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    remove_abandoned(tmp_path)
    os.close(lock)
    left = {path.name.removeprefix("tilecert-ttnn-") for path in tmp_path.iterdir()}
    assert left == {"package", "running", "starting"}
    assert (tmp_path / "package" / "file").exists()
