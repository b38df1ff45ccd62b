"""The suite as pytest items. Loaded only when a backend is named."""
