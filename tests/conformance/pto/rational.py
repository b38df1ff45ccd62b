"""The specification's arithmetic, an element at a time in exact fractions, apart from the oracle's code.

A number is a Fraction or, if it is a zero, an infinity or NaN, a float.
"""

import math
from fractions import Fraction

# Exponent bits, fraction bits and bias
MINIFLOATS = {
    "FP32": (8, 23, 127),
    "TF32": (8, 23, 127),
    "HF32": (8, 23, 127),
    "FP16": (5, 10, 15),
    "BF16": (8, 7, 127),
    "E5M2": (5, 2, 15),
    "E4M3": (4, 3, 7),
    "E3M2": (3, 2, 3),
    "E2M3": (2, 3, 1),
    "E2M1X2": (2, 1, 1),
    "E1M2X2": (1, 2, 1),
    "HiF4X2": (1, 2, 1),
}
INTEGER_BITS = {"S32": 32, "S16": 16, "S8": 8, "S4X2": 4, "U32": 32, "U16": 16, "U8": 8, "U4X2": 4}
TWO = Fraction(2)


def signed(negative, size):
    size = size or 0.0
    return -size if negative else size


def hif8(code):
    low, negative = code & 0x7F, code >> 7
    if low == 0:
        return math.nan if negative else 0.0
    if low == 0x6F:
        return signed(negative, math.inf)
    if low < 8:
        return signed(negative, TWO ** (low - 23))
    if low < 16:
        return signed(negative, Fraction(low, 8))
    if low < 32:
        size, flip, width = 1, low >> 3 & 1, 3
    elif low < 64:
        size, flip, width = 2 + (low >> 3 & 1), low >> 4 & 1, 3
    elif low < 96:
        size, flip, width = 4 + (low >> 2 & 3), low >> 4 & 1, 2
    else:
        size, flip, width = 8 + (low >> 1 & 7), low >> 4 & 1, 1
    return signed(negative, (1 + Fraction(low % 2**width, 2**width)) * TWO ** (-size if flip else size))


def decode(name, code):
    if name in INTEGER_BITS:
        bits = INTEGER_BITS[name]
        return code - 2**bits if name[0] == "S" and code >> bits - 1 else code
    if name == "HiF8":
        return hif8(code)
    exponent_bits, width, bias = MINIFLOATS[name]
    negative, e, m = code >> exponent_bits + width, code >> width & 2**exponent_bits - 1, code % 2**width
    if e == 2**exponent_bits - 1 and exponent_bits >= 5:
        return math.nan if m else signed(negative, math.inf)
    if name == "E4M3" and code & 0x7F == 0x7F:
        return math.nan
    return signed(negative, (bool(e) + Fraction(m, 2**width)) * TWO ** (max(e, 1) - bias))


def scale(name, codes, k):
    """The scale of element k, given its row's or column's scale codes."""
    word = int(codes[k // (64 if name == "HiF4X2" else 32)])
    if word & 0xFF == 0xFF:
        return math.nan
    if name != "HiF4X2":
        return TWO ** (word - 127)
    lane, base = k % 64, word & 0xFF
    doublings = (word >> 8 + lane // 8 & 1) + (word >> 16 + lane // 4 & 1)
    return (1 + Fraction(base % 4, 4)) * TWO ** (base // 4 - 48 + doublings)


def _sign_only(x):
    return x if isinstance(x, float) else math.copysign(1, x.numerator)


def multiply(x, y):
    return _sign_only(x) * _sign_only(y) if isinstance(x, float) or isinstance(y, float) else x * y


def add(x, y):
    floats = [number for number in (x, y) if isinstance(number, float)]
    if len(floats) == 2 or (floats and floats[0] != 0):
        return sum(floats[1:], floats[0])
    return Fraction(x) + Fraction(y) or 0.0


def rounded(x, bits=23, how=round):
    """To FP32's range with this many fraction bits. `how` takes a positive Fraction to an integer."""
    if isinstance(x, float):
        return x
    size = abs(x)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    exponent -= size < TWO**exponent
    step = TWO ** (max(exponent, -126) - bits)
    result = how(size / step) * step
    if result >= 2**128:
        result = (2 - TWO**-bits) * 2**127 if how is math.floor else math.inf
    return signed(x < 0, result)


def fp32_bits(x):
    if x != x:
        return 0x7FC00000
    sign = (math.copysign(1, _sign_only(x)) < 0) << 31
    if isinstance(x, float):
        return sign | (0x7F800000 if x else 0)
    exponent = max(math.frexp(x)[1] - 1, -126)
    return sign | (exponent + 126 << 23) + int(abs(x) / TWO ** (exponent - 23))


def terms(left, right, row, column, a, b, a_scale=None, b_scale=None, c=None, c_scale=None, bias=None):
    """Give one element's exact products, its exactly scaled C and its bias. Operands are arrays of codes."""
    products = []
    for k in range(len(b)):
        x, y = decode(left, int(a[row][k])), decode(right, int(b[k][column]))
        if a_scale is not None:
            x = multiply(x, scale(left, a_scale[row], k))
        if b_scale is not None:
            y = multiply(y, scale(right, b_scale[:, column], k))
        products.append(multiply(x, y))
    result = f"{left[0]}32" if left in INTEGER_BITS else "FP32"
    start = None if c is None else decode(result, int(c[row][column]))
    if c_scale is not None:
        start = multiply(start, TWO ** -int(c_scale[row][0]))
    return products, start, None if bias is None else decode(result, int(bias[0][column]))


def element(left, right, row, column, fused=True, **operands):
    products, start, bias = terms(left, right, row, column, **operands)
    if left in INTEGER_BITS:
        return (sum(products) + (start or 0) + (bias or 0)) % 2**32
    total = 0.0 if start is None else rounded(start)
    for product in products:
        total = rounded(add(total, product if fused else rounded(product)))
    return fp32_bits(total if bias is None else rounded(add(total, bias)))
