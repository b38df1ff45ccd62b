"""The wire protocol of docs/protocol.md: tilecert's end of it, and the C agent at the other."""
