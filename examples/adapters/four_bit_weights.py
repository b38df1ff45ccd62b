"""FP16 activations times 4-bit weights, with a scale and a zero point for each group of 128 along K.

tilecert certify examples/adapters/four_bit_weights.py:FourBitWeights
"""

import numpy as np

from tilecert.adapters import Contract, GemmAdapter, Support

GROUP = 128


def pack(weights):
    """Two weights to a byte along K, the even one in the low half, as the kernel stores them."""
    codes = np.pad(weights.astype(np.uint8), ((0, len(weights) % 2), (0, 0)))
    return codes[0::2] | codes[1::2] << 4


def w4a16(x, packed, scales, zero_points):
    """Sum each group in FP32, take off its zero point's share, and scale it."""
    total = np.zeros((len(x), packed.shape[1]), np.float32)
    for group, start in enumerate(range(0, x.shape[1], GROUP)):
        inputs = x[:, start : start + GROUP].astype(np.float32)
        pairs = packed[start // 2 : (start + GROUP) // 2]
        weights = np.stack([pairs & 15, pairs >> 4], axis=1).reshape(-1, packed.shape[1])
        sums = inputs @ weights[: inputs.shape[1]].astype(np.float32)
        sums -= inputs.sum(axis=1, keepdims=True) * zero_points[group].astype(np.float32)
        total += sums * scales[group].astype(np.float32)
    return total


class FourBitWeights(GemmAdapter):
    support = Support(
        contracts=[
            Contract(
                name="w4a16",
                a="FP16",
                b="U4X2",
                d="FP16",
                b_scale={"type": "FP16", "block": [GROUP, 1]},
                b_zero={"block": [GROUP, 1]},
                bias="FP16",
            )
        ]
    )

    @np.errstate(all="ignore")
    def gemm(self, call):
        total = w4a16(call.a, pack(call.b), call.b_scale, call.b_zero)
        call.d[...] = total if call.bias is None else total + call.bias
