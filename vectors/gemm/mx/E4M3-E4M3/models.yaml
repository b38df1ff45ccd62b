schema: tilecert-gemm/1
group: gemm/mx/E4M3-E4M3/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [1, 2304, 768], tag: exact, digest: 7624610b5f70d00d3c4975282c70d53c}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [4, 768, 3072], tag: exact, digest: ea1473d089b29d497909e96e3001f996}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [96, 768, 768], tag: exact, digest: 5536ca13e0c0357f74352958e070011a}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [16, 128, 4096], tag: exact, digest: d219ede55f770a7f66438be3f7cda67f}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [2, 64, 11008], tag: exact, digest: df29e51eb7b92f28baaecb0232e38810}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [197, 197, 64], tag: exact, digest: abe1ca2f6699f507270d7b432b85aabc}
- {function: TMATMUL_MX, types: [E4M3, E4M3], shape: [197, 64, 197], tag: exact, digest: 065e1417c7ef4917a514935693791c5c}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 1031, 1091], tag: exact, digest: e51920c782768ead7375c15e9e254a8a}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 4133, 67], tag: exact, digest: 685982228e9bcd7c385c59c41f9a0b62}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 67, 4163], tag: exact, digest: 995a64b5a29cdd58188285c297632975}
- {function: TGEMV_MX, types: [E4M3, E4M3], shape: [1, 256, 256], tag: exact, digest: f54096709d4c22ffadf5f06edeb9a016}
- {function: TMATMUL_MX_BIAS, types: [E4M3, E4M3], shape: [32, 256, 768], tag: rounding, digest: 1d798c78dda3116ba36a32f3313d4837}
