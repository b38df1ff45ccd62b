schema: tilecert-gemm/1
group: gemm/plain/mixed/U4X2
count: 6
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U16], shape: [67, 73, 547], tag: exact, digest: a492a4b7b877e353febdce1fd6c9996a}
- {function: TMATMUL_ACC, types: [U4X2, U16], shape: [64, 64, 128], tag: exact, digest: 035a61a51a05672eab1bb321f13f4290}
- {function: TMATMUL_BIAS, types: [U4X2, U16], shape: [37, 41, 131], tag: extremes, digest: f6b5f84b673e63eb7af29a3495d97d94}
- {function: TMATMUL, types: [U4X2, U8], shape: [67, 73, 547], tag: exact, digest: b6e8f4fb7080d9f6f1e7772b5f7b3553}
- {function: TMATMUL_ACC, types: [U4X2, U8], shape: [64, 64, 128], tag: exact, digest: 02200068be9460cce74945e08996172d}
- {function: TMATMUL_BIAS, types: [U4X2, U8], shape: [37, 41, 131], tag: extremes, digest: 56905ab29876d172c552203f36f08693}
