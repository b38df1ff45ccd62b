schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/waves
count: 3
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [2179, 2311, 3], tag: exact, digest: 7a9b0a4a1c7a2ad9f4af041bdf2b676c}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [40001, 3, 17], tag: exact, digest: 3e06cba2cf49b3b8ffaba4159a6589fc}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [3, 40001, 17], tag: exact, digest: 15dd6999182e0ad08664049d003629a6}
