schema: tilecert-gemm/1
group: gemm/plain/HiF8-HiF8/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 13, 37], tag: exact, digest: bcf0a0df3ee95f237b4d3df6ead6f237}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 13, 301], tag: exact, digest: 48ad33fead1742a1b6263f26a22f3592}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 13, 1091], tag: exact, digest: 50089c14a20683c21e90fcef2711761b}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 91, 37], tag: exact, digest: e0c2eda9507f649a876d5ff04a4187a8}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 91, 301], tag: exact, digest: e650bec66dca8d770f244b656e543644}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 91, 1091], tag: exact, digest: 32ffd2f9406e6aea428f79a35c9bdaf0}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 277, 37], tag: exact, digest: a8b7df603db732a1ec6dcbe810e13b7e}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 277, 301], tag: exact, digest: 9892a494aa8c25c22883783a51d34a52}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [11, 277, 1091], tag: exact, digest: e1420547ffe72ed9de56de67d7c11c5e}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 13, 37], tag: exact, digest: c0faa17fbde5b9c48c8bbf61c30a3fbf}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 13, 301], tag: exact, digest: 914d43269cb98ac8b3a46fe077b04478}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 13, 1091], tag: exact, digest: fc18d32faf2f1c95ca5125d054d97610}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 91, 37], tag: exact, digest: f36ce0d069e948c6459201c8cb1db1fa}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 91, 301], tag: exact, digest: d5a496b4f19e31e964796bc3dfe903a8}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 91, 1091], tag: exact, digest: 9f529518b01f8054c8d50c2a1082e672}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 277, 37], tag: exact, digest: ddba9def14d6cf109899719c34a2db2a}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 277, 301], tag: exact, digest: d688f259c5f51a9bdc29ba9b3dbac066}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [77, 277, 1091], tag: exact, digest: 6ff0601bee9c0bc0e75866ea155149f1}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 13, 37], tag: exact, digest: 254ce55572ed0831daa3143b681dc936}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 13, 301], tag: exact, digest: ec75bf75a2974de253d6749d54d51969}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 13, 1091], tag: exact, digest: 8295f578fd11c28f104df5089fb3201a}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 91, 37], tag: exact, digest: e4593e19579303914bb69cefb4eb5716}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 91, 301], tag: exact, digest: dfefe01ec07b9bc9f61a61ddcc128022}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 91, 1091], tag: exact, digest: e809fe2e9ecf639faef75335f82a1389}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 277, 37], tag: exact, digest: aa2d9538dc77e3cf4b8eda51bccb7ea0}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 277, 301], tag: exact, digest: ab167dd4a956804fe120134fdaab4b52}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [283, 277, 1091], tag: exact, digest: a79032c3c120d3f5218830c8d6e5a772}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [523, 541, 263], tag: exact, digest: d715499f1669e264b0cce7a3328f563e}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [139, 131, 2309], tag: exact, digest: 2650b1de462d7b801930e02e7117b595}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [67, 71, 4163], tag: exact, digest: 2ba667cb8227fadbbc0929b25a67b8a5}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [19, 4133, 523], tag: exact, digest: be96e822c144d60c98e71ccdffb06eb1}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [197, 4133, 19], tag: exact, digest: 9caa58bc55dbbc7b11a489923d3f97a7}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [4133, 37, 263], tag: exact, digest: b8e368df0d1ce4b528b0d60948644f74}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [787, 19, 787], tag: exact, digest: a7765f93983818c7c958b37dc143ac95}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [1061, 1033, 9], tag: exact, digest: d76a9aca223c2cec2cc8d1aaaf51237b}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [8221, 5, 18], tag: exact, digest: 0475f5b2241056ccb9c1eec6e23d3248}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [7, 8221, 18], tag: exact, digest: d1783ee835bf1e985ea83d5ec46ac32c}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [9, 19, 9001], tag: exact, digest: 78eee16411558f381ba5fb35e301fcb7}
- {function: TMATMUL, types: [HiF8, HiF8], shape: [2, 3, 33001], tag: exact, digest: 07a3462d2ceaa55eb7403aefe72a8746}
