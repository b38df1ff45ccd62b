schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL_BIAS
count: 12
arrays_digest: 5bc326899877d4cad863dccde8a4e77e
cases:
- {id: whole/NoQuant.g1.abs/f1.S8-S16.s0/m16n32k32}
- {id: whole/VQF322B8_PRE.relu2.RHB/f1.TF32-E4M3.s0.m32/m32n32k64}
- {id: whole/VQF322HIF8_PRE.relu2.row.in.g4/f1.TF32-E1M2X2.s0.m32/m21n27k35}
- {id: whole/VQF322BF16_PRE.row.g7.abs/f1.HiF8-TF32.s0.m32/m16n64k16}
- {id: whole/F322F16.relu1.g3/f1.E3M2-BF16.s1.m32.tb/m64n32k32}
- {id: whole/VSHIFTS322S16.row.in.abs/f1.S4X2-S8.s1/m100n16k16}
- {id: whole/DEQS16.relu3.RNA.sat.g3.abs/f1.S16-S4X2.s2/m40n16k32}
- {id: whole/QF322FP8_PRE.relu3.row.in.g3.abs/f1.HiF8-FP32.s2.ta/m128n16k64}
- {id: whole/VQF322FP8_PRE.row.in.g3/f1.BF16-E4M3.s0.m32/m32n512k16}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f1.E4M3-E2M1X2.s0/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f1.E4M3-E2M1X2.s1/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f1.E4M3-E2M1X2.s2/m24n16k64}
