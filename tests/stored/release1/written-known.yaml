known_failures:
- reason: wrong value
  ids:
  - matmul/custom/least-scale/E4M3-E4M3/given/s0/m1n1k2
