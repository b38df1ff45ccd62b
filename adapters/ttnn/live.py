"""Launches that are taken from a running ttnn."""

import hashlib
import re
import struct
import time
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ...conformance.errors import InputError
from ...conformance.tensix.gemm.messages import Feature
from ...conformance.userfile.names import choose
from ..build.tools import file_digest
from ..contract import BackendError, BackendUnavailable
from ..supervision import Crash, Hang
from ..tensix.programs import Decline
from ..tensix.programs.user import function_file
from ..tensix.sources import CoveredSources, read_source
from .builds import read_build
from .capture import Call, Capture, CapturedKernel, DeclaredSpills
from .installation import Installation
from .journal import Journal, read_journal
from .process import Reply, TtnnProcess

_DEVICE_CODE = re.compile(r"tt_metal/(?!api/|hostdevcommon/)")
_FEATURES = {"bias": Feature.BIAS, "activation": Feature.RELU}
_ACTIVATION_DEFINES = ("SFPU_ACTIVATION", "SFPU_OP_INIT_ACTIVATION")


class LiveLaunches:
    def __init__(self, target: str | None, python: str | None, include: Sequence[Path]) -> None:
        """`target` is the user's FILE.py:function."""
        file, function = function_file(target) if target else (None, None)
        self._file: Path | None = file.absolute() if file else None
        self._function: str | None = function
        self._include = include
        self._installation = Installation(python)
        self._coverage = CoveredSources()
        self._process: TtnnProcess | None = None
        self._modules: list[str] = []
        self.lacked_features: set[Feature] = set()

    @property
    def version(self) -> str:
        return self._installation.version

    def open(self, samples: Sequence[Call], timeout: float) -> None:
        self._layout = self._installation.layout()
        try:
            probe = self._captured(samples[0], None, timeout)
        except (BackendError, Decline) as error:
            raise self._installation.unreadable(error) from None
        words = {
            word for core in probe.cores for kernel in core.kernels for word in kernel.common_runtime_args
        }
        words |= {word for core in probe.cores for kernel in core.kernels for word in kernel.runtime_args}
        if not words >= set(probe.addresses.values()):
            raise self._installation.unreadable("the tensors' addresses are not among the kernels' arguments")
        if self._file:
            self._coverage.add(self._file.parent, self._sample_kernels(samples, timeout), self._include)

    def _sample_kernels(self, samples: Sequence[Call], timeout: float) -> list[Path]:
        """If the function breaks on every sample, the run ends at once."""
        kernels, errors = [], []
        for call in samples:
            try:
                kernels += _users_files(self._captured(call, self._function, timeout))
            except Decline:
                continue
            except BackendError as error:
                errors.append(error)
        if len(errors) == len(samples):
            raise BackendUnavailable(str(errors[0]))
        return kernels

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def identity(self) -> str:
        ttnn = f"ttnn {self.version} (digest {self._installation.digest()})"
        if not self._file:
            return ttnn
        modules = sorted(file_digest(path) for path in map(Path, self._modules) if path.is_file())
        digest = hashlib.sha256(repr((modules, self._coverage.digests())).encode()).hexdigest()[:12]
        return f"{ttnn}, {self._file.name}:{self._function} (digest {digest})"

    def file_names(self) -> set[str]:
        return {path.name for path in self._installation.root.glob("ttnn/cpp/**/*.*")}

    def read(self, path: Path) -> str | None:
        """The device's own API cannot be built here. What a kernel needs of it comes from the host's."""
        text = read_source(self._installation.root / path)
        if text is None or not _DEVICE_CODE.match(str(path)):
            return text
        return "#include <tilecert/compute.hpp>\n" if "compute" in path.parts else ""

    def capture(self, call: Call, timeout: float) -> Capture:
        try:
            capture = self._captured(call, self._function, timeout)
        except Decline as reason:
            return Capture(declined=str(reason))
        for kernel in _users_files(capture):
            self._coverage.require(kernel)
        return capture

    def _started(self, deadline: float) -> TtnnProcess:
        if not self._process:
            self._process = TtnnProcess(self._installation, self._layout, self._file)
            loaded = self._process.reply(deadline)
            if loaded.error:
                raise InputError(f"cannot import {self._file}: {loaded.error}")
            if self._file and self._function not in loaded.functions:
                self._function = choose(
                    str(self._function), loaded.functions, f"function in {self._file.name}"
                )
            self._modules = loaded.modules
            self.lacked_features = {_FEATURES[key] for key in loaded.functions.get(str(self._function), ())}
        return self._process

    def _captured(self, call: Call, function: str | None, timeout: float) -> Capture:
        deadline = time.monotonic() + timeout
        try:
            process = self._started(deadline)
            reply = process.ask(call, function, deadline)
        except (Crash, Hang, InputError):
            self.close()
            raise
        if reply.error:
            raise BackendError(reply.error)
        if reply.declined or reply.refusal:
            raise Decline(reply.declined or _rule(str(reply.refusal)))
        try:
            journal = read_journal(process.journal.read_bytes(), self._layout)
            kernels = [read_build(build, process.root) for build in journal.builds]
        except (ValueError, LookupError, OSError, struct.error, msgspec.ValidationError) as error:
            raise BackendError(f"the launch is not as expected: {type(error).__name__}: {error}") from None
        start = reply.addresses["c"]
        _require_in_model(journal, kernels, range(start, start + reply.c_bank_bytes))
        return Capture(
            addresses=reply.addresses, kernels=kernels, cores=journal.cores, spills=_declared(reply)
        )


def _users_files(capture: Capture) -> list[Path]:
    return [path for kernel in capture.kernels if (path := Path(kernel.source)).is_absolute()]


def _rule(refusal: str) -> str:
    """Reports count declined cases by their words, so these keep none of the case's numbers."""
    words = refusal.partition("\ninfo:\n")[2].partition("\nbacktrace:")[0].strip() or refusal
    return "ttnn refuses it: " + re.sub(r"\b\d+\b", "#", words.splitlines()[0])


def _declared(reply: Reply) -> DeclaredSpills | None:
    try:
        return None if reply.spills is None else msgspec.convert(reply.spills, DeclaredSpills)
    except msgspec.ValidationError as error:
        raise BackendError(f"the spills that the function returns beside C: {error}") from None


def _require_in_model(journal: Journal, kernels: Sequence[CapturedKernel], c_addresses: range) -> None:
    if not kernels:
        raise BackendError("the call launches no program")
    if any(map(_is_for_shards, kernels)):
        raise Decline("sharded tensors are outside the model")
    if any(name in kernel.defines for kernel in kernels for name in _ACTIVATION_DEFINES):
        raise Decline(
            "activations on the vector unit are outside the model, which has only the packer's ReLU"
        )
    if len(journal.programs) > 1:
        raise Decline(
            "the call launches several programs, as ttnn does for a bias or an activation that it cannot "
            "fuse, and only the matmul is in the model"
        )
    if any(address not in c_addresses for address in journal.uploads):
        raise Decline("data that the function itself puts on the device is outside the model")


def _is_for_shards(kernel: CapturedKernel) -> bool:
    """ttnn's own kernels say so in their names or their defines. Another's is refused as it is built."""
    words = [Path(kernel.source).name, *(name for name, value in kernel.defines.items() if value != "0")]
    return kernel.is_shipped and any("sharded" in word.lower() for word in words)
