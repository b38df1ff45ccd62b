"""What a declaration of support means for this suite."""

from ...suite.support import Support
from ..spec.tiles import SIDE
from .cases import Setup


def supports(setup: Setup, support: Support) -> bool:
    known_format = support.formats is None or setup.b_format.name in support.formats
    shape = SIDE * setup.mt, SIDE * setup.nt, SIDE * setup.kt
    return known_format and support.fits(*shape) and support.padded(*shape) == shape
