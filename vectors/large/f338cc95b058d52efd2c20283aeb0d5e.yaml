schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-long-sides
count: 2
cases:
- {mt_kt_nt: [258, 2, 2], grid: [2, 3], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 55c914e49ad00769d017bc9e3138265a}
- {mt_kt_nt: [258, 2, 2], grid: [2, 3], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 65877a5aa079cbc78aa32c38a7d37560}
