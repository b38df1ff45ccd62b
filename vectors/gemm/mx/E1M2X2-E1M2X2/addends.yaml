schema: tilecert-gemm/1
group: gemm/mx/E1M2X2-E1M2X2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [197, 263, 523], tag: exact, digest: d9b892dfbf448c6a2a84d4593ee087b7}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [541, 523, 41], tag: exact, digest: 5984fa7270cbf0aee38ea360ef43b965}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [256, 256, 512], tag: exact, digest: 6c6940a4fd29eedd9a7d17b94c6493b8}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: 17282a26bb07bd32fcbe2e686a625ce8}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [21, 4133, 35], tag: exact, digest: 61f261d5504c1f6e75f1e33e5620425f}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: 0701ed068937a31176fbdb5fcebfbef3}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [64, 64, 64], tag: exact, digest: c9267626c5eabb52770bbe1258c0c6a6}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [34, 60, 94], tag: exact, digest: 4416b115f8b8dcc6905909ccb892d5a9}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [41, 89, 105], tag: exact, digest: c735af8bcef09f1823bc9425d6ca4f21}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [48, 70, 68], tag: exact, digest: b4dd4f60823be6fab64167c09c84944a}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [55, 51, 79], tag: exact, digest: e488a77453e51154a069ad891814c334}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [62, 80, 90], tag: exact, digest: ceda3f11fff08b29733fe8aa2b32217a}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [69, 61, 101], tag: exact, digest: 0c972836460ae00cd739c102e4323b2a}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [76, 90, 112], tag: exact, digest: 6d389d52862ddd24d60988c6b2eaa113}
- {function: TGEMV_MX_ACC, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: 89c13f76485a90672a7a7a53f28875f3}
- {function: TGEMV_MX_ACC, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 539ce663aaf3bf2f27ad9fb17e365551}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [197, 263, 523], tag: exact, digest: e96cdbfdba53c6f2c9412396c1688100}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [541, 523, 41], tag: exact, digest: ff6e68103da8615046f161cae69fce6d}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [256, 256, 512], tag: exact, digest: beffce89df61b42327f56346e36a888e}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: 5c5d89c6db9efefefbadf096a418306b}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [21, 4133, 35], tag: exact, digest: d5c6917f53cc504f8b250a4582088889}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: a338fdb37124d98d57667bd88659c01c}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [64, 64, 64], tag: exact, digest: 344cd8687f63c8f912818d6f53f27289}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [34, 60, 94], tag: exact, digest: 38796b55a14e3e06f30ea40459cd288c}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [41, 89, 105], tag: exact, digest: f93e8064c557c985f7b525ba5363a101}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [48, 70, 68], tag: exact, digest: e90d5b6c4c69a132d5c43b3bc3ae178d}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [55, 51, 79], tag: exact, digest: 03ef30298bd08a530b47fa2390e2fa63}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [62, 80, 90], tag: exact, digest: 9ebf6c861cda09a7360fa8f7ec9906d2}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [69, 61, 101], tag: exact, digest: 6d992f89d974a6f42a21a9f704a10ac9}
- {function: TMATMUL_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [76, 90, 112], tag: exact, digest: 3bee72f8cc62a47c79bec2087d6ab03c}
- {function: TGEMV_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [1, 4133, 67], tag: exact, digest: e4dd5fe68709b560d13d8e702feb388f}
- {function: TGEMV_MX_BIAS, types: [E1M2X2, E1M2X2], shape: [1, 67, 4163], tag: exact, digest: 78446585a9f8d95bb1087095b0f99fa5}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [283, 91, 301], tag: exact, digest: c6d85e5d23ed17103534a2faf329598a, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [1061, 21, 35], tag: exact, digest: c4456dee1099b7fad41ba9d7d3a8f7cf, cscale: true}
- {function: TMATMUL_MX_ACC, types: [E1M2X2, E1M2X2], shape: [35, 37, 4163], tag: exact, digest: c705f93a6dc7c8afb4621eee8991148a, cscale: true}
