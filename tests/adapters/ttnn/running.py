"""The `ttnn` backend, with the ttnn of the Python that TILECERT_TTNN_PYTHON names."""

import os
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests import needs
from tilecert.adapters.ttnn.adapter import Ttnn
from tilecert.adapters.ttnn.installation import Installation

EXAMPLE = Path(__file__).parents[3] / "examples" / "tensix" / "ttnn" / "calls.py"
CALLS = Path(__file__).with_name("calls.py")
READER_OF_A = "reader_bmm_tile_layout_in0_sender_padding_metal2.cpp"
READER_OF_B = "reader_bmm_tile_layout_in1_sender_writer_padding_metal2.cpp"
COMPUTE = "bmm_large_block_zm_fused_bias_activation_metal2.cpp"


def python():
    needs.program("c++")
    return os.environ.get("TILECERT_TTNN_PYTHON") or needs.lacking("TILECERT_TTNN_PYTHON is not set")


@cache
def package():
    return Installation(python()).root


@contextmanager
def opened(function=None, **options):
    options = options if "launches" in options else {"python": python(), **options}
    backend = Ttnn(function and str(function), **{key: str(value) for key, value in options.items()})
    backend.open(0)
    try:
        yield backend
    finally:
        backend.close()


def edited(folder, name, old, new):
    """Put a copy of ttnn's file in the folder, with each `old` replaced."""
    (original,) = (package() / "ttnn/cpp").rglob(f"operations/matmul/**/{name}")
    text = original.read_text()
    assert old in text
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text.replace(old, new))
    return folder
