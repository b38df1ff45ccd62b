schema: tilecert-tensix-gemm/1
group: tensix-gemm/subblocks
count: 4
cases:
- {mt_kt_nt: [8, 6, 4], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 84d3ff662fffe6889ecf294f7e3b9e0d}
- {mt_kt_nt: [8, 6, 4], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 73c3e1037036841bdeb1aeb4a1704ec7}
- {mt_kt_nt: [8, 6, 6], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 8b3742ce4a2e61f854d58b9854fdcfd9}
- {mt_kt_nt: [8, 6, 6], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 5c3734ae5788e4a581ea83ad76d0b58c}
