schema: tilecert-gemm/1
group: gemm/plain/S8-S8/blocks
count: 39
seed: 0
cases:
- {function: TMATMUL, types: [S8, S8], shape: [11, 13, 37], tag: exact, digest: 9c362c686b929e49c1d40a8c1cd43015}
- {function: TMATMUL, types: [S8, S8], shape: [11, 13, 301], tag: exact, digest: 824b98e5658dcede2e2d57ceb6d5ca5e}
- {function: TMATMUL, types: [S8, S8], shape: [11, 13, 1091], tag: exact, digest: 49e134317ae5ff97a57f2cc4159c525d}
- {function: TMATMUL, types: [S8, S8], shape: [11, 91, 37], tag: exact, digest: c7209501ed0461229ab9109cacfc3efa}
- {function: TMATMUL, types: [S8, S8], shape: [11, 91, 301], tag: exact, digest: 9dbc16d69067bdbf98e4a58b86f59716}
- {function: TMATMUL, types: [S8, S8], shape: [11, 91, 1091], tag: exact, digest: 73a73262893b6965e5d7a5ba357edbaa}
- {function: TMATMUL, types: [S8, S8], shape: [11, 277, 37], tag: exact, digest: 9c2a8a9579ed055354cdf1c88a27d427}
- {function: TMATMUL, types: [S8, S8], shape: [11, 277, 301], tag: exact, digest: 9a866e0363100824291ffb99d3379cd7}
- {function: TMATMUL, types: [S8, S8], shape: [11, 277, 1091], tag: exact, digest: 84aaa172e5e2843c117d3912cff60514}
- {function: TMATMUL, types: [S8, S8], shape: [77, 13, 37], tag: exact, digest: fadcf8f32ffcda0c50166c6ae0b3a3e1}
- {function: TMATMUL, types: [S8, S8], shape: [77, 13, 301], tag: exact, digest: fd450346a2ffabfb55972b2bf76e1e6e}
- {function: TMATMUL, types: [S8, S8], shape: [77, 13, 1091], tag: exact, digest: e5609c742a70353ef024adfb161a86e1}
- {function: TMATMUL, types: [S8, S8], shape: [77, 91, 37], tag: exact, digest: 3c5dbfad59d0c0cf06021a99413cc328}
- {function: TMATMUL, types: [S8, S8], shape: [77, 91, 301], tag: exact, digest: 6a4c4f836b45a9394106a2a692ce9f71}
- {function: TMATMUL, types: [S8, S8], shape: [77, 91, 1091], tag: exact, digest: b2f0f5bc601a17777eee0768aa6ab243}
- {function: TMATMUL, types: [S8, S8], shape: [77, 277, 37], tag: exact, digest: 5620b39436c1620f6cc9adb1ad82ec54}
- {function: TMATMUL, types: [S8, S8], shape: [77, 277, 301], tag: exact, digest: eaf5aaf08b0cbe6b2addb53ea06f93a2}
- {function: TMATMUL, types: [S8, S8], shape: [77, 277, 1091], tag: exact, digest: 8f802a9f286c6621a20ab7f084c42426}
- {function: TMATMUL, types: [S8, S8], shape: [283, 13, 37], tag: exact, digest: 6645cd63e4a43e89f01e370ecd43601c}
- {function: TMATMUL, types: [S8, S8], shape: [283, 13, 301], tag: exact, digest: 1d800612d8e6abb736dc9aeadb69555c}
- {function: TMATMUL, types: [S8, S8], shape: [283, 13, 1091], tag: exact, digest: dbc9e77f225c65d0992ec64b294524e6}
- {function: TMATMUL, types: [S8, S8], shape: [283, 91, 37], tag: exact, digest: 2e8976071468680ac17b225be6fbaf14}
- {function: TMATMUL, types: [S8, S8], shape: [283, 91, 301], tag: exact, digest: 360a1f5e1b7aa2f3215964c336ef5fe3}
- {function: TMATMUL, types: [S8, S8], shape: [283, 91, 1091], tag: exact, digest: 7619f22dd66d63289b35512bf9ea722e}
- {function: TMATMUL, types: [S8, S8], shape: [283, 277, 37], tag: exact, digest: 31681134b039f03649a1f7dd85949d48}
- {function: TMATMUL, types: [S8, S8], shape: [283, 277, 301], tag: exact, digest: 598bc8991e7c711e97c1333d0cdec4ca}
- {function: TMATMUL, types: [S8, S8], shape: [283, 277, 1091], tag: exact, digest: f09b234d642421403b083d8dcf168b05}
- {function: TMATMUL, types: [S8, S8], shape: [523, 541, 263], tag: exact, digest: f079950dbb96e656e45d21a9f59635bd}
- {function: TMATMUL, types: [S8, S8], shape: [139, 131, 2309], tag: exact, digest: a2ab0e34ee54c8b91f6610eef3cf17f0}
- {function: TMATMUL, types: [S8, S8], shape: [67, 71, 4163], tag: exact, digest: f3b0aa182a25dc294c5593bd5c9177dd}
- {function: TMATMUL, types: [S8, S8], shape: [19, 4133, 523], tag: exact, digest: 2b7f5fcb8e83f127e13f66be60c4426d}
- {function: TMATMUL, types: [S8, S8], shape: [197, 4133, 19], tag: exact, digest: 03f7424dc5005d1aaeb5cea757af9eff}
- {function: TMATMUL, types: [S8, S8], shape: [4133, 37, 263], tag: exact, digest: 3f06048096cfbeccdffe0dc9c22b413b}
- {function: TMATMUL, types: [S8, S8], shape: [787, 19, 787], tag: exact, digest: afe9f88c3852a3f87226b445c82b1f41}
- {function: TMATMUL, types: [S8, S8], shape: [1061, 1033, 9], tag: exact, digest: 33fd11aff047e427f49fe6d20c9f6ab8}
- {function: TMATMUL, types: [S8, S8], shape: [8221, 5, 18], tag: exact, digest: 4195cb88d280a1c5c3e29aa2992b9014}
- {function: TMATMUL, types: [S8, S8], shape: [7, 8221, 18], tag: exact, digest: ddaeee6db565523d451c0e67c1abd0dc}
- {function: TMATMUL, types: [S8, S8], shape: [9, 19, 9001], tag: exact, digest: 5c0d7614fa6d566044f2ed8fdc529441}
- {function: TMATMUL, types: [S8, S8], shape: [2, 3, 33001], tag: exact, digest: 843345c5f09b7c7162ac1dd7beb04da8}
