schema: tilecert-gemm/1
group: gemm/plain/U16-U16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [U16, U16], shape: [11, 13, 37], tag: exact, digest: a70804273cde01ed352fc46508bf571d}
- {function: TMATMUL, types: [U16, U16], shape: [11, 13, 301], tag: exact, digest: cc2fc83faaa7c3e2ab4261d2e0fb5356}
- {function: TMATMUL, types: [U16, U16], shape: [11, 13, 1091], tag: exact, digest: 3a6542542abfb44e9ae037f5292db020}
- {function: TMATMUL, types: [U16, U16], shape: [11, 91, 37], tag: exact, digest: 602ae121351e964e0a14a98d05e2f254}
- {function: TMATMUL, types: [U16, U16], shape: [11, 91, 301], tag: exact, digest: d8b6ec79ef43c9db367f8828027b394f}
- {function: TMATMUL, types: [U16, U16], shape: [11, 91, 1091], tag: exact, digest: 881725515a5accf87cb52a4513d89da7}
- {function: TMATMUL, types: [U16, U16], shape: [11, 277, 37], tag: exact, digest: cf404c54bad84efdbe65ef1d9e6d7908}
- {function: TMATMUL, types: [U16, U16], shape: [11, 277, 301], tag: exact, digest: 304a31cee881be5e87e811a246e1edeb}
- {function: TMATMUL, types: [U16, U16], shape: [11, 277, 1091], tag: exact, digest: 11060706f69e7f746f18ab653d41a36e}
- {function: TMATMUL, types: [U16, U16], shape: [77, 13, 37], tag: exact, digest: a648673193f10a97476b16d9f3245202}
- {function: TMATMUL, types: [U16, U16], shape: [77, 13, 301], tag: exact, digest: b666353248d7206c9e9f8588dc3b1808}
- {function: TMATMUL, types: [U16, U16], shape: [77, 13, 1091], tag: exact, digest: 535010ad99c6213be8516a0580a601cc}
- {function: TMATMUL, types: [U16, U16], shape: [77, 91, 37], tag: exact, digest: 6842e55a2437ad90d3d061fa73fa3d73}
- {function: TMATMUL, types: [U16, U16], shape: [77, 91, 301], tag: exact, digest: e8193cd4c0f1ef77fc1c37991865ca8f}
- {function: TMATMUL, types: [U16, U16], shape: [77, 91, 1091], tag: exact, digest: 36c6fed16f5088abe1ead08349a0d236}
- {function: TMATMUL, types: [U16, U16], shape: [77, 277, 37], tag: exact, digest: 56b49916fdd7ea2ab4566a763c0cf193}
- {function: TMATMUL, types: [U16, U16], shape: [77, 277, 301], tag: exact, digest: 2e9ce8e7fecd7cd35c4da8edc1fdec1d}
- {function: TMATMUL, types: [U16, U16], shape: [77, 277, 1091], tag: exact, digest: ec2fef60fc545c498c69ff5424f4cbfb}
- {function: TMATMUL, types: [U16, U16], shape: [283, 13, 37], tag: exact, digest: 82aa757889018582b8f1f55508318c3d}
- {function: TMATMUL, types: [U16, U16], shape: [283, 13, 301], tag: exact, digest: 536af9b81db0d4d1fc18d41af3dbebad}
- {function: TMATMUL, types: [U16, U16], shape: [283, 13, 1091], tag: exact, digest: f38edaf24dc34a32173fd696861bcb16}
- {function: TMATMUL, types: [U16, U16], shape: [283, 91, 37], tag: exact, digest: 2290d626cab97f6fe6e094845bdc0220}
- {function: TMATMUL, types: [U16, U16], shape: [283, 91, 301], tag: exact, digest: 458edf370a064464dbcc097e2824a2da}
- {function: TMATMUL, types: [U16, U16], shape: [283, 91, 1091], tag: exact, digest: bb2fbd259ab2cbe34295e4a04ed8d12d}
- {function: TMATMUL, types: [U16, U16], shape: [283, 277, 37], tag: exact, digest: 55ea428218f6dbaf1b6e560ee7507b21}
- {function: TMATMUL, types: [U16, U16], shape: [283, 277, 301], tag: exact, digest: e5fe4f70f3142d43ae7cb8cb14c75397}
- {function: TMATMUL, types: [U16, U16], shape: [283, 277, 1091], tag: exact, digest: 2d51818a898157b76e0da2734fe49d6e}
- {function: TMATMUL, types: [U16, U16], shape: [523, 541, 263], tag: exact, digest: 8cba3ca3363c88df420595ea598d9363}
- {function: TMATMUL, types: [U16, U16], shape: [139, 131, 2309], tag: exact, digest: 443e604750d6de9173bcbf12d6befede}
- {function: TMATMUL, types: [U16, U16], shape: [67, 71, 4163], tag: exact, digest: 4d6340c0dcd4884d1c3b7414407d74cb}
- {function: TMATMUL, types: [U16, U16], shape: [19, 4133, 523], tag: exact, digest: 263450c6d3745f264fd2f03d930f3782}
- {function: TMATMUL, types: [U16, U16], shape: [197, 4133, 19], tag: exact, digest: ade03535bbddc008c43a42258f059689}
- {function: TMATMUL, types: [U16, U16], shape: [4133, 37, 263], tag: exact, digest: 26eb4465a6fd4dbfd09319b696fd40f0}
- {function: TMATMUL, types: [U16, U16], shape: [787, 19, 787], tag: exact, digest: fc682a8bb20518c20b6cf98fc3d7bb8f}
- {function: TMATMUL, types: [U16, U16], shape: [1061, 1033, 9], tag: exact, digest: ad91e3442026238d303f8c727bb6b60d}
- {function: TMATMUL, types: [U16, U16], shape: [8221, 5, 18], tag: exact, digest: 192412f915590e02e6cf70229219dbd3}
- {function: TMATMUL, types: [U16, U16], shape: [7, 8221, 18], tag: exact, digest: 598c414cb2803e1ac98f961916d144f2}
- {function: TMATMUL, types: [U16, U16], shape: [9, 19, 9001], tag: exact, digest: debc448772b43476d858e2a6b1d33762}
- {function: TMATMUL, types: [U16, U16], shape: [2, 3, 33001], tag: exact, digest: ef81014ea0f5063b291dacf73f31da6e}
