"""How large the products were that actually ran."""

import math

from msgspec import Struct

from ...conformance.suite.record import Shape

SMALL = 16
"""A product is large if M, N and K are all above this, so that it spans blocks in every direction."""
REFUSED = "refused"
"""The kind of failure of a case that is inside the declared support, and was refused."""


def _highest(one: Shape, other: Shape) -> Shape:
    return max(one[0], other[0]), max(one[1], other[1]), max(one[2], other[2])


class ProductSizes(Struct):
    """The products that a backend answered. Sizes are M, N and K, in elements."""

    products: int = 0
    large: int = 0
    largest: Shape = (0, 0, 0)
    highest: Shape = (0, 0, 0)
    highest_refused: Shape = (0, 0, 0)

    def add_answered(self, shape: Shape) -> None:
        self.add(ProductSizes(1, int(min(shape) > SMALL), shape, shape))

    def add_refused(self, shape: Shape) -> None:
        self.highest_refused = _highest(self.highest_refused, shape)

    def add(self, more: "ProductSizes") -> None:
        self.products += more.products
        self.large += more.large
        if (math.prod(more.largest), more.largest) > (math.prod(self.largest), self.largest):
            self.largest = more.largest
        self.highest = _highest(self.highest, more.highest)
        self.add_refused(more.highest_refused)
