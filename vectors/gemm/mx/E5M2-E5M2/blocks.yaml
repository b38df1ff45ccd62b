schema: tilecert-gemm/1
group: gemm/mx/E5M2-E5M2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 13, 37], tag: exact, digest: c6cf33879620a286ccc3636f94bdae4f}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 13, 301], tag: exact, digest: 00e43db3aa6a93ece532318f7a0c2330}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 13, 1091], tag: exact, digest: f282684ffb78aa34226e1bd706cae13e}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 91, 37], tag: exact, digest: f6b1b0904600d5cf103f57c3e85dbe99}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 91, 301], tag: exact, digest: 29114911b51d636f4829b53a9ff1ff0c}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 91, 1091], tag: exact, digest: 3d2f884524d17a10abc72a40320f24f4}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 277, 37], tag: exact, digest: cc81f97cb035318af7fc7383e3237c8e}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 277, 301], tag: exact, digest: b519f1d2be201fbff05fc5816e97fdcc}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [11, 277, 1091], tag: exact, digest: df4e65811fd09fd160175a00dffcde93}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 13, 37], tag: exact, digest: 4c89e0e476144323ed54a8b5471a6875}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 13, 301], tag: exact, digest: 612f67ed8709d3ad31ee912f02dcc7e2}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 13, 1091], tag: exact, digest: 567fb699f49148008a38e4a7d46bd4df}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 91, 37], tag: exact, digest: 314530e381c3398e904d4b96e60166ab}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 91, 301], tag: exact, digest: 1361c96177b761914a5f89aabe2f496d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 91, 1091], tag: exact, digest: 9623bb5545ef6ddada0dfb04054148e7}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 277, 37], tag: exact, digest: 08ee7f2853febf54f69b29485d9a9d73}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 277, 301], tag: exact, digest: d2d788b253cb5df64020826e2eb89de5}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [77, 277, 1091], tag: exact, digest: ae154e3cc4cd7de64aead672fdb9360e}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 13, 37], tag: exact, digest: 41643bcf212ed08ad83708d1440b4586}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 13, 301], tag: exact, digest: 223223d31fa03c81e2cb968d0d6e6c04}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 13, 1091], tag: exact, digest: 4fa3ba5d9c02eea95433fcdcef602292}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 91, 37], tag: exact, digest: 7cad8d4854cb540256f9e67380637532}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 91, 301], tag: exact, digest: 6fe0eeae9c9a53ee093ee361a61fe586}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 91, 1091], tag: exact, digest: fbbd4429439689f055f85989901c3e63}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 277, 37], tag: exact, digest: ef39546a297ffbf872d9e957c190e7df}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 277, 301], tag: exact, digest: d748b15e129eca8a67c639c23422d5cc}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [283, 277, 1091], tag: exact, digest: 8762b0d33402c54ffe1402430570096b}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [523, 541, 263], tag: exact, digest: f9324fb788515afefe2c775efc93dd7f}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [139, 131, 2309], tag: exact, digest: abf55b028a6992aeb1a76e4d2bd7fd5d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [67, 71, 4163], tag: exact, digest: 258fd9f00893d013a97fe6553c4b2752}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [19, 4133, 523], tag: exact, digest: 5c045774a29dc7b193b6876efc792d38}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [197, 4133, 19], tag: exact, digest: 1a21efa578fb5f923250b8116055bf84}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [4133, 37, 263], tag: exact, digest: 53be4ee7973755e0e4ffb57a815320e4}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [787, 19, 787], tag: exact, digest: c2a3fed25ceac08fa5e0ca165726d91d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [1061, 1033, 9], tag: exact, digest: 68bc2d5e683d51a22c01db2bbcd427ea}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [8221, 5, 18], tag: exact, digest: 178de5f5bf09947912e2a6b95d3dcc89}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [7, 8221, 18], tag: exact, digest: 2e8e9286452ed44d7ffef5940bdc793c}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [9, 19, 9001], tag: exact, digest: 7f1f84199d46d623a4d1d3c8aa38532d}
- {function: TMATMUL_MX, types: [E5M2, E5M2], shape: [2, 3, 33001], tag: exact, digest: 894b682aab0c0ffc230bf928d31e12e8}
