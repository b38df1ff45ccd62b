"""YAML that people write.

Scalars are kept as typed and converted once their meaning is known. YAML's own guesses would read `1e3`
as text, `010` as eight, `-0` as zero and a case named `no` as false.
"""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from . import tree as yaml_tree

MAX_FILE_BYTES = 16 * 2**20


def read_yaml(path: Path) -> Any:
    """Read a file into dicts, lists and strings; None if it holds nothing."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if len(raw) > MAX_FILE_BYTES:
            raise InputError(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        return yaml_tree.build(yaml_tree.text_of(raw)) or None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: not text at position {error.position}; save it as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = (
            "; the file has no-break spaces, which YAML takes for letters" if "\xa0".encode() in raw else ""
        )
        if "cannot start" in str(error.problem) and error.problem_mark:
            hint += f": {yaml_tree.text_of(raw)[error.problem_mark.index :][:1]!r}"
        if "alias" in f"{error.context} {error.problem}":
            hint = "; put quotes around a value that starts with *"
        raise InputError(f"{path}: line {line}: not valid YAML: {error.problem}{hint}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def comments(path: Path) -> list[str]:
    """The comments of a valid file. One that follows a value on its line comes with that line."""
    text, found = yaml_tree.text_of(path.read_bytes()), []
    for before, after in pairwise(yaml.scan(text, yaml.CBaseLoader)):
        for comment in re.compile("#.*").finditer(text, before.end_mark.index, after.start_mark.index):
            line = text[text.rfind("\n", 0, comment.start()) + 1 : comment.end()].strip("\ufeff \t\r")
            found.append(line if line.startswith("#") else f"# {line}")
    return found
