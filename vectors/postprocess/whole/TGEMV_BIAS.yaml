schema: tilecert-postprocess/1
group: postprocess/whole/TGEMV_BIAS
count: 5
arrays_digest: fe42de8c79aa38a68973ada2f259c856
cases:
- {id: whole/NoQuant.relu1.g3/f17.TF32-HiF8.s0/m1n32k64}
- {id: whole/VSHIFTS322S16.relu1.g1/f17.S16-S16.s0/m1n29k35}
- {id: whole/DEQS16.RTP.sat.row.in.g6/f17.S8-S8.s0.m32/m1n128k32}
- {id: whole/QF322FP8_PRE.relu2.row.g1/f17.E2M3-BF16.s0.m32/m1n16k128}
- {id: whole/VQF322BF16_PRE.relu3.row.in.g1/f17.E4M3-E2M1X2.s0/m1n16k64}
