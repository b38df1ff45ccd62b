"""Bugs that real backends have, each planted in the simulator by replacing one of its stages.

They measure what a vector set catches, and they name the bug behind a backend's wrong output. So each
behaves unlike every other, and none rests on a point that the specification leaves open.
"""

from .adapter import CATALOGUE, Faulty
from .instruction_words import DECODER_BUGS
from .planting import Bug

__all__ = ["CATALOGUE", "DECODER_BUGS", "Bug", "Faulty"]
