"""Fresh cases, and the shrinking of failures."""
