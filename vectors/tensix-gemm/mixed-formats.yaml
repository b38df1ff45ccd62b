schema: tilecert-tensix-gemm/1
group: tensix-gemm/mixed-formats
count: 32
cases:
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float32], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 758a3884208b2e2ae08dd70f500be354}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float32, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 39a880f25a1f53a9a949c5b2f7b0fb90}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: 92f176bd86a49fd5b06af24805f927d0}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Float16_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: f6e3940f0e8259237f3cf4aec5c909fe}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: dfbb576c49aedbaf368a27d64bc6637b}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Bfp8_b, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 35b1adbc564e70071d01317677c7345e}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 3d0c41b9532100116748c54ac6381f8c}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float32, Bfp4_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 2e2fc01c3ef4536a914beb7e73854775}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float32, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: a9070d7afe3e39db8c5204e282a9b588}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float32, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: 629d30d58cf26711d4b9e61cfbf5360a}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 90f5b10555e5997af5fcc54dccab133f}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: 1900ae8ff1e16616f3efdecc74cdc947}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp8_b, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: cd56486eac4701c4421ad4e9556c949c}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp8_b, Float32], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: 51a29e3951857bc7ca30466a7180e140}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp4_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 4e9fbc164d00c12e2a1ac04ec10d62c8}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: cedfae6e59ef5df08efda67f7e72f8f7}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Float32, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 046b9f59d05ff65357428d46c3232435}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Float32, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: becab518ad6bcf48fa2a0f3d30f3eb6b}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Float16_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: df8f018f81babff6dc729dd149b70d09}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Float16_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 691dcfbc4dad89c8706270b98e198825}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Float32], fidelity: HiFi4, dst_bits: 16, fill: sparse-a, seed: 0, digest: eee55128b2b9946b62f98098f16d4c0b}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 72ddf316a2935dffd8e211bfd4847daa}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: sparse-b, seed: 0, digest: 4314df1fe106c0f3ab19e2a9daf00a59}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp8_b, Bfp4_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: same-sign, seed: 0, digest: 8e3ee5c8d279acb27f0ce9418c7ef7b3}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Float32, Bfp4_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: fcd6d836add1deaf5d3502c325bd3246}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Float32, Float32], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: 7056cc343cf3e01f7f214868f4e05168}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Float16_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 4cba760bcf08a40b393588008962645a}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: e7d1c2008207ae72ee600991088371a5}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: 31ee7e07c7756178c5c2625c6602beac}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp8_b, Bfp8_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: bafca1d70b5abf31a5011f01e6f0dd8c}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp8_b], fidelity: HiFi4, dst_bits: 32, fill: sparse-b, seed: 0, digest: ac5fcebafc47b90429363a940abf103f}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Bfp4_b, Bfp4_b, Bfp4_b], fidelity: HiFi4, dst_bits: 16, fill: same-sign, seed: 0, digest: 1a8faa186d75e8d77c1e343590f2b40c}
