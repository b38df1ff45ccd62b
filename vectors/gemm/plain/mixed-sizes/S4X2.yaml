schema: tilecert-gemm/1
group: gemm/plain/mixed-sizes/S4X2
count: 26
seed: 0
cases:
- {function: TMATMUL, types: [S4X2, S16], shape: [1, 97, 1091], tag: exact, digest: 5c0c51bab01912ae0d6429bc2a994e5e}
- {function: TMATMUL, types: [S4X2, S16], shape: [1, 96, 2048], tag: exact, digest: f44af11a72f508d29e70ce5b1ff3115f}
- {function: TMATMUL, types: [S4X2, S16], shape: [1, 32, 1024], tag: exact, digest: 33d46c71aef726884639ce59040af1c0}
- {function: TMATMUL, types: [S4X2, S16], shape: [1, 4133, 35], tag: exact, digest: e7021c123f01db27d897429e798e29b0}
- {function: TMATMUL, types: [S4X2, S16], shape: [1, 1, 1056], tag: exact, digest: bbaed48951b99e326b3e08d50953b7cb}
- {function: TMATMUL, types: [S4X2, S16], shape: [67, 1, 1091], tag: exact, digest: 699e171d89a703b2b3e5ba3b87aa53f5}
- {function: TMATMUL, types: [S4X2, S16], shape: [131, 3, 301], tag: exact, digest: df03b72fe23f1498be23357aee1cd9b1}
- {function: TMATMUL, types: [S4X2, S16], shape: [283, 7, 96], tag: exact, digest: 0d5a603feda388da389767f9d813782b}
- {function: TGEMV, types: [S4X2, S16], shape: [1, 97, 1091], tag: exact, digest: 1b15afb95bf3d1a9b5ccdcc23b608d81}
- {function: TMATMUL, types: [S4X2, S16], shape: [8221, 5, 18], tag: exact, digest: f29bf0d085f9c6fe55a12e7a4d2b6d37}
- {function: TMATMUL, types: [S4X2, S16], shape: [7, 8221, 18], tag: exact, digest: 56967eb77807ebac6bf30a3a1e743aea}
- {function: TMATMUL, types: [S4X2, S16], shape: [2, 3, 33001], tag: exact, digest: 7081cdd281f13e0f1bc0d2410b9dcc46}
- {function: TMATMUL, types: [S4X2, S16], shape: [263, 269, 1091], tag: exact, digest: 4913de63542ab5d3e32d97530ceb5afc}
- {function: TMATMUL, types: [S4X2, S8], shape: [1, 97, 1091], tag: exact, digest: e5c82e644e1f49be39748a4a5dbceff9}
- {function: TMATMUL, types: [S4X2, S8], shape: [1, 96, 2048], tag: exact, digest: 89a07bf99e4ffb93258ac05c8b995807}
- {function: TMATMUL, types: [S4X2, S8], shape: [1, 32, 1024], tag: exact, digest: 106a745d982ab2b635919376d05b2624}
- {function: TMATMUL, types: [S4X2, S8], shape: [1, 4133, 35], tag: exact, digest: 20929e5a572b09470de91e05219520a8}
- {function: TMATMUL, types: [S4X2, S8], shape: [1, 1, 1056], tag: exact, digest: e8da397e3a4f721ad0eb98b9c8912df2}
- {function: TMATMUL, types: [S4X2, S8], shape: [67, 1, 1091], tag: exact, digest: d444e502c09fed0a5302acd3ba87c63e}
- {function: TMATMUL, types: [S4X2, S8], shape: [131, 3, 301], tag: exact, digest: c2065e7ab417a1c56bf3ea2bb3eee4a4}
- {function: TMATMUL, types: [S4X2, S8], shape: [283, 7, 96], tag: exact, digest: a890726ee8678062237285dd299ae280}
- {function: TGEMV, types: [S4X2, S8], shape: [1, 97, 1091], tag: exact, digest: 616a0685bf15cdb3947967f35c08b0e3}
- {function: TMATMUL, types: [S4X2, S8], shape: [8221, 5, 18], tag: exact, digest: d944c9acac884039d9b632d4aa08e20f}
- {function: TMATMUL, types: [S4X2, S8], shape: [7, 8221, 18], tag: exact, digest: 3ccd23830ea728d70afb55690f26d960}
- {function: TMATMUL, types: [S4X2, S8], shape: [2, 3, 33001], tag: exact, digest: e7323a74ee3d0dc498eff1f1a4e66a27}
- {function: TMATMUL, types: [S4X2, S8], shape: [263, 269, 1091], tag: exact, digest: 7d3e80603f704884ab40d3a82e024b31}
