schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/waves
count: 3
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [2179, 2311, 3], tag: exact, digest: 672d2e103c966b9e2a68d767b5f42101}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [40001, 3, 17], tag: exact, digest: 95df03466233af8b399be4d34be46185}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [3, 40001, 17], tag: exact, digest: 4fef18bb443b0ba7244979b56abee0df}
