"""What is right: rules, formats, layouts, arithmetic, cases, generators and vector files."""
