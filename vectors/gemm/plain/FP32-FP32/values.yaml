schema: tilecert-gemm/1
group: gemm/plain/FP32-FP32/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [FP32, FP32], shape: [149, 139, 331], tag: least, digest: c1bd737da0acb85e932315d6e032a3eb}
- {function: TMATMUL, types: [FP32, FP32], shape: [128, 128, 256], tag: least, digest: 3084dee10b8f9365e40ab4bccffce66d}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [71, 79, 149], tag: least, digest: 2e8007f41e97b070596246e81055e840}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [79, 71, 157], tag: least, digest: 8f6c39260739663ef461a299b9377ed1}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 139, 331], tag: least, digest: 796205c0f6a96b7f49d1e0ec27afa3d9}
- {function: TMATMUL, types: [FP32, FP32], shape: [149, 139, 331], tag: codes-of-a, digest: 5b092640254a34d984712b00c3314fa4}
- {function: TMATMUL, types: [FP32, FP32], shape: [128, 128, 256], tag: codes-of-a, digest: 4147f2d01102e50df541854e1cd3d11f}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [71, 79, 149], tag: codes-of-a, digest: 99d489c65feb757bac263b985fe111d6}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [79, 71, 157], tag: codes-of-a, digest: ae7c15403df145abf25ec849bb8584b3}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 139, 331], tag: codes-of-a, digest: 741e7d5178d9b292d7d6d91d2de2c1e6}
- {function: TMATMUL, types: [FP32, FP32], shape: [149, 139, 331], tag: codes-of-b, digest: 6536d4c3245c578b807c075d9f83f025}
- {function: TMATMUL, types: [FP32, FP32], shape: [128, 128, 256], tag: codes-of-b, digest: bbda44b52792f9d637b0025652e18cc3}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [71, 79, 149], tag: codes-of-b, digest: 7a9bb7473e4aa57c9f8d4598fddb20d1}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [79, 71, 157], tag: codes-of-b, digest: c12b17d7d205f891cb428dff1d4e0b90}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 139, 331], tag: codes-of-b, digest: c035df1402b5b83e7641f8fb8bb9d640}
- {function: TMATMUL, types: [FP32, FP32], shape: [149, 139, 331], tag: specials, digest: f1c249faaedd7d1d0112a0d4408d6666}
- {function: TMATMUL, types: [FP32, FP32], shape: [128, 128, 256], tag: specials, digest: 10861383817f5ab233e721898dfbeb2c}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [71, 79, 149], tag: specials, digest: ba0208d2182beeabaa3686d02cc26490}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [79, 71, 157], tag: specials, digest: 30d048aa82212ab0cfe046e4935715a8}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 139, 331], tag: specials, digest: 9d7690036d1da6c537e88da7ed272db6}
- {function: TMATMUL, types: [FP32, FP32], shape: [149, 139, 331], tag: rounding, digest: 211b4253a822c4d129b2dd99dc7eb1bd}
- {function: TMATMUL, types: [FP32, FP32], shape: [128, 128, 256], tag: rounding, digest: c42b312d884b0c16e949307baf4e032b}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [71, 79, 149], tag: rounding, digest: cdfd209c90f1d0b560fc97d3ad936891}
- {function: TMATMUL_BIAS, types: [FP32, FP32], shape: [79, 71, 157], tag: rounding, digest: 6d4ad9bbb928d0699ad171aef6491240}
- {function: TGEMV, types: [FP32, FP32], shape: [1, 139, 331], tag: rounding, digest: d87c67b5847f448b489604c0e702d45d}
- {function: TMATMUL, types: [FP32, FP32], shape: [71, 67, 3], tag: rounding, digest: 2b403b2c755cc4b62fef8de9c39c411c}
- {function: TMATMUL, types: [FP32, FP32], shape: [37, 41, 2309], tag: rounding, digest: 2ed50b3ce57320f05d06c664b5c7c249}
- {function: TMATMUL_ACC, types: [FP32, FP32], shape: [37, 41, 2309], tag: rounding, digest: 5a9144b012ff04fc49a6b8eafe4d0d83, cscale: true}
- {function: TMATMUL, types: [FP32, FP32], shape: [37, 41, 4163], tag: specials, digest: 35f0b47af1a638612cf2ae1b333c8e0e}
