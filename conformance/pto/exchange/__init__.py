"""How PTO's questions reach a backend and their answers come back, on the wire or as files."""
