schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [787, 1031, 1091], tag: exact, digest: 27c954286e2641ff5060701b0fd52794}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [181, 4133, 523], tag: exact, digest: 071a25df0a6576182d45719931289503}
