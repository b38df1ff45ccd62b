"""The postprocess suite: quantisation, ReLU, maxima and status flags."""
