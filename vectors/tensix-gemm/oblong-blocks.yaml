schema: tilecert-tensix-gemm/1
group: tensix-gemm/oblong-blocks
count: 4
cases:
- {mt_kt_nt: [16, 4, 1], grid: [2, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 2fba1d42cffc4c5c06a662b2468dc428}
- {mt_kt_nt: [1, 4, 16], grid: [2, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 240b558a379ae10a41694cf84cc0340f}
- {mt_kt_nt: [8, 12, 4], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: bd62c671f987896b9bc69aa8858fb36f}
- {mt_kt_nt: [5, 8, 7], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: e5829a9c9fcf73eb9d7e7065c4035886}
