known_failures:
- reason: 'e8m0-zero-code-is-zero: E8M0 code 00 is read as zero'
  fingerprints:
    matmul/custom/least-scale/E4M3-E4M3/given/s0/m1n1k2: b2e666fb
