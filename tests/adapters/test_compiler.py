import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tilecert.adapters.compiler import build, source_digest
from tilecert.adapters.contract import BackendUnavailable
from tilecert.conformance.errors import InputError


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("CC", raising=False)
    (tmp_path / "value.h").write_text("#ifndef VALUE\n#define VALUE 1\n#endif\n")
    path = tmp_path / "a program.c"
    path.write_text('#include "value.h"\nint main(void) { return VALUE; }\n')
    return path


def status(sources, *flags):
    return subprocess.run([build(sources, flags)]).returncode


def test_an_unchanged_build_is_reused(source, tmp_path):
    first = build([source])
    assert first.parent == tmp_path / "cache" / "tilecert"
    assert first.stat().st_ino == build([source]).stat().st_ino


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


def test_a_rebuilt_static_library_is_linked_again(source, tmp_path):
    source.write_text("int value(void);\nint main(void) { return value(); }\n")
    for value in (6, 7):
        (tmp_path / "value.c").write_text(f"int value(void) {{ return {value}; }}\n")
        subprocess.run("cc -c value.c && ar rcs libvalue.a value.o", shell=True, cwd=tmp_path, check=True)
        assert status([source], f"-L{tmp_path}", "-lvalue") == value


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
