schema: tilecert-tensix-gemm/1
group: tensix-gemm/whole-grid
count: 2
cases:
- {mt_kt_nt: [8, 6, 8], grid: [8, 8], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 2fd89bf914b3fb56d23c3435a2792cb5}
- {mt_kt_nt: [8, 6, 8], grid: [8, 8], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 00ae1e54df5fc2ce01801c49421910c5}
