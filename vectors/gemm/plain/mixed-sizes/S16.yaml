schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/S16
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [S16, S8], shape: [1, 97, 1091], tag: exact, digest: a6e5f74976725cbb3baec48a738afa87}
- {function: TMATMUL, types: [S16, S8], shape: [1, 96, 2048], tag: exact, digest: 745376f60d646f0d6503b0cd3d2a1d47}
- {function: TMATMUL, types: [S16, S8], shape: [1, 32, 1024], tag: exact, digest: 0645b39a53b703b9628ad1ce137e9e70}
- {function: TMATMUL, types: [S16, S8], shape: [1, 4133, 35], tag: exact, digest: 2039be4c84bf087d6f6532759bbb3d27}
- {function: TMATMUL, types: [S16, S8], shape: [1, 1, 1056], tag: exact, digest: b1a0bf9e62c2903f1c4360a1d64de8e7}
- {function: TMATMUL, types: [S16, S8], shape: [67, 1, 1091], tag: exact, digest: 6249e3457ab5c211f425df2a708a4c88}
- {function: TMATMUL, types: [S16, S8], shape: [131, 3, 301], tag: exact, digest: e5a2390e7438a025dfd43fe963e5db8f}
- {function: TMATMUL, types: [S16, S8], shape: [283, 7, 96], tag: exact, digest: 509f6bed6864bd68b31619eca73bdf90}
- {function: TGEMV, types: [S16, S8], shape: [1, 97, 1091], tag: exact, digest: b3edc7fddc5d91a2022163c1df131de7}
- {function: TMATMUL, types: [S16, S8], shape: [8221, 5, 18], tag: exact, digest: 91e9157b0af52b1d3e57447037465425}
- {function: TMATMUL, types: [S16, S8], shape: [7, 8221, 18], tag: exact, digest: 7cbf493446e178f39bef2fc72a32ca57}
- {function: TMATMUL, types: [S16, S8], shape: [2, 3, 33001], tag: exact, digest: ae3a6c161c2262969fd0513b56171c4c}
- {function: TMATMUL, types: [S16, S8], shape: [263, 269, 1091], tag: exact, digest: f07ca10895477bb10a584831ca56b8d5}
- {function: TMATMUL, types: [S16, S4X2], shape: [1, 97, 1091], tag: exact, digest: 62eb9e53ccd64ede7b29d38fbe0459e9}
- {function: TMATMUL, types: [S16, S4X2], shape: [1, 96, 2048], tag: exact, digest: 4c15ee098496b63e26e4778d566a5522}
- {function: TMATMUL, types: [S16, S4X2], shape: [1, 32, 1024], tag: exact, digest: 26274ef097db80d96eb203d537aef970}
- {function: TMATMUL, types: [S16, S4X2], shape: [1, 4133, 35], tag: exact, digest: 1b866ea3616cb6a7a23b958ebda6e6c9}
- {function: TMATMUL, types: [S16, S4X2], shape: [1, 1, 1056], tag: exact, digest: 7180dc3d5c842f1272ae93dcb133df05}
- {function: TMATMUL, types: [S16, S4X2], shape: [67, 1, 1091], tag: exact, digest: 07acbde19bd5d633352f2dfb90705569}
- {function: TMATMUL, types: [S16, S4X2], shape: [131, 3, 301], tag: exact, digest: ff2f096eeb323378becf4768aa77878d}
- {function: TMATMUL, types: [S16, S4X2], shape: [283, 7, 96], tag: exact, digest: 177913430701ea1b31c4f7838e23a89b}
- {function: TGEMV, types: [S16, S4X2], shape: [1, 97, 1091], tag: exact, digest: 607e6240c62a3997fe205102b9fe6eb2}
- {function: TMATMUL, types: [S16, S4X2], shape: [8221, 5, 18], tag: exact, digest: ce66a1dbc687cbbd8ac894ddbdf37a7e}
- {function: TMATMUL, types: [S16, S4X2], shape: [7, 8221, 18], tag: exact, digest: 90bf308d2af34d5eb7122cae03885c03}
- {function: TMATMUL, types: [S16, S4X2], shape: [2, 3, 33001], tag: exact, digest: 5eb995946f57b00f40c2c7b8f4204470}
- {function: TMATMUL, types: [S16, S4X2], shape: [263, 269, 1091], tag: exact, digest: d7250d56206e31fd8e26c6e6975defa2}
