"""What is right: rules, formats, layouts, arithmetic, cases, generators and vector files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .pto.oracle import golden
    from .pto.postprocess.oracle import postprocess
    from .pto.spec.layouts import layout_index
    from .pto.spec.rules import classify
    from .tensix.oracle import tensix_golden
    from .tensix.spec.tiles import pack_tiles, unpack_tiles

__all__ = ["classify", "golden", "layout_index", "pack_tiles", "postprocess", "tensix_golden", "unpack_tiles"]

# Loaded on first use: the command line starts without numpy, and adapters load without the oracle.
_HOMES = {
    "classify": ".pto.spec.rules",
    "golden": ".pto.oracle",
    "layout_index": ".pto.spec.layouts",
    "pack_tiles": ".tensix.spec.tiles",
    "postprocess": ".pto.postprocess.oracle",
    "tensix_golden": ".tensix.oracle",
    "unpack_tiles": ".tensix.spec.tiles",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)
