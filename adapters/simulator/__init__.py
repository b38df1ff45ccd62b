"""A Python model of both machines, which shares no rule, decoder, layout or arithmetic with the oracle."""

from .adapter import Simulator

__all__ = ["Simulator"]
