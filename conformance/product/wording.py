"""A product's sizes and operands in words."""

from ..numerics.formats import Codes
from .datatypes import FORMATS
from .messages import DataType

_EDGES = (1, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192)
_MULTIPLES = (4, 8, 16, 32, 64, 128)
_SHOWN = 16


def size_traits(sizes: tuple[int, int, int]) -> set[str]:
    found = set()
    for name, size in zip("MNK", sizes, strict=True):
        found |= {f"{name} > {edge}" for edge in _EDGES if size > edge}
        found.add(f"{'odd' if size % 2 else 'even'} {name}")
        found |= {f"{name} {'no' if size % step else 'a'} multiple of {step}" for step in _MULTIPLES}
    return found


def matrix_text(title: str, dtype: DataType, codes: Codes, with_values: bool = True) -> str:
    number = FORMATS[dtype]
    values = number.decode(codes)
    lines = [f"{title}, {dtype.name}, {codes.shape[0]}×{codes.shape[1]}, as code{'=value' * with_values}:"]
    for row, row_values in zip(codes.tolist(), values.tolist(), strict=True):
        cells = (
            f"{code:0{number.bits // 4}X}" + (f"={value:.10g}" if with_values else "")
            for code, value in zip(row, row_values, strict=True)
        )
        lines.append("  " + " ".join(cells))
    return "\n".join(lines)


def corner_text(title: str, dtype: DataType, codes: Codes, with_values: bool = True) -> str:
    corner = codes[:_SHOWN, :_SHOWN]
    if corner.size < codes.size:
        title = f"The first corner of {title} ({len(codes)}×{codes.shape[1]})"
    return matrix_text(title, dtype, corner, with_values)
