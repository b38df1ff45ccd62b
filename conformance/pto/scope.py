"""A backend's declared scope, read in PTO's terms."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..suite.support import Support
from ..userfile.names import member
from .spec.loading import Descriptor, stored_elements
from .spec.messages import DataType, Function
from .spec.rules import Placement, legal_pairs

FEW_PAIRS = 16
"""A backend that names more pairs than this gets no cases for them beyond the bundled ones."""
NAMES: dict[str, Iterable[str]] = {
    "Support.functions": Function.__members__,
    "Support.types": DataType.__members__,
    "Support.pairs": DataType.__members__,
    "Support.placements": Placement,
}


def checked(support: Support) -> Support:
    def spelled(given: object) -> str:
        return member(DataType, given, "type").name

    functions, places = support.functions, support.placements
    return replace(
        support,
        functions=functions and tuple(member(Function, name, "function").name for name in functions),
        types=support.types and tuple(map(spelled, support.types)),
        pairs=support.pairs and tuple((spelled(left), spelled(right)) for left, right in support.pairs),
        placements=places and tuple(member(Placement, name, "placement").value for name in places),
    )


def named_signatures(support: Support) -> list[tuple[Function, DataType, DataType, Support]]:
    """Give each function and pair in a scope that names its types, if the pairs are few, with the scope."""
    found = [
        (function, left, right, scope)
        for scope in support.scopes
        if scope.types is not None or scope.pairs is not None
        for function in Function
        for left, right in legal_pairs(function)
        if inside(replace(scope, placements=None), function.name, left.name, right.name, Placement.LOCAL)
    ]
    return found if len({each[1:3] for each in found}) <= FEW_PAIRS else []


def holds_tiles(support: Support, tiles: Iterable[Descriptor]) -> bool:
    most = support.max_tile_elements
    return most is None or all(stored_elements(tile) <= most for tile in tiles)


def inside(
    support: Support, function: str, left: str, right: str, placement: Placement, cscale: bool = False
) -> bool:
    return (
        (support.cscale or not cscale)
        and (support.functions is None or function in support.functions)
        and (support.types is None or (left in support.types and right in support.types))
        and (support.pairs is None or (left, right) in support.pairs)
        and (support.placements is None or placement in support.placements)
    )
