schema: tilecert-gemm/1
group: gemm/plain/S8-S8/models
count: 11
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [1, 2304, 768], tag: exact, digest: 4c56c8d14d696de63e95c8c5f5ee25f8}
- {function: TMATMUL, types: [S8, S8], shape: [4, 768, 3072], tag: exact, digest: e87e4aba282f76cfef45c2614515fa47}
- {function: TMATMUL, types: [S8, S8], shape: [96, 768, 768], tag: exact, digest: b55fc429626b6b14573b93df5af7cc42}
- {function: TMATMUL, types: [S8, S8], shape: [16, 128, 4096], tag: exact, digest: ceed4b6f818126b396888c9c784975a8}
- {function: TMATMUL, types: [S8, S8], shape: [2, 64, 11008], tag: exact, digest: baf7143daaea547fe9c675a1358a71a4}
- {function: TMATMUL, types: [S8, S8], shape: [197, 197, 64], tag: exact, digest: ff36eac1b28bcf72f56b0801943cd6e8}
- {function: TMATMUL, types: [S8, S8], shape: [197, 64, 197], tag: exact, digest: e57e6e37c86e31635acb4005bf4d77a5}
- {function: TGEMV, types: [S8, S8], shape: [1, 1031, 1091], tag: exact, digest: a029458eda8db4760608f115b8d9b702}
- {function: TGEMV, types: [S8, S8], shape: [1, 4133, 67], tag: exact, digest: cee64d8969dbed342bfaa83473774c25}
- {function: TGEMV, types: [S8, S8], shape: [1, 67, 4163], tag: exact, digest: 99a288bdff53bdac89a59e079e9cb314}
- {function: TGEMV, types: [S8, S8], shape: [1, 256, 256], tag: exact, digest: 89b93772958a139a433921c3c4dea8d1}
