"""Launches as files of JSON, each with its kernels' sources, so that it runs without ttnn."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import msgspec

from ...conformance.errors import InputError
from ...conformance.tensix.gemm.messages import Feature
from ..build.tools import file_digest
from ..contract import BackendError
from .capture import Call, Capture


class SavedLaunch(msgspec.Struct, kw_only=True):
    schema: Literal["tilecert-ttnn-launch/1"]
    ttnn: str
    """The version that launched it."""
    call: Call
    launch: Capture
    files: dict[str, str]


def save(folder: Path, version: str, call: Call, capture: Capture, files: Mapping[Path, str]) -> None:
    texts = {str(path): text for path, text in files.items()}
    saved = SavedLaunch(schema="tilecert-ttnn-launch/1", ttnn=version, call=call, launch=capture, files=texts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / call.file_name).write_bytes(msgspec.json.format(msgspec.json.encode(saved), indent=1))
    except OSError as error:
        raise InputError(f"save: {error}") from None


def _load(path: Path) -> SavedLaunch:
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=SavedLaunch)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is no saved launch: {error}") from None


class SavedLaunches:
    def __init__(self, name: str) -> None:
        """`name` is one file, or a folder of them."""
        place = Path(name).expanduser()
        paths = [place] if place.is_file() else sorted(place.glob("[!.]*.json"))
        if not paths:
            raise InputError(
                f"launches: {name} is no saved launch, nor a folder of them; make some with -O save=DIR"
            )
        self._paths: dict[Call, Path] = {}
        self._names: set[str] = set()
        versions = set()
        for path, saved in zip(paths, map(_load, paths), strict=True):
            if self._paths.setdefault(saved.call, path) != path:
                raise InputError(f"{self._paths[saved.call]} and {path} are launches for the same call")
            self._names.update(Path(file).name for file in saved.files)
            versions.add(saved.ttnn)
        self.version = ", ".join(sorted(versions))
        self._files: Mapping[str, str] = {}
        self.lacked_features: set[Feature] = set()

    def open(self, samples: Sequence[Call], timeout: float) -> None:
        pass

    def close(self) -> None:
        pass

    def identity(self) -> str:
        digest = hashlib.sha256(b"".join(sorted(map(file_digest, self._paths.values())))).hexdigest()[:12]
        return f"launches saved from ttnn {self.version} (digest {digest})"

    def file_names(self) -> set[str]:
        return self._names

    def read(self, path: Path) -> str | None:
        """A file of the last capture."""
        return self._files.get(str(path))

    def capture(self, call: Call, timeout: float) -> Capture:
        if call not in self._paths:
            return Capture(declined="no launch was saved for it")
        saved = _load(self._paths[call])
        self._files = saved.files
        if missing := [kernel.source for kernel in saved.launch.kernels if kernel.source not in saved.files]:
            raise BackendError(f"{self._paths[call]} lacks the text of {missing[0]}")
        return saved.launch
