"""The suites, in the order in which they run."""

from collections.abc import Iterable

from .gemm_call.suite import SUITE as GEMM_CALL
from .pto.gemm.suite import SUITE as GEMM
from .pto.legality.suite import SUITE as LEGALITY
from .pto.matmul.suite import SUITE as MATMUL
from .pto.postprocess.suite import SUITE as POSTPROCESS
from .pto.programs.listing import with_words
from .suite.record import AnySuite
from .tensix.gemm.suite import SUITE as TENSIX_GEMM
from .tensix.reader.suite import SUITE as TENSIX
from .userfile.names import choose

_ALL: tuple[AnySuite, ...] = (
    with_words(LEGALITY),
    with_words(MATMUL),
    GEMM,
    GEMM_CALL,
    with_words(POSTPROCESS),
    TENSIX,
    TENSIX_GEMM,
)
SUITES = {suite.name: suite for suite in _ALL}
METHODS = {method.name: method for suite in _ALL for method in suite.judge.asks}
REVISIONS = tuple(dict.fromkeys(revision for suite in _ALL for revision in suite.generator.revisions))


def suite_of(name: str) -> AnySuite:
    """The suite of a group or a case."""
    return SUITES[name.partition("/")[0]]


def suite_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Spell and order suites as the registry does."""
    chosen = {choose(name, SUITES, "suite") for names in typed for name in names.split(",")}
    return tuple(name for name in SUITES if name in chosen)
