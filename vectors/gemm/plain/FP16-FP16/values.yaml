schema: tilecert-gemm/1
group: gemm/plain/FP16-FP16/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [FP16, FP16], shape: [149, 139, 331], tag: least, digest: be80863743a7279760fa438f069d525b}
- {function: TMATMUL, types: [FP16, FP16], shape: [128, 128, 256], tag: least, digest: d3292f4f868aba286a2a412570ee9b69}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: least, digest: 0fb0e44d517eb2dd32468f8b9525bdc0}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: least, digest: 695556244ab7c3d2a77dd25b9f5a0c60}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 139, 331], tag: least, digest: aa25e5b88d1de44d178c4ce1a8d0bfcb}
- {function: TMATMUL, types: [FP16, FP16], shape: [149, 139, 331], tag: codes-of-a, digest: 2001b0363ab18e50cd1650062c30d60e}
- {function: TMATMUL, types: [FP16, FP16], shape: [128, 128, 256], tag: codes-of-a, digest: 58f7a26271f349a61748f5833a36c491}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: codes-of-a, digest: 4f878da40516c268c853d9a75f25671a}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: codes-of-a, digest: f54cb3d49a84fc1c3e31a17dc50db43a}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 139, 331], tag: codes-of-a, digest: 1226a2c5ff9a012b29958aaf9334b967}
- {function: TMATMUL, types: [FP16, FP16], shape: [149, 139, 331], tag: codes-of-b, digest: 0e9e55933db625f227149c1f884278c4}
- {function: TMATMUL, types: [FP16, FP16], shape: [128, 128, 256], tag: codes-of-b, digest: 56949bcf9de2d243bef4e6c9b60279e2}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: codes-of-b, digest: c68a5b9c70b67543ecf42b25d1b97112}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: codes-of-b, digest: 206c300efa10e738c7471cd20b772bce}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 139, 331], tag: codes-of-b, digest: c655525098a85fb524370fa8c2140c04}
- {function: TMATMUL, types: [FP16, FP16], shape: [149, 139, 331], tag: specials, digest: 43a4b484e7febab00709dd2b481add48}
- {function: TMATMUL, types: [FP16, FP16], shape: [128, 128, 256], tag: specials, digest: b0d2a9c4ec38165de06bd2d4e5388d4b}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: specials, digest: 7d0e65a5117864e9a2c97a76026cc4c6}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: specials, digest: db39a393cdd6ff42b633ae29955f7bf0}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 139, 331], tag: specials, digest: 179d148f765120f5988506d53d47f0b3}
- {function: TMATMUL, types: [FP16, FP16], shape: [149, 139, 331], tag: rounding, digest: c6a3c5065f59106a47787f93e57fb609}
- {function: TMATMUL, types: [FP16, FP16], shape: [128, 128, 256], tag: rounding, digest: 5b9653b1aee027175a7819cb0baea882}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [71, 79, 149], tag: rounding, digest: a1571d7dd94d4c8529fd60c9736dff86}
- {function: TMATMUL_BIAS, types: [FP16, FP16], shape: [79, 71, 157], tag: rounding, digest: c013b81c1fcdabaf3dfc79234540c85a}
- {function: TGEMV, types: [FP16, FP16], shape: [1, 139, 331], tag: rounding, digest: cac8f05e3cb5c1a6d8e5392dbfdea45b}
- {function: TMATMUL, types: [FP16, FP16], shape: [71, 67, 3], tag: rounding, digest: 29d714b2ca24243e7a447dcf853f517f}
- {function: TMATMUL, types: [FP16, FP16], shape: [37, 41, 2309], tag: rounding, digest: 809554e06195adbe106c9e62e715e16f}
- {function: TMATMUL_ACC, types: [FP16, FP16], shape: [37, 41, 2309], tag: rounding, digest: f46965ddc3a0e6faeb6de6fac7121721, cscale: true}
- {function: TMATMUL, types: [FP16, FP16], shape: [37, 41, 4163], tag: specials, digest: d61c6cc8cbda9d43a50cf744e9b3c3ca}
