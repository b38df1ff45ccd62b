"""Data for products of any size: cheap to draw, and as telling at `portable` as at `strict`."""
