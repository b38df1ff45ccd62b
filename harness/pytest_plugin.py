"""The pytest plugin's entry point. It loads in every pytest run, so it imports nothing heavy."""
