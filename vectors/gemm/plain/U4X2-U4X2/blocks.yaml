schema: tilecert-gemm/1
group: gemm/plain/U4X2-U4X2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 13, 37], tag: exact, digest: 3d739fea14a14e6e977a24bb41636723}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 13, 301], tag: exact, digest: ac5310ab47e6e1223ab679f57b1ba20e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 13, 1091], tag: exact, digest: 067ca2a82cddaf2fa6bf09470bd3c593}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 91, 37], tag: exact, digest: 74bb467e47ab52759d9a3de67687b0cd}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 91, 301], tag: exact, digest: fe5737dbb0b751f4d900c2c814e601f3}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 91, 1091], tag: exact, digest: 9fa4517b4ca4e00d5c6ea28f6fac3edd}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 277, 37], tag: exact, digest: a5c31e1de6c4989ab2c9293ab66a9275}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 277, 301], tag: exact, digest: 1bc610d7caed60b7020fd080a7b8fdbf}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [11, 277, 1091], tag: exact, digest: fe6f47ae1852dcfe7550f16f890b204e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 13, 37], tag: exact, digest: 62510e3d6412f9653f8707721f3e20d9}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 13, 301], tag: exact, digest: 93dd87ba6b29f03d842ad492c83e8c89}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 13, 1091], tag: exact, digest: 894a162d18efafba48cf195f28788c06}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 91, 37], tag: exact, digest: 09bf59b9f91cfa4c900614ff984f9c0f}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 91, 301], tag: exact, digest: 1a1145dd06c88a12c95562cb017a4ec7}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 91, 1091], tag: exact, digest: 865122017b8d0c674b32c49ff7f18f2a}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 277, 37], tag: exact, digest: 6b1701bbe753705e310bbb59dbad10fc}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 277, 301], tag: exact, digest: e653fda747f0279b0b0a999fcf5452c6}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [77, 277, 1091], tag: exact, digest: 6cfc031b3567f485c6e6520999a1752b}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 13, 37], tag: exact, digest: ecce8f15f5a883cb669492fb80e2d51c}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 13, 301], tag: exact, digest: 1f60b72702da00893fbc6047c4af58d3}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 13, 1091], tag: exact, digest: 2eae3e89cfdc8a6b74235d6d65f7d48e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 91, 37], tag: exact, digest: e3ac40f52c8316be773b7308d74292fb}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 91, 301], tag: exact, digest: cb3ad17f46623aefded224751ceb3c22}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 91, 1091], tag: exact, digest: 98f5da496d0b9f6119dad45b54bff88a}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 277, 37], tag: exact, digest: 4d1dbaf4e08aa49312ade8b0e3fb36c3}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 277, 301], tag: exact, digest: 2dd6370bdb594c32b3dd9c55e5395fa1}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [283, 277, 1091], tag: exact, digest: 23cf1d19ce53374030138147138dc118}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [523, 541, 263], tag: exact, digest: 47636e6911947e3918feff969e2918f8}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [139, 131, 2309], tag: exact, digest: 1a1627cccfa2851c355be43a86d5af21}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [67, 71, 4163], tag: exact, digest: 27c4f1513548d0af760fe2b8bd02bf3c}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [19, 4133, 523], tag: exact, digest: 594f19409f0fadac4db71aff734f9275}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [197, 4133, 19], tag: exact, digest: cc79a1a9a0132df923584b54d33acfda}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [4133, 37, 263], tag: exact, digest: 2f20c66929f5fdb5af95a230bd1d7fb7}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [787, 19, 787], tag: exact, digest: d94601178d6350b7bd4e78d354e98796}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [1061, 1033, 9], tag: exact, digest: 7b056c6e45453a5309c206edf8f86aef}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [8221, 5, 18], tag: exact, digest: e872939cd704109d2f304085eab1c50b}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [7, 8221, 18], tag: exact, digest: 60e934d7bdafd68ef9b50e9d12c396d4}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [9, 19, 9001], tag: exact, digest: 899ebbb437e4c953ddad91f5f47a279e}
- {function: TMATMUL, types: [U4X2, U4X2], shape: [2, 3, 33001], tag: exact, digest: 28b9be9c439775a6ec4eb867aba8c053}
