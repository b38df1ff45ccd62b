schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-square-640
count: 2
cases:
- {mt_kt_nt: [20, 20, 20], grid: [11, 10], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 477e99e894427a751b49ce840793ccf6}
- {mt_kt_nt: [20, 20, 20], grid: [11, 10], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 79319547d50f400e3dc0185cf4ed3b90}
