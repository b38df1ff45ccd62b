"""Vector sets on disk. docs/vectors.md describes the format."""
