"""Number formats, rounding and ordered sums. Nothing here knows an instruction set."""
