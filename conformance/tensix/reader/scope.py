"""What a declaration of support means for this suite."""

from ...suite.support import Support
from ..common import has_declared_sizes
from .cases import ReaderSetup


def supports(setup: ReaderSetup, support: Support) -> bool:
    known_format = support.formats is None or setup.b_format.name in support.formats
    return known_format and has_declared_sizes(setup, support)
