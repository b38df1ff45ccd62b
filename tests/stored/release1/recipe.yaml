# What freeze.py has the release make. The other files here came from it too.
sets:
  core:
    groups: [legality/TGEMV, matmul/reject/TMATMUL_ACC, matmul/shapes/TMATMUL, tensix/cb-indices]
  seed-7:
    generate: --seed 7
    groups: [legality, matmul/reject/TMATMUL_ACC, matmul/shapes/TGEMV_MX, tensix/cb-indices]
exports:
  export-grown: -k matmul/reject/TMATMUL_ACC/ --format bin
