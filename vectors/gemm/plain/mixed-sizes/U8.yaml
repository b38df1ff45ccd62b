schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/U8
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [U8, U16], shape: [1, 97, 1091], tag: exact, digest: a600db3df4567215a968036998a5bcaa}
- {function: TMATMUL, types: [U8, U16], shape: [1, 96, 2048], tag: exact, digest: 368e0a839079074995be6f1532d31be2}
- {function: TMATMUL, types: [U8, U16], shape: [1, 32, 1024], tag: exact, digest: 4090a1077f5ddcaac8bde8c85fef29cf}
- {function: TMATMUL, types: [U8, U16], shape: [1, 4133, 35], tag: exact, digest: 309cfaa23a00bdc5fde2de12d62d7d03}
- {function: TMATMUL, types: [U8, U16], shape: [1, 1, 1056], tag: exact, digest: 5af6e6418cfa35e3ca7bb4e1f78919cc}
- {function: TMATMUL, types: [U8, U16], shape: [67, 1, 1091], tag: exact, digest: 0de07d5561143b3f7d5b5571c530560f}
- {function: TMATMUL, types: [U8, U16], shape: [131, 3, 301], tag: exact, digest: 86a916116323617f92aa2209c750eae5}
- {function: TMATMUL, types: [U8, U16], shape: [283, 7, 96], tag: exact, digest: e1ed6a73a3897edb85326fd513ccd662}
- {function: TGEMV, types: [U8, U16], shape: [1, 97, 1091], tag: exact, digest: f10ba5e6faf061c5ac3e13a5fb6a7463}
- {function: TMATMUL, types: [U8, U16], shape: [8221, 5, 18], tag: exact, digest: 3eb8d76074752076bb837e5dced06870}
- {function: TMATMUL, types: [U8, U16], shape: [7, 8221, 18], tag: exact, digest: f4050954d46e3abe4cafdc715a6ae53c}
- {function: TMATMUL, types: [U8, U16], shape: [2, 3, 33001], tag: exact, digest: 5b19672a0ff03660578fa52ee3e950bb}
- {function: TMATMUL, types: [U8, U16], shape: [263, 269, 1091], tag: exact, digest: a3f90c38f9009044eda85f1c95883ed5}
- {function: TMATMUL, types: [U8, U4X2], shape: [1, 97, 1091], tag: exact, digest: a1bb9465ee644d9f326736ef934d5e1b}
- {function: TMATMUL, types: [U8, U4X2], shape: [1, 96, 2048], tag: exact, digest: 1b0b38033eb62c76ee02095c04752ed7}
- {function: TMATMUL, types: [U8, U4X2], shape: [1, 32, 1024], tag: exact, digest: bb74c57ce1f99c31772821a00b850e79}
- {function: TMATMUL, types: [U8, U4X2], shape: [1, 4133, 35], tag: exact, digest: d80b955a9e2ec4a5e6efaf372faa53c1}
- {function: TMATMUL, types: [U8, U4X2], shape: [1, 1, 1056], tag: exact, digest: 149411fe1192c94c8c51ed48596be687}
- {function: TMATMUL, types: [U8, U4X2], shape: [67, 1, 1091], tag: exact, digest: 106f44e11458d24da8681bcba5742611}
- {function: TMATMUL, types: [U8, U4X2], shape: [131, 3, 301], tag: exact, digest: 4bab4cf26b9b193c30076662297308f5}
- {function: TMATMUL, types: [U8, U4X2], shape: [283, 7, 96], tag: exact, digest: e7ade8f62fa0a6ace5260de0096c44a3}
- {function: TGEMV, types: [U8, U4X2], shape: [1, 97, 1091], tag: exact, digest: e7d9530f7edf7111ad5e11a286c2e8ff}
- {function: TMATMUL, types: [U8, U4X2], shape: [8221, 5, 18], tag: exact, digest: 84324ee3401d52518ee945fbb660f4bb}
- {function: TMATMUL, types: [U8, U4X2], shape: [7, 8221, 18], tag: exact, digest: 0102e078da33fdf81aae9be84bd83fe2}
- {function: TMATMUL, types: [U8, U4X2], shape: [2, 3, 33001], tag: exact, digest: 3c680cc9bc15d7f14da2cc9c6c271664}
- {function: TMATMUL, types: [U8, U4X2], shape: [263, 269, 1091], tag: exact, digest: 5d5c3bd3b1390b0220e615d138a83c7b}
