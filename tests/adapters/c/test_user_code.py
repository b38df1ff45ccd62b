import shutil
import subprocess

import pytest

from tests.adapters.c.dots import SANITIZERS, T, codes, kernels, opened, request
from tests.needs import program
from tilecert.adapters import BackendError, BackendUnavailable, Unsupported
from tilecert.adapters.c.adapter import CKernels
from tilecert.adapters.c.files import INCLUDE, copy_sources
from tilecert.adapters.hardware import Hardware
from tilecert.adapters.supervision import Crash
from tilecert.conformance.errors import InputError

BACKEND = r"""
#include <stdio.h>
#include <stdlib.h>
#include "tilecert.h"
#ifndef ABI
#define ABI TILECERT_ABI
#endif
int answer(void);
static int execute(tilecert_request *r)
{
    printf("debugging K = %u\n", (unsigned)r->k);
    if (r->k == 2)
        abort();
    if (r->k == 6)
        r->pes[0].d.data[r->pes[0].d.capacity] = 0;
    r->message = "K is too long";
    r->pes[0].d.data[0] = (uint8_t)answer();
    return r->k == 3 ? TILECERT_UNSUPPORTED : r->k == 4 ? -1 : TILECERT_OK;
}
int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    puts("starting");
    backend->abi = ABI, backend->identity = argc > 1 ? argv[1] : "mine", backend->execute = execute;
    return TILECERT_OK;
}
"""


def of_length(k):
    return request(T.S8, T.S8, [2] * k, [3] * k)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path.parent / "cache"))
    folder = tmp_path / "my kernels, v2"
    folder.mkdir()
    monkeypatch.chdir(folder)
    (folder / "backend.c").write_text(BACKEND)
    (folder / "the answer.c").write_text("#ifndef N\n#define N 42\n#endif\nint answer(void) { return N; }\n")
    return folder


def test_sources_flags_and_arguments(project):
    with kernels("backend.c", sources="'the answer.c'", cflags="-DN=7", args="'unit 7'") as adapter:
        assert codes(adapter, [of_length(1)]) == [0xDEADBE07]
        assert adapter.identity().startswith("unit 7, built from backend.c (digest ")
        assert (adapter.offers("execute"), adapter.offers("decode"), adapter.workers) == (True, False, None)


def test_a_crash_a_refusal_and_an_error_each_cost_one_case(project):
    with kernels(project) as adapter:
        first, crash, refusal, error, last = adapter.answer([of_length(k) for k in range(1, 6)])
    assert first[0].d[0] == last[0].d[0] == 42
    assert (type(crash), type(refusal), type(error)) == (Crash, Unsupported, BackendError)
    assert "signal 6" in str(crash)
    assert "debugging K = 2" in str(crash)
    assert "K is too long" in str(refusal)
    assert "K is too long" in str(error)


def test_a_sanitizer_sees_the_end_of_each_tile(project):
    with kernels(project, cflags=SANITIZERS) as adapter:
        (overrun,) = adapter.answer([of_length(6)])
    assert "heap-buffer-overflow" in str(overrun)[-1200:]


@pytest.mark.parametrize("name", ["libmine.so", "mine.so.2"])
def test_a_shared_library(project, name):
    for value in (5, 6):
        flags = ["-shared", "-fPIC", f"-I{INCLUDE}", f"-DN={value}", f"-Wl,-soname,{name}"]
        subprocess.run(["cc", *flags, "backend.c", "the answer.c", "-o", name], check=True)
        with kernels(name) as adapter:
            assert codes(adapter, [of_length(1)]) == [0xDEADBE00 + value]


def test_a_library_named_by_flags_is_found_at_run_time_and_is_part_of_the_identity(project):
    seen = set()
    for value in (5, 6):
        subprocess.run(
            ["cc", "-shared", "-fPIC", f"-DN={value}", "the answer.c", "-o", "libn.so"], check=True
        )
        with kernels("backend.c", cflags="-L. -ln") as adapter:
            assert codes(adapter, [of_length(1)]) == [0xDEADBE00 + value]
            seen.add(adapter.identity())
    assert len(seen) == 2


