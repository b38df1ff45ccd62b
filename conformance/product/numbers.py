"""Operands as people type them in case files, or save them with numpy."""

import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..errors import InputError
from ..numerics.formats import Codes, Values
from ..userfile.schema import integer, items, read_fields, text
from .datatypes import FORMATS, as_codes, lane_scales
from .messages import DataType

MAX_ELEMENTS = 2**19
"""Of an operand that is typed out: more than any tile holds."""
MAX_FILE_ELEMENTS = 2**24
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)
_SPECIAL = re.compile(r"[+-]?\.?(inf|infinity|nan)")
_HEX_FLOAT = re.compile(r"[+-]?0x(?!\.p)[0-9a-f.]+p[+-]?\d{1,3}", re.ASCII)


class OperandKeys(Struct):
    values: Any = None
    codes: Any = None
    file: Any = None


class Numbers:
    """Reads and writes one operand's elements. The value of a HiF4 scale word is its base."""

    def __init__(self, key: str, dtype: DataType, is_scale: bool) -> None:
        self.key, self.dtype, self.number = key, dtype, FORMATS[dtype]
        self.bases = None
        if is_scale and dtype is DataType.U32:
            self.bases = lane_scales(dtype, np.arange(256, dtype=np.uint32))[:, 0]

    def read(self, given: object, folder: Path) -> Codes:
        """Give codes in an array of up to two dimensions."""
        kind = "file" if isinstance(given, str) and given.strip().lower().endswith(".npy") else "values"
        if isinstance(given, dict):
            chosen = read_fields(given, OperandKeys)
            if len(chosen) != 1:
                raise InputError(f"{self.key} takes exactly one of values, codes and file")
            ((kind, given),) = chosen.items()
        if kind == "file":
            return self._load(folder / text(given, "file"))
        tokens = self._tokens(given)
        codes, values = np.zeros(tokens.shape, np.int64), np.zeros(tokens.shape)
        typed_code = np.zeros(tokens.shape, bool)
        for at, token in np.ndenumerate(tokens):
            typed = token.lower().replace("\N{MINUS SIGN}", "-")
            typed_code[at] = kind == "codes" or (typed.startswith("0x") and "p" not in typed)
            if typed_code[at]:
                codes[at] = integer(typed, self._place(at), 0, 2**self.number.bits - 1)
            else:
                values[at] = self._value(typed, at)
        encoded = self._encode(values, ~typed_code)
        return as_codes(np.where(typed_code, codes, encoded).astype(np.uint64), self.dtype, self.key)

    def write(self, codes: Codes) -> list[list[int | float | str]]:
        """Give each element as its value where that is short and reads back the same, else as its code."""
        values = self.number.decode(codes)
        digits = self.number.bits // 4

        def element(code: int, value: float) -> int | float | str:
            if self.bases is not None or not math.isfinite(value) or (value == 0 and code):
                return f"0x{code:0{digits}X}"
            if value.is_integer() and abs(value) < 2**32:
                return int(value)
            return value if len(repr(value)) <= 10 else f"0x{code:0{digits}X}"

        return [list(map(element, *row)) for row in zip(codes.tolist(), values.tolist(), strict=True)]

    def _place(self, at: tuple[int, ...]) -> str:
        return f"{self.key}{list(map(int, at)) or ''}"

    def _tokens(self, given: object) -> NDArray[Any]:
        rows = items(given)
        nested = [isinstance(row, list) for row in rows]
        if not rows or any(nested) != all(nested) or (all(nested) and len({len(row) for row in rows}) > 1):
            raise InputError(f"{self.key} takes a number, a list of numbers, or rows of equal length")
        shape = (len(rows), len(rows[0])) if all(nested) else (len(rows),) if isinstance(given, list) else ()
        self._check_size(shape, MAX_ELEMENTS)
        flat = [item for row in rows for item in items(row)]
        return np.array([text(item, f"an element of {self.key}") for item in flat], object).reshape(shape)

    def _check_size(self, shape: tuple[int, ...], most: int) -> None:
        if len(shape) > 2 or not 0 < math.prod(shape) <= most:
            raise InputError(f"{self.key} has shape {shape}; it takes a matrix of 1 to {most} elements")

    def _cannot_hold(self, text: str, at: tuple[int, ...]) -> InputError:
        return InputError(f"{self._place(at)} is {text}, which {self.dtype.name} cannot hold")

    def _value(self, text: str, at: tuple[int, ...]) -> float:
        if _SPECIAL.fullmatch(text):
            return float(text.replace(".", ""))
        if _HEX_FLOAT.fullmatch(text) and text.count(".") <= 1:
            try:
                value = float.fromhex(text)
            except OverflowError:
                raise self._cannot_hold(text, at) from None
            if value == 0 and text.partition("x")[2].partition("p")[0].strip("0."):
                raise self._cannot_hold(text, at)
            return value
        match = _DECIMAL.fullmatch(text)
        if not match:
            raise InputError(f"{self._place(at)} is {text!r}, which is no number; a code starts with 0x")
        value = float(text)
        if math.isinf(value) or (value == 0 and match[1].strip("0.")):
            raise self._cannot_hold(text, at)
        if (
            self.dtype is DataType.FP32
            and abs(value) < 3.4028236e38
            and float(str(np.float32(value))) == value
        ):
            return float(np.float32(value))  # the way in which this FP32 number is printed
        return value

    def _encode(self, values: Values, wanted: NDArray[np.bool_]) -> Codes:
        flat = values.reshape(-1)
        if self.bases is None:
            codes, held = self.number.encode(flat)
        else:
            codes = np.minimum(np.searchsorted(self.bases, flat), 255).astype(np.uint32)
            held = (self.bases[codes] == flat) | np.isnan(flat)
        for index in np.flatnonzero(~held & wanted.reshape(-1))[:1]:
            place = self._place(tuple(map(int, np.unravel_index(index, values.shape))))
            holder, hint = "a HiF4 scale's base", ""
            if self.bases is None:
                holder = self.dtype.name
                if math.isfinite(flat[index]):
                    hint = f"; the nearest is {float(self.number.decode(codes)[index])!r}"
            raise InputError(f"{place} is {float(flat[index])!r}, which {holder} cannot hold{hint}")
        return codes.reshape(values.shape)

    def _load(self, path: Path) -> Codes:
        """An unsigned array holds codes, as for `golden`; any other holds values."""
        try:
            array = np.lib.format.open_memmap(path, mode="r")
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except (ValueError, EOFError) as error:
            raise InputError(f"{path} is no .npy file of numbers: {error}") from None
        self._check_size(array.shape, MAX_FILE_ELEMENTS)
        if array.dtype.kind == "u" or self.number.holds_values(array):
            return as_codes(np.array(array), self.dtype, self.key)
        if array.dtype.kind not in "fi":
            raise InputError(
                f"{path} holds {array.dtype}; save codes as unsigned integers, or values as floats"
            )
        return self._encode(np.array(array, np.float64), np.ones(array.shape, bool))
