import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.needs import program
from tilecert.adapters.build import cache as build_cache
from tilecert.adapters.build.compiler import build, source_digest
from tilecert.adapters.contract import BackendUnavailable
from tilecert.conformance.errors import InputError


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "value.h").write_text("#ifndef VALUE\n#define VALUE 1\n#endif\n")
    path = tmp_path / "a program.c"
    path.write_text('#include "value.h"\nint main(void) { return VALUE; }\n')
    return path


def status(sources, *flags):
    return subprocess.run([build(sources, flags)]).returncode


def test_an_unchanged_build_is_reused(source, tmp_path):
    first = build([source])
    assert first.parent == tmp_path / "cache" / "tilecert" / "builds"
    objects = {path: path.stat().st_ino for path in first.parent.glob("*.o")}
    assert first.stat().st_ino == build([source]).stat().st_ino
    assert objects == {path: path.stat().st_ino for path in first.parent.glob("*.o")} != {}


def test_every_input_is_in_the_key(source, monkeypatch):
    assert status([source]) == 1
    assert status([source], "-DVALUE=2") == 2
    monkeypatch.setenv("CC", "cc -DVALUE=3")
    assert status([source]) == 3
    monkeypatch.delenv("CC")
    source.with_name("value.h").write_text("#define VALUE 4\n")
    assert status([source]) == 4
    source.write_text("int main(void) { return 5; }\n")
    assert status([source]) == 5


def shell(script):
    subprocess.run(script, shell=True, check=True)


CALLS = "int value(void);\nint main(void) { return value(); }\n"
USES = "#include <mine.h>\nint main(void) { return MINE; }\n"
DEFINE = "echo 'int value(void) { return N; }' > value.c && cc -c value.c"
ARCHIVE = f"{DEFINE} && rm -f lib/libvalue.a && ar rcs lib/libvalue.a value.o"
INCLUDES_BYTES = """
__asm__(".pushsection .rodata\\nbyte: .incbin \\"byte.bin\\"\\n.popsection");
extern const char byte[];
int main(void) { return byte[0] - '0'; }
"""
# Each has the program's text, a script that makes it return N, its flags and its environment.
HIDDEN_INPUTS = {
    "a library by -L": (CALLS, ARCHIVE, ["-Llib", "-lvalue"], {}),
    "a library by LIBRARY_PATH": (CALLS, ARCHIVE, ["-lvalue"], {"LIBRARY_PATH": "lib"}),
    "a library by its file's name": (CALLS, ARCHIVE, ["-Wl,-L,lib,-l:libvalue.a"], {}),
    "a thin archive": (CALLS, f"{DEFINE} && ar rcsT lib/libthin.a value.o", ["-Llib", "-lthin"], {}),
    "a linker script": (CALLS, f"{DEFINE} && echo 'INPUT(value.o)' > lib/libs.so", ["-Llib", "-ls"], {}),
    "a linker's response file": (CALLS, f"{DEFINE} && echo value.o > inputs", ["-Wl,@inputs"], {}),
    "a source among the flags": (CALLS, DEFINE, ["value.c"], {}),
    "a response file": (None, "echo @inner > outer && echo -DVALUE=N > inner", ["@outer"], {}),
    "a system header": (USES, "echo '#define MINE' N > lib/mine.h", [], {"C_INCLUDE_PATH": "lib"}),
    "a header that hides another": (
        USES,
        "mkdir dirN && echo '#define MINE' N > dirN/mine.h",
        ["-Idir7", "-Idir6"],
        {},
    ),
    "a wrapper's flags": (
        None,
        """echo 'exec cc $(cat extra) "$@"' > wrap && echo -DVALUE=N > extra""",
        [],
        {"CC": "sh wrap"},
    ),
    "the assembler's input": (INCLUDES_BYTES, "echo N > byte.bin", [], {}),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", HIDDEN_INPUTS)
def test_whatever_a_build_reads_is_run_and_is_in_the_digest(source, monkeypatch, name):
    text, script, flags, environment = HIDDEN_INPUTS[name]
    source.write_text(text or source.read_text())
    os.mkdir("lib")
    for variable, setting in environment.items():
        monkeypatch.setenv(variable, setting)
    digests = set()
    for value in (6, 7):
        shell(re.sub(r"(?<![A-Z])N\b", str(value), script))
        assert status([source], *flags) == value
        digests.add(source_digest([source], flags))
    assert len(digests) == 2


def test_the_compiler_is_in_the_digest(source, monkeypatch):
    plain = source_digest([source])
    monkeypatch.setenv("CC", "cc -ffp-contract=off")
    assert source_digest([source]) != plain


@pytest.mark.tools
@pytest.mark.parametrize("environment", [{}, {"CXX": "g++"}, {"CC": "g++"}], ids=str)
def test_c_and_cxx_are_mixed(source, monkeypatch, environment):
    program("g++")
    for variable, setting in environment.items():
        monkeypatch.setenv(variable, setting)
    source.write_text("int value(void) { int new = 8; return new; }\n")
    main = source.with_name("main.cpp")
    main.write_text(
        'extern "C" int value();\nint main() { try { throw value(); } catch (int n) { return n; } }'
    )
    assert status([main, source], "-std=c++17", "-std=c99", "-Werror") == 8
    digest = source_digest([main, source])
    monkeypatch.setenv("CXX", "g++ -O1")
    assert source_digest([main, source]) != digest


def test_the_cache_drops_the_oldest_builds_but_none_in_use(source, monkeypatch):
    script = "import sys, pathlib, tilecert.adapters.build.compiler as c; "
    script += "print(c.build([pathlib.Path(sys.argv[1])], sys.argv[2:]), flush=True); sys.stdin.read()"

    def worker(flag):
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [sys.executable, "-c", script, source, flag], stdin=pipe, stdout=pipe, text=True
        )

    with worker("-DVALUE=2") as ended:
        old = ended.stdout.readline().strip()
    with worker("-DVALUE=3") as running:
        in_use = running.stdout.readline().strip()
        mine = build([source])
        assert os.path.exists(old)
        monkeypatch.setattr(build_cache, "LIMIT_BYTES", 0)
        assert status([source], "-DVALUE=4") == 4
        assert [os.path.exists(path) for path in (old, in_use, mine)] == [False, True, True]


def test_workers_can_build_at_once(source):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(status, [[source]] * 4)) == [1] * 4


def test_a_compile_error_has_the_compilers_words(source):
    source.write_text("int main(void) { return misspelt; }\n")
    with pytest.raises(BackendUnavailable, match="misspelt"):
        build([source])


def test_bad_input_is_named(source, monkeypatch):
    with pytest.raises(InputError, match=r"absent\.c: no such file"):
        build([source.with_name("absent.c")])
    source.with_name("flags").write_text("@flags")
    with pytest.raises(InputError, match="flags: the response file names itself"):
        build([source], ["@flags"])
    monkeypatch.setenv("CC", "cc '")
    with pytest.raises(InputError, match="CC: no closing quotation"):
        build([source])


def test_the_digest_follows_headers_and_not_the_folder(source, tmp_path):
    moved = tmp_path / "my $copy #2"
    moved.mkdir()
    for path in (source, tmp_path / "value.h"):
        (moved / path.name).write_bytes(path.read_bytes())
    assert source_digest([moved / source.name]) == source_digest([source])
    (moved / "value.h").write_text("#define VALUE 2\n")
    assert source_digest([moved / source.name]) != source_digest([source])
