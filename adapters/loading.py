"""From the BACKEND argument to an adapter."""

import importlib
import importlib.util
import inspect
import os
import shlex
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from ..conformance.errors import InputError
from ..conformance.userfile.names import choose
from .contract import Adapter
from .identity import import_module, python_identity, run_file

ENTRY_POINT_GROUP = "tilecert.adapters"


def _lacks_compiler() -> str | None:
    compiler = shlex.split(os.environ.get("CC", "").strip() or "cc")[0]
    return None if shutil.which(compiler) else f"a C compiler: {compiler} is not on PATH; set CC"


def _lacks_torch() -> str | None:
    return None if importlib.util.find_spec("torch") else "PyTorch: install tilecert's `torch` extra"


@dataclass(frozen=True)
class Bundled:
    """A backend that ships with tilecert. What follows its colon is its class's first argument."""

    target: str
    usage: str
    summary: str
    takes_argument: bool = False
    needs_argument: bool = False
    lacks: Callable[[], str | None] = lambda: None
    """Says what is missing on this machine."""


BUNDLED = {
    "simulator": Bundled("simulator:Simulator", "simulator", "the Python model of both machines"),
    "c": Bundled(
        "c.adapter:CKernels",
        "c, c:FILE",
        "the bundled C kernels for PTO, or your source or shared library",
        takes_argument=True,
        lacks=_lacks_compiler,
    ),
    "elf": Bundled(
        "elf.adapter:ElfPrograms",
        'elf, elf:"COMMAND {elf}"',
        "PTO cases as ELF programs, on the simulator or on your runner",
        takes_argument=True,
    ),
    "tensix": Bundled(
        "tensix.adapter:TensixHost",
        "tensix, tensix:READER.c",
        "the bundled Tensix kernels, or your reader, on the host model",
        takes_argument=True,
        lacks=_lacks_compiler,
    ),
    "metalium": Bundled(
        "tensix.metalium:Metalium",
        "metalium:PROGRAM",
        "a whole Tensix program, with the bundled kernels or yours, on the host model",
        takes_argument=True,
        needs_argument=True,
        lacks=_lacks_compiler,
    ),
    "ttnn": Bundled(
        "ttnn.adapter:Ttnn",
        "ttnn, ttnn:FILE.py:function",
        "what ttnn.matmul or your call launches, on the host model; it needs ttnn, here or in -O python",
        takes_argument=True,
        lacks=_lacks_compiler,
    ),
    "hardware": Bundled(
        "hardware:Hardware",
        "hardware:COMMAND",
        "a program that speaks the wire protocol",
        takes_argument=True,
        needs_argument=True,
    ),
    "blas": Bundled(
        "blas:BlasLibrary",
        "blas:LIBRARY",
        "a shared library with cblas_sgemm, by path or by name",
        takes_argument=True,
        needs_argument=True,
    ),
    "torch": Bundled("pytorch.adapter:TorchDevice", "torch", "a PyTorch device", lacks=_lacks_torch),
    "results": Bundled(
        "elf.dumps:results_in",
        "results:DIR",
        "the results of an offline run over exported vectors",
        takes_argument=True,
        needs_argument=True,
    ),
}


def installed() -> dict[str, str]:
    """Name the adapters that other packages register, each with its `module:Class`."""
    return {entry.name: entry.value for entry in entry_points(group=ENTRY_POINT_GROUP)}


def load(backend: str, options: Mapping[str, str]) -> Adapter:
    """Make the adapter that `backend` names, unopened."""
    head, colon, tail = backend.partition(":")
    if colon and head.lower() not in BUNDLED:
        return _instance(_user_class(backend), backend, (), options)
    if backend.endswith(".py") and not colon:
        raise InputError(f"name the adapter's class too: {backend}:Class")
    if backend.endswith(".c") and not colon:
        raise InputError(f"write tensix:{backend} for a Tensix reader, or c:{backend} for PTO kernels")
    registered = {} if head.lower() in BUNDLED else installed()
    name = choose(head, [*BUNDLED, *registered], "backend")
    if name in registered:
        return _instance(_user_class(registered[name]), name, (), options)
    bundled = BUNDLED[name]
    if bool(colon) != bool(tail) or (not bundled.takes_argument if tail else bundled.needs_argument):
        raise InputError(f"the backend {backend!r} is written as {bundled.usage}")
    if missing := bundled.lacks():
        raise InputError(f"the {name} backend needs {missing}")
    module, _, attribute = bundled.target.partition(":")
    kind = getattr(importlib.import_module(f".{module}", __package__), attribute)
    return _instance(kind, name, (tail,) if tail else (), options)


def _is_bundled(thing: object) -> bool:
    return getattr(thing, "__module__", "").startswith(f"{__package__}.")


def runs_foreign_code(adapter: Adapter) -> bool:
    """Tell whether the adapter's own process runs code that is not tilecert's, and may crash or hang."""
    return not _is_bundled(type(adapter)) or type(adapter).__module__.split(".")[2] in ("blas", "pytorch")


def names_itself(adapter: Adapter) -> bool:
    return not _is_bundled(adapter.identity)


def identity_of(adapter: Adapter) -> str:
    """A user's subclass of a bundled backend inherits an identity that knows nothing of the user's code."""
    kind, identity = type(adapter), str(adapter.identity())
    if _is_bundled(kind) or names_itself(adapter) or kind.identity is Adapter.identity:
        return identity
    return f"{python_identity(kind)} over {identity}"


def _user_class(target: str) -> type[Adapter]:
    source, _, attribute = target.rpartition(":")
    if source.endswith(".py") and not Path(source).is_file():
        raise InputError(f"{source}: no such file")
    try:
        namespace = vars(run_file(Path(source)) if source.endswith(".py") else import_module(source))
    except (Exception, SystemExit) as error:
        hint = f"; name it as package.module:{attribute}" if "relative import" in str(error) else ""
        raise InputError(f"cannot import {source}: {type(error).__name__}: {error}{hint}") from None
    classes = {
        name: value
        for name, value in namespace.items()
        if isinstance(value, type) and issubclass(value, Adapter) and value.__module__ != Adapter.__module__
    }
    if not classes or (attribute in namespace and attribute not in classes):
        raise InputError(f"{target} is no subclass of MatmulAdapter, PtoAdapter or another adapter class")
    return classes[attribute if attribute in classes else choose(attribute, classes, f"class in {source}")]


def _instance(
    kind: type[Adapter], name: str, arguments: tuple[str, ...], options: Mapping[str, str]
) -> Adapter:
    if inspect.isabstract(kind):
        raise InputError(f"{name} does not define {', '.join(sorted(vars(kind)['__abstractmethods__']))}")
    signature = inspect.signature(kind)
    parameters = signature.parameters.values()
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        known = [
            parameter.name for parameter in parameters if parameter.kind is not parameter.POSITIONAL_ONLY
        ]
        if options and not known:
            raise InputError(f"{name} takes no -O options")
        options = {choose(key, known, f"option of {name}"): value for key, value in options.items()}
    try:
        signature.bind(*arguments, **options)
    except TypeError as error:
        raise InputError(f"{name}: {error}; give it with -O KEY=VALUE") from None
    return kind(*arguments, **options)
