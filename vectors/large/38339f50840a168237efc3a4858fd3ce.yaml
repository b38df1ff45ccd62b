schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-wide
count: 2
cases:
- {mt_kt_nt: [2, 2, 258], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 03a1a592926cf557c4b0146ef848f8b7}
- {mt_kt_nt: [2, 2, 258], grid: [3, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: fe3b02f9776209586143ad4b70b66f6d}
