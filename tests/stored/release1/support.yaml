functions: [TMATMUL, TMATMUL_ACC, TMATMUL_MX]
types: [FP32, FP16, BF16, S8, E4M3, E5M2]
pairs: [[FP32, FP32], [S8, S8], [FP16, FP16], [BF16, FP16], [E4M3, E4M3]]
placements: [local, shared-b]
max_m: 32
max_n: 32
max_k: 64
formats: [Bfp8_b, Float16_b]
accumulator_bits: 20
flush_subnormals: true
