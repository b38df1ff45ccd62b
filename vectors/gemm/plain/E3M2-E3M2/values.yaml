schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [149, 139, 331], tag: least, digest: 1df3a84e6fd4f9791e9e59e778389892}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [128, 128, 256], tag: least, digest: cf4a20f42abeab1d7d13ed2bc64c79e5}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [71, 79, 149], tag: least, digest: 17ec0d88fce8436014651bcc1fa3208e}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [79, 71, 157], tag: least, digest: 24a9ad00362183829b1d8d7340e14820}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 139, 331], tag: least, digest: fa8a7cc9ef54e429379908107b18130f}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [149, 139, 331], tag: codes-of-a, digest: b2e6ef3ba3e3570106fdb28e392b4525}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [128, 128, 256], tag: codes-of-a, digest: f71393708e040ea66d1df006e9d3fbc3}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [71, 79, 149], tag: codes-of-a, digest: b714508b92081d716789004d00e83ce9}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [79, 71, 157], tag: codes-of-a, digest: 99c9d98fb1d6c6df7fabe299a0fa24f5}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 139, 331], tag: codes-of-a, digest: e4aa83286cd656ebf01741fe1958c058}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [149, 139, 331], tag: codes-of-b, digest: c92e69142dc74406b97d2dbadfcc2401}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [128, 128, 256], tag: codes-of-b, digest: 18134192f30167f883f9b5aaf0631969}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [71, 79, 149], tag: codes-of-b, digest: cc64e60952b0f14d7cdd3c3e54afeb15}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [79, 71, 157], tag: codes-of-b, digest: bde099cecbfe903efd33fb5010f5c5be}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 139, 331], tag: codes-of-b, digest: 51566684968a5f08f762ee3897a74047}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [149, 139, 331], tag: specials, digest: af6c466315f6f23c6584c5c0454ca73e}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [128, 128, 256], tag: specials, digest: 4a0dd0b9dd994031ff4b75024ec6ad5e}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [71, 79, 149], tag: specials, digest: 16a97356839baccd1206a1d80310e0e7}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [79, 71, 157], tag: specials, digest: ea8a958f23c04e72db84a1ef7bc0b30f}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 139, 331], tag: specials, digest: 0cd42039a636eca054e8eadcedae87c6}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [149, 139, 331], tag: rounding, digest: 6e673bbf05d22f46c4c07e284d7a322a}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [128, 128, 256], tag: rounding, digest: 0dbe19b75f557c37a2bb9e741e34a948}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [71, 79, 149], tag: rounding, digest: 80145a2c39cc32de929c33487d8a9405}
- {function: TMATMUL_BIAS, types: [E3M2, E3M2], shape: [79, 71, 157], tag: rounding, digest: 67f225dbd7923e24ff1f618ac7965da1}
- {function: TGEMV, types: [E3M2, E3M2], shape: [1, 139, 331], tag: rounding, digest: d1be2b839b50455b55166849f36d302b}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [71, 67, 3], tag: rounding, digest: fb6f9fa04dc03db6812bace9458dbdcc}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [37, 41, 2309], tag: rounding, digest: d1dc1644f63c24f62ff38cb54e1855cf}
- {function: TMATMUL_ACC, types: [E3M2, E3M2], shape: [37, 41, 2309], tag: rounding, digest: 1362401fe8ed3dbb01435933efe01ad0, cscale: true}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [37, 41, 4163], tag: specials, digest: 0b60cb2027c78d6d95dcad8e372a145a}