def test_the_library_that_is_loaded_is_part_of_the_identity(project, monkeypatch):
    for value in (5, 6):
        subprocess.run(["cc", "-shared", "-fPIC", f"-DN={value}", "the answer.c", "-o", f"../{value}.so"])
    seen = set()
    for value in (5, 6):
        monkeypatch.setenv("LD_PRELOAD", str(project.parent / f"{value}.so"))
        with kernels("backend.c", sources="../5.so") as adapter:
            assert codes(adapter, [of_length(1)]) == [0xDEADBE00 + value]
            seen.add(adapter.identity())
    assert len(seen) == 2


@pytest.mark.tools
@pytest.mark.parametrize("cc", ["cc", "g++"])
def test_a_backend_in_cxx_needs_no_flags(project, monkeypatch, cc):
    program("g++")
    monkeypatch.setenv("CC", cc)
    text = BACKEND.replace("int answer", 'extern "C" int answer').replace("abort()", "throw 1")
    (project / "backend.c").unlink()
    (project / "backend.cpp").write_text(text)
    with kernels(project) as adapter:
        fine, thrown = adapter.answer([of_length(1), of_length(2)])
    assert fine[0].d[0] == 42
    assert "terminate called" in str(thrown)


def test_cxx_files_beside_a_backend_in_c_are_left_out(project):
    (project / "test.cpp").write_text("int main() { return tilecert_open(); }")
    with kernels(project) as adapter:
        assert codes(adapter, [of_length(1)]) == [0xDEADBE2A]


@pytest.mark.parametrize(
    ("options", "words"),
    [({}, "answer"), ({"sources": "'the answer.c'", "cflags": "-DABI=0"}, "set abi to 0")],
)
def test_a_backend_that_cannot_be_built_or_opened_says_why(project, options, words):
    with pytest.raises(BackendUnavailable, match=words), kernels("backend.c", **options):
        pass


def test_bad_input_is_named(project):
    with pytest.raises(InputError, match=r"absent\.c: no such file"):
        CKernels("absent.c")
    (project / "empty").mkdir()
    with pytest.raises(InputError, match=r"no \.c file"):
        CKernels("empty")
    with pytest.raises(InputError, match="did you mean pto-unfused"):
        CKernels(arithmetic="unfused")
    with pytest.raises(BackendUnavailable, match="unknown argument fast"), kernels(args="fast"):
        pass


def test_copied_sources_build_as_they_are(tmp_path):
    copies = copy_sources(tmp_path)
    assert {tmp_path / "tilecert.h", tmp_path / "agent.c", tmp_path / "kernels" / "pto.h"} < set(copies)
    with kernels(tmp_path / "kernels") as adapter:
        assert codes(adapter, [of_length(2)]) == [12]


def test_a_copy_of_the_agent_in_the_folder_is_not_linked_twice(project):
    copy_sources(project)
    with kernels(".") as adapter:
        assert codes(adapter, [of_length(1)]) == [0xDEADBE2A]


def test_copying_loses_nothing(tmp_path):
    header, agent, *_ = copies = copy_sources(tmp_path)
    header.write_bytes(header.read_bytes().replace(b"\n", b"\r\n"))
    assert copy_sources(tmp_path) == copies
    header.unlink()
    agent.write_text("mine")
    with pytest.raises(InputError, match=r"differ from tilecert's: .*agent\.c$"):
        copy_sources(tmp_path)
    assert agent.read_text() == "mine"
    assert not header.exists()
    with pytest.raises(InputError, match="is a file"):
        copy_sources(agent)
    with pytest.raises(InputError, match="Not a directory"):
        copy_sources(agent / "below")


def test_the_copied_agent_needs_only_the_header_and_libc(project, tmp_path):
    header, agent, *_ = copy_sources(tmp_path / "copy")
    alone = [shutil.copy(path, project) for path in (header, agent)]
    flags = "-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "agent"
    subprocess.run(["cc", *flags, alone[1], "backend.c", "the answer.c"], check=True)
    with opened(Hardware("./agent")) as adapter:
        assert codes(adapter, [of_length(1)]) == [0xDEADBE2A]
