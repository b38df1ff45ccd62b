schema: tilecert-gemm/1
group: gemm/mx/BF16-BF16/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 13, 37], tag: exact, digest: 2dc28833d21525ff96fe5463a09cd89a}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 13, 301], tag: exact, digest: c480800d746fbbdafa96d223232401bb}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 13, 1091], tag: exact, digest: 00500c623e1d542bc9c82cb162ed3301}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 91, 37], tag: exact, digest: dd6f411ad512d173460a4a81e5d38298}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 91, 301], tag: exact, digest: 8a5cc0377a3d4c65dcd29ea5249a90e3}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 91, 1091], tag: exact, digest: f43904678e733db1b37aea41b149ac5d}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 277, 37], tag: exact, digest: b0fd09f15c3570474621c5124a4dc076}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 277, 301], tag: exact, digest: 7529002000b337909b513bda3f633b6a}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [11, 277, 1091], tag: exact, digest: b12c6f154b419d2b745ba039b65f507d}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 13, 37], tag: exact, digest: bd2f735ccf2130830101746625a9c502}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 13, 301], tag: exact, digest: 9ca2ee6ee6509cf3264c3c20ac0ef8b2}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 13, 1091], tag: exact, digest: ad79d6c9623f1ecec2f15b7cd41b10b2}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 91, 37], tag: exact, digest: b6d6f856be59cf34506327082f89b741}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 91, 301], tag: exact, digest: fb9a8e744acf583dd6a276a512c424ef}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 91, 1091], tag: exact, digest: cea4f3093f2fd02cb28110f62899866e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 277, 37], tag: exact, digest: e0d8a6593c4ab4905378f02bfdbbaf1e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 277, 301], tag: exact, digest: 16ca244210f514939f2c0fae01fd9605}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [77, 277, 1091], tag: exact, digest: 56cb475114a6c3ffd7ea63b35f1c03dd}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 13, 37], tag: exact, digest: aae9eb4d0b81444ce3a0996c5ecf490e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 13, 301], tag: exact, digest: a56a3d45d19ffe6612568c7c50403b92}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 13, 1091], tag: exact, digest: b55dff266a32b14e82b582a8326bd32e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 91, 37], tag: exact, digest: 41e99207281ab200321f4d0565e051ef}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 91, 301], tag: exact, digest: fea94f6752e6fa1d7cb92ad77cba371b}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 91, 1091], tag: exact, digest: c1688ddfcd7115420103b2a6d222145d}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 277, 37], tag: exact, digest: f9e128d5f53244dd1e643c0004661f9e}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 277, 301], tag: exact, digest: 0ec6185c485ba64917a59fcf6ee64fb8}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [283, 277, 1091], tag: exact, digest: 404125afd8dda1e436213a5fc44eb8b2}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [523, 541, 263], tag: exact, digest: 0a8dd7b6ac712f3a00d717e9cba32f67}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [139, 131, 2309], tag: exact, digest: 7657d6ea16ce57621aa866cc0a46d8dd}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [67, 71, 4163], tag: exact, digest: af9ed05e0c8fbb375c5f974695bd84e9}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [19, 4133, 523], tag: exact, digest: 6a1ff76b6f4334aca100d4cc935e9502}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [197, 4133, 19], tag: exact, digest: fa0f9925a51d8cdd653e9a2ec4877a93}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [4133, 37, 263], tag: exact, digest: 7088716fd39bc3cd5f1367aec5544326}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [787, 19, 787], tag: exact, digest: 2daecf0481b1a6f349fd49314eb80d7a}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [1061, 1033, 9], tag: exact, digest: 95c549acc2ec0ce318ccba971e1b9970}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [8221, 5, 18], tag: exact, digest: 40e367bf279698d1e525b94d2f9317fc}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [7, 8221, 18], tag: exact, digest: 2550aaecf8ee40d76d956dab90e86f04}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [9, 19, 9001], tag: exact, digest: 5ed26a701989a61c9e995d8bab763f17}
- {function: TMATMUL_MX, types: [BF16, BF16], shape: [2, 3, 33001], tag: exact, digest: cb535f86274cf0973f78b59aacb5962a}
