"""A loader and a decoder, which run PTO programs on the simulator. `run.run_elf` is the way in."""
