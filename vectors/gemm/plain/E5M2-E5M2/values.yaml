schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/values
count: 29
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [149, 139, 331], tag: least, digest: 5d81d31919a27ef1323145762101b75c}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [128, 128, 256], tag: least, digest: fa5158fb322ac4843abd4b862d6dba2e}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: least, digest: 6bfb3d2d273b8bd8f1510627a9fdb892}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: least, digest: cefd267fc954b33774a5181f0794a3d1}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 139, 331], tag: least, digest: 7e2931506dc832ae4457c6a93355d52b}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [149, 139, 331], tag: codes-of-a, digest: 1fbae0c9d7fc739c72e8f7ae171ae512}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [128, 128, 256], tag: codes-of-a, digest: 64c3afa6e3742ad68cc8f5c7f7d371f2}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: codes-of-a, digest: b3a0067c750221148bfc57f6e515faae}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: codes-of-a, digest: e00a0d50454cf3d324b4fe4e0be9f98b}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 139, 331], tag: codes-of-a, digest: 1017ca169e9f42c6786b291bcd7570cc}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [149, 139, 331], tag: codes-of-b, digest: 1278033019df98467f5102a2bc9753de}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [128, 128, 256], tag: codes-of-b, digest: b995c87bb58ba94eb385f16554298fe0}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: codes-of-b, digest: f8e3756ee72c8298e40794b4a1ad0720}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: codes-of-b, digest: c85da26ef3db10377061357ff8a7622d}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 139, 331], tag: codes-of-b, digest: 5d064d8d801e0e23205ecd0791bd935f}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [149, 139, 331], tag: specials, digest: fcdc0487b93383f4f4c9f378504b3282}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [128, 128, 256], tag: specials, digest: 23ee1faa4a90e038eac7d71ecf3d2943}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: specials, digest: 139fda7cbf57a0da9abfbcfc6150cb12}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: specials, digest: bee6759b9b109598e6e879273c48767c}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 139, 331], tag: specials, digest: 177a1d03bfc965dee6f30257746409b2}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [149, 139, 331], tag: rounding, digest: c5cd3d9d5d467003311ffcce7909de7a}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [128, 128, 256], tag: rounding, digest: 78ef0b290ff900c7fbda55effbed89ff}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [71, 79, 149], tag: rounding, digest: c85f1bed8025769406847d5aeb75f387}
- {function: TMATMUL_BIAS, types: [E5M2, E5M2], shape: [79, 71, 157], tag: rounding, digest: 199dbb7434370c53af9f5cf5124e1d4d}
- {function: TGEMV, types: [E5M2, E5M2], shape: [1, 139, 331], tag: rounding, digest: 6f71f86f5ce64049f0e56653a9498fa2}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [71, 67, 3], tag: rounding, digest: c46b45493672302be4c2a09fe89edb95}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [37, 41, 2309], tag: rounding, digest: f4260331f8107704cae35f38d07140ed}
- {function: TMATMUL_ACC, types: [E5M2, E5M2], shape: [37, 41, 2309], tag: rounding, digest: 0303216367543b537a56b23b6a933474, cscale: true}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [37, 41, 4163], tag: specials, digest: 0459ce58034c2e7190592a69b89f2dc6}
