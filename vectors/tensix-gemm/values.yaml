schema: tilecert-tensix-gemm/1
group: tensix-gemm/values
count: 24
cases:
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: spread, seed: 0, digest: d8fd468e4281339861b4208c5fbd211f}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: extremes, seed: 0, digest: b3847077bfd6e4cca44417f5c2d9eef0}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: spread, seed: 0, digest: 08f0967672e53ce65e31e0caf17c9e0e}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: extremes, seed: 0, digest: 15d3196f40b3034a3aae42d00d4b3516}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: spread, seed: 0, digest: 754fdb6458a94f92f4c8c78234f1f71c}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: extremes, seed: 0, digest: f0f86755bf33329119a3930574975354}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: spread, seed: 0, digest: 7721bdbb28015c1606dcb4ea36f8240d}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: extremes, seed: 0, digest: d5c4f8b9ecc900edce36aa7492ee0693}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: spread, seed: 0, digest: 6908796c627cbf6129fcd3d56b4e3f01}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 16, fill: extremes, seed: 0, digest: 989cb2cb17b529d5e78ac96fd3baa807}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: spread, seed: 0, digest: 9bb848fe29b2bd75b67fc239904b3a37}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: extremes, seed: 0, digest: f90b93f7a11b23f27ac7a5e422f79357}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 1ae6da95df77b5a4223a84cb6f108118}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Float16_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 4dbe5a12ee2d6882e8ce4a9fbdc09756}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 48691f7f56909add42bd42ddc31cf1fd}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp8_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 8bca458f9fdb241508d323711006a51f}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 28c20926a031d4e9619a770c1d6bac76}
- {mt_kt_nt: [2, 2, 2], grid: [2, 2], formats: [Float16_b, Bfp4_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: bafe691fde67fe6a9d4b83b1d7be3c4f}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 7ba6f348a5469162f4ad067c2db719ae}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Float16_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 877df560329198a134345b10fa2ec3f9}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp8_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 66ccef32042b5a2450304b4e25ec69da}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp8_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 98ed6b3bb35bc0cd9a073053fab94b3d}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp4_b, Float16_b], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 6de787c6b98bc335cd4f7097f940b229}
- {mt_kt_nt: [2, 6, 2], grid: [4, 4], formats: [Float16_b, Bfp4_b, Float32], fidelity: HiFi4, dst_bits: 32, fill: integers, seed: 0, digest: 08b42c15f04c12e3d994a343261fb1e8}
