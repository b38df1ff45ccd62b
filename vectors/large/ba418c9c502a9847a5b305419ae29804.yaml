schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-attention-1536
count: 2
cases:
- {mt_kt_nt: [1, 48, 48], grid: [8, 8], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 0d459274be02a4eca7910555a15e420b}
- {mt_kt_nt: [1, 48, 48], grid: [8, 8], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 06ece369fe80ae3105c2d7731201955c}
