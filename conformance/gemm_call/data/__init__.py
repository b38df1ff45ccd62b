"""The operands of a call, drawn for its contract from the families that all products share."""
