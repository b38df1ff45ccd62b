"""A vector set in its folder: which files there are the set's, and may be replaced."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from .documents import NewerFormat, is_ours
from .folder import Contents
from .manifest import MANIFEST, Manifest, manifest_text, read_manifest


def existing(path: Path) -> Manifest | None:
    """The manifest that is to be replaced, if there is one that can be read."""
    try:
        return read_manifest(path)
    except NewerFormat:
        raise
    except InputError:
        return None


def _listed(folder: Path) -> list[str]:
    manifest = existing(folder / MANIFEST)
    return sorted(manifest.files) if manifest else []


SET = Contents(".tilecert", MANIFEST, _listed)


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    """Raise InputError if writing these files would overwrite one that tilecert did not write."""
    listed = set(_listed(folder))
    for name in sorted(names):
        path = folder / name
        blockers = [above for above in Path(name).parents if (folder / above).is_file()]
        ours = path.is_file() and (name in listed or is_ours(path.with_suffix(".yaml")))
        if blockers or (os.path.lexists(path) and not ours):
            found = folder / blockers[0] if blockers else path
            raise InputError(
                f"{found} is in the way, and tilecert did not write it; move it, or use another folder"
            )


def commit(staged: Path, manifest: Manifest) -> None:
    """Make the staged files, with those that the manifest keeps from the old set, the folder's set."""
    refuse_foreign(staged.parent, {MANIFEST, *manifest.files})
    (staged / MANIFEST).write_bytes(manifest_text(manifest).encode())
    SET.commit(staged)
