"""What follows from a checked contract: each side's quantisation, the arithmetic and the sizes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..numerics.bound import Accumulator
from ..numerics.formats import FP32, Format
from ..product.datatypes import FORMATS
from ..product.messages import DataType
from ..suite.contract import Block, Contract

SIDES = ("a", "b")
MATRICES = ("a", "b", "d")
_IMPLIED = {"padding": "strides", "accumulate": "beta"}


def takes(contract: Contract, feature: str) -> bool:
    return feature in contract.takes or _IMPLIED.get(feature) in contract.takes


def orders(contract: Contract, matrix: str) -> tuple[str, ...]:
    """The declared order comes first. Any strides include both orders."""
    order = getattr(contract, f"{matrix}_order")
    both = ("columns", "rows") if order == "columns" else ("rows", "columns")
    return both if order == "either" or takes(contract, "strides") else both[:1]


def operand_type(contract: Contract, name: str) -> DataType:
    if name.endswith("_scale"):
        return DataType[getattr(contract, name)["type"]]
    return DataType[getattr(contract, name.removesuffix("_zero"))]


def operand_format(contract: Contract, name: str) -> Format:
    return FORMATS[operand_type(contract, name)]


def block_of(contract: Contract, name: str) -> Block | None:
    """Of scales or zero points; None if the contract has none by that name."""
    declared = getattr(contract, name)
    return declared["block"] if declared else None


def block_index(extent: int | str, places: NDArray[Any]) -> NDArray[Any]:
    """The block in which each row, or each column, lies."""
    return np.asarray(places // extent if isinstance(extent, int) else places * 0)


def element_range(contract: Contract, side: str) -> tuple[int, int]:
    """For an integer type."""
    number = operand_format(contract, side)
    low, high = getattr(contract, f"{side}_range") or (number.lowest, number.largest)
    return int(low), int(high)


def is_quantised(contract: Contract, side: str) -> bool:
    return bool(getattr(contract, f"{side}_scale") or getattr(contract, f"{side}_zero"))


def accumulator_of(contract: Contract) -> Accumulator:
    """For a float D. An S32 sum is exact until it is scaled, and is a float of at least FP32 from then on."""
    if contract.accumulator_bits is None:
        return Accumulator(FP32.precision - 1, contract.flush_subnormals)
    number = operand_format(contract, "accumulator")
    return Accumulator(contract.accumulator_bits, contract.flush_subnormals, number)


@dataclass(frozen=True)
class Working:
    """What all the types have in which a kernel may multiply a side's elements by a scale or by α."""

    bits: int
    """Fraction bits."""
    floor: float
    """What a cut near zero can lose."""
    min_normal: float
    largest: float

    @classmethod
    def of(cls, contract: Contract, side: str) -> "Working":
        """They are the accumulator's, and the side's or else the other's if it has 16 bits or more."""
        own_first = [operand_format(contract, name) for name in (side, "b" if side == "a" else "a")]
        wide = [number for number in own_first if number.bits >= 16 and not number.is_integer]
        # A scaled B may be brought to A's type, whatever its own.
        kept = wide if side == "b" and contract.b_scale else wide[:1]
        kinds = [Accumulator(number.precision - 1, contract.flush_subnormals, number) for number in kept]
        kinds.append(accumulator_of(contract))
        return cls(
            min(kind.fraction_bits for kind in kinds),
            max(kind.floor for kind in kinds),
            max(kind.exponents.min_normal for kind in kinds),
            min(kind.largest for kind in kinds),
        )


def largest_size(contract: Contract, axis: str) -> int | None:
    most: int | None = getattr(contract, f"max_{axis}")
    return most and most - most % getattr(contract, f"multiple_{axis}")


def fitted_size(contract: Contract, axis: str, size: int) -> int:
    """The next size that the kernel takes. Those past its largest spread over the four at the top."""
    step: int = getattr(contract, f"multiple_{axis}")
    top, whole = largest_size(contract, axis), size + -size % step
    return whole if top is None or whole <= top else top - step * (size % min(4, top // step))
