"""What a run showed: its totals, its verdict, known failures, and joining or comparing runs."""
