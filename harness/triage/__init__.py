"""From failures to bugs: diagnosis, shrinking, fuzzing, and trying the catalogue."""
