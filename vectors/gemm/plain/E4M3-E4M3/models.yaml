schema: tilecert-gemm/1
group: gemm/plain/E4M3-E4M3/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E4M3, E4M3], shape: [1, 2304, 768], tag: exact, digest: acea506e8f51c9e3b16a9507f8bf3041}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [4, 768, 3072], tag: exact, digest: a7ea802c8c3a4da017b95e85601aa749}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [96, 768, 768], tag: exact, digest: 4d05c478198b5942e58d27dc297e45c7}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [16, 128, 4096], tag: exact, digest: 540a6339eb41a38fd85b1cf1bae2b22c}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [2, 64, 11008], tag: exact, digest: 6a1eb1df98381fbf5558bfe58bd75872}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [197, 197, 64], tag: exact, digest: 62c5aa10bbfee28b6a0d1da1ed76afb6}
- {function: TMATMUL, types: [E4M3, E4M3], shape: [197, 64, 197], tag: exact, digest: bb27cdf42b1af64baa10da45c77532bd}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 1031, 1091], tag: exact, digest: ff8ed921412f494a7677814fe44a9d68}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: bf6639138872a291d46bf6e79d066df9}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: 6662b888156fa777ae063e394696500a}
- {function: TGEMV, types: [E4M3, E4M3], shape: [1, 256, 256], tag: exact, digest: e9c5c6d7ea3e1532b70a96bb67283221}
- {function: TMATMUL_BIAS, types: [E4M3, E4M3], shape: [32, 256, 768], tag: rounding, digest: 0f5e21c213597b245991425b67f1e1fe}
