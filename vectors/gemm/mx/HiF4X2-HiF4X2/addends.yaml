schema: tilecert-gemm/1
group: gemm/mx/HiF4X2-HiF4X2/addends
count: 35
seed: 0
cases:
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [197, 263, 523], tag: exact, digest: d3e9a3bc8197810bf717ffefcabc3e7d}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [541, 523, 41], tag: exact, digest: 622ce2d603c665fa6d2f949cf7f688a4}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [256, 256, 512], tag: exact, digest: db672bee464cc44034b05537fd247872}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [1061, 21, 35], tag: exact, digest: aa117765ed8f58901f0bce3b27fea2f3}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [21, 4133, 35], tag: exact, digest: b2595544289e0655a7bfe702ea3c71d3}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [35, 37, 4163], tag: exact, digest: 8c2b8f12c212c50299130bb67cc850c9}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [64, 64, 64], tag: exact, digest: fbf2943186ac094c8d8e486075fc4cb1}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [34, 60, 94], tag: exact, digest: 4746d1254e24ce07dcb96b32418fd71c}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [41, 89, 105], tag: exact, digest: 761174c7ac58ae1de0d2a010cc68d0c6}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [48, 70, 68], tag: exact, digest: 728e719b88a13ddfa49845be2520a789}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [55, 51, 79], tag: exact, digest: ce412482c2f18d234f5cdb503f179a12}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [62, 80, 90], tag: exact, digest: 3d5686ad11ae515ae0d87baa97410b1e}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [69, 61, 101], tag: exact, digest: f3aff3634619dd9bd5df9b94b8ca616e}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [76, 90, 112], tag: exact, digest: aa1af17e98c77a1bd235cd9999c8858a}
- {function: TGEMV_MX_ACC, types: [HiF4X2, HiF4X2], shape: [1, 4133, 67], tag: exact, digest: 894d3a9ebcd1c3bcd277d4a796b47f34}
- {function: TGEMV_MX_ACC, types: [HiF4X2, HiF4X2], shape: [1, 67, 4163], tag: exact, digest: a2661c572d89c2d31a6d0c7eeefefbb4}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [197, 263, 523], tag: exact, digest: 660f5e0215253c7f669f492d1605b052}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [541, 523, 41], tag: exact, digest: 1d16ba5074c635607d9763f33c3dadde}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [256, 256, 512], tag: exact, digest: 5dd8c0c349b5a3c74476f608bb71d1f3}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [1061, 21, 35], tag: exact, digest: a3bdf4319337a4efc99442ce47ce4218}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [21, 4133, 35], tag: exact, digest: 4b359081ebe5f43b1cf88c06981546ac}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [35, 37, 4163], tag: exact, digest: 6de078e1356a98b8feebc5f23fbced92}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [64, 64, 64], tag: exact, digest: a31ec072d4e64009a17a17b865716495}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [34, 60, 94], tag: exact, digest: ed4359fad4dfbcb80732c3f526112e43}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [41, 89, 105], tag: exact, digest: e28d055c0abece1df27f18d3cfc2cef5}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [48, 70, 68], tag: exact, digest: 985000a9e01c77751c2cbaa4cdcfdd7e}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [55, 51, 79], tag: exact, digest: 00cc4fd0237d6b6b0876c64a7a38a02b}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [62, 80, 90], tag: exact, digest: dd4cb7fb2e3726a5b2081a9941d404ae}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [69, 61, 101], tag: exact, digest: b37f489589e2d0ec2968fffb71f4e16b}
- {function: TMATMUL_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [76, 90, 112], tag: exact, digest: b4f8c25e16295b97a3cf2f80e5f4b0d0}
- {function: TGEMV_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [1, 4133, 67], tag: exact, digest: 6d110ee4f6fcc6a9704a96afca6bc9a4}
- {function: TGEMV_MX_BIAS, types: [HiF4X2, HiF4X2], shape: [1, 67, 4163], tag: exact, digest: b4e3933e5600cf4aae497a30f8095cad}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [283, 91, 301], tag: exact, digest: 3d903b5a0ff9ed0be62577bbd63310a1, cscale: true}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [1061, 21, 35], tag: exact, digest: d7c94bbe520dc5a29f01fdbdba80ef8a, cscale: true}
- {function: TMATMUL_MX_ACC, types: [HiF4X2, HiF4X2], shape: [35, 37, 4163], tag: exact, digest: 3a7618b9a2ca1e23d394d28a5f99dd33, cscale: true}
