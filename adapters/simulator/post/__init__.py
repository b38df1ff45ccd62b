"""Post-processing of a PTO product: quantisation, ReLU, maxima and status flags."""
