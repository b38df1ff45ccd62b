"""The matrix unit one number at a time, in integers and fractions: the plain twin of `tensix_golden`."""

from fractions import Fraction
from math import floor

HALF, TWO = Fraction(1, 2), Fraction(2)
INFINITY = TWO**128
TILE_BYTES = {"Float32": 4096, "Float16_b": 2048, "Bfp8_b": 1088, "Bfp4_b": 576}


def away(x):
    return floor(abs(x) + HALF) * (-1 if x < 0 else 1)


def up(x):
    return floor(x + HALF)


def field(x):
    """The FP32 exponent field of a value."""
    if not x:
        return 0
    log = abs(x).numerator.bit_length() - x.denominator.bit_length()
    return 127 + log - (abs(x) < TWO**log)


def rounded(x, bits, to_integer=away):
    unit = TWO ** (field(x) - 126 - bits)
    x = to_integer(x / unit) * unit
    return Fraction(0) if abs(x) < TWO**-126 else max(-INFINITY, min(x, INFINITY))


def index(row, column):
    return 512 * (row // 16) + 256 * (column // 16) + 16 * (row % 16) + column % 16


def from_word(word, dst_bits):
    """An FP32 word as sign, exponent and significand."""
    fraction = word >> 13 & 0x3FF if dst_bits == 32 else (word >> 16 & 0x7F) << 3
    return -1 if word >> 31 else 1, word >> 23 & 0xFF, 1024 + fraction


def from_datum(shared, datum):
    sign, q = -1 if datum >> 7 else 1, datum & 0x7F
    if q == 0:
        return sign, 255 if sign < 0 else 0, 1024
    z = 7 - q.bit_length()
    return sign, (shared - z) % 256, q << z + 4


def element(tile, kind, row, column, dst_bits):
    i = index(row, column)
    if kind == "Float32":
        return from_word(int.from_bytes(tile[4 * i : 4 * i + 4], "little"), dst_bits)
    if kind == "Float16_b":
        return from_word(int.from_bytes(tile[2 * i : 2 * i + 2], "little") << 16, dst_bits)
    datum = tile[64 + i] if kind == "Bfp8_b" else (tile[64 + i // 2] >> 4 * (i % 2) & 15) << 4
    return from_datum(tile[i // 16], datum)


def worth(sign, e, m):
    return sign * m * TWO ** (e - 137) if e else Fraction(0)


def group(pairs, phase):
    terms = []
    for (a_sign, a_e, a_m), (b_sign, b_e, b_m) in pairs:
        a_piece = a_m // 16 if phase < 2 else 8 * (a_m % 16)
        b_piece = b_m // 2 % 32 if phase % 2 else b_m // 64
        t = a_e + b_e - 127 - (0, 5, 7, 12)[phase]
        terms.append((a_sign * b_sign * a_piece * b_piece, t) if a_e and b_e else (0, 0))
    g = max(t for _, t in terms)
    return (g, sum(away(Fraction(p, 1 << g - t)) for p, t in terms)) if g > 0 else (0, 0)


def step(d, pairs, phase, dst_bits):
    groups = group(pairs[:8], phase), group(pairs[8:], phase)
    x = max(groups[0][0], groups[1][0], field(d))
    sums, held = [up(s * TWO ** (13 + g - x)) for g, s in groups], away(d / TWO ** (x - 150))
    if dst_bits == 16:
        sums, held = [up(Fraction(s, 8192)) * 8192 for s in sums], away(Fraction(held, 8192)) * 8192
    return rounded((sum(sums) + held) * TWO ** (x - 150), 24 if dst_bits == 32 else 8)


def gained(d, pairs, phases, dst_bits):
    for tile in range(0, len(pairs), 32):
        for phase in range(phases):
            for k in (tile, tile + 16):
                d = step(d, pairs[k : k + 16], phase, dst_bits)
    return d


def word(x):
    fraction = int(abs(x) / TWO ** (field(x) - 150)) & 0x7FFFFF
    return (x < 0) << 31 | field(x) << 23 | fraction


def block_float(values, kind):
    """The shared exponent of 16 values, and each datum as Bfp8_b would hold it."""
    values = [rounded(x, 7) for x in values]
    shared, mask = max(map(field, values)), 0x7F if kind == "Bfp8_b" else 0x70
    magnitudes = [away(abs(x) / TWO ** (shared - 133)) & mask for x in values]
    return shared, [q | 0x80 if q and x < 0 else q for q, x in zip(magnitudes, values, strict=True)]


def in_format(x, kind, to_integer=away):
    return rounded(x, 24 if kind == "Float32" else 8, to_integer)


def reloaded(values, kind, dst_bits):
    if kind.startswith("Bfp"):
        shared, data = block_float(values, kind)
        return [worth(*from_datum(shared, datum)) for datum in data]
    return [worth(*from_word(word(in_format(x, kind)), dst_bits)) for x in values]


def face_row(a, b, formats, row, first, phases, dst_bits, block, partial, direct=False, l1=False):
    """Sixteen neighbours in C's one tile, as Dst holds them at the end."""
    a_tiles, b_tiles = (
        [data[at : at + TILE_BYTES[kind]] for at in range(0, len(data), TILE_BYTES[kind])]
        for data, kind in zip((a, b), formats, strict=True)
    )
    left = [element(tile, formats[0], row, k, dst_bits) for tile in a_tiles for k in range(32)]
    columns = [
        [element(tile, formats[1], k, column, dst_bits) for tile in b_tiles for k in range(32)]
        for column in range(first, first + 16)
    ]
    sums, stored = [Fraction(0)] * 16, [Fraction(0)] * 16
    starts = range(0, len(left), 32 * block)
    for start in starts:
        ks = slice(start, start + 32 * block)
        if l1 and start != starts[-1]:
            sums = [Fraction(0)] * 16
        elif start:
            sums = stored if direct else reloaded(stored, partial, dst_bits)
        sums = [
            gained(d, list(zip(left[ks], column[ks], strict=True)), phases, dst_bits)
            for d, column in zip(sums, columns, strict=True)
        ]
        if l1:
            stored = [
                in_format(x + in_format(d, partial), partial, round)
                for x, d in zip(stored, sums, strict=True)
            ]
        else:
            stored = sums
    return sums


def packed(values, kind):
    """The exponent byte, if any, and the data bytes of 16 neighbours."""
    if kind.startswith("Bfp"):
        shared, data = block_float(values, kind)
        if kind == "Bfp4_b":
            data = [low >> 4 | high for low, high in zip(data[0::2], data[1::2], strict=True)]
        return bytes([shared, *data])
    words = [word(in_format(x, kind)).to_bytes(4, "little") for x in values]
    return b"".join(word if kind == "Float32" else word[2:] for word in words)


def stored_row(tile, kind, row, first):
    """The same bytes, cut out of a tile."""
    i = index(row, first)
    if kind.startswith("Bfp"):
        size = 16 if kind == "Bfp8_b" else 8
        return tile[i // 16 : i // 16 + 1] + tile[64 + i // 16 * size :][:size]
    size = TILE_BYTES[kind] // 1024
    return tile[i * size :][: 16 * size]
