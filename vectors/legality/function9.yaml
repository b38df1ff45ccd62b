schema: tilecert-legality/1
group: legality/function9
count: 3125
function: 9
queries: {}
legal: []
rejected:
- reason: unassigned-function
  fault: IllegalInstruction
  left: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
