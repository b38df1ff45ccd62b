schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV_ACC
count: 5
arrays_digest: 9fb0a15744d0f209ffe4e6e5baefafff
cases:
- {id: whole/NoQuant.row.in.g5/f18.U16-U8.s0.m32/m1n32k64}
- {id: whole/QF322B8_PRE.relu1.RHB.g2/f18.E2M3-E2M3.s0/m1n29k35}
- {id: whole/QF322F16_PRE.relu3.g1/f18.E3M2-E1M2X2.s0.m32/m1n128k32}
- {id: whole/VQF322FP8_PRE.relu3.sat.row.g1/f18.FP32-E1M2X2.s0/m1n16k128}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f18.E4M3-E2M1X2.s0/m1n16k64}
