# tilecert generate --cases cases.yaml -o my-vectors
cases:
  - {suite: tensix, name: decode-step, mt: 1, kt: 48, nt: 8, depth: 16, layout: N-major, b_format: Bfp8_b}
  - suite: tensix
    name: one-bank
    mt: 2
    kt: 6
    nt: 3
    depth: 4
    b_format: Bfp4_b
    fill: dense
    a: {x: 17, y: 12, address: 0x10000, cb: 4}
    b: {x: 17, y: 12, address: 0x20000, cb: 5}
