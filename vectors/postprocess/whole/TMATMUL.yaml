schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL
count: 12
arrays_digest: 61fd57bbdc958ebfb2e9de1fc2827d09
cases:
- {id: whole/NoQuant.relu1.row.in.g1.abs/f0.TF32-FP32.s0.m32/m16n32k32}
- {id: whole/DEQF16.relu1.RTM.row.in.abs/f0.S4X2-S4X2.s0/m32n32k64}
- {id: whole/VREQ4.RTP.sat.g4.abs/f0.S8-S16.s0/m21n27k35}
- {id: whole/QF322HIF8_PRE.relu2.row.in.g7/f0.HiF8-E2M1X2.s0.m32/m16n64k16}
- {id: whole/VQF322F16_PRE.relu2.row.g1.abs/f0.E2M3-BF16.s1.tb/m64n32k32}
- {id: whole/VQF322F32_PRE.relu1.RNE.row/f0.E2M3-TF32.s1/m100n16k16}
- {id: whole/REQ8.relu3.RNA.g3.abs/f0.S16-S8.s2/m40n16k32}
- {id: whole/F322BF16.relu1.sat.row.in.g3/f0.E5M2-E4M3.s2.tb/m128n16k64}
- {id: whole/VREQ8.relu1.RTP.row.g7/f0.S8-S4X2.s2.ta.tb/m128n128k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f0.E4M3-E2M1X2.s0/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f0.E4M3-E2M1X2.s1/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f0.E4M3-E2M1X2.s2/m24n16k64}
