schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV_MX_BIAS
count: 5
arrays_digest: 099844e64fb8cd66b15451b70ee8efd9
cases:
- {id: whole/NoQuant.relu2.row.g4.abs/f21.E1M2X2-E4M3.s0/m1n32k64}
- {id: whole/QF322FP8_PRE.sat.row.in.g3/f21.BF16-BF16.s0/m1n29k35}
- {id: whole/QF322BF16_PRE.relu1.row.in.g8/f21.BF16-FP16.s0/m1n128k32}
- {id: whole/F322BF16.relu1.sat.g1/f21.BF16-BF16.s0/m1n16k128}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f21.E4M3-E2M1X2.s0/m1n16k64}
