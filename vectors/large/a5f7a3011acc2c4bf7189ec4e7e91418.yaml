schema: tilecert-tensix-gemm/1
group: tensix-gemm/real-subblocks
count: 3
cases:
- {mt_kt_nt: [8, 6, 4], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: same-sign, seed: 0, digest: bc3290e2d6caf027e0b9b1d2e5e8783f}
- {mt_kt_nt: [8, 6, 6], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi2, dst_bits: 32, fill: same-sign, seed: 0, digest: d6fa36ceba0ec72976f280aa24098bdb}
- {mt_kt_nt: [8, 6, 8], grid: [8, 8], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: same-sign, seed: 0, digest: 25ea6b6ba9221951d35a60a3899731fc}
