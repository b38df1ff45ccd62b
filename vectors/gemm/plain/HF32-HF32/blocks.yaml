schema: tilecert-gemm/1
group: gemm/plain/HF32-HF32/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 13, 37], tag: exact, digest: 40011964e8978f1da8b3d3bc2ae68a10}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 13, 301], tag: exact, digest: c784016a620785b91d5116b779c730c3}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 13, 1091], tag: exact, digest: d09ca2c7a18cb856b3c620f9a57096e4}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 91, 37], tag: exact, digest: d91b99261f150d69cd2417598cb19da4}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 91, 301], tag: exact, digest: 633fc97c496d5923cf3881729f51a569}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 91, 1091], tag: exact, digest: 10f5d3d7312bffd5fa312fc809ad55ac}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 277, 37], tag: exact, digest: 8cdfd1dc68cc4d5d171f668ed5f2ed72}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 277, 301], tag: exact, digest: 011bcaf35b34be6618e1719a2b8f1912}
- {function: TMATMUL, types: [HF32, HF32], shape: [11, 277, 1091], tag: exact, digest: 6709a3ab5247c8b6507945a05b30d74b}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 13, 37], tag: exact, digest: aeffb59ececd0b7ead2a17fee137c702}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 13, 301], tag: exact, digest: e83ac109f79dfe38d5de17a6af636b02}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 13, 1091], tag: exact, digest: b31356ba9eadc7ea7044cb9ca8321479}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 91, 37], tag: exact, digest: dfd3d986b7f9e55a7738eab3d4e7274b}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 91, 301], tag: exact, digest: 224be67fab0e9501c1e6d97ba8b3b000}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 91, 1091], tag: exact, digest: 1bfbb4b687e4ca09e80b35e1aafebe22}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 277, 37], tag: exact, digest: 3ebb95241abc6f96078c72a2e188a84f}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 277, 301], tag: exact, digest: 038153cbd2d9b99e89506942d6432b1e}
- {function: TMATMUL, types: [HF32, HF32], shape: [77, 277, 1091], tag: exact, digest: ac44c21759bb2f5106bec8bd9fcd9d11}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 13, 37], tag: exact, digest: c104a76af0385b7d33480291a0f83b55}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 13, 301], tag: exact, digest: d618873bdeea4863886521c3df173abd}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 13, 1091], tag: exact, digest: 450a8f42672a0098c74fc0dc8b9d1630}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 91, 37], tag: exact, digest: e1c4a93c38c9788ea8ca6d9171cc14b3}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 91, 301], tag: exact, digest: 616fb8f4d373e171cdbc22a66d71a59b}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 91, 1091], tag: exact, digest: 0932feb3fc2270466d50b19577c18bc0}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 277, 37], tag: exact, digest: 48fded06603a06f704214c768f6ccad6}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 277, 301], tag: exact, digest: d5963bc8b1b90943c3bf26e5d2cb4563}
- {function: TMATMUL, types: [HF32, HF32], shape: [283, 277, 1091], tag: exact, digest: 19915c30e7a9ffcbd31f5df9f3c2a284}
- {function: TMATMUL, types: [HF32, HF32], shape: [523, 541, 263], tag: exact, digest: 99fa8048e668f5219d850a3c798c1feb}
- {function: TMATMUL, types: [HF32, HF32], shape: [139, 131, 2309], tag: exact, digest: 5e3f27bb40a7e2f8b0af3faaa8e3f2f9}
- {function: TMATMUL, types: [HF32, HF32], shape: [67, 71, 4163], tag: exact, digest: 1c171967d65f7b697daf37a904b03b03}
- {function: TMATMUL, types: [HF32, HF32], shape: [19, 4133, 523], tag: exact, digest: 73439f81bf67b288c78c980775b8fca8}
- {function: TMATMUL, types: [HF32, HF32], shape: [197, 4133, 19], tag: exact, digest: 63b0d27b7ddc319d1f35aa9d810089f7}
- {function: TMATMUL, types: [HF32, HF32], shape: [4133, 37, 263], tag: exact, digest: 6365e449cc1197f9def9c4197770c3f4}
- {function: TMATMUL, types: [HF32, HF32], shape: [787, 19, 787], tag: exact, digest: 8ce5431c3c46320d1ea30dc167ffbc97}
- {function: TMATMUL, types: [HF32, HF32], shape: [1061, 1033, 9], tag: exact, digest: c5be95198905e6579eeed2a5c23d5bae}
- {function: TMATMUL, types: [HF32, HF32], shape: [8221, 5, 18], tag: exact, digest: d7fa7b7eadc51969f65c59723ec1ac2c}
- {function: TMATMUL, types: [HF32, HF32], shape: [7, 8221, 18], tag: exact, digest: d8c1d85cf6f20a64026aa50aa0c17d8c}
- {function: TMATMUL, types: [HF32, HF32], shape: [9, 19, 9001], tag: exact, digest: ae74c5e78c5df3e950158a04a5f95b2e}
- {function: TMATMUL, types: [HF32, HF32], shape: [2, 3, 33001], tag: exact, digest: 88fbdd2d0d0354656c0bf9885b373bc6}
