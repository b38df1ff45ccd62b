"""The package's C files: where they are, and how users get a copy."""

import os
import re
from pathlib import Path

from ...conformance.errors import InputError

INCLUDE = Path(__file__).parent
KERNELS = INCLUDE / "kernels"
AGENT = INCLUDE.parent / "wire" / "agent.c"
_TENSIX = INCLUDE.parent / "tensix"
_PART = re.compile(rb'^#include "(agent/.*)"$', re.MULTILINE)


def copy_sources(folder: Path) -> list[Path]:
    """Copy every C file into `folder` and return the copies. If one would replace another text, copy none."""
    if folder.is_file():
        raise InputError(f"{folder} is a file; name a folder")
    originals = {folder / path.name: _whole(path) for path in (INCLUDE / "tilecert.h", AGENT)}
    for root in (KERNELS, _TENSIX):
        texts = (path for path in sorted(root.rglob("*")) if path.suffix in (".c", ".h", ".cpp", ".hpp"))
        originals |= {folder / path.relative_to(root.parent): path.read_bytes() for path in texts}
    try:
        missing = [copy for copy in originals if not os.path.lexists(copy)]
        changed = [
            copy
            for copy, text in originals.items()
            if copy not in missing and copy.read_bytes().splitlines() != text.splitlines()
        ]
        if changed:
            names = ", ".join(map(str, changed))
            raise InputError(f"nothing was copied, because these files differ from tilecert's: {names}")
        for copy in missing:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(originals[copy])
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    return list(originals)


def _whole(path: Path) -> bytes:
    """Give the file with the agent's parts in the places that include them."""
    return _PART.sub(lambda found: (path.parent / found[1].decode()).read_bytes(), path.read_bytes())
