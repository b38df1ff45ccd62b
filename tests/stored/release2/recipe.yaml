# What freeze.py has the release make.
sets:
  core:
    groups:
      - legality/TGEMV
      - matmul/tiles/TGEMV_MX
      - matmul/reject/TGEMV
      - gemm/plain/FP32-FP32/models
      - postprocess/maxima/winners
      - tensix/cb-indices
      - tensix-gemm/subblocks
  0.59-seed-7:
    generate: --seed 7 --revision 0.59 --suite legality,matmul,postprocess,tensix-gemm
    groups:
      - legality/TGEMV
      - matmul/tiles/TMATMUL_MX
      - matmul/reject/TMATMUL_MX
      - postprocess/rules/capacities
      - tensix-gemm/subblocks
  custom: {generate: --cases cases.yaml}
  custom-0.59: {generate: --cases cases-0.59.yaml}
  too-wide: {generate: --cases too-wide.yaml}
exports:
  export-custom: --vectors custom --suite legality,matmul,postprocess,tensix,tensix-gemm --format bin
  export-0.59: --vectors custom-0.59 --suite legality,matmul,postprocess --word-bits 64
  export-withdrawn: --revision 0.59 --format bin -k "matmul/tiles/TMATMUL/ and (k65535 or S8-S8/exact/s0.dnan/m16n16k32)"
known:
  known.yaml: mx.py:Mx --vectors custom --level portable
reports:
  passing: simulator --suite postprocess -k postprocess/maxima/winners/
  failing: tilecert.adapters.catalogue:Faulty -O fault=k-descending --suite matmul -k matmul/patterns/TGEMV_ACC/FP32
  known: mx.py:Mx --vectors custom --level portable --known-failures known.yaml
  shard-1: simulator --vectors custom-0.59 --shard 1/2
  shard-2: simulator --vectors custom-0.59 --shard 2/2
