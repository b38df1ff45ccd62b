"""Instructions and combinations in words, for `explain` and for saying what failures share."""

import re

from ..product.datatypes import FORMATS
from ..suite.record import Axes
from .spec.messages import DataType, Function, Request, Role, Tile
from .spec.rules import FUNCTION_CODES, FUNCTIONS, TYPE_CODES, function_name, type_name

_UNASSIGNED = [function_name(code) for code in FUNCTION_CODES if code not in FUNCTIONS]
AXES = Axes(
    [*Function.__members__, *_UNASSIGNED],
    [name for code in TYPE_CODES for name in dict.fromkeys([type_name(code), f"code{code}"])],
    _UNASSIGNED,
)


def signature_traits(function: int, left: int, right: int, shared_count: int) -> frozenset[str]:
    traits = {function_name(function), f"Shared count {shared_count}"}
    traits.add("a Shared source" if shared_count else "no Shared source")
    traits.add("equal types" if left == right else "mixed types")
    if function in FUNCTIONS:
        rule = FUNCTIONS[Function(function)]
        traits.add("a TGEMV function" if rule.gemv else "a TMATMUL function")
        traits.add("an MX function" if rule.mx else "a function without MX")
        traits.add(
            {None: "no C or bias", Role.C: "an ACC function", Role.BIAS: "a BIAS function"}[rule.addend]
        )
    for side, code in (("A", left), ("B", right)):
        traits |= {f"{side} in {type_name(code)}", f"{type_name(code)} on a side"}
        if code in FORMATS:
            form = FORMATS[DataType(code)]
            width = f"{'an' if form.bits == 8 else 'a'} {form.bits}-bit"
            traits |= {f"{width} {side}", f"{width} input", "integers" if form.is_integer else "floats"}
    return frozenset(traits)


def request_text(request: Request) -> str:
    """The instruction and every tile's descriptor."""
    op = request.instruction
    flags = [
        name for name, on in (("TransA", op.trans_a), ("TransB", op.trans_b), ("CScale", op.cscale)) if on
    ]
    right = "omitted" if op.right is None else type_name(op.right)
    head = f"Instruction: {function_name(op.function)}, A {type_name(op.left)}, B {right}"
    lines = [", ".join([head, f"M = {op.m}", f"N = {op.n}", f"K = {op.k}", *flags])]
    lines += [tile_text(f"Shared {place}", tile) for place, tile in enumerate(request.shared)]
    for pe, tiles in enumerate(request.pes):
        lines += [tile_text(f"PE {pe} Local {place}", tile) for place, tile in enumerate(tiles.sources)]
        lines.append(tile_text(f"PE {pe} D", tiles.destination))
    return "\n".join(lines)


def tile_text(label: str, tile: Tile) -> str:
    shape = f"{tile.rows}×{tile.columns}"
    return (
        f"  {label:<13} register {tile.register:<3} {tile.dtype.name:<7} {shape:<9} "
        f"{tile.layout.name:<10} {tile.capacity} bytes"
    )


_OF_TILES = re.compile(r"Shared|Local|CUBE_|ROW_MAJOR|Trans[AB]|omitted|capacity|pitch|CCTRL|\bPE\b")
_OF_VECTORS = re.compile(r"the .* data|an executed vector")


def is_visible(trait: str, sees_tiles: bool) -> bool:
    """No backend knows a vector's family, and one that takes logical products knows nothing of storage."""
    return not _OF_VECTORS.fullmatch(trait) and (sees_tiles or not _OF_TILES.search(trait))
