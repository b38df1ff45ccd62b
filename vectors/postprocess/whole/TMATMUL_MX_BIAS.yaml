schema: tilecert-postprocess/1
group: postprocess/whole/TMATMUL_MX_BIAS
count: 11
arrays_digest: 3a0f0f9c2ec0fd8d069a231f22b12ef7
cases:
- {id: whole/NoQuant.relu2.row.g4.abs/f5.E4M3-BF16.s0.m32/m16n32k32}
- id: whole/QF322B8_PRE.relu3.RNA.sat.row.in.abs/f5.E4M3-E2M1X2.s0.m32/m32n32k64
- {id: whole/QF322F16_PRE.relu1.sat.row.abs/f5.HiF4X2-E4M3.s0/m21n27k35}
- {id: whole/VQF322F32_PRE.relu3.RTO.sat.row.in.g1/f5.HiF4X2-BF16.s0/m16n64k16}
- {id: whole/QF322HIF8_PRE.relu2.row.g5.abs/f5.E1M2X2-E1M2X2.s2.tb/m64n32k32}
- {id: whole/VQF322F16_PRE.relu3.sat/f5.BF16-E2M1X2.s2.tb/m100n16k16}
- {id: whole/NoQuant.g2/f5.E2M1X2-E5M2.s4.tb/m40n16k32}
- {id: whole/QF322FP8_PRE.row.in/f5.E5M2-FP16.s3.ta/m128n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f5.E4M3-E2M1X2.s0/m16n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f5.E4M3-E2M1X2.s2/m24n16k64}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f5.E4M3-E2M1X2.s4/m24n16k64}
