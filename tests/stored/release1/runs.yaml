# Arguments of `tilecert certify`, run in a copy of this folder. outcomes.json holds what the release made of them.
# wire/NAME is a device that answers from that transcript.
custom: simulator --vectors custom
support: simulator --vectors custom --support support.yaml --level portable
known: c:libunfinished.so --vectors custom --known-failures known.yaml
written-known: python/mx.py:Mx --vectors custom --level portable --known-failures written-known.yaml
export-bin: results:export-bin --vectors custom
export-hex: >-
  results:export-hex -k "legality/TGEMV/FP16-FP16/ or matmul/pairs/TGEMV_ACC/S8-S8/ or tensix/ones/Bfp4_b/k-major/1x1x1/"
c-library-gemm: c:libgemm.so --vectors custom --level portable
c-library-tensix: c:libtensix_model.so --vectors custom
kernels: wire/kernels --vectors custom -O workers=2 -O startup=60
gemm: wire/gemm --vectors custom --level portable
tensix_model: wire/tensix_model --vectors custom
unfinished: wire/unfinished --vectors custom
four-state: wire/four-state --vectors custom
