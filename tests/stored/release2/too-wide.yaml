# A's pitch is 65,536, which no tile can have.
revision: 0.59
cases:
  - {name: too-wide, function: TMATMUL, left: S8, shape: [1, 1, 40000], placement: shared-ab, family: ones}
