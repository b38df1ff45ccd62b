"""`tilecert sources`: the C files that a user builds against."""

from pathlib import Path
from typing import Annotated

import typer


def sources(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("tilecert-sources"),
) -> None:
    """Copy the C header, the agent and the bundled kernels into a folder."""
    from ...adapters.c.files import copy_sources

    for path in copy_sources(folder):
        print(path)
