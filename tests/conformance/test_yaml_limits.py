"""A few lines of YAML cannot stand for more than can be held."""

import pytest

from tilecert.conformance.errors import InputError
from tilecert.conformance.store.documents import read_document
from tilecert.conformance.userfile import reading as userfile

HEAD = "schema: tilecert-matmul/1\n"
BILLIONS = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
DEEP = "a: " + "[1, " * 100_000


@pytest.mark.parametrize(
    ("text", "users", "ours"),
    [(BILLIONS, "aliases repeat", "alias"), (DEEP, "nest", "nest")],
    ids=["aliases", "depth"],
)
def test_both_readers_refuse(tmp_path, text, users, ours):
    (path := tmp_path / "file.yaml").write_text(HEAD + text)
    with pytest.raises(InputError, match=users):
        userfile.read_yaml(path)
    with pytest.raises(InputError, match=f"damaged or was edited: .*{ours}"):
        read_document(path, "matmul", [1])


def test_a_users_aliases_and_merges_work(tmp_path):
    (path := tmp_path / "file.yaml").write_text("a: &a {x: 010, y: [1]}\nb: {<<: [*a, {x: 2, z: no}], y: *a}")
    assert userfile.read_yaml(path)["b"] == {"x": "010", "z": "no", "y": {"x": "010", "y": ["1"]}}


def test_half_of_a_surrogate_pair_is_refused_by_line(tmp_path):
    (path := tmp_path / "file.yaml").write_text('a: 1\nb: "\\ud83d"')
    with pytest.raises(InputError, match="line 2: not valid YAML: found invalid Unicode character escape"):
        userfile.read_yaml(path)


@pytest.mark.parametrize(("text", "letter"), [("```yaml\na: 1", "'`'"), ("é:\r\n\t- x", r"'\\t'")])
def test_a_character_that_yaml_refuses_is_shown(tmp_path, text, letter):
    (path := tmp_path / "file.yaml").write_bytes(text.encode())
    with pytest.raises(InputError, match=f"cannot start any token: {letter}"):
        userfile.read_yaml(path)
