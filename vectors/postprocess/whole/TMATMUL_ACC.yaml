schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL_ACC
count: 12
arrays_digest: 7a788ec6aedae0504318be2065612f29
cases:
- {id: whole/NoQuant.relu1.g3.abs/f2.U8-U8.s0/m16n32k32}
- {id: whole/QF322BF16_PRE.sat.row.in.g3.abs/f2.E4M3-E1M2X2.s0/m32n32k64}
- {id: whole/VQS322BF16_PRE.relu3.RNA/f2.S4X2-S4X2.s0/m21n27k35}
- {id: whole/VDEQF16.relu2.row.g4/f2.S8-S8.s0/m16n64k16}
- {id: whole/REQ4.relu1.RTM.sat.row.g5.abs/f2.S4X2-S16.s1.m32.tb/m64n32k32}
- id: whole/QF322B8_PRE.relu2.RNA.sat.row.in.g3/f2.E2M1X2-E4M3.s1.m32/m100n16k16
- {id: whole/QF322F16_PRE.relu3.row.in.g3.abs/f2.HiF8-E3M2.s2.cs/m40n16k32}
- {id: whole/VQF322FP8_PRE.relu3.sat.g1.abs/f2.E4M3-BF16.s2.tb/m128n16k64}
- {id: whole/F322F16.relu3.row.g2/f2.BF16-E2M1X2.s1/m128n32k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f2.E4M3-E2M1X2.s0.cs/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f2.E4M3-E2M1X2.s1.cs/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f2.E4M3-E2M1X2.s2.cs/m24n16k64}
