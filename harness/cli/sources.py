"""`tilecert sources`: the C files that a user builds against."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ..text import plural


def sources(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("tilecert-sources"),
) -> None:
    """Copy the C header, the agent and the bundled kernels into a folder."""
    from ...adapters.c.files import copy_sources

    copied = Counter(folder / path.relative_to(folder).parts[0] for path in copy_sources(folder))
    for path, count in copied.items():
        print(f"{path}/: {plural(count, 'file')}" if path.is_dir() else path)
