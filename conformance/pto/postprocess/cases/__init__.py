"""One vector: its setup, its tiles, the product behind it, and what must come of it."""
