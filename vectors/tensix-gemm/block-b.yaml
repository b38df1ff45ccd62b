schema: tilecert-tensix-gemm/1
group: tensix-gemm/block-b
count: 24
cases:
- {mt_kt_nt: [1, 1, 1], grid: [1, 1], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: 6c6d1f4e9c43c58757caa39e89910843}
- {mt_kt_nt: [1, 1, 1], grid: [1, 1], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi3, dst_bits: 32, fill: sparse-a, seed: 0, digest: 1284ba583f4ffc614d3738cf12506b96}
- {mt_kt_nt: [1, 7, 1], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 60ded81716c8db8937595e28969b7e31}
- {mt_kt_nt: [1, 7, 1], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi2, dst_bits: 32, fill: sparse-b, seed: 0, digest: c08ebbfdbc25271cf1f98ea781fea865}
- {mt_kt_nt: [1, 2, 5], grid: [3, 1], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: 24eb40ae3ce161e52f23b30dbedb5ab1}
- {mt_kt_nt: [1, 2, 5], grid: [3, 1], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: sparse-a, seed: 0, digest: 4eebaa3f98f272af745d0e740b3db097}
- {mt_kt_nt: [5, 3, 1], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-b, seed: 0, digest: c29583e1542ce5b61c75e0d486863356}
- {mt_kt_nt: [5, 3, 1], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi3, dst_bits: 32, fill: sparse-b, seed: 0, digest: ef3a311ce44b6a4372686b7161adbb86}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: sparse-a, seed: 0, digest: 9da1470f8207b457e4b72d9b2fe9d6b7}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi3, dst_bits: 32, fill: sparse-a, seed: 0, digest: 5ac2814a22483bcff18795ae2ee1b76f}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: 08da003c4e5d2e182282148334eb3f2b}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: sparse-b, seed: 0, digest: 9f2f03108ce55d597cdfdf434d70f5ac}
- {mt_kt_nt: [3, 5, 7], grid: [4, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: d7d5e8d200565c74d537dae64c29c33e}
- {mt_kt_nt: [3, 5, 7], grid: [4, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: LoFi, dst_bits: 32, fill: sparse-b, seed: 0, digest: f29c21acc4eddc8c27ea4b5ca93d0492}
- {mt_kt_nt: [2, 8, 3], grid: [3, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi3, dst_bits: 32, fill: sparse-b, seed: 0, digest: 541f5c3c12e26ab35ad48472374b477c}
- {mt_kt_nt: [2, 8, 3], grid: [3, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 4a2d90a61e7b853b87136079e92e6dce}
- {mt_kt_nt: [3, 3, 2], grid: [2, 3], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-a, seed: 0, digest: 35f1bde50791c4c5f7409829e34c9db3}
- {mt_kt_nt: [3, 3, 2], grid: [2, 3], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi3, dst_bits: 16, fill: sparse-a, seed: 0, digest: a81d8b1be5b9c5e6a747c25fd704c3dd}
- {mt_kt_nt: [4, 6, 4], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 17145a0d4a8a341300b400478dd00fa8}
- {mt_kt_nt: [4, 6, 4], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: 6f4d490d3f4800a7e9123c1a1baf0dfe}
- {mt_kt_nt: [4, 6, 6], grid: [1, 1], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: LoFi, dst_bits: 16, fill: sparse-b, seed: 0, digest: 84d06ab1a3cfd005142f533009d8ee9b}
- {mt_kt_nt: [4, 6, 6], grid: [1, 1], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi3, dst_bits: 32, fill: sparse-b, seed: 0, digest: 4292f20954007bd63c926db0be1f0540}
- {mt_kt_nt: [2, 4, 10], grid: [10, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi2, dst_bits: 32, fill: sparse-a, seed: 0, digest: 2934560282459aff6d4226222bc2d021}
- {mt_kt_nt: [2, 4, 10], grid: [10, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi2, dst_bits: 16, fill: sparse-a, seed: 0, digest: 3c43aa4ad725e44aff7e5dc1dc52717d}
