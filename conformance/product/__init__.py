"""A matrix product, whoever asks for it: its sizes, data, error bound and judge."""
