schema: tilecert-matmul/1
group: matmul/codes/TMATMUL_MX_ACC
count: 141
arrays_digest: 7bb21da3deb6175ded89c0e09c8cc5c1
function: TMATMUL_MX_ACC
notes:
  b-codes: 'Each code times one: a single misread code.'
  a-codes: 'Each code times one: a single misread code.'
  a-scale-codes: 'Each scale code on an element of one: a single misread scale.'
  b-scale-codes: 'Each scale code on an element of one: a single misread scale.'
  a-scale-bits: 'Each exponent bit of the HiF4 word alone: a bit applied to the wrong lanes.'
  b-scale-bits: 'Each exponent bit of the HiF4 word alone: a bit applied to the wrong lanes.'
  nan-scale: A NaN scale makes NaN even of a group of zeros, or against one.
  scale-limits: 'Scales at the ends of their range: a product of scales, or a scaled input, held in FP32.'
  cscale-codes: 'Each CScale exponent on hard values of C: a clipped, signed, late or unrounded scaling.'
cases:
- {id: FP16-FP16/b-codes.00/s0/m1n55k1, left: FP16, right: FP16, shape: [1, 55, 1], tag: b-codes}
- {id: FP16-FP16/a-codes.00/s0/m32n1k1, left: FP16, right: FP16, shape: [32, 1, 1], tag: a-codes}
- {id: FP16-FP16/a-codes.7BFF/s0/m23n1k1, left: FP16, right: FP16, shape: [23, 1, 1], tag: a-codes}
- {id: BF16-BF16/b-codes.00/s0/m1n55k1, left: BF16, right: BF16, shape: [1, 55, 1], tag: b-codes}
- {id: BF16-BF16/a-codes.00/s0/m32n1k1, left: BF16, right: BF16, shape: [32, 1, 1], tag: a-codes}
- {id: BF16-BF16/a-codes.7F7F/s0/m23n1k1, left: BF16, right: BF16, shape: [23, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/b-codes.00/s0/m1n256k1, left: E4M3, right: E4M3, shape: [1, 256, 1], tag: b-codes}
- {id: E4M3-E4M3/a-codes.00/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.20/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.40/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.60/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.80/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.A0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.C0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-codes.E0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/b-codes.00/s0/m1n256k1, left: E5M2, right: E5M2, shape: [1, 256, 1], tag: b-codes}
- {id: E5M2-E5M2/a-codes.00/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.20/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.40/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.60/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.80/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.A0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.C0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E5M2-E5M2/a-codes.E0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-codes}
- {id: E2M1X2-E2M1X2/b-codes.00/s0/m1n16k1, left: E2M1X2, right: E2M1X2, shape: [1, 16, 1], tag: b-codes}
- {id: E2M1X2-E2M1X2/a-codes.00/s0/m16n1k1, left: E2M1X2, right: E2M1X2, shape: [16, 1, 1], tag: a-codes}
- {id: E1M2X2-E1M2X2/b-codes.00/s0/m1n16k1, left: E1M2X2, right: E1M2X2, shape: [1, 16, 1], tag: b-codes}
- {id: E1M2X2-E1M2X2/a-codes.00/s0/m16n1k1, left: E1M2X2, right: E1M2X2, shape: [16, 1, 1], tag: a-codes}
- {id: HiF4X2-HiF4X2/b-codes.00/s0/m1n16k1, left: HiF4X2, right: HiF4X2, shape: [1, 16, 1], tag: b-codes}
- {id: HiF4X2-HiF4X2/a-codes.00/s0/m16n1k1, left: HiF4X2, right: HiF4X2, shape: [16, 1, 1], tag: a-codes}
- {id: E4M3-E4M3/a-scale-codes.00/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.20/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.40/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.60/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.80/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.A0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.C0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/a-scale-codes.E0/s0/m32n1k1, left: E4M3, right: E4M3, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E4M3-E4M3/b-scale-codes.00/s0/m1n256k1, left: E4M3, right: E4M3, shape: [1, 256, 1], tag: b-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.00/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.20/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.40/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.60/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.80/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.A0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.C0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/a-scale-codes.E0/s0/m32n1k1, left: E5M2, right: E5M2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E5M2-E5M2/b-scale-codes.00/s0/m1n256k1, left: E5M2, right: E5M2, shape: [1, 256, 1], tag: b-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.00/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.20/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.40/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.60/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.80/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.A0/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.C0/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/a-scale-codes.E0/s0/m32n1k1, left: E2M1X2, right: E2M1X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E2M1X2-E2M1X2/b-scale-codes.00/s0/m1n256k1, left: E2M1X2, right: E2M1X2, shape: [1, 256, 1], tag: b-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.00/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.20/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.40/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.60/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.80/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.A0/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.C0/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/a-scale-codes.E0/s0/m32n1k1, left: E1M2X2, right: E1M2X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: E1M2X2-E1M2X2/b-scale-codes.00/s0/m1n256k1, left: E1M2X2, right: E1M2X2, shape: [1, 256, 1], tag: b-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.00/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.20/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.40/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.60/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.80/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.A0/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.C0/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-HiF4X2/a-scale-codes.E0/s0/m32n1k1, left: HiF4X2, right: HiF4X2, shape: [32, 1, 1], tag: a-scale-codes}
- {id: HiF4X2-FP16/a-scale-bits.1C0/s0/m25n1k64, left: HiF4X2, right: FP16, shape: [25, 1, 64], tag: a-scale-bits}
- {id: HiF4X2-HiF4X2/b-scale-codes.00/s0/m1n256k1, left: HiF4X2, right: HiF4X2, shape: [1, 256, 1], tag: b-scale-codes}
- {id: FP16-HiF4X2/b-scale-bits.1C0/s0/m1n25k64, left: FP16, right: HiF4X2, shape: [1, 25, 64], tag: b-scale-bits}
- {id: E4M3-E4M3/nan-scale.a-zero-a/s0/m1n1k1, left: E4M3, right: E4M3, shape: [1, 1, 1], tag: nan-scale}
- {id: E4M3-E4M3/nan-scale.a-zero-b/s0/m1n1k1, left: E4M3, right: E4M3, shape: [1, 1, 1], tag: nan-scale}
- {id: E4M3-E4M3/nan-scale.b-zero-a/s0/m1n1k1, left: E4M3, right: E4M3, shape: [1, 1, 1], tag: nan-scale}
- {id: E4M3-E4M3/nan-scale.b-zero-b/s0/m1n1k1, left: E4M3, right: E4M3, shape: [1, 1, 1], tag: nan-scale}
- {id: E5M2-E5M2/nan-scale.a-zero-a/s0/m1n1k1, left: E5M2, right: E5M2, shape: [1, 1, 1], tag: nan-scale}
- {id: E5M2-E5M2/nan-scale.a-zero-b/s0/m1n1k1, left: E5M2, right: E5M2, shape: [1, 1, 1], tag: nan-scale}
- {id: E5M2-E5M2/nan-scale.b-zero-a/s0/m1n1k1, left: E5M2, right: E5M2, shape: [1, 1, 1], tag: nan-scale}
- {id: E5M2-E5M2/nan-scale.b-zero-b/s0/m1n1k1, left: E5M2, right: E5M2, shape: [1, 1, 1], tag: nan-scale}
- {id: E2M1X2-E2M1X2/nan-scale.a-zero-a/s0/m1n1k1, left: E2M1X2, right: E2M1X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E2M1X2-E2M1X2/nan-scale.a-zero-b/s0/m1n1k1, left: E2M1X2, right: E2M1X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E2M1X2-E2M1X2/nan-scale.b-zero-a/s0/m1n1k1, left: E2M1X2, right: E2M1X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E2M1X2-E2M1X2/nan-scale.b-zero-b/s0/m1n1k1, left: E2M1X2, right: E2M1X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E1M2X2-E1M2X2/nan-scale.a-zero-a/s0/m1n1k1, left: E1M2X2, right: E1M2X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E1M2X2-E1M2X2/nan-scale.a-zero-b/s0/m1n1k1, left: E1M2X2, right: E1M2X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E1M2X2-E1M2X2/nan-scale.b-zero-a/s0/m1n1k1, left: E1M2X2, right: E1M2X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E1M2X2-E1M2X2/nan-scale.b-zero-b/s0/m1n1k1, left: E1M2X2, right: E1M2X2, shape: [1, 1, 1], tag: nan-scale}
- {id: HiF4X2-HiF4X2/nan-scale.a-zero-a/s0/m1n1k1, left: HiF4X2, right: HiF4X2, shape: [1, 1, 1], tag: nan-scale}
- {id: HiF4X2-HiF4X2/nan-scale.a-zero-b/s0/m1n1k1, left: HiF4X2, right: HiF4X2, shape: [1, 1, 1], tag: nan-scale}
- {id: HiF4X2-HiF4X2/nan-scale.b-zero-a/s0/m1n1k1, left: HiF4X2, right: HiF4X2, shape: [1, 1, 1], tag: nan-scale}
- {id: HiF4X2-HiF4X2/nan-scale.b-zero-b/s0/m1n1k1, left: HiF4X2, right: HiF4X2, shape: [1, 1, 1], tag: nan-scale}
- {id: E4M3-E5M2/scale-limits.high/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.low/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.ends/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.ends-b/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.zero/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.zero-b/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E4M3-E5M2/scale-limits.wide/s0/m1n1k1, left: E4M3, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.high/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.low/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.ends/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.ends-b/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.zero/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.zero-b/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E5M2-E1M2X2/scale-limits.wide/s0/m1n1k1, left: E5M2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.high/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.low/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.ends/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.ends-b/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.zero/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.zero-b/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E2M1X2-E1M2X2/scale-limits.wide/s0/m1n1k1, left: E2M1X2, right: E1M2X2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.high/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.low/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.ends/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.ends-b/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.zero/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.zero-b/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: E1M2X2-E5M2/scale-limits.wide/s0/m1n1k1, left: E1M2X2, right: E5M2, shape: [1, 1, 1], tag: scale-limits}
- {id: BF16-BF16/cscale-codes.00-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.00-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.20-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.20-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.40-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.40-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.60-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.60-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.80-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.80-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.A0-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.A0-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.C0-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.C0-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.E0-alone/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
- {id: BF16-BF16/cscale-codes.E0-added/s0.cs/m32n8k1, left: BF16, right: BF16, shape: [32, 8, 1], tag: cscale-codes, cscale: true}
