# Arguments of `tilecert certify`, run in a copy of this folder. outcomes.json holds what the release made of them.
core: simulator --vectors core --require-complete
core-tensix: simulator --vectors core --suite tensix --require-complete
core-sample: simulator --vectors core -k "matmul/shapes/TGEMV_MX/ or matmul/reject/TGEMV_ACC/ or legality/TGEMV/"
core-kernels: c:c/kernels --vectors core --require-complete
legality-7: simulator --vectors legality-7 --require-complete
tensix-7: simulator --vectors tensix-7 --require-complete
matmul-7: simulator --vectors matmul-7 --require-complete
custom: simulator --vectors custom
support: simulator --vectors custom --support support.yaml --level portable
known: hardware:./unfinished --vectors custom --known-failures known.yaml
written-known: python/mx.py:Mx --vectors custom --level portable --known-failures written-known.yaml
export-bin: results:export-bin --vectors custom
export-hex: >-
  results:export-hex -k "legality/TGEMV/FP16-FP16/ or matmul/pairs/TGEMV_ACC/S8-S8/ or tensix/ones/Bfp4_b/k-major/1x1x1/"
python-matmul: python/units.py:Doubles --vectors custom --level portable
python-pto: python/s8_unit.py:S8Unit --vectors custom
python-tensix: python/units.py:Reader --vectors custom -O board=bench
python-both: python/units.py:Relay --vectors custom
c-source: c:c/kernels --vectors custom -O arithmetic=pto-unfused --arithmetic pto-unfused
c-new-header: c:kernels-alone --vectors custom -O args=arithmetic=pto -O cflags=-O0
c-library-kernels: c:libkernels.so --vectors custom
c-library-gemm: c:libgemm.so --vectors custom --level portable
c-library-tensix: c:libtensix_model.so --vectors custom
kernels: hardware:./kernels --vectors custom -O workers=2 -O startup=60
gemm: hardware:./gemm --vectors custom --level portable
tensix_model: hardware:./tensix_model --vectors custom
unfinished: hardware:./unfinished --vectors custom
tensix-kernels: >-
  tensix:tensix/pipelined_reader.c --vectors custom -O writer=tensix/writer.c -O include=tensix -O cflags=-O0
  -O compile_args=1 -O runtime_args=2 -O writer_compile_args=3 -O writer_runtime_args=4
