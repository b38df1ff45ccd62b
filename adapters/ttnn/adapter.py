"""The adapter: a case becomes a call, the call a launch, and the launch runs on the host."""

import hashlib
from pathlib import Path

from msgspec.structs import replace

from ...conformance.errors import InputError
from ...conformance.suite.support import Support
from ...conformance.tensix.gemm.messages import Feature, TensixGemm, TensixGemmResult
from ..build.tools import file_digest
from ..contract import BackendError, BackendUnavailable, TensixGemmAdapter
from ..tensix.host import Host
from ..tensix.kernel import METALIUM, Builder, include_folders
from ..tensix.launch import Launch
from ..tensix.metalium import sample_products
from ..tensix.programs import Decline, Spills
from ..tensix.programs.placement import PlacedProgram
from .capture import Capture, CapturedKernel, call_of
from .edits import Edits
from .live import LiveLaunches
from .program import captured_case, captured_program
from .saved import SavedLaunches, save


class Ttnn(TensixGemmAdapter):
    keeps_time = True

    def __init__(
        self,
        function: str | None = None,
        /,
        *,
        python: str | None = None,
        kernels: str | None = None,
        include: str = "",
        save: str | None = None,
        launches: str | None = None,
    ) -> None:
        if launches is not None and (function or python or save):
            raise InputError("-O launches runs what was saved, so it takes no function, -O python or -O save")
        self._launches = (
            LiveLaunches(function, python, include_folders(include))
            if launches is None
            else SavedLaunches(launches)
        )
        self._edits = Edits(kernels)
        if self._edits:
            self._edits.require_known(self._launches.file_names())
        self._save = None if save is None else Path(save).expanduser()
        self._builder = Builder("", "", all_bundled=False)
        self._host: Host | None = None
        self._is_live, self._is_plain = launches is None, launches is None and function is None
        self._shipped: dict[str, Path] = {}

    def open(self, worker: int) -> None:
        samples = list(sample_products())[::5]  # each shape, in varied modes
        try:
            self._launches.open([call_of(gemm) for gemm in samples], self.timeout)
            self.support = Support(
                features=[each for each in Feature if each not in self._launches.lacked_features]
            )
            self._host = Host()
            if self._edits and self._is_plain:
                self._require_launched(samples[0])
            if self._edits:
                self._require_builds(samples[0])
        except BaseException:
            self.close()
            raise

    def _require_launched(self, gemm: TensixGemm) -> None:
        """A 2D program and a batch have between them all the kernels of a plain call."""
        captures = [self._launches.capture(call_of(replace(gemm, batch=n)), self.timeout) for n in (1, 2)]
        kernels = [kernel for capture in captures for kernel in capture.kernels]
        self._edits.require_launched(kernels, self._launches.read)

    def _require_builds(self, gemm: TensixGemm) -> None:
        """An edit that does not compile ends the run at once."""
        try:
            capture = self._launches.capture(call_of(gemm), self.timeout)
            if not capture.declined:
                self._launch(gemm, capture)
        except (BackendError, Decline):
            pass

    def close(self) -> None:
        self._launches.close()
        if self._host:
            self._host.close()

    def identity(self) -> str:
        headers = b"".join(file_digest(path) for path in sorted(METALIUM.rglob("*.h*")))
        api = f"API headers (digest {hashlib.sha256(headers).hexdigest()[:12]})"
        edits = [self._edits.identity()] if self._edits else []
        return ", ".join([Host.identity(), api, self._launches.identity(), *edits])

    def run_gemm(self, gemm: TensixGemm) -> TensixGemmResult:
        assert self._host is not None, "the adapter is not open"
        call = call_of(gemm)
        capture = self._launches.capture(call, self.timeout)
        if self._save:
            sources = [self._edits.sources(kernel, self._launches.read) for kernel in capture.kernels]
            files = {path: text for each in sources for path, text in each.texts.items()}
            save(self._save, self._launches.version, call, capture, files)
        if capture.declined:
            return TensixGemmResult(declined=capture.declined)
        try:
            launch, spills = self._launch(gemm, capture)
        except Decline as reason:
            return TensixGemmResult(declined=str(reason))
        except BackendUnavailable as error:
            # Other compile-time arguments may still build, so this costs only the case.
            raise BackendError(str(error)) from None
        return self._host.run_gemm(launch, self.timeout, spills)

    def _staged(self, kernel: CapturedKernel) -> Path:
        """The installed kernels are read once. A user's, or a saved one, may differ from case to case."""
        staged = self._shipped.get(kernel.source) or self._edits.sources(kernel, self._launches.read).staged()
        if self._is_live and kernel.is_shipped:
            self._shipped[kernel.source] = staged
        return staged

    def _launch(self, gemm: TensixGemm, capture: Capture) -> tuple[Launch, Spills | None]:
        files = list(map(self._staged, capture.kernels))
        try:
            program, case = captured_program(capture, files), captured_case(gemm, capture)
            placement = PlacedProgram(program, gemm, case=case)
        except (InputError, LookupError, AttributeError, ValueError) as error:
            raise BackendError(f"the launch cannot be run: {error}") from None
        return placement.launch(self._builder.library), program.spills
