schema: tilecert-tensix-gemm/1
group: tensix-gemm/shapes
count: 24
cases:
- {mt_kt_nt: [1, 1, 1], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 6ac31424dd00603bd4ce94db38fefb94}
- {mt_kt_nt: [1, 1, 1], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 5070ba23eb35e10bd8ff69729e6cbeb4}
- {mt_kt_nt: [1, 7, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: f61f366e75a410730c3d85091cd8fb15}
- {mt_kt_nt: [1, 7, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 041b109c527c52ef216b9e5c213c8d15}
- {mt_kt_nt: [1, 2, 5], grid: [3, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 1c900bac42941e797e4fddd2e8c693d7}
- {mt_kt_nt: [1, 2, 5], grid: [3, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 38151f357bacd0b3ed220a44ecacb6d7}
- {mt_kt_nt: [5, 3, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 19498f9d398fce65f580e4861a58bfa9}
- {mt_kt_nt: [5, 3, 1], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: de5b797a9c3853c5f4b2475b3aa67465}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: decd3ab7bfa869b4d0ef1e16f7a39137}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: c5cdab22eb4116ee74881b7178f46854}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: ad46ffd0077f4ac65addbf931bc62865}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 22e94d50a8197c4a2e92268c2207e261}
- {mt_kt_nt: [3, 5, 7], grid: [4, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 26d252106c04ffcc741c2ff00b0dac2a}
- {mt_kt_nt: [3, 5, 7], grid: [4, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: d4f9442ff5d4b9d2a8720a1c52b0fd66}
- {mt_kt_nt: [2, 8, 3], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 9032aba2c8c4ce00cb6f9f50d74c9b28}
- {mt_kt_nt: [2, 8, 3], grid: [3, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 3da339bacee5766531fb151b04d1d07a}
- {mt_kt_nt: [3, 3, 2], grid: [2, 3], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: c7ab3d7926b0e1867e46ff1d0386ada9}
- {mt_kt_nt: [3, 3, 2], grid: [2, 3], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 7eab1dab3b3b34671abe385e91dac468}
- {mt_kt_nt: [4, 6, 4], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 7c1f5905c4836f030d1f059cba736ce0}
- {mt_kt_nt: [4, 6, 4], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 8cd8241013458f12c0dabcff5d7ffadc}
- {mt_kt_nt: [4, 6, 6], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 1130c1f4a99869e792a8d9e39eca8846}
- {mt_kt_nt: [4, 6, 6], grid: [1, 1], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 6a77ff7387a57f97a2a6138de579ab4c}
- {mt_kt_nt: [2, 4, 10], grid: [10, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 2aeeb54bce65235cd6eb064391d846a1}
- {mt_kt_nt: [2, 4, 10], grid: [10, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 55f4bee576ed90da08697ddd59190170}
