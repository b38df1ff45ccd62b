"""The committed core set and the digests of the full tier. Written by `tilecert generate`."""
