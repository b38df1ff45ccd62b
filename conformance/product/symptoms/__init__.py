"""What the wrong elements of a product hold, found from a few of them and the case."""

from .reading import symptoms

__all__ = ["symptoms"]
