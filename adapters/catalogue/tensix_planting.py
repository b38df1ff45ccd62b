"""A bug of a whole Tensix program: an edit of a bundled kernel or of its launch, run on the host model.

The simulator has no cores, semaphores or Dst to plant these in. Nor does diagnosis need them there, since
the host's own message names the cause.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from ...conformance.suite.support import Support
from ...conformance.tensix.gemm.messages import Feature
from ..tensix.kernel import BUNDLED_KERNELS, lacks_cpp
from ..tensix.metalium import Metalium
from ..tensix.programs import Case, ProgramDescriptor

Program = Callable[[Case], ProgramDescriptor]


@dataclass(frozen=True)
class ProgramBug:
    area: ClassVar[str] = "tensix programs"
    suites: ClassVar[tuple[str, ...]] = ("tensix-gemm",)

    name: str
    summary: str
    finding: str
    """The words with which the host's message starts, or "wrong C" if only the suite can tell."""
    program: Program = field(repr=False)
    kernel: str = ""
    """The bundled file that is edited."""
    edits: tuple[tuple[str, str], ...] = ()
    """Each text, which occurs once, and what replaces it."""
    permitted: bool = False
    """It earns only a warning, which the portable level allows."""
    features: tuple[Feature, ...] = ()
    """What the program must declare for the bug to show."""

    @staticmethod
    def lacks() -> str | None:
        """Say what is missing on this machine."""
        return lacks_cpp()

    @contextmanager
    def opened(self) -> Iterator[Metalium]:
        with TemporaryDirectory() as folder:
            kernels = Path(
                shutil.copytree(BUNDLED_KERNELS, Path(folder, "kernels"), copy_function=shutil.copyfile)
            )
            for old, new in self.edits:
                before, after = (kernels / self.kernel).read_text().split(old)
                (kernels / self.kernel).write_text(before + new + after)
            backend = _Planted(self, kernels)
            backend.open(0)
            try:
                yield backend
            finally:
                backend.close()


class _Planted(Metalium):
    def __init__(self, bug: ProgramBug, edited: Path) -> None:
        super().__init__("single-core")
        self.support = Support(features=bug.features)
        self._bug, self._edited = bug, edited

    def describe(self, case: Case) -> ProgramDescriptor:
        program = self._bug.program(case)
        for kernel in program.kernels:
            # The others keep their paths, by which the build cache knows them.
            if kernel.kernel_source == BUNDLED_KERNELS / self._bug.kernel:
                kernel.kernel_source = self._edited / self._bug.kernel
        return program
