"""ttnn in a process of its own, with stand-ins for its chip, its compiler and all its folders."""

import contextlib
import fcntl
import os
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from ..build import compiler
from ..child import Child
from ..supervision import Crash, Hang
from .capture import Call
from .installation import DRIVER, Installation, MessageLayout

_PREFIX = "tilecert-ttnn-"
_C_FLAGS = ("-std=gnu11", "-O1", "-Wall", "-Wextra", "-Werror")
_SWITCHES = {
    "TT_METAL_SLOW_DISPATCH_MODE": "1",
    "TT_METAL_INSPECTOR": "0",
    "TT_METAL_INSPECTOR_RPC": "0",
    "TT_METAL_SIMULATOR_SERVE_OVER_SOCKETS": "0",
    "TT_METAL_JIT_SERVER_ENABLE": "0",
    "TT_METAL_SHM_TRACKING_DISABLED": "1",
    "TT_METAL_DISABLE_BACKTRACE": "1",
    "TT_LOGGER_LEVEL": "error",
    "LOGURU_LEVEL": "ERROR",
    "OMPI_MCA_btl": "self",
    "TTNN_CONFIG_OVERRIDES": '{"validate_program_args": true}',
}


class DriverSetup(msgspec.Struct):
    chip: str
    journal: str
    environment: dict[str, str]
    file: str | None
    """The user's."""


class Reply(msgspec.Struct):
    error: str | None = None
    refusal: str | None = None
    """The error from ttnn's own validation."""
    declined: str | None = None
    addresses: dict[str, int] = {}
    c_bank_bytes: int = 0
    """What C takes of each DRAM bank."""
    spills: object = None
    """What the user's function returned beside C."""
    functions: dict[str, list[str]] = {}
    """With each, the optional keywords that it does not take."""
    modules: list[str] = []
    """This and the last are in the first reply, which comes unasked."""


def remove_abandoned(parent: Path) -> None:
    """A worker that is killed leaves its folder. One in use is locked before anything is put in it."""
    for folder in parent.glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
            if folder.lstat().st_uid == os.getuid() and (folder / "chip.so").is_symlink():
                stack.callback(os.close, lock := os.open(folder, os.O_RDONLY))
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(folder)


class TtnnProcess:
    def __init__(self, installation: Installation, layout: MessageLayout, file: Path | None) -> None:
        self._temporary = TemporaryDirectory(prefix=_PREFIX)
        folder = Path(self._temporary.name).resolve()
        self._lock = os.open(folder, os.O_RDONLY)
        fcntl.flock(self._lock, fcntl.LOCK_EX)
        remove_abandoned(folder.parent)
        self.root, self.journal = folder / "root", folder / "journal"
        """ttnn takes `root` for its package."""
        self._furnish(folder, installation.root, layout)
        paths = {
            "TT_METAL_SIMULATOR": folder / "chip.so",
            "TT_METAL_RUNTIME_ROOT": self.root,
            "TT_METAL_CACHE": folder / "cache",
            "TT_METAL_LOGS_PATH": folder / "logs",
            "TMPDIR": folder,
        }
        environment = _SWITCHES | {name: str(path) for name, path in paths.items()}
        setup = DriverSetup(
            str(folder / "chip.so"), str(self.journal), environment, str(file) if file else None
        )
        self._child = Child([installation.python, "-B", str(DRIVER), msgspec.json.encode(setup).decode()])

    def _furnish(self, folder: Path, package: Path, layout: MessageLayout) -> None:
        signals = {"INIT": layout.signal_init, "GO": layout.signal_go, "DONE": layout.signal_done}
        chip_flags = [
            *_C_FLAGS,
            "-shared",
            "-fPIC",
            *(f"-DSIGNAL_{k}={value}" for k, value in signals.items()),
        ]
        here = DRIVER.parent
        links = {
            "chip.so": compiler.build([here / "chip.c", here / "confine.c"], chip_flags),
            "cluster_descriptor.yaml": here / "cluster_descriptor.yaml",
            "soc_descriptor.yaml": package / "tt_metal/soc_descriptors/blackhole_140_arch.yaml",
            "root/runtime/sfpi/compiler/bin/riscv-tt-elf-g++": compiler.build(
                [here / "toolchain.c"], _C_FLAGS
            ),
            **{f"root/{name}": package / name for name in ("tt_metal", "ttnn", "runtime/hw")},
        }
        for name, target in links.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).symlink_to(target)

    def close(self) -> None:
        self._child.kill()
        self._temporary.cleanup()
        os.close(self._lock)

    def ask(self, call: Call, function: str | None, deadline: float) -> Reply:
        """With no function, the call is a plain one."""
        self._child.send(msgspec.json.encode([call, function]) + b"\n")
        return self.reply(deadline)

    def reply(self, deadline: float) -> Reply:
        line = b""
        while not line.endswith(b"\n"):
            try:
                chunk = self._child.receive(deadline)
            except TimeoutError:
                raise Hang("timeout: ttnn did not answer in the time that --timeout allows") from None
            if not chunk:
                how = self._child.finish(max(0.0, min(1.0, deadline - time.monotonic())))
                raise Crash(f"ttnn's process {how}\n{self._child.last_words()}".strip())
            line += chunk
        return msgspec.json.decode(line, type=Reply)
