schema: tilecert-tensix-gemm/1
group: tensix-gemm/one-format
count: 16
cases:
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float32], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 8d0f292a931f8bf963d7cfae9a6591f4}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float32], fidelity: HiFi4, dst_bits: 16, fill: normal, seed: 0, digest: 7da86665122e85dd889b2ab92a760ad1}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float32], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 8d0f292a931f8bf963d7cfae9a6591f4}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float32], fidelity: HiFi4, dst_bits: 32, fill: normal, seed: 0, digest: 02fd57b4723f8dd4f2bb2d670db3f452}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 22e94d50a8197c4a2e92268c2207e261}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: normal, seed: 0, digest: 5ed2dbc0087b95693870322da8d832e4}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 22e94d50a8197c4a2e92268c2207e261}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: normal, seed: 0, digest: f774a61cd3ae7cc59ab85a69471795bf}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 45c65da2fba856e0e733da74e054bada}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: normal, seed: 0, digest: c364eb88d65fbf99c66c13d45f0224d5}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 45c65da2fba856e0e733da74e054bada}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: normal, seed: 0, digest: 5af2d045f5eb67b8a1551b6ced4815e7}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 2427efefdcf11b956bd34ac2626e8164}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: normal, seed: 0, digest: 7027c33b073aec9e50d58e912a67f178}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 2427efefdcf11b956bd34ac2626e8164}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: normal, seed: 0, digest: bb001acb321006c96677e630049457d2}
