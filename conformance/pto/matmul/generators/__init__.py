"""Which vectors the suite has, and their data."""
