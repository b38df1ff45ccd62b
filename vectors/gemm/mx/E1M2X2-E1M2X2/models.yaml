schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [1, 2304, 768], tag: exact, digest: 65f2e482d2282897893083fe4f9a2493}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [4, 768, 3072], tag: exact, digest: 25cd0ad158d51e3ff0043692794d2997}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [96, 768, 768], tag: exact, digest: e1bb9168992c6ced7407bd83df8c32cf}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [16, 128, 4096], tag: exact, digest: b6ee9ae47038fae0612ffdb8a8381eb1}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [2, 64, 11008], tag: exact, digest: f6410e5ed67c7a634e8b8d255c9bd869}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [197, 197, 64], tag: exact, digest: 7265a1d7c0f0272933633af1e09284c8}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [197, 64, 197], tag: exact, digest: 06ef271447385415a263e285addd3ac8}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 1031, 1091], tag: exact, digest: e84a15403c3694dc96ae9bc893787584}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: 0ad371ac132c04ada1b280d31813ec7e}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 4d92e13530adad2452dbad8ce533fa88}
- {function: TGEMV_MX, types: [E1M2X2, E1M2X2], shape: [1, 256, 256], tag: exact, digest: bec0cab8f3869096cd9e1d653dd3b535}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [32, 256, 768], tag: rounding, digest: 62a6a898eb981f857aefa3bbe24523b1}
