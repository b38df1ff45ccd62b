schema: tilecert-gemm/1
group: gemm/mx/codes/HiF4X2
count: 26
seed: 0
cases:
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 914716ba83901d53e9647fecfc476327}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [32, 9, 576], tag: every-scale-of-a, digest: c7cbff89692258c586caf4761097e4f7}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 0efe1cca947d5a7e32c427c40aa04c58}
- {function: TMATMUL_MX, types: [HiF4X2, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: 17ce4e5cd1f9981dca55704b5638f24b}
- {function: TMATMUL_MX, types: [HiF4X2, FP16], shape: [9, 16, 16], tag: every-code-of-a, digest: 03ad255802a2ac6e8af5f4d3e9b7b8aa}
- {function: TMATMUL_MX, types: [HiF4X2, FP16], shape: [32, 9, 576], tag: every-scale-of-a, digest: 42bd396fc04d96051bc06e9fab68f8a3}
- {function: TMATMUL_MX, types: [HiF4X2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 8ae4041420bb1e922cfd6332045306a5}
- {function: TMATMUL_MX, types: [HiF4X2, BF16], shape: [9, 16, 16], tag: every-code-of-a, digest: 93dfb14838bdb001cdb08be92dbbee1c}
- {function: TMATMUL_MX, types: [HiF4X2, BF16], shape: [32, 9, 576], tag: every-scale-of-a, digest: 8f02dafedd6d092f20112bebb69d6a69}
- {function: TMATMUL_MX, types: [HiF4X2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 8106ceed8f865562bbd6e7fc7b8d0f6c}
- {function: TMATMUL_MX, types: [HiF4X2, E4M3], shape: [9, 16, 16], tag: every-code-of-a, digest: 9ae438026efce2e39e62c3873977b4cf}
- {function: TMATMUL_MX, types: [HiF4X2, E4M3], shape: [32, 9, 576], tag: every-scale-of-a, digest: e59c6039b2fc7ea08eea91266d73529c}
- {function: TMATMUL_MX, types: [HiF4X2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 244f053929688d7e939519737e541956}
- {function: TMATMUL_MX, types: [HiF4X2, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: 13eb5c2f73af606f701a36bf3c6a1f32}
- {function: TMATMUL_MX, types: [HiF4X2, E5M2], shape: [9, 16, 16], tag: every-code-of-a, digest: a5b2cbca834abc523255500372cd40ff}
- {function: TMATMUL_MX, types: [HiF4X2, E5M2], shape: [32, 9, 576], tag: every-scale-of-a, digest: 006ab310f708051853cb7bc51a10827e}
- {function: TMATMUL_MX, types: [HiF4X2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: efb7d91f39cf292c8da9f356fd8c2f08}
- {function: TMATMUL_MX, types: [HiF4X2, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 25966dea480c72b247836d8d543b5fe4}
- {function: TMATMUL_MX, types: [HiF4X2, E2M1X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 9931dbe4a2c26cf50bf4a143335a2b54}
- {function: TMATMUL_MX, types: [HiF4X2, E2M1X2], shape: [32, 9, 576], tag: every-scale-of-a, digest: 794a6ba68236a78bcdccf6a7822c5f51}
- {function: TMATMUL_MX, types: [HiF4X2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 2e9b8b2813954aacd71acd0c626ca3d7}
- {function: TMATMUL_MX, types: [HiF4X2, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 6537f669c3b8b0d7002519665de8af82}
- {function: TMATMUL_MX, types: [HiF4X2, E1M2X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 7ab31ddb0c0e5fee6ef7b839b585064a}
- {function: TMATMUL_MX, types: [HiF4X2, E1M2X2], shape: [32, 9, 576], tag: every-scale-of-a, digest: ef165e9bc2b8bccc3f9d51df4bb30ba8}
- {function: TMATMUL_MX, types: [HiF4X2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 2ed911f2a19a336b461129fb55beac1c}
- {function: TMATMUL_MX, types: [HiF4X2, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 8ffa2feb8c4abed34fa2d1139440f9af}
