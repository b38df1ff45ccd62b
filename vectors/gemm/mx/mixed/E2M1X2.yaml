schema: tilecert-gemm/1
group: gemm/mx/mixed/E2M1X2
count: 18
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, FP16], shape: [67, 73, 547], tag: exact, digest: e4d28c1bda677458474243735e0f3783}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, FP16], shape: [64, 64, 128], tag: exact, digest: bf193c175c325afa66bfd30c0e9564e7}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, FP16], shape: [37, 41, 131], tag: rounding, digest: 25f18e38d9e9e6b8513e2e6ea0463a0e}
- {function: TMATMUL_MX, types: [E2M1X2, BF16], shape: [67, 73, 547], tag: exact, digest: 1e4be135b4868168b83e19ccc06aadb5}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, BF16], shape: [64, 64, 128], tag: exact, digest: 7b458a9a7f51cd864e0df50a8adf5e40}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, BF16], shape: [37, 41, 131], tag: rounding, digest: a536ad293af3968cd84ed1f2285a0347}
- {function: TMATMUL_MX, types: [E2M1X2, E4M3], shape: [67, 73, 547], tag: exact, digest: 058bdb0c6bd8d5a32a8cfbe803808c09}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E4M3], shape: [64, 64, 128], tag: exact, digest: e361393005b5b125289ce4b242453de1}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E4M3], shape: [37, 41, 131], tag: rounding, digest: ed0cac325633bf3e579e23e6c3a24d7c}
- {function: TMATMUL_MX, types: [E2M1X2, E5M2], shape: [67, 73, 547], tag: exact, digest: 7569c8c0864a5ec80c6b974870d11211}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E5M2], shape: [64, 64, 128], tag: exact, digest: 04b386e4799054b38aad994a784e5538}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E5M2], shape: [37, 41, 131], tag: rounding, digest: 85388f2bd3953af4b6b6ab484e03f206}
- {function: TMATMUL_MX, types: [E2M1X2, E1M2X2], shape: [67, 73, 547], tag: exact, digest: 6dd978460c4547937a9b78322cfbc698}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, E1M2X2], shape: [64, 64, 128], tag: exact, digest: 9ab9a817111468209f2dc14922b8836f}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E1M2X2], shape: [37, 41, 131], tag: rounding, digest: 525522fc08c52e15d008e4759e16f02a}
- {function: TMATMUL_MX, types: [E2M1X2, HiF4X2], shape: [67, 73, 547], tag: exact, digest: 5823cf68f2edceca5345faefef1afef3}
- {function: TMATMUL_MX_ACC, types: [E2M1X2, HiF4X2], shape: [64, 64, 128], tag: exact, digest: 26a1dd1e4acc886b8daa57c9525e6c6b}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, HiF4X2], shape: [37, 41, 131], tag: rounding, digest: 01720d1f89630456d3d30cd064f0f2e1}
