schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL_MX
count: 12
arrays_digest: 6e469ebe79872d6bd75fbf655c5e1aa6
cases:
- {id: whole/NoQuant.relu1.row.in/f4.HiF4X2-E5M2.s0.m32/m16n32k32}
- {id: whole/VQF322F16_PRE.sat.g3/f4.E5M2-FP16.s0.m32/m32n32k64}
- {id: whole/NoQuant.g2.abs/f4.HiF4X2-FP16.s0/m21n27k35}
- {id: whole/QF322FP8_PRE.relu3.sat.row.in.g7/f4.E1M2X2-E4M3.s0.m32/m16n64k16}
- {id: whole/QF322BF16_PRE.g2.abs/f4.HiF4X2-E1M2X2.s2.m32.tb/m64n32k32}
- {id: whole/F322BF16.relu2.sat.row.in.abs/f4.E4M3-E1M2X2.s2.tb/m100n16k16}
- {id: whole/QF322F32_PRE.RNA.sat.row/f4.BF16-HiF4X2.s3/m40n16k32}
- id: whole/VQF322BF16_PRE.relu3.row.in.g2.abs/f4.BF16-BF16.s2.ta.tb/m128n16k64
- {id: whole/QF322BF16_PRE.relu2.row.in.g8/f4.FP16-HiF4X2.s3.ta/m64n128k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f4.E4M3-E2M1X2.s0/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f4.E4M3-E2M1X2.s2/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f4.E4M3-E2M1X2.s4/m24n16k64}
