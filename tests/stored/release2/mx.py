"""An MX unit with a common mistake: it makes each scale by shifting its code into FP32's exponent field.

tilecert certify examples/adapters/mx.py:Mx --level portable
"""

import ml_dtypes
import numpy as np

from tilecert.adapters import MatmulAdapter, Support


def scaled(codes, scales, axis):
    factors = (scales.astype(np.uint32) << 23).view(np.float32)
    groups = np.arange(codes.shape[axis]) // 32
    return codes.view(ml_dtypes.float8_e4m3fn).astype(np.float64) * factors.take(groups, axis)


class Mx(MatmulAdapter):
    support = Support(functions=["TMATMUL_MX", "TGEMV_MX"], types=["E4M3"])

    def matmul(self, op):
        return scaled(op.a, op.a_scale, axis=1) @ scaled(op.b, op.b_scale, axis=0)
