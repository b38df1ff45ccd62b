schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/models
count: 12
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1, 2304, 768], tag: exact, digest: b2ccf654a84e1b64a06eb4590a485bbf}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [4, 768, 3072], tag: exact, digest: a821203667fc9d21d5acf76a3cb461dc}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [96, 768, 768], tag: exact, digest: 3eb6d52ae6fd21ce52bb0ed98a2f8b5f}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [16, 128, 4096], tag: exact, digest: c62abe6d0a124f538ceaa14bb68b36b6}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [2, 64, 11008], tag: exact, digest: 6022d8c30af684ced5e3aad64ff4ae0c}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [197, 197, 64], tag: exact, digest: f4827d63be4847ea511042745d9c26d3}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [197, 64, 197], tag: exact, digest: 6681819b464fa9b8ccd79c89ca57e66e}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 1031, 1091], tag: exact, digest: e7ee1e5bf81ec8aa07454a9247b9e003}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 4133, 67], tag: exact, digest: 637d799aadfdba8e6b8eed4093ca3cd0}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 67, 4163], tag: exact, digest: 32388494d1aa737d2214c08670a3103e}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 256, 256], tag: exact, digest: 77332292eec9fb503c3902644ad1c9ec}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [32, 256, 768], tag: rounding, digest: e56199c59b7f7e2d8dbb739c29cc01bb}
