schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 13, 37], tag: exact, digest: a20c5af748acf8d492330a2689c4d268}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 13, 301], tag: exact, digest: 8abf8958b7777ab3ace078babe7e48b5}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 13, 1091], tag: exact, digest: 5d6e9ba712606430c5d72348fadbbb28}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 91, 37], tag: exact, digest: 831c2e18b0b5199c65712e107f990fd3}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 91, 301], tag: exact, digest: 2728cc3ff11fa366c53ba9d732f6c6c6}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 91, 1091], tag: exact, digest: a0fce2b9186bc7925af523bace5c0b76}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 277, 37], tag: exact, digest: 21dca557e76c5adc1dcd83e3657680a7}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 277, 301], tag: exact, digest: 4e86309225402bee9e700599f6400216}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [11, 277, 1091], tag: exact, digest: 3c20f116e2948ed53f8ef434d62d7b25}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 13, 37], tag: exact, digest: 9144b21e5bfd834f2f6349617b1a866a}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 13, 301], tag: exact, digest: 2dc56f7b95df803adc5ed6d470401edb}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 13, 1091], tag: exact, digest: 73e2e39de49a09cc23f6811ec4d6f670}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 91, 37], tag: exact, digest: e5861345276f7373564bc59787439a91}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 91, 301], tag: exact, digest: c5e41618a7c2920bbf7eb83602035149}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 91, 1091], tag: exact, digest: f531dc2d1aab26ad127eb5893dddfcf7}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 277, 37], tag: exact, digest: b2c900a1b306d6c74f68a13e2ed0726b}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 277, 301], tag: exact, digest: b6fe75b254f8954f7610a515cfdd8c1b}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [77, 277, 1091], tag: exact, digest: a57e2ef568bc05ab708ae69814850dd0}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 13, 37], tag: exact, digest: 55af8eccc5b541d9e16c2eccd3e1e0b5}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 13, 301], tag: exact, digest: 6afc31a91d0ec7baf959948882946482}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 13, 1091], tag: exact, digest: fd5ba305f427723de40d02ecbeff1605}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 91, 37], tag: exact, digest: 094d627e81c048601af0a02078ab7506}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 91, 301], tag: exact, digest: 965a2882e501b454a9d233cb3b9186bb}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 91, 1091], tag: exact, digest: 7525be77be75098f42ea5b85afb8f4fd}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 277, 37], tag: exact, digest: 38fa7a990115bd26e97346e9d81351ff}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 277, 301], tag: exact, digest: 545bbd2c71c36a5b57b3f7a9d1dcf3a8}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [283, 277, 1091], tag: exact, digest: 234be892f3f785a5e012417ac8a83522}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [523, 541, 263], tag: exact, digest: 1ab21603ba47d158c7728a360982fbe1}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [139, 131, 2309], tag: exact, digest: 87ccf836fd594946072ed78bb170b1ab}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [67, 71, 4163], tag: exact, digest: 761fab5345bbae5aa9ebfa4dadf6dfc7}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [19, 4133, 523], tag: exact, digest: b596dc354dcca5136707338b9ba332a9}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [197, 4133, 19], tag: exact, digest: 0884300f27d2410cc1001bd27c4a9011}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [4133, 37, 263], tag: exact, digest: 5d87e39f345eb5ef98b81d85b2e65227}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [787, 19, 787], tag: exact, digest: 51cadb52f3c57ce931faece83567334c}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [1061, 1033, 9], tag: exact, digest: 50c8f3a9a7a7ae03796bccef0c61c3ae}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [8221, 5, 18], tag: exact, digest: 12d8ab117782fdf66be258d836e2fe8b}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [7, 8221, 18], tag: exact, digest: 79e5f7936fc2dd54ce3bb59cd4ec2685}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [9, 19, 9001], tag: exact, digest: 664fb600ee130588900921822b8217f0}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [2, 3, 33001], tag: exact, digest: af68a2a87facc0bc1a08cfa97edbee98}
