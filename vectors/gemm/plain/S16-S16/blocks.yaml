schema: tilecert-gemm/1
group: gemm/plain/S16-S16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [S16, S16], shape: [11, 13, 37], tag: exact, digest: 11a68c8473fd4aa0fe1a12fa6350f4ff}
- {function: TMATMUL, types: [S16, S16], shape: [11, 13, 301], tag: exact, digest: ba4c65a2246c2a270111e63cab83d84d}
- {function: TMATMUL, types: [S16, S16], shape: [11, 13, 1091], tag: exact, digest: 6372a7b7b1843d470bf408f2dba2e261}
- {function: TMATMUL, types: [S16, S16], shape: [11, 91, 37], tag: exact, digest: bb64a2ae9f4e5d14c2baaa1a67337560}
- {function: TMATMUL, types: [S16, S16], shape: [11, 91, 301], tag: exact, digest: bd8b5905bb9d62b005a3bff6b994d413}
- {function: TMATMUL, types: [S16, S16], shape: [11, 91, 1091], tag: exact, digest: 102cd28898edb20e5601f8500108006b}
- {function: TMATMUL, types: [S16, S16], shape: [11, 277, 37], tag: exact, digest: 642fd2576148d518d13e2be74f96afdc}
- {function: TMATMUL, types: [S16, S16], shape: [11, 277, 301], tag: exact, digest: 0804ffc0429e56b32337af105e14ef5d}
- {function: TMATMUL, types: [S16, S16], shape: [11, 277, 1091], tag: exact, digest: 37019f98ddde4fc05ef6178614ab71a1}
- {function: TMATMUL, types: [S16, S16], shape: [77, 13, 37], tag: exact, digest: dc58d7889d4901ead86f1e1c78fcc1ca}
- {function: TMATMUL, types: [S16, S16], shape: [77, 13, 301], tag: exact, digest: 0d172a2975f0081e8ef2cfb93278945f}
- {function: TMATMUL, types: [S16, S16], shape: [77, 13, 1091], tag: exact, digest: a0c29294de7cfaec99820d2774e2c72f}
- {function: TMATMUL, types: [S16, S16], shape: [77, 91, 37], tag: exact, digest: 8b0dc17d42256a8322cce2198a657d09}
- {function: TMATMUL, types: [S16, S16], shape: [77, 91, 301], tag: exact, digest: c7c60db88f2c3f073e7805d86ebf5d92}
- {function: TMATMUL, types: [S16, S16], shape: [77, 91, 1091], tag: exact, digest: fe8214fc15d4571c1d138d797b9340c9}
- {function: TMATMUL, types: [S16, S16], shape: [77, 277, 37], tag: exact, digest: af575c983938d5e127fbcd39a0aaf374}
- {function: TMATMUL, types: [S16, S16], shape: [77, 277, 301], tag: exact, digest: 99542d18b5a07009428ef06a9de567af}
- {function: TMATMUL, types: [S16, S16], shape: [77, 277, 1091], tag: exact, digest: 58ed55c824ea5336f3c990cd35b52e87}
- {function: TMATMUL, types: [S16, S16], shape: [283, 13, 37], tag: exact, digest: 4c139f00cd216e5dffd18c807801802c}
- {function: TMATMUL, types: [S16, S16], shape: [283, 13, 301], tag: exact, digest: de3119dee583df0420e05c9d443c100d}
- {function: TMATMUL, types: [S16, S16], shape: [283, 13, 1091], tag: exact, digest: f564a0f95b9c1ee5a63496b795e1f2f0}
- {function: TMATMUL, types: [S16, S16], shape: [283, 91, 37], tag: exact, digest: 65e064785768488e10d17ac41e619984}
- {function: TMATMUL, types: [S16, S16], shape: [283, 91, 301], tag: exact, digest: d7a79691c2a09863abebb722fbae396d}
- {function: TMATMUL, types: [S16, S16], shape: [283, 91, 1091], tag: exact, digest: cccf0dc73cc1ee89ba408f2de09d9c20}
- {function: TMATMUL, types: [S16, S16], shape: [283, 277, 37], tag: exact, digest: 82e154f21f27f491a004a212670c178f}
- {function: TMATMUL, types: [S16, S16], shape: [283, 277, 301], tag: exact, digest: 27ad53bce2dff6439034847af8cbccaa}
- {function: TMATMUL, types: [S16, S16], shape: [283, 277, 1091], tag: exact, digest: a1022d60f473d249dbeb3c07ca9ce46d}
- {function: TMATMUL, types: [S16, S16], shape: [523, 541, 263], tag: exact, digest: f932b7bca420743a9d757a3b1f5e534f}
- {function: TMATMUL, types: [S16, S16], shape: [139, 131, 2309], tag: exact, digest: 7db0c1c079d6aae35dc6597f66724de1}
- {function: TMATMUL, types: [S16, S16], shape: [67, 71, 4163], tag: exact, digest: 58901e315032291416845392eca1ab5f}
- {function: TMATMUL, types: [S16, S16], shape: [19, 4133, 523], tag: exact, digest: 2fd8f0f49baef328b215f1bedacc2a29}
- {function: TMATMUL, types: [S16, S16], shape: [197, 4133, 19], tag: exact, digest: 1dddd8df4287106b7e720b09bcd7f852}
- {function: TMATMUL, types: [S16, S16], shape: [4133, 37, 263], tag: exact, digest: f49b68b4f31ee711490ccfb4ea2f5a9c}
- {function: TMATMUL, types: [S16, S16], shape: [787, 19, 787], tag: exact, digest: 26700f15d0e4e0968e64b855a4567b49}
- {function: TMATMUL, types: [S16, S16], shape: [1061, 1033, 9], tag: exact, digest: 86bd00863e6cb5c93a66bd3efd5c9629}
- {function: TMATMUL, types: [S16, S16], shape: [8221, 5, 18], tag: exact, digest: e593dcb8f7fe8bbfbd506f8b27af0c88}
- {function: TMATMUL, types: [S16, S16], shape: [7, 8221, 18], tag: exact, digest: 2ec34f898c41f474bbbba76520a6f0cf}
- {function: TMATMUL, types: [S16, S16], shape: [9, 19, 9001], tag: exact, digest: 8744cbadd4eea5616bd8f5ab3e3970c1}
- {function: TMATMUL, types: [S16, S16], shape: [2, 3, 33001], tag: exact, digest: c5d8655d771580059aba6e024931c821}
