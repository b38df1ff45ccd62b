"""What a suite is made of, and what its parts exchange: questions, outcomes and declared support."""
