schema: tilecert-gemm/1
group: gemm/plain/E2M3-E2M3/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E2M3, E2M3], shape: [149, 139, 331], tag: least, digest: 405f34dace43240c2f64fb9d135f3e64}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [128, 128, 256], tag: least, digest: 03f8971f5d8cfb3047478e5098a12b7d}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [71, 79, 149], tag: least, digest: 46a5f0e2fe0dc77e7f245a57f8314c8b}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [79, 71, 157], tag: least, digest: 7d61abbad1607309d8202c919d7d9238}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 139, 331], tag: least, digest: a953cd5de83348e333e22d17fc103aa5}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [149, 139, 331], tag: codes-of-a, digest: 860bac170c9ea8c3d001780ae9b4ecb5}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [128, 128, 256], tag: codes-of-a, digest: 5a76e3514651abea9b62c357b29cc047}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [71, 79, 149], tag: codes-of-a, digest: e544b0f93db2aff1d4b1d23e42e3b4c0}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [79, 71, 157], tag: codes-of-a, digest: 063e386397be0501f3d76fa563d0af47}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 139, 331], tag: codes-of-a, digest: e33fd7e44038ebcdb59539d9aee56eb4}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [149, 139, 331], tag: codes-of-b, digest: b8615e1f4864fdaf57c2f860a71f5358}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [128, 128, 256], tag: codes-of-b, digest: b76b620f8297cf9de05ab37074cfec06}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [71, 79, 149], tag: codes-of-b, digest: 3e692cdae69f0be4e9e4b289a2518cc0}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [79, 71, 157], tag: codes-of-b, digest: d6541d46b3157c97ce08326f1022a0ee}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 139, 331], tag: codes-of-b, digest: b0766cea37110388c2bac476d2ea7117}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [149, 139, 331], tag: specials, digest: 135cb13f9435bcc90136b65f6d5fb39b}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [128, 128, 256], tag: specials, digest: 529fd84ad276a99202d5d99b8393cb72}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [71, 79, 149], tag: specials, digest: 1cf39202ae839b3cebe23ff3a2933976}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [79, 71, 157], tag: specials, digest: 6af8b0e1252e27f1fc8ce669d93fa93e}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 139, 331], tag: specials, digest: 5b5b60c879871db65b31e03ead0c4cc8}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [149, 139, 331], tag: rounding, digest: b77bdf973b89bce394bfc21718755b0d}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [128, 128, 256], tag: rounding, digest: eb8ffb482198b49074d3465876d71207}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [71, 79, 149], tag: rounding, digest: f3ca8930c7757166d41fb62f02a3ec27}
- {function: TMATMUL_BIAS, types: [E2M3, E2M3], shape: [79, 71, 157], tag: rounding, digest: 78d0aa4fba662eea6f5e879b636cccbd}
- {function: TGEMV, types: [E2M3, E2M3], shape: [1, 139, 331], tag: rounding, digest: 96bf9d19a28ab6e4ccedaccc24d1feca}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [71, 67, 3], tag: rounding, digest: ae31dbc1c09904b9ffa4899d5c903b9c}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [37, 41, 2309], tag: rounding, digest: c79de3560f5788e3733a537d7aa8aaa3}
- {function: TMATMUL_ACC, types: [E2M3, E2M3], shape: [37, 41, 2309], tag: rounding, digest: 9c4b0ab321c18162364656736f5257a7, cscale: true}
- {function: TMATMUL, types: [E2M3, E2M3], shape: [37, 41, 4163], tag: specials, digest: 6d3908aec1fa99e28f8091b355ed012c}
