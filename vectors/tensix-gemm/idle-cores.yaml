schema: tilecert-tensix-gemm/1
group: tensix-gemm/idle-cores
count: 3
cases:
- {mt_kt_nt: [1, 1, 3], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: bf39b5bb08fe4527753a592da9a87b9f}
- {mt_kt_nt: [3, 2, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: ca1b71f6e943dae3db9cc35feca9694b}
- {mt_kt_nt: [1, 4, 5], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: f6403cf13addbbbc18885c5d2c5fc90c}
