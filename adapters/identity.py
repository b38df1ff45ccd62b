"""A user's Python code: run from its source as it is now, and named by a digest of all that it loads."""

import ast
import contextlib
import hashlib
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

import psutil

_NOT_UNDER_TEST = {"tilecert", "numpy", "__main__", "sitecustomize", "usercustomize"}
_STANDARD_LIBRARY = tuple(f"{way(sysconfig.get_path('stdlib'))}/" for way in (str, os.path.realpath))
_SYSTEM_LIBRARIES = ("/lib", "/usr/lib")


def _is_installed(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) or "/site-packages/" in file or "/dist-packages/" in file


class _SourceOnlyLoader(SourceFileLoader):
    """Python trusts bytecode if the source has the same size and time, which an edit can leave alone."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _SourceOnlyFinder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        finders = sys.meta_path[sys.meta_path.index(_FINDER) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec and type(spec.loader) is SourceFileLoader and _is_users(name, spec.loader.path):
            spec.loader = _SourceOnlyLoader(name, spec.loader.path)
        return spec


_FINDER = _SourceOnlyFinder()


def _is_users(module: str, file: str) -> bool:
    return module.partition(".")[0] not in _NOT_UNDER_TEST and not _is_installed(file)


def _prepare(*folders: str) -> None:
    sys.path[:0] = folders
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _FINDER)


def import_module(name: str) -> ModuleType:
    """Import a module that is installed, or lies in the working folder."""
    _prepare(os.getcwd())
    return importlib.import_module(name)


def run_file(path: Path) -> ModuleType:
    """Run a file, which may import its neighbours and the working folder."""
    _prepare(str(path.resolve().parent), os.getcwd())
    name = f"_tilecert_adapter_{path.stem}"  # its own name could shadow a library's
    spec = importlib.util.spec_from_loader(name, loader := _SourceOnlyLoader(name, str(path.absolute())))
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _imports(module: str, file: str) -> Iterator[str]:
    """Name all that a file may import, inside functions too, where it has not happened yet."""
    package = module if Path(file).stem == "__init__" else module.rpartition(".")[0]
    with contextlib.suppress(SyntaxError, ValueError):  # an extension, or a file that is never imported
        for node in ast.walk(ast.parse(Path(file).read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                with contextlib.suppress(ImportError):
                    base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                    yield from (f"{base}.{alias.name}" for alias in node.names)


def _located(name: str) -> Iterator[tuple[str, str]]:
    """Give the file of a module and of each package above it, without running any."""
    parts, folders = name.split("."), sys.path
    for depth in range(len(parts)):
        module = ".".join(parts[: depth + 1])
        # By its last name alone: a namespace package's full name would need its parent imported.
        spec = getattr(sys.modules.get(module), "__spec__", None) or PathFinder.find_spec(
            parts[depth], folders
        )
        if spec is None:
            return
        if spec.origin and os.path.isfile(spec.origin):
            yield module, spec.origin
        folders = list(spec.submodule_search_locations or ())


def _modules(root: str) -> dict[str, str]:
    """Find the user's modules, and the loaded parts of the installed packages that they import."""
    specs = {name: getattr(module, "__spec__", None) for name, module in list(sys.modules.items())}
    loaded = {name: spec.origin for name, spec in specs.items() if spec and os.path.isfile(spec.origin or "")}
    found = {name: file for name, file in loaded.items() if name == root or _is_users(name, file)}
    packages, waiting = {root.partition(".")[0]}, list(found.items())
    while waiting:
        for imported in _imports(*waiting.pop()):
            packages.add(imported.partition(".")[0])
            for name, file in _located(imported):
                if name not in found and _is_users(name, file):
                    found[name] = file
                    waiting.append((name, file))
    packages -= _NOT_UNDER_TEST | sys.stdlib_module_names
    return found | {name: file for name, file in loaded.items() if name.partition(".")[0] in packages}


def loaded_code(pid: int) -> set[str]:
    """Name the files from which a process has loaded code, its own program among them."""
    mappings = psutil.Process(pid).memory_maps(grouped=False)
    return {mapping.path for mapping in mappings if "x" in mapping.perms and mapping.path.startswith("/")}


def _libraries() -> set[str]:
    """Find the user's shared libraries in this process, such as ctypes loads."""
    code = loaded_code(os.getpid())
    ours = (
        *_SYSTEM_LIBRARIES,
        os.path.realpath(sys.executable),
        os.path.join(sys.base_prefix, "lib", "libpy"),
    )
    return {
        file for file in code if os.path.isfile(file) and not (_is_installed(file) or file.startswith(ours))
    }


def content_digest(file: str | Path) -> bytes:
    with open(file, "rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def python_digest(module: str) -> str:
    """Digest a loaded module and the code that it uses."""
    return files_digest({*_modules(module).values(), *_libraries()})


def files_digest(files: Iterable[str]) -> str:
    """Where the files lie makes no difference."""
    parts = sorted(os.fsencode(Path(file).name) + content_digest(file) for file in files)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def python_identity(kind: type) -> str:
    return f"{kind.__qualname__} (digest {python_digest(kind.__module__)})"
