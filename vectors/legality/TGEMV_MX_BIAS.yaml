schema: tilecert-legality/1
group: legality/TGEMV_MX_BIAS
count: 3524
function: 21
queries:
  single:
    k: [65]
    groups: {}
  boundaries:
    k: [1, 31, 32, 33, 63, 64, 65, 95, 96, 97, 127, 128, 129, 255, 256, 257, 1023, 1024, 1025, 4095, 4096, 4097, 16383, 16384, 16385, 32767, 32768, 32769, 65471, 65472, 65473, 65503, 65504, 65505, 65535]
    groups:
      size 32: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 8, 8, 9, 32, 32, 33, 128, 128, 129, 512, 512, 513, 1024, 1024, 1025, 2046, 2046, 2047, 2047, 2047, 2048, 2048]
      size 64: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 5, 16, 16, 17, 64, 64, 65, 256, 256, 257, 512, 512, 513, 1023, 1023, 1024, 1024, 1024, 1024, 1024]
legal:
- {left: FP16, right: FP16, shared: 0, sources: 3, local_sources: 3, shared_order: '', local_order: A B BIAS, result: FP32, cscale: false, queries: single}
- {left: FP16, right: BF16, shared: 0, sources: 3, local_sources: 3, shared_order: '', local_order: A B BIAS, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E4M3, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: FP16, right: E5M2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: FP16, right: E2M1X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: FP16, right: E1M2X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: FP16, right: HiF4X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: U32/64}
- {left: BF16, right: FP16, shared: 0, sources: 3, local_sources: 3, shared_order: '', local_order: A B BIAS, result: FP32, cscale: false, queries: single}
- {left: BF16, right: BF16, shared: 0, sources: 3, local_sources: 3, shared_order: '', local_order: A B BIAS, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E4M3, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: BF16, right: E5M2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: BF16, right: E2M1X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: BF16, right: E1M2X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: E8M0/32}
- {left: BF16, right: HiF4X2, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, right_scale: U32/64}
- {left: E4M3, right: FP16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E4M3, right: BF16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E4M3, right: E4M3, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E4M3, right: E5M2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E4M3, right: E2M1X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E4M3, right: E1M2X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E4M3, right: HiF4X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: U32/64}
- {left: E5M2, right: FP16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E5M2, right: BF16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E5M2, right: E4M3, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E5M2, right: E5M2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E5M2, right: E2M1X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E5M2, right: E1M2X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E5M2, right: HiF4X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: U32/64}
- {left: E2M1X2, right: FP16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E2M1X2, right: BF16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E2M1X2, right: E4M3, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E2M1X2, right: E5M2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E2M1X2, right: E2M1X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E2M1X2, right: E1M2X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E2M1X2, right: HiF4X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: U32/64}
- {left: E1M2X2, right: FP16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E1M2X2, right: BF16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32}
- {left: E1M2X2, right: E4M3, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E1M2X2, right: E5M2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E1M2X2, right: E2M1X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E1M2X2, right: E1M2X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: E8M0/32}
- {left: E1M2X2, right: HiF4X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: E8M0/32, right_scale: U32/64}
- {left: HiF4X2, right: FP16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64}
- {left: HiF4X2, right: BF16, shared: 0, sources: 4, local_sources: 4, shared_order: '', local_order: A A_SCALE B BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64}
- {left: HiF4X2, right: E4M3, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64, right_scale: E8M0/32}
- {left: HiF4X2, right: E5M2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64, right_scale: E8M0/32}
- {left: HiF4X2, right: E2M1X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64, right_scale: E8M0/32}
- {left: HiF4X2, right: E1M2X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64, right_scale: E8M0/32}
- {left: HiF4X2, right: HiF4X2, shared: 0, sources: 5, local_sources: 5, shared_order: '', local_order: A A_SCALE B B_SCALE BIAS, result: FP32, cscale: false, queries: boundaries, left_scale: U32/64, right_scale: U32/64}
rejected:
- reason: type-pair
  fault: TileLegality
  left: [FP64, FP32, TF32, HF32, HiF8, E3M2, E2M3, E8M0, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
- reason: reserved-right-type
  fault: any
  left: [FP64, FP32, TF32, HF32, HiF8, E3M2, E2M3, E8M0, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  right: [code15, code21, code22, code23, code29, code30, code31]
  shared: [0]
- reason: type-pair
  fault: TileLegality
  left: [FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2, HiF4X2]
  right: [FP64, FP32, TF32, HF32, HiF8, E3M2, E2M3, E8M0, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
- {reason: shared-count, fault: TileLegality, left: [FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2, HiF4X2], right: [FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2, HiF4X2], shared: [1, 2, 3, 4]}
- {reason: reserved-right-type, fault: any, left: [FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2, HiF4X2], right: [code15, code21, code22, code23, code29, code30], shared: [0]}
- {reason: reserved-right-type, fault: any, left: [FP16, BF16, E4M3, E5M2, E2M1X2, E1M2X2, HiF4X2], right: [code31], shared: [0], open_point: code 31 for B}
- reason: reserved-left-type
  fault: IllegalInstruction
  left: [code15, code21, code22, code23, code29, code30, code31]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, code15, S64, S32, S16, S8, S4X2, code21, code22, code23, U64, U32, U16, U8, U4X2, code29, code30, code31]
  shared: [0]
