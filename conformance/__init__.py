"""What is right: rules, formats, layouts, arithmetic, cases and vector files."""
