"""Finding from outputs alone how a backend sums. docs/probe.md explains the experiments."""
