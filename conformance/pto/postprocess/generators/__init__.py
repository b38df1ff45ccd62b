"""What the vectors of the postprocess suite hold."""
