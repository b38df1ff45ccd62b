schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV_MX_ACC
count: 5
arrays_digest: c43c6c1dbb08ccc38b5439f07109c689
cases:
- {id: whole/NoQuant.relu1.row.g4.abs/f22.E5M2-HiF4X2.s0/m1n32k64}
- {id: whole/VQF322F32_PRE.relu2.row.g5.abs/f22.BF16-FP16.s0/m1n29k35}
- {id: whole/QF322HIF8_PRE.relu2.row.in.g9.abs/f22.E2M1X2-FP16.s0/m1n128k32}
- {id: whole/VQF322F16_PRE.relu3.g1.abs/f22.BF16-E1M2X2.s0.m32/m1n16k128}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f22.E4M3-E2M1X2.s0/m1n16k64}
