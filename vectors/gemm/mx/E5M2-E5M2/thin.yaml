schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 97, 1091], tag: exact, digest: 61779eefe2de110bbe602c18c98259b3}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 96, 2048], tag: exact, digest: ca5c8986b963ff506c00d621cbd30b86}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 32, 1024], tag: exact, digest: 04996def88ccaf5fb79c8dab07a9996d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 4133, 35], tag: exact, digest: 8b99e1c56110926e8da8612611b51a4c}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1, 1, 1056], tag: exact, digest: 34e583d3e04ddb1a08e6f0d81892f165}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [67, 1, 1091], tag: exact, digest: bd29e506083cde3ba0e679610a45767b}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [131, 3, 301], tag: exact, digest: fb2da9df3bcbf4f83aa6eda677328d10}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 7, 96], tag: exact, digest: ca171877fd10f217abfe106029aa361b}
- {function: TGEMV_MX, types: [E5M2, E5M2], shape: [1, 97, 1091], tag: exact, digest: 29d3d46f700c8577d01d115a60c6d130}
