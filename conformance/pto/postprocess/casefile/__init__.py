"""Post-processing cases as people write them."""
