schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV
count: 6
arrays_digest: 51408d375ac2d4d4178af2af412d3698
cases:
- {id: whole/NoQuant.relu1.row.in.g5/f16.U8-U4X2.s0.m32/m1n32k64}
- {id: whole/VQF322F32_PRE.relu2.RHB/f16.E1M2X2-BF16.s0.m32/m1n29k35}
- {id: whole/REQ8.relu2.RTO.row.in.g8/f16.S8-S8.s0.m32/m1n128k32}
- {id: whole/F322BF16.relu1.row.in.g3.abs/f16.HF32-TF32.s0/m1n16k128}
- {id: whole/VDEQF16.relu2.RTO.sat.g2.abs/f16.S8-S8.s0/m1n256k16}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f16.E4M3-E2M1X2.s0/m1n16k64}
