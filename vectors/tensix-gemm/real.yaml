schema: tilecert-tensix-gemm/1
group: tensix-gemm/real
count: 12
cases:
- {mt_kt_nt: [1, 1, 1], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 16, fill: same-sign, seed: 0, digest: 9aab84cefa16c9c245174858f30cb967}
- {mt_kt_nt: [1, 7, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: same-sign, seed: 0, digest: f4e7cc314499d408a20c45f04b22248f}
- {mt_kt_nt: [1, 2, 5], grid: [3, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: same-sign, seed: 0, digest: f81cbacd2803f66868958385491fc4af}
- {mt_kt_nt: [5, 3, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 16, fill: same-sign, seed: 0, digest: 600e192b2b70a1ab7d613b08668c19e2}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: same-sign, seed: 0, digest: f5bfdc514d5947ef63c2b096223ee34e}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: same-sign, seed: 0, digest: 6fb880f93de4ebc80269e15f85fdffbd}
- {mt_kt_nt: [3, 5, 7], grid: [4, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: same-sign, seed: 0, digest: 44064f065f8681b4376a53b5015b63e0}
- {mt_kt_nt: [2, 8, 3], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi2, dst_bits: 32, fill: same-sign, seed: 0, digest: 501030823f67942b0e7c4470cacab3d8}
- {mt_kt_nt: [3, 3, 2], grid: [2, 3], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 18678cfc1e9eaa824d6946beabd157e8}
- {mt_kt_nt: [4, 6, 4], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: fbedc1f49f0e00d5635070d6e0ab3abe}
- {mt_kt_nt: [4, 6, 6], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: same-sign, seed: 0, digest: f51744860b05c03ded0db8b7308a8efb}
- {mt_kt_nt: [2, 4, 10], grid: [10, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: c60a098e19bbf5e4fa16f2b3af6956c8}
