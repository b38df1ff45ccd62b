schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-prefill-1536
count: 2
cases:
- {mt_kt_nt: [4, 48, 48], grid: [8, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 9e62d112793fc39773e14730cf727d7c}
- {mt_kt_nt: [4, 48, 48], grid: [8, 4], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: ee2a3c9a07abbc9adbd4a71692bd9708}
