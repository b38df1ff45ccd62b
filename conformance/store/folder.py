"""Replacing tilecert's files in a folder that may hold others, in one atomic step.

The new files are written to a staging folder, with a listing that names them. Renaming that to the pending
folder is the commit: from then on readers look there first. The files then move into place, the listing
last, and whoever comes next finishes a move that was cut short.
"""

import contextlib
import fcntl
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError


@dataclass(frozen=True)
class Contents:
    """A sort of thing that tilecert keeps in a folder, such as a vector set."""

    prefix: str
    """Starts the names of its staging and pending folders."""
    listing: str
    listed: Callable[[Path], Sequence[str]]
    """Gives the files that a folder's listing names, in the order in which they are to appear."""

    def locate(self, folder: Path, name: str) -> Path:
        pending = folder / f"{self.prefix}-pending" / name
        return pending if pending.exists() else folder / name

    @contextlib.contextmanager
    def staging(self, folder: Path) -> Iterator[Path]:
        """Lock the folder and give an empty place in it for the new files."""
        staged = folder / f"{self.prefix}-staging"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with contextlib.ExitStack() as stack:
                lock = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, lock)
                fcntl.flock(lock, fcntl.LOCK_EX)
                self._finish(folder)
                shutil.rmtree(staged, ignore_errors=True)
                staged.mkdir()
                stack.callback(shutil.rmtree, staged, ignore_errors=True)
                yield staged
        except OSError as error:
            raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from None
        except UnicodeEncodeError as error:
            raise InputError(f"cannot write {error.object}: the locale's file names are not UTF-8") from None

    def commit(self, staged: Path) -> None:
        """Put the staged files in place. Old files stay only if the staged listing names them."""
        staged.rename(staged.with_name(f"{self.prefix}-pending"))
        self._finish(staged.parent)

    def _finish(self, folder: Path) -> None:
        pending = folder / f"{self.prefix}-pending"
        if (pending / self.listing).exists():
            new, old = self.listed(pending), self.listed(folder)
            for name in new:
                if (pending / name).exists():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (pending / name).replace(folder / name)
            for name in set(old) - set(new):
                (folder / name).unlink(missing_ok=True)
                for above in Path(name).parents[:-1]:
                    with contextlib.suppress(OSError):  # not empty
                        (folder / above).rmdir()
            (pending / self.listing).replace(folder / self.listing)
        shutil.rmtree(pending, ignore_errors=True)
