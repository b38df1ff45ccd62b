"""A whole suite in one small folder. The test beside it copies it into the package and registers it."""
