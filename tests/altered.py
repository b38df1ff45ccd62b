"""A copy of tilecert.conformance with changes, as a later release might have them."""

import os
import shutil
from pathlib import Path

import tilecert.conformance


class AlteredPackage:
    def __init__(self, folder):
        self.root = folder / "tilecert" / "conformance"
        shutil.copytree(Path(tilecert.conformance.__file__).parent, self.root)
        self.env = os.environ | {"PYTHONPATH": str(folder)}

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        (self.root / name).write_text(text.replace(old, new, 1))
