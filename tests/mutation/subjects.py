"""The C programs that are mutated, and the vectors that each must fail."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from tests.mutation.mutants import mutants_of
from tilecert.adapters.c.files import KERNELS
from tilecert.conformance.suite.edition import DEFAULT_REVISION
from tilecert.conformance.suite.outcome import Level


@dataclass(frozen=True)
class Run:
    """One way to start the program, and the part of `core` that it is then asked."""

    suites: tuple[str, ...]
    arguments: tuple[str, ...] = ()
    level: Level = Level.STRICT
    arithmetic: str = "pto"
    revision: str = DEFAULT_REVISION
    most_products: float = math.inf
    """Cases with more multiply-adds are left out."""


@dataclass(frozen=True)
class Subject:
    title: str
    mutated: list[Path]
    setups: dict[str, list[Run]]
    """Each stands for one user's backend: a mutant must fail a run of every setup."""
    unmutated: list[Path] = field(default_factory=list)
    flags: tuple[str, ...] = ("-O2",)
    rings: tuple[list[str], ...] = ()
    """Names of its own that turn into one another."""
    only_suite: dict[str, str] = field(default_factory=dict)
    """Files whose mutants one suite must catch by itself."""

    def mutants(self):
        return [each for path in self.mutated for each in mutants_of(path.name, path.read_text(), self.rings)]


BUNDLED = Subject(
    "the bundled kernels",
    sorted(KERNELS.glob("*.c")),
    {
        "": [
            Run(("legality", "matmul", "postprocess")),
            Run(("legality", "matmul", "postprocess"), revision="0.59"),
            # The arithmetic at size has been run by now; these two add other ways into it.
            Run(("matmul",), ("arithmetic=pto-unfused",), arithmetic="pto-unfused", most_products=2**16),
            Run(("gemm",), most_products=2**16),
        ]
    },
    only_suite=dict.fromkeys(("convert.c", "epilogue.c", "maxima.c", "modes.c"), "postprocess"),
)

BLOCKED_FOLDER = Path(__file__).with_name("blocked")
BLOCKINGS = {
    # MR, NR, MC, NC, KC, the length of a part of K, and the longest side of a small product
    "avx2": "6,16,168,4080,256,2048,8",
    "avx512": "14,32,476,3072,384,4096,24",
    "gpu": "16,8,128,128,32,512,2",
    "odd": "5,12,65,516,97,1000,5",
}
BLOCKED = Subject(
    "the blocked GEMM",
    [BLOCKED_FOLDER / "gemm.c"],
    {name: [Run(("gemm-call",), (sizes,))] for name, sizes in BLOCKINGS.items()},
    [BLOCKED_FOLDER / "backend.c", BLOCKED_FOLDER / "setup.c"],
    ("-O2", "-ftree-vectorize", "-march=native"),
    (
        ["i", "j"],
        ["mr", "nr"],
        ["ir", "jr"],
        ["mc", "nc", "kc"],
        ["ic", "jc", "pc"],
        ["first", "end"],
        ["lane", "p"],
        ["width", "filled"],
        ["part", "parts"],
        ["alpha", "beta"],
        ["lda", "ldb", "ldc"],
        ["lane_stride", "k_stride"],
        ["ROW_MAJOR", "COLUMN_MAJOR"],
        ["PLAIN", "TRANSPOSED"],
    ),
)

SUBJECTS = (BUNDLED, BLOCKED)
