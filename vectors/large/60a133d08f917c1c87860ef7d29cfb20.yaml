schema: tilecert-tensix-gemm/1
group: tensix-gemm/large-primes
count: 2
cases:
- {mt_kt_nt: [13, 11, 17], grid: [7, 5], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: c39a7600a4570f22f79036eee780d781}
- {mt_kt_nt: [13, 11, 17], grid: [7, 5], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 1f11f35e02c362ad92b6c623d5250183}
