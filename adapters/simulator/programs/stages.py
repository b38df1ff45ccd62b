"""The stages that only a program passes through."""

from collections.abc import Callable
from dataclasses import dataclass

from ....conformance.pto.spec.messages import Layout
from ..arrays import Index
from ..pto.storage import index_table
from .revisions import PROGRAM_RULES, ProgramRules
from .words import DecodedWord, decode_word


@dataclass(frozen=True, slots=True)
class DecoderStages:
    rules: Callable[[str], ProgramRules] = PROGRAM_RULES.__getitem__
    decode: Callable[[ProgramRules, int], DecodedWord] = decode_word
    load_index: Callable[[Layout, int, int, int], Index] = index_table
    """Where a load into a CUBE layout puts each element, given the bits of one, the rows and the columns."""
