schema: tilecert-gemm/1
group: gemm/mx/FP16-FP16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 13, 37], tag: exact, digest: 602752ece59c751e7e1790d2ea7d2905}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 13, 301], tag: exact, digest: 63e32a4494e6dea059655bb5dc4d6338}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 13, 1091], tag: exact, digest: cbdd4a50f175482f4becd9474eb12e55}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 91, 37], tag: exact, digest: ffe4b79d9d3d8f5d35f771b946baeafd}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 91, 301], tag: exact, digest: 5eb2d1f941fb81a3a614e426cb368a44}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 91, 1091], tag: exact, digest: eda523d9705f29aa35e0f0f6dac77d16}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 277, 37], tag: exact, digest: 03cb90c29360a5d40c4f150a16096681}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 277, 301], tag: exact, digest: daf865530dbc54b08ac7e2cfeda80845}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [11, 277, 1091], tag: exact, digest: 375f90223081596ff41805b771bb1437}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 13, 37], tag: exact, digest: 6c17bfc1ae7ea0792556b873d17d62e5}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 13, 301], tag: exact, digest: 7c43cd5c584c6f47f91e6e333a9e00dc}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 13, 1091], tag: exact, digest: 8d9bba0ec0b1fc513b9ea6911eacaf9c}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 91, 37], tag: exact, digest: bf7644c7e2e0644e40650caaf534f058}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 91, 301], tag: exact, digest: a76b6b8cda367a4aea14f5557e334320}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 91, 1091], tag: exact, digest: d97f970e0bb97a86c7241e7a73801d2e}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 277, 37], tag: exact, digest: 9272a9572d509698a8c896f11a605659}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 277, 301], tag: exact, digest: e455e767a4d6e80f59787ac0795c2bc9}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [77, 277, 1091], tag: exact, digest: ad503f7e7f67197fd83233885df929d6}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 13, 37], tag: exact, digest: 0107a72aa0e4a30f16daf358df6f0057}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 13, 301], tag: exact, digest: d51f7a0b5f537d47ee5837f41742bed9}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 13, 1091], tag: exact, digest: 34fb49d51fbe06663cfe51e596989051}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 91, 37], tag: exact, digest: 2e04ec89a14482057bd434de4ce78fca}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 91, 301], tag: exact, digest: ec9e9dff129563d6583f563c8e3b8633}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 91, 1091], tag: exact, digest: d494d56360cbd3d75c8546fcc63ecd4b}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 277, 37], tag: exact, digest: f46d3c5723e897e22b834f134e4e8c45}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 277, 301], tag: exact, digest: 5aeee5a5aaa24ea840b31edd86a2b0c7}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [283, 277, 1091], tag: exact, digest: ba8fc5937efbf9737ec71ad279bbfa3f}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [523, 541, 263], tag: exact, digest: efb9fbb23334fdd9f80f21ff4022992a}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [139, 131, 2309], tag: exact, digest: 13fb93083493ca0c051d42e8ea3a7915}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [67, 71, 4163], tag: exact, digest: 0d673ab8332bbda663518b7f06af3fc2}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [19, 4133, 523], tag: exact, digest: 7b7329d08d4c94db2329148b7d2e322e}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [197, 4133, 19], tag: exact, digest: f943429a2739744dc73407e629a48dd8}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [4133, 37, 263], tag: exact, digest: 00b2d914c87f379599e894e18aa455b1}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [787, 19, 787], tag: exact, digest: fe3cf350b55c3687092e5cde7898c61a}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [1061, 1033, 9], tag: exact, digest: 2d7442408242c7f116db4a44d359b1d5}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [8221, 5, 18], tag: exact, digest: 1cbbbfc0d6bdbc0f283144bbe6d51f9a}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [7, 8221, 18], tag: exact, digest: 605fb47eaf91cadfa1bd45b105662233}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [9, 19, 9001], tag: exact, digest: 860b47ebd34fd61c2cae4cf1c56282c3}
- {function: TMATMUL_MX, types: [FP16, FP16], shape: [2, 3, 33001], tag: exact, digest: 8f52ddea22f868aacca3b120a44f6474}
