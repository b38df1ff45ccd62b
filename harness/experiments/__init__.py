"""Trying simpler inputs on the live backend, for the failures that diagnosis cannot name."""
