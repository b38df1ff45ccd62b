schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV_MX
count: 5
arrays_digest: 587b61d9f0e80084dab836e83a4d1cd2
cases:
- {id: whole/NoQuant.relu2/f20.HiF4X2-BF16.s0.m32/m1n32k64}
- {id: whole/VQF322BF16_PRE.relu3.sat/f20.E2M1X2-E1M2X2.s0/m1n29k35}
- id: whole/VQF322B8_PRE.relu2.RTO.sat.row.g5.abs/f20.E1M2X2-E2M1X2.s0/m1n128k32
- {id: whole/VQF322HIF8_PRE.relu2.row.in.g3/f20.E5M2-E2M1X2.s0/m1n16k128}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f20.E4M3-E2M1X2.s0/m1n16k64}
