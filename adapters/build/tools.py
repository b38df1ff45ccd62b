"""Running a toolchain's programs, and reading what they report."""

import hashlib
import os
import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...conformance.errors import InputError
from ..contract import BackendUnavailable


def words(text: str, what: str) -> list[str]:
    """Split `text` at blanks and quotes as a shell would, and expand nothing."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(f"{what}: {str(error).lower()} in {text!r}") from None


def run(command: Sequence[str], check: bool = True) -> "subprocess.CompletedProcess[bytes]":
    # The toolchain's reports are parsed, so they must not be translated.
    environment = {**os.environ, "LANGUAGE": "C"}
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    if check and done.returncode:
        raise BackendUnavailable(f"{command[0]} failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done


def dependencies(command: Sequence[str]) -> Iterator[Path]:
    """Give the files that a compiler reads, among some words of its make rule that name no file."""
    rules = os.fsdecode(run([*command, "-M", "-w"]).stdout).replace("\\\n", " ")
    for word in re.findall(r"(?:\\.|\S)+", rules):
        yield Path(re.sub(r"\\([ #])|\$(\$)", r"\1\2", word))


def file_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
