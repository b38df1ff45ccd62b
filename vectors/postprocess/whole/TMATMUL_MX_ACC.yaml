schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL_MX_ACC
count: 11
arrays_digest: 354b0f0381160e49bf677d08ea12cf8a
cases:
- {id: whole/NoQuant.relu1.row.in.g1/f6.E5M2-FP16.s0/m16n32k32}
- {id: whole/VQF322BF16_PRE.relu2.sat.row.in/f6.BF16-E2M1X2.s0/m32n32k64}
- {id: whole/VQF322B8_PRE.relu3.RHB.row.g1.abs/f6.E4M3-HiF4X2.s0/m21n27k35}
- id: whole/VQF322HIF8_PRE.relu2.sat.row.in.g6.abs/f6.E1M2X2-HiF4X2.s0/m16n64k16
- {id: whole/VQF322FP8_PRE.relu3.sat.row.abs/f6.E1M2X2-HiF4X2.s2.cs/m64n32k32}
- {id: whole/QF322B8_PRE.RHB.row.in.abs/f6.E4M3-E5M2.s2.tb.cs/m100n16k16}
- {id: whole/QF322F16_PRE.relu3.sat.row.g1/f6.E2M1X2-E1M2X2.s4.cs/m40n16k32}
- id: whole/VQF322F32_PRE.RTZ.sat.row.in.g1/f6.E5M2-FP16.s3.ta.tb.cs/m128n16k64
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f6.E4M3-E2M1X2.s0.cs/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f6.E4M3-E2M1X2.s2.cs/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f6.E4M3-E2M1X2.s4.cs/m24n16k64}
