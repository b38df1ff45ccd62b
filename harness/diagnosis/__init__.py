"""From a run's failures to a list of bugs."""
