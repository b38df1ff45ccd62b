schema: tilecert-tensix-gemm/1
group: tensix-gemm/long-k
count: 3
cases:
- {mt_kt_nt: [1, 258, 1], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: e3d3ce422690f3071b51d798979a2d89}
- {mt_kt_nt: [2, 24, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 2d9f5212bc489341d675c55b61981816}
- {mt_kt_nt: [2, 24, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: c27fa4973b8f81eb3d1b9fda0bff9e51}
