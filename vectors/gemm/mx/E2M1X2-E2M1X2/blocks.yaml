schema: tilecert-gemm/1
group: gemm/mx/E2M1X2-E2M1X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 13, 37], tag: exact, digest: 5d175e9bd9a41fff93f5dfd4532e1e65}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 13, 301], tag: exact, digest: dff5df3d6864d8847f8e9f95936260a2}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 13, 1091], tag: exact, digest: edde886757b8f0d06d4ab4516a379cd8}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 91, 37], tag: exact, digest: b2ef59bf8df8775a474fed81003a0d6f}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 91, 301], tag: exact, digest: 62281c80e0b84ec719a7da455fafce1c}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 91, 1091], tag: exact, digest: c9efdf6ecc69a4d9e2bbb35c6386917f}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 277, 37], tag: exact, digest: eb092af19ac06195eb3ce1889584f124}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 277, 301], tag: exact, digest: cae5a2706233c1551120102bf6fbcd7a}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [11, 277, 1091], tag: exact, digest: 5c2e3f0af9c4a0f79176a31e4aed8615}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 13, 37], tag: exact, digest: 6d40b5dfdd9ba9a4ac1d84edd2afdb40}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 13, 301], tag: exact, digest: 0226eaf1c989b4581cf1bc076f680b6e}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 13, 1091], tag: exact, digest: d4901169f7d222fb846fa25d0da9cad2}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 91, 37], tag: exact, digest: cab5d957b49c7b921f9e1a0317d7bc6e}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 91, 301], tag: exact, digest: fe218fd34b3ba95a38d2a4ea9c42ad1b}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 91, 1091], tag: exact, digest: b97d0df07165cd165ef803338666a957}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 277, 37], tag: exact, digest: b972bd352f42c61696e98894e795f31a}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 277, 301], tag: exact, digest: 4f0e0e3e86920287cb8240563bd049a2}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [77, 277, 1091], tag: exact, digest: 2c1a8aec3b9bb039fec1603440a03ecc}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 13, 37], tag: exact, digest: 768ffad8ff1ecf4c3cc083c206db49de}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 13, 301], tag: exact, digest: 523c8f089d9d0584cd182b109a4902ec}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 13, 1091], tag: exact, digest: d86169cf6efbf39f52e9adf49fd96029}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 91, 37], tag: exact, digest: 02b92e905308c1a9ac7dfd90e397a72e}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 91, 301], tag: exact, digest: 3acb6bb50c09cbdfc44a74e49cbe0316}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 91, 1091], tag: exact, digest: 17c3a7815dc3a5b18774b42be8c267e3}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 277, 37], tag: exact, digest: d4c4caa600d4713622e382b3a684ea9f}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 277, 301], tag: exact, digest: bfdf68c8d9c74f8002ca4b274eb5e95d}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [283, 277, 1091], tag: exact, digest: 07c8fa4a679ffa4e2fa8488f78a0b5e0}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [523, 541, 263], tag: exact, digest: eae86cd612b5b83345cf46db45db1f5d}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [139, 131, 2309], tag: exact, digest: 2fcefadeadfd2dc35400eac601c295d0}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [67, 71, 4163], tag: exact, digest: fb341e055256ec9aacd40e45b470552c}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [19, 4133, 523], tag: exact, digest: e51220e39748e8417a80e89e81de1200}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [197, 4133, 19], tag: exact, digest: 44d78cce693cb2e3d0cc677f377e55a5}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [4133, 37, 263], tag: exact, digest: 8771e12da9642d1ba628a59937f15186}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [787, 19, 787], tag: exact, digest: f05f1ced280c6095b311f2b5d333cd16}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [1061, 1033, 9], tag: exact, digest: 6eee20967bd42ecc95340530dbc4d35d}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [8221, 5, 18], tag: exact, digest: dba202f9d2ecec78d0b76f82abf478a6}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [7, 8221, 18], tag: exact, digest: b6df1fc94dd41876d95dbe9f05a9a302}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [9, 19, 9001], tag: exact, digest: d8371e549d43c09410269830153be111}
- {function: TMATMUL_MX, types: [E2M1X2, E2M1X2], shape: [2, 3, 33001], tag: exact, digest: b3e7b98a0ed8806f457c513aa7beacd8}
