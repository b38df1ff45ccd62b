"""Checking the contracts that a backend lists, and filling in what they leave to the defaults."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from ..errors import InputError
from ..product.datatypes import FORMATS
from ..product.messages import DataType
from ..suite.contract import FEATURES, Contract
from ..suite.support import Support
from ..userfile.names import choose
from ..userfile.schema import Between, Named, convert

MAX_CONTRACTS = 64
_FLOATS = ("FP32", "TF32", "HF32", "FP16", "BF16", "HiF8", "E4M3", "E5M2", "E3M2", "E2M3", "E2M1X2", "E1M2X2")
_INTEGERS = ("S16", "S8", "S4X2", "U16", "U8", "U4X2")
_SUMS = ("FP32", "FP16", "BF16", "S32")
_SCALES = ("FP32", "FP16", "BF16", "E8M0", "E4M3", "E5M2")
_RESERVED_NAMES = ("custom", "fuzz", "shrunk")
_Extent = Annotated[int, Between(1, 2**31)] | Literal["all"]
NAMES = {
    **dict.fromkeys(("Contract.a", "Contract.b"), _FLOATS + _INTEGERS),
    **dict.fromkeys(("Contract.d", "Contract.accumulator", "Contract.bias"), _SUMS),
    "BlockScales.type": _SCALES,
}


class _TypedZeroPoints(Struct):
    block: Annotated[tuple[_Extent, _Extent], Named("its rows and columns, as in [32, 1] or [all, 1]")]


class _TypedScales(_TypedZeroPoints):
    type: str


def checked(support: Support) -> Support:
    if support.contracts is None:
        return support
    if not 0 < len(support.contracts) <= MAX_CONTRACTS:
        raise InputError(f"contracts takes a list of 1 to {MAX_CONTRACTS} contracts")
    contracts: dict[str, Contract] = {}
    for number, given in enumerate(support.contracts, 1):
        try:
            contract = checked_contract(given)
            if (name := str(contract.name).casefold()) in contracts:
                raise InputError(f"an earlier contract has the name {contract.name} too; give each its own")
        except InputError as error:
            raise InputError(f"entry {number} of contracts: {error}") from None
        contracts[name] = contract
    return replace(support, contracts=list(contracts.values()))


def checked_contract(given: object) -> Contract:
    """Take a Contract, or its fields as they were typed."""
    fields = asdict(convert(given, Contract))
    for side in "ab":
        fields |= _side_fields(side, fields)
    fields |= _sum_fields(fields)
    fields["takes"] = _features(fields["takes"])
    fields["name"] = _name(fields)
    if (alignment := fields["alignment"]) and alignment.bit_count() != 1:
        raise InputError(f"alignment is {alignment}, but must be a power of two")
    for axis in "mnk":
        most, step = fields[f"max_{axis}"], fields[f"multiple_{axis}"]
        if most is not None and most < step:
            raise InputError(f"max_{axis} is {most}, so no size is a multiple of multiple_{axis}, {step}")
    return Contract(**fields)


def _type(typed: str, names: Sequence[str], field: str) -> str:
    """The X2 of a 4-bit type may be left out, for no operand here is packed."""
    spelt = {name.removesuffix("X2").casefold(): name for name in names}
    if typed.casefold() in (name.casefold() for name in DataType.__members__.keys() - set(names)):
        raise InputError(f"{field} cannot be {typed}; choose from {', '.join(names)}")
    return spelt.get(typed.casefold()) or choose(typed, names, f"type for {field}")


def _side_fields(side: str, fields: dict[str, Any]) -> dict[str, Any]:
    dtype = _type(fields[side], _FLOATS + _INTEGERS, side)
    found: dict[str, Any] = {side: dtype}
    for key in (f"{side}_range", f"{side}_zero"):
        if fields[key] is not None and dtype not in _INTEGERS:
            raise InputError(f"{key} is for integer elements, but {side} is {dtype}")
    if (ends := fields[f"{side}_range"]) is not None:
        number = FORMATS[DataType[dtype]]
        if len(ends) != 2 or not number.lowest <= ends[0] < ends[1] <= number.largest:
            limits = f"from {number.lowest:.0f} to {number.largest:.0f}"
            raise InputError(f"{side}_range is {ends}, but takes a least and a greater element, {limits}")
    for key, schema in ((f"{side}_scale", _TypedScales), (f"{side}_zero", _TypedZeroPoints)):
        if fields[key] is not None:
            try:
                typed = asdict(convert(fields[key], schema))
            except InputError as error:
                raise InputError(f"{key}: {error}") from None
            scale_type = {"type": _type(typed["type"], _SCALES, key)} if "type" in typed else {}
            found[key] = scale_type | {"block": list(typed["block"])}
    return found


def _sum_fields(fields: dict[str, Any]) -> dict[str, Any]:
    integers = fields["a"] in _INTEGERS and fields["b"] in _INTEGERS
    whole = integers and not (fields["a_scale"] or fields["b_scale"])
    d = _type(fields["d"] or ("S32" if whole else "FP32"), _SUMS, "d")
    accumulator = _type(fields["accumulator"] or ("S32" if d == "S32" else "FP32"), _SUMS, "accumulator")
    bias = fields["bias"] and _type(fields["bias"], _SUMS, "bias")
    if d == "S32" and not whole:
        raise InputError("d can be S32 only if a and b are integer types without scales")
    if accumulator == "S32" and not integers:
        raise InputError("accumulator can be S32 only if a and b are integer types")
    if d == "S32":
        for key, dtype in (("accumulator", accumulator), ("bias", bias or d)):
            if dtype != d:
                raise InputError(f"{key} is {dtype}, but must be S32, as d is")
        if fields["flush_subnormals"]:
            raise InputError("flush_subnormals is for floats, but d is S32")
    elif fields["overflow"] != "wrap":
        raise InputError(f"overflow is for an S32 result, but d is {d}")
    bits = fields["accumulator_bits"]
    if accumulator == "S32" and bits is not None:
        raise InputError("accumulator_bits counts fraction bits, but the accumulator is S32")
    if accumulator != "S32":
        own = FORMATS[DataType[accumulator]].precision - 1
        if accumulator != "FP32" and (bits or own) > own:
            raise InputError(f"accumulator_bits is {bits}, but {accumulator} has {own} fraction bits")
        bits = min(bits or own, own)  # a wider accumulator earns nothing
    return {"d": d, "accumulator": accumulator, "accumulator_bits": bits, "bias": bias}


def _features(takes: Iterable[str]) -> list[str]:
    features = [feature for feature in FEATURES if feature in takes]
    if "large-offsets" in features and not {"padding", "strides", "batch"} & set(features):
        raise InputError("takes has large-offsets, which only padding, strides or batch can lead to")
    return features


def _name(fields: dict[str, Any]) -> str:
    name = str(fields["name"] or "{a}-{b}-{d}".format(**fields))
    if not re.fullmatch(r"\w[\w.-]{0,59}", name, re.ASCII) or name.casefold() in _RESERVED_NAMES:
        rule = f"1 to 60 ASCII letters, digits, - and _, other than {', '.join(_RESERVED_NAMES)}"
        raise InputError(f"name is {name!r}, but goes into case IDs, so it must be {rule}")
    return name
