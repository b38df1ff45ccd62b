schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1, 2304, 768], tag: exact, digest: a432f7064d86d7eee922677e46b21642}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [4, 768, 3072], tag: exact, digest: 53fe0771b0655c9618c907cc334a30f7}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [96, 768, 768], tag: exact, digest: c25e756d1e40516626dd23262b1be202}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [16, 128, 4096], tag: exact, digest: 2af97e40577c4f476ffa7c033c6063f9}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [2, 64, 11008], tag: exact, digest: 9360a3cc0ec5c103eb66687bbe0fbd21}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [197, 197, 64], tag: exact, digest: fd476f08f3fef78f3396cb656bb8668f}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [197, 64, 197], tag: exact, digest: cd7d0413d5c998c3ae801d5160bd3593}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 1031, 1091], tag: exact, digest: 43ef4834aa413c058a0d5b4d4060fe4c}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 4133, 67], tag: exact, digest: c0eca9b72e411d6254d8a758ad1ec251}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 67, 4163], tag: exact, digest: e51a557c59cd45db8da4d63489292897}
- {function: TGEMV_MX, types: [E2M1X2, E2M1X2], shape: [1, 256, 256], tag: exact, digest: 8dbbc5541dcc43c96bda753b1f0edc3e}
- {function: TMATMUL_MX_BIAS, types: [E2M1X2, E2M1X2], shape: [32, 256, 768], tag: rounding, digest: d3d5068bf191a1ead3de2b8a91abecae}
