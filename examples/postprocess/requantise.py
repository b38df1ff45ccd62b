"""Requantisation from S32 to S8, with a common rounding bug. `np.rint(y)` mends it.

tilecert certify examples/postprocess/requantise.py:Requantiser
"""

import numpy as np

from tilecert.adapters import EpilogueAdapter, ReluMode, Support


class Requantiser(EpilogueAdapter):
    support = Support(modes=["REQ8", "VREQ8"], roundings=["RNE"])

    def epilogue(self, op):
        multiplier = op.scales
        if op.relu != ReluMode.NONE:
            slope = 0 if op.relu == ReluMode.RELU else op.slopes
            multiplier = np.where(op.p < 0, slope, op.scales)
        y = op.p * multiplier
        whole = np.trunc(y + np.copysign(0.5, y))
        d = np.clip(whole, -256, 255).astype(np.int16) + op.offsets
        if op.saturate:
            d = np.clip(d, -128, 127)
        return d.astype(np.int8)
