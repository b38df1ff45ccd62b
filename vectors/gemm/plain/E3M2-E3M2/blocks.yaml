schema: tilecert-gemm/1
group: gemm/plain/E3M2-E3M2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 13, 37], tag: exact, digest: ded9955aa3f7cb3720f47447a860d448}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 13, 301], tag: exact, digest: e1a963953182aa643b1983b666924c5f}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 13, 1091], tag: exact, digest: 359e41c16ff9e8a4401daae5edd44322}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 91, 37], tag: exact, digest: 89d1370f2eaa6bbfdb454f698366d3db}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 91, 301], tag: exact, digest: e2bd2aab8bf3616f850112e9011b38f1}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 91, 1091], tag: exact, digest: 0961c1205c2007cdaade1774b6d390ca}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 277, 37], tag: exact, digest: 96d9d6afa88286c7815a53ecf692e8b2}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 277, 301], tag: exact, digest: 299977f82a7b3504aeecb71debbef7af}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [11, 277, 1091], tag: exact, digest: 58c05d3efa2378b44b3173a9bcdb3cc7}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 13, 37], tag: exact, digest: ab5940fb6f41b63537ad303b4601d089}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 13, 301], tag: exact, digest: 79234e98c5dcd2459351c2e41954dac0}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 13, 1091], tag: exact, digest: d0be3ec43f0144196f85080ebf1eaa95}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 91, 37], tag: exact, digest: ed6da598a95605f2e7752f79e33be17b}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 91, 301], tag: exact, digest: 46e4caa8bdfa41ae5ee5dfc5eb708e09}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 91, 1091], tag: exact, digest: 57f8c37d646c9498e5fbd3789db7c5c2}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 277, 37], tag: exact, digest: d824e83e79e1f117f48db988e76cfd65}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 277, 301], tag: exact, digest: 067550652de349771341e2d6338ab41e}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [77, 277, 1091], tag: exact, digest: 64f183eb1ff1620d55a13b2c4e4c2065}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 13, 37], tag: exact, digest: d55ab6fcabae76d347938de95a17e138}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 13, 301], tag: exact, digest: 1d3b9080c4821d131495339431be1799}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 13, 1091], tag: exact, digest: e7f74658ddd21a989161cd6d38c7d190}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 91, 37], tag: exact, digest: 91e3835ae88104c1f627b7bc371cef99}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 91, 301], tag: exact, digest: 6b66eb803814c343fff81d68196d7f4f}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 91, 1091], tag: exact, digest: 5300bb4346c9ccea1906ad9c0988397b}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 277, 37], tag: exact, digest: da7394df232f8749eb0c6234d81956c0}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 277, 301], tag: exact, digest: e5d1aef15d199a727d615795b12a312a}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [283, 277, 1091], tag: exact, digest: dea8d6ab2d493c98ff6bbe9f1d058ab9}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [523, 541, 263], tag: exact, digest: 0e750f1bbd7b867090a1a976666f409c}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [139, 131, 2309], tag: exact, digest: 8782f5f1f186444c98843a37205be2d1}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [67, 71, 4163], tag: exact, digest: dc79b37bcbd66e661969d75d7e787a2b}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [19, 4133, 523], tag: exact, digest: f086934464955aaa09938e1e42a14577}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [197, 4133, 19], tag: exact, digest: 59578858af0651b2693d9aabe96df10c}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [4133, 37, 263], tag: exact, digest: b3d688abd54da668b3880352218477e4}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [787, 19, 787], tag: exact, digest: 9e5764e91de869a075eaa0123a79dee1}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [1061, 1033, 9], tag: exact, digest: ded84f6f61e930807ef1174f30d37c71}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [8221, 5, 18], tag: exact, digest: 434a2e2dc47cfa02bbb545b76780575a}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [7, 8221, 18], tag: exact, digest: 783efbc77c946b251695a92e4f51bfc7}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [9, 19, 9001], tag: exact, digest: 72551c49c28ae52176eb85e588be507d}
- {function: TMATMUL, types: [E3M2, E3M2], shape: [2, 3, 33001], tag: exact, digest: 0e67c4d420880f2bcfa863b84a22651e}
