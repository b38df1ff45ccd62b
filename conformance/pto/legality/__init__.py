"""The `legality` suite: every function against every type pair and Shared count."""
