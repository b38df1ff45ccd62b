schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/models
count: 12
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 2304, 768], tag: exact, digest: f153900fda261d7d6e3bd6dc7926f927}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [4, 768, 3072], tag: exact, digest: 4f3f60c2febb84317c83b86051e8e49d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [96, 768, 768], tag: exact, digest: eed2c91cc3785973083a61071a65abd0}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [16, 128, 4096], tag: exact, digest: 787a7c65f6e566ad914bd518aff7e041}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [2, 64, 11008], tag: exact, digest: afee5917b653daf1001e7853e07f9975}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [197, 197, 64], tag: exact, digest: 7ec8246bd7a763a24fb18746f48fa445}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [197, 64, 197], tag: exact, digest: 71cb5ba3d0bc98aa9610d19d120f8b4f}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 1031, 1091], tag: exact, digest: de61dbba19acd1237bafcd1815f5e093}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 4133, 67], tag: exact, digest: c1304d7612df4eff29fd2f2e63202729}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 67, 4163], tag: exact, digest: f679e8a218ee6db6809143d4e6690209}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 256, 256], tag: exact, digest: c56b84cde2bf53b38f0c9614df36add4}
- {function: TMATMUL_MX_BIAS, types: [E5M2, E5M2], shape: [32, 256, 768], tag: rounding, digest: 7175a582df207708836bf03c332d040e}
