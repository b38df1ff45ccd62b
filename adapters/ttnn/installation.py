"""An installed ttnn, found without importing it."""

import hashlib
import os
import shutil
import sys
from pathlib import Path

import msgspec

from ...conformance.errors import InputError
from ..build import compiler
from ..build.tools import file_digest, run
from ..contract import BackendUnavailable
from ..tensix.kernel import lacks_cpp

DRIVER = Path(__file__).with_name("driver.py")
KNOWN_VERSION = "0.81.1"
_HEADER_FOLDERS = (
    "hw/inc",
    "hw/inc/internal",
    "hw/inc/internal/tt-1xx/blackhole",
    "hostdevcommon/api",
    "api",
)


class MessageLayout(msgspec.Struct, frozen=True):
    """What layout.cpp prints: addresses in L1, a signal's values, and then offsets in the launch message."""

    message: int
    message_bytes: int
    signal_word: int
    signal_init: int
    signal_go: int
    signal_done: int
    kernel_config_base: int
    sem_offset: int
    local_cb_offset: int
    rta_offset: int
    kernel_text_offset: int
    local_cb_mask: int
    enables: int
    host_assigned_id: int


class Installation:
    def __init__(self, python: str | None) -> None:
        """`python` is an interpreter or an environment's folder. By default it is tilecert's own."""
        given = os.path.expanduser(python or sys.executable)
        found = shutil.which(os.path.join(given, "bin", "python") if os.path.isdir(given) else given)
        if not found:
            raise InputError(f"python: {python} is no Python interpreter, nor an environment with one")
        self.python = os.path.abspath(found)
        try:
            lines = run([self.python, "-B", str(DRIVER)], check=False).stdout.splitlines()
            self.version, package = msgspec.json.decode(lines[-1], type=tuple[str, str])
        except (OSError, IndexError, msgspec.DecodeError):
            raise InputError(
                f"the ttnn backend needs ttnn, which {found} does not have: run `pip install ttnn`, "
                "or name the Python that has it with -O python=PATH"
            ) from None
        self._package = Path(package)
        self.root = self._package if (self._package / "tt_metal").is_dir() else self._package.parent.parent
        """The folder with `tt_metal` and `ttnn/cpp`: the package's, or a checkout's."""

    def unreadable(self, reason: object) -> BackendUnavailable:
        known = "" if self.version == KNOWN_VERSION else f" (tilecert is tested with {KNOWN_VERSION})"
        return BackendUnavailable(f"cannot read the launches of ttnn {self.version}{known}: {reason}")

    def layout(self) -> MessageLayout:
        folders = [f"-I{self.root / 'tt_metal' / folder}" for folder in _HEADER_FOLDERS]
        flags = ["-std=c++17", "-w", "-DKERNEL_BUILD", "-DTENSIX_FIRMWARE", "-DARCH_BLACKHOLE", *folders]
        try:
            program = compiler.build([DRIVER.with_name("layout.cpp")], flags)
        except BackendUnavailable as error:
            if missing := lacks_cpp():
                raise BackendUnavailable(f"the ttnn backend needs {missing}") from None
            raise self.unreadable(f"its headers do not describe a launch as expected. {error}") from None
        lines = run([str(program)]).stdout.decode().splitlines()
        return MessageLayout(**{name: int(value) for name, value in map(str.split, lines)})

    def digest(self) -> str:
        """Of the code that chooses a launch, and of the kernels."""
        code = [*self._package.rglob("*.py"), *self._package.glob("*.so"), *self.root.glob("build/lib/*.so")]
        kernels = self.root.glob("ttnn/cpp/**/*.[ch]*")
        parts = sorted((path.name, file_digest(path)) for path in (*code, *kernels) if path.is_file())
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
