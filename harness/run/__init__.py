"""Running cases: a run's settings, the worker processes and their supervision."""
