"""Fresh cases for fuzzing, and smaller ones for shrinking."""
