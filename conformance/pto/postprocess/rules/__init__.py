"""What post-processing must do: its modes, words and checks, and its result."""
