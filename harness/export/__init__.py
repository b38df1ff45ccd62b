"""Exporting vectors as plain files, for RTL simulators and emulators."""
