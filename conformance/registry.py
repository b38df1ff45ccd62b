"""The suites. A new one is a folder and a line here."""

from collections.abc import Iterable

from .pto.gemm.suite import GemmSuite
from .pto.legality.suite import LegalitySuite
from .pto.matmul.suite import MatmulSuite
from .pto.postprocess.suite import PostprocessSuite
from .suite.record import AnySuite
from .tensix.gemm.suite import TensixGemmSuite
from .tensix.reader.suite import TensixSuite
from .userfile.names import choose

_ALL: tuple[AnySuite, ...] = (
    LegalitySuite(),
    MatmulSuite(),
    GemmSuite(),
    PostprocessSuite(),
    TensixSuite(),
    TensixGemmSuite(),
)
SUITES = {suite.name: suite for suite in _ALL}
METHODS = {method.name: method for suite in _ALL for method in suite.asks}
REVISIONS = tuple(dict.fromkeys(revision for suite in _ALL for revision in suite.revisions))


def suite_of(name: str) -> AnySuite:
    """The suite of a group or a case."""
    return SUITES[name.partition("/")[0]]


def suite_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Spell and order suites as the registry does."""
    chosen = {choose(name, SUITES, "suite") for names in typed for name in names.split(",")}
    return tuple(name for name in SUITES if name in chosen)
