# tilecert generate --cases examples/cases/my.yaml -o my-vectors
# tilecert certify simulator --vectors my-vectors
cases:
  - name: c-comes-first
    function: TMATMUL_ACC
    left: FP32
    a: [[1, 1]]
    b: [[1], [1]]
    c: [[16777216]]

  - name: nan-code
    function: TMATMUL_MX
    left: E4M3
    right: E5M2
    a: [[0x7F], [1.5]]
    b: [[1024, .inf]]
    a_scale: 1
    b_scale: [[0x80, 0.25]]

  - name: attention-block
    function: TMATMUL_MX
    left: E4M3
    right: HiF4X2
    shape: [64, 16, 128]
    placement: shared-b
    trans_b: true
    family: realistic

  - name: two-row-gemv
    function: TGEMV
    left: BF16
    n: 8
    k: 8
    defect: gemv-two-rows

  - name: mixed-signs
    suite: legality
    function: TMATMUL
    left: S8
    right: U8

  - name: deep-reader
    suite: tensix
    mt: 2
    kt: 12
    nt: 3
    depth: 4
    b_format: Bfp8_b
