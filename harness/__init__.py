"""Running and judging: selection, verdicts, reports, the pytest plugin and the command line."""
