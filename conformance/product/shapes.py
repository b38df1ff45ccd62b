"""The sizes of the vectors, as M, N and K.

Libraries tile their registers by 4 to 48 rows and columns, block M and N by 64 to about 4,096 and K by 128
to 1,024, and split K beyond that. Bugs lie where a loop takes its second turn or meets a remainder, so most
sizes are just past such a block, or a prime.
"""

from itertools import product

from ..suite.record import Shape

JOINT: list[Shape] = list(product((11, 77, 283), (13, 91, 277), (37, 301, 1091)))
"""Small, medium and large, in every combination."""

BLOCKS: list[Shape] = [
    (523, 541, 263),
    (139, 131, 2309),
    (67, 71, 4163),
    # Two loops at a time, as far as any library's blocks go.
    (19, 4133, 523),
    (197, 4133, 19),
    (4133, 37, 263),
    (787, 19, 787),
    (1061, 1033, 9),
    # Each alone.
    (8221, 5, 18),
    (7, 8221, 18),
    (9, 19, 9001),
    (2, 3, 33001),
]

COUNTS: list[Shape] = [
    *((m + more, 7, 19) for m in (1680, 2304) for more in (0, 1)),
    *((5, n + more, 19) for n in (6144, 8160) for more in (0, 1)),
    *((3, 5, k + more) for k in (24576, 26880, 30000) for more in (0, 1)),
]
"""A long size with many divisors, and one more, where a wrong count of blocks or of parts of K shows."""

WHOLE: list[Shape] = [
    (64, 64, 64),
    (128, 128, 128),
    (192, 96, 384),
    (240, 240, 480),
    (336, 224, 448),
    (256, 256, 1024),
    (384, 384, 384),
    (512, 512, 256),
    (128, 128, 4096),
]
"""Whole blocks and no remainder, for kernels that have a path of their own for that, or no other."""

NEIGHBOURS: list[Shape] = [
    (95, 97, 383),
    (97, 95, 385),
    (127, 129, 255),
    (129, 127, 257),
    (255, 257, 511),
    (257, 255, 513),
    (31, 33, 1023),
    (33, 31, 1025),
    (17, 15, 2049),
    (16, 16, 4097),
    # Whole in two sizes and ragged in the third.
    (129, 128, 256),
    (128, 129, 256),
    (128, 128, 257),
]

REMAINDERS: list[Shape] = [(33 + step, 49 + 11 * step % 48, 65 + 29 * step % 48) for step in range(48)]
"""Every remainder of each size by up to 48, beside at least one whole block."""

MODELS: list[Shape] = [
    (1, 2304, 768),  # one token's queries, keys and values
    (4, 768, 3072),  # a few tokens through the end of a feed-forward layer
    (96, 768, 768),  # a prompt through a projection
    (16, 128, 4096),  # a slice of a wider model
    (2, 64, 11008),
    (197, 197, 64),  # attention's scores
    (197, 64, 197),  # and its output
]

VECTORS: list[Shape] = [(1, 1031, 1091), (1, 4133, 67), (1, 67, 4163), (1, 256, 256)]

ADDENDS: list[Shape] = [
    (197, 263, 523),
    (541, 523, 41),
    (256, 256, 512),
    (1061, 21, 35),
    (21, 4133, 35),
    (35, 37, 4163),
    (64, 64, 64),
]
"""A short list that still goes round every loop twice, for C and bias."""

ROWS: list[Shape] = [(1, 97, 1091), (1, 96, 2048), (1, 32, 1024), (1, 4133, 35)]
NARROW: list[Shape] = [(1, 1, 1056), (67, 1, 1091), (131, 3, 301), (283, 7, 96)]
"""Single rows, and fewer columns than a vector register has lanes: both have kernels of their own."""

BEYOND: list[Shape] = [(8221, 5, 18), (7, 8221, 18), (2, 3, 33001), (263, 269, 1091)]
"""The fewest sizes that pass any library's blocks in M, N and K, alone and together."""

WAVES: list[Shape] = [(2179, 2311, 3), (40001, 3, 17), (3, 40001, 17)]
"""Over 300 tiles of 128×128, which is more than a GPU runs at once, as a square and in a line."""

VALUES: list[Shape] = [(149, 139, 331), (128, 128, 256)]
MIXED: list[Shape] = [(67, 73, 547), (64, 64, 128)]

LARGEST: list[Shape] = [(787, 1031, 1091), (181, 4133, 523)]
LAYERS: list[Shape] = [(4, 4096, 2048)]

_CLASS_EDGES = (32, 256), (32, 256), (64, 1024)
"""For M, N and K, the largest size that is small, and the largest that is medium."""
_LONG = {"M": 1024, "N": 4096, "K": 4096}


def size_classes(shape: Shape) -> tuple[int, ...]:
    """For each of M, N and K: 0 if it is small, 1 if medium and 2 if large."""
    return tuple(sum(size > edge for edge in edges) for size, edges in zip(shape, _CLASS_EDGES, strict=True))


def long_axes(shape: Shape) -> list[str]:
    """Those of M, N and K that pass any library's blocks."""
    return [axis for (axis, least), size in zip(_LONG.items(), shape, strict=True) if size > least]
