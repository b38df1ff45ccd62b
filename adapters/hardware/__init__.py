"""Devices behind the wire protocol, which docs/protocol.md defines."""
