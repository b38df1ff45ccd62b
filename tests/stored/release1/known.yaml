# As a user keeps it, with both forms of entry.
known_failures:
  - reason: The unit is not finished.
    id: "*/small-d/*"
  - reason: It breaks on floats.
    ids:
      - matmul/custom/c-firs?/*
      - matmul/custom/from-file/*
