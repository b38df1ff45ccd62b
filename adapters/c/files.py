"""The package's C files: where they are, and how users get a copy."""

import os
from pathlib import Path

from ...conformance.errors import InputError

INCLUDE = Path(__file__).parent
KERNELS = INCLUDE / "kernels"
AGENT = INCLUDE.parent / "wire" / "agent.c"
_TENSIX = INCLUDE.parent / "tensix"


def copy_sources(folder: Path) -> list[Path]:
    """Copy every C file into `folder` and return the copies. If one would replace another text, copy none."""
    if folder.is_file():
        raise InputError(f"{folder} is a file; name a folder")
    originals = {folder / path.name: path for path in (INCLUDE / "tilecert.h", AGENT)}
    for root in (KERNELS, _TENSIX):
        texts = (path for path in sorted(root.rglob("*")) if path.suffix in (".c", ".h", ".cpp", ".hpp"))
        originals |= {folder / path.relative_to(root.parent): path for path in texts}
    try:
        missing = [copy for copy in originals if not os.path.lexists(copy)]
        changed = [
            copy for copy in originals if copy not in missing and _lines(copy) != _lines(originals[copy])
        ]
        if changed:
            names = ", ".join(map(str, changed))
            raise InputError(f"nothing was copied, because these files differ from tilecert's: {names}")
        for copy in missing:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(originals[copy].read_bytes())
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    return list(originals)


def _lines(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines()
