"""The files of `-O kernels=DIR`, each of which replaces the kernel or header of its name."""

import hashlib
import re
from collections.abc import Sequence, Set
from pathlib import Path

from ...conformance.errors import InputError
from ...conformance.userfile.names import choose
from ..tensix.kernel import CPP_SUFFIXES
from ..tensix.sources import KernelSources, Reader, gather, read_source
from .capture import CapturedKernel

_SUFFIXES = (*CPP_SUFFIXES, ".h", ".hpp", ".inl")


class Edits:
    def __init__(self, name: str | None) -> None:
        self._paths: dict[str, Path] = {}
        self._folder = Path(name or "").expanduser().absolute()
        for path in sorted(self._folder.rglob("[!.]*")) if name else ():
            if (
                path.suffix in _SUFFIXES
                and path.is_file()
                and self._paths.setdefault(path.name, path) != path
            ):
                raise InputError(f"kernels: {self._paths[path.name]} and {path} have the same name")
        if name is not None and not self._paths:
            raise InputError(f"kernels: {name} is no folder with C++ files in it")
        self._texts = {name: read_source(path) or "" for name, path in self._paths.items()}

    def __bool__(self) -> bool:
        return bool(self._paths)

    def require_known(self, known: Set[str]) -> None:
        """A file that replaces nothing would leave ttnn's own kernel to pass in its place."""
        for name in self._paths:
            is_included = any(
                re.search(rf'["/<]{re.escape(name)}[">]', text) for text in self._texts.values()
            )
            if (
                name not in known
                and not is_included
                and choose(name, sorted(known), "kernel of ttnn") != name
            ):
                raise InputError(f"kernels: ttnn has no file named {name}")

    def require_launched(self, kernels: Sequence[CapturedKernel], read: Reader) -> None:
        """Nor may it replace one of the many that are never launched."""
        used = {path.name for kernel in kernels for path in self.sources(kernel, read).texts}
        for name in sorted(self._paths.keys() - used):
            launched = "\n  ".join(sorted({Path(kernel.source).name for kernel in kernels}))
            raise InputError(f"kernels: a plain ttnn.matmul never uses {name}. It launches:\n  {launched}")

    def identity(self) -> str:
        digest = hashlib.sha256(repr(sorted(self._texts.items())).encode()).hexdigest()[:12]
        return f"edited {', '.join(self._paths)} (digest {digest})"

    def sources(self, kernel: CapturedKernel, read: Reader) -> KernelSources:
        """An edited file keeps the place of the original, so that it finds the same headers."""
        source = Path(kernel.source)

        def edited(path: Path) -> str | None:
            text = kernel.code if path == source and kernel.code else read(path)
            is_added = path.parent == self._folder
            return self._texts.get(path.name, text) if text is not None or is_added else None

        return gather(source, edited, [*map(Path, kernel.include), *([self._folder] if self else [])])
