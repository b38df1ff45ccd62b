schema: tilecert-postprocess/1
group: postprocess/rules/modes
count: 342
arrays_digest: d0a3d5abbb07c5bdefcc263bccba2fb7
cases:
- {id: mode/NoQuant/f0.FP16-FP16.s0/m2n3k2}
- {id: mode/NoQuant/f0.S8-S8.s0/m2n3k2}
- {id: mode/NoQuant/f2.U8-U8.s1/m18n4k2}
- {id: mode/F322F16/f2.FP16-FP16.s1/m18n4k2}
- {id: mode/F322F16/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/F322F16/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VREQ8/f2.FP16-FP16.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/VREQ8/f0.S8-S8.s0/m2n3k2}
- {id: mode/VREQ8/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/REQ8/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/REQ8/f2.S8-S8.s0/m2n3k2}
- {id: mode/REQ8/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VDEQF16/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VDEQF16/f2.S8-S8.s0/m2n3k2}
- {id: mode/VDEQF16/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/DEQF16/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/DEQF16/f2.S8-S8.s0/m2n3k2}
- {id: mode/DEQF16/f2.U8-U8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/mode6/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode6/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode6/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode7/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode7/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode7/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode8/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode8/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode8/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode9/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode9/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode9/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode10/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode10/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode10/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode11/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode11/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode11/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/VSHIFTS322S16/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VSHIFTS322S16/f2.S8-S8.s1/m18n4k2}
- {id: mode/VSHIFTS322S16/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/SHIFTS322S16/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/SHIFTS322S16/f2.S8-S8.s0/m2n3k2}
- {id: mode/SHIFTS322S16/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/mode14/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode14/f2.S8-S8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode14/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode15/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- id: mode/mode15/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode15/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/F322BF16/f0.FP16-FP16.s0/m2n3k2}
- {id: mode/F322BF16/f2.S8-S8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/F322BF16/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/REQ4/f2.FP16-FP16.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/REQ4/f2.S8-S8.s0/m2n3k2}
- {id: mode/REQ4/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VREQ4/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VREQ4/f2.S8-S8.s0/m2n3k2}
- {id: mode/VREQ4/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/DEQS16/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/DEQS16/f2.S8-S8.s0/m16n16k16}
- {id: mode/DEQS16/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VDEQS16/f2.FP16-FP16.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/VDEQS16/f2.S8-S8.s0/m2n3k2}
- {id: mode/VDEQS16/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/mode21/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode21/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode21/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode22/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode22/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode22/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/VQF322B8_PRE/f2.FP16-FP16.s0/m2n3k2}
- {id: mode/VQF322B8_PRE/f0.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322B8_PRE/f2.U8-U8.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/QF322B8_PRE/f2.FP16-FP16.s0/m2n3k2}
- {id: mode/QF322B8_PRE/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322B8_PRE/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322HIF8_PRE/f0.FP16-FP16.s0/m2n3k2}
- {id: mode/QF322HIF8_PRE/f0.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322HIF8_PRE/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322FP8_PRE/f2.FP16-FP16.s1/m18n4k2}
- {id: mode/QF322FP8_PRE/f0.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322FP8_PRE/f2.U8-U8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/QF322F32_PRE/f2.FP16-FP16.s0/m2n3k2}
- {id: mode/QF322F32_PRE/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322F32_PRE/f2.U8-U8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/VQF322HIF8_PRE/f2.FP16-FP16.s1/m18n4k2}
- {id: mode/VQF322HIF8_PRE/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322HIF8_PRE/f2.U8-U8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/mode29/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode29/f2.S8-S8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode29/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode30/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode30/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode30/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode31/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode31/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode31/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/QF322F16_PRE/f2.FP16-FP16.s0/m2n3k2}
- {id: mode/QF322F16_PRE/f0.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322F16_PRE/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322F16_PRE/f0.FP16-FP16.s0/m2n3k2}
- {id: mode/VQF322F16_PRE/f2.S8-S8.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/VQF322F16_PRE/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QF322BF16_PRE/f2.FP16-FP16.s0/m2n3k2}
- {id: mode/QF322BF16_PRE/f2.S8-S8.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/QF322BF16_PRE/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/QS322BF16_PRE/f2.FP16-FP16.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/QS322BF16_PRE/f2.S8-S8.s0/m2n3k2}
- {id: mode/QS322BF16_PRE/f2.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322BF16_PRE/f2.FP16-FP16.s1/m18n4k2}
- {id: mode/VQF322BF16_PRE/f2.S8-S8.s0/m16n16k16, faults: [TileLegality]}
- {id: mode/VQF322BF16_PRE/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322FP8_PRE/f2.FP16-FP16.s1/m18n4k2}
- {id: mode/VQF322FP8_PRE/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322FP8_PRE/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322F32_PRE/f0.FP16-FP16.s0/m2n3k2}
- {id: mode/VQF322F32_PRE/f2.S8-S8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQF322F32_PRE/f0.U8-U8.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQS322BF16_PRE/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: mode/VQS322BF16_PRE/f0.S8-S8.s0/m2n3k2}
- {id: mode/VQS322BF16_PRE/f2.U8-U8.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: mode/mode40/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode40/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode40/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode41/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode41/f2.S8-S8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode41/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode42/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode42/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode42/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode43/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode43/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode43/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode44/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode44/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode44/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode45/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode45/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode45/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode46/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode46/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- id: mode/mode46/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode47/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode47/f2.S8-S8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode47/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode48/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode48/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode48/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode49/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode49/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode49/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode50/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode50/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode50/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode51/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode51/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode51/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- id: mode/mode52/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode52/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode52/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode53/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode53/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode53/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode54/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode54/f2.S8-S8.s0/m16n16k16, faults: [IllegalInstruction]}
- id: mode/mode54/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode55/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode55/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode55/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode56/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode56/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode56/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode57/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: mode/mode57/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode57/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode58/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode58/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode58/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode59/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode59/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode59/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- id: mode/mode60/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode60/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode60/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- id: mode/mode61/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode61/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode61/f0.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode62/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode62/f0.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode62/f2.U8-U8.s0/m16n16k16, faults: [IllegalInstruction]}
- id: mode/mode63/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: mode/mode63/f2.S8-S8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: mode/mode63/f2.U8-U8.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: relu/NoQuant/f2.FP16-FP16.s0/m2n4k2}
- {id: relu/NoQuant/f2.FP16-FP16.s1/m18n4k2}
- {id: relu/NoQuant/f2.S8-S8.s0/m2n4k2}
- {id: relu/NoQuant/f2.S8-S8.s1/m18n4k2}
- {id: relu/NoQuant/f2.U8-U8.s0/m2n4k2}
- {id: relu/NoQuant/f2.U8-U8.s1/m18n4k2}
- {id: relu/NoQuant.relu1/f2.FP16-FP16.s0/m2n4k2}
- {id: relu/NoQuant.relu1/f2.FP16-FP16.s1/m18n4k2}
- {id: relu/NoQuant.relu1/f2.S8-S8.s0/m2n4k2}
- {id: relu/NoQuant.relu1/f2.S8-S8.s1/m18n4k2}
- {id: relu/NoQuant.relu1/f2.U8-U8.s0/m2n4k2}
- {id: relu/NoQuant.relu1/f2.U8-U8.s1/m18n4k2}
- {id: relu/NoQuant.relu2/f0.FP16-FP16.s0/m2n4k2}
- {id: relu/NoQuant.relu2/f0.FP16-FP16.s1/m18n4k2}
- {id: relu/NoQuant.relu2/f0.S8-S8.s0/m2n4k2}
- {id: relu/NoQuant.relu2/f0.S8-S8.s1/m18n4k2}
- {id: relu/NoQuant.relu2/f0.U8-U8.s0/m2n4k2}
- {id: relu/NoQuant.relu2/f0.U8-U8.s1/m18n4k2}
- {id: relu/NoQuant.relu3/f2.FP16-FP16.s0/m2n4k2}
- {id: relu/NoQuant.relu3/f2.FP16-FP16.s1/m18n4k2}
- {id: relu/NoQuant.relu3/f2.S8-S8.s0/m2n4k2}
- {id: relu/NoQuant.relu3/f2.S8-S8.s1/m18n4k2}
- {id: relu/NoQuant.relu3/f2.U8-U8.s0/m2n4k2}
- {id: relu/NoQuant.relu3/f2.U8-U8.s1/m18n4k2}
- {id: relu/NoQuant.relu4/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu4/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu4/f2.S8-S8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu4/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu4/f2.U8-U8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu4/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu5/f0.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu5/f0.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu5/f0.S8-S8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu5/f0.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu5/f0.U8-U8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu5/f0.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu6/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu6/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu6/f2.S8-S8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu6/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu6/f2.U8-U8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu6/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu7/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu7/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu7/f2.S8-S8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu7/f2.S8-S8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: relu/NoQuant.relu7/f2.U8-U8.s0/m2n4k2, faults: [IllegalInstruction]}
- id: relu/NoQuant.relu7/f2.U8-U8.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: group/NoQuant/f2.FP16-FP16.s0/m16n16k16}
- {id: group/NoQuant.g0/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.nog1/f2.FP16-FP16.s0/m16n16k16, faults: [TileLegality]}
- {id: group/NoQuant.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog2/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g2/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog3/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g3/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog4/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g4/f2.FP16-FP16.s1/m18n4k2}
- {id: group/NoQuant.nog5/f0.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g5/f2.FP16-FP16.s0/m16n16k16}
- {id: group/NoQuant.nog6/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g6/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog7/f2.FP16-FP16.s0/m16n16k16, faults: [TileLegality]}
- {id: group/NoQuant.g7/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog8/f2.FP16-FP16.s1/m18n4k2, faults: [TileLegality, TileLegality, TileLegality, TileLegality]}
- {id: group/NoQuant.g8/f0.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog9/f2.FP16-FP16.s0/m2n3k2, faults: [TileLegality]}
- {id: group/NoQuant.g9/f2.FP16-FP16.s0/m2n3k2}
- {id: group/NoQuant.nog10/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: group/NoQuant.g10/f0.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: group/NoQuant.nog11/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: group/NoQuant.g11/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: group/NoQuant.nog12/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: group/NoQuant.g12/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: group/NoQuant.nog13/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: group/NoQuant.g13/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: group/NoQuant.nog14/f2.FP16-FP16.s0/m16n16k16, faults: [IllegalInstruction]}
- {id: group/NoQuant.g14/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- id: group/NoQuant.nog15/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: group/NoQuant.g15/f2.FP16-FP16.s0/m2n3k2, faults: [IllegalInstruction]}
- {id: maxima/NoQuant.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/NoQuant.g1/f2.FP16-FP16.s1/m18n4k2}
- {id: maxima/NoQuant.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/NoQuant.g1/f2.S8-S8.s1/m18n4k2}
- {id: maxima/NoQuant.row/f2.U8-U8.s0/m2n3k2}
- {id: maxima/NoQuant.g1/f2.U8-U8.s1/m18n4k2}
- {id: maxima/F322F16.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/F322F16.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VREQ8.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/VREQ8.g1/f2.S8-S8.s0/m2n3k2}
- {id: maxima/REQ8.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/REQ8.g1/f2.S8-S8.s0/m2n3k2}
- {id: maxima/VDEQF16.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/VDEQF16.g1/f2.S8-S8.s0/m2n3k2}
- {id: maxima/DEQF16.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/DEQF16.g1/f0.S8-S8.s0/m2n3k2}
- {id: maxima/VSHIFTS322S16.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/VSHIFTS322S16.g1/f2.S8-S8.s1/m18n4k2}
- {id: maxima/SHIFTS322S16.row/f2.S8-S8.s0/m16n16k16}
- {id: maxima/SHIFTS322S16.g1/f2.S8-S8.s0/m2n3k2}
- {id: maxima/F322BF16.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/F322BF16.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/REQ4.row/f0.S8-S8.s0/m2n3k2}
- {id: maxima/REQ4.g1/f2.S8-S8.s0/m16n16k16}
- {id: maxima/VREQ4.row/f2.S8-S8.s0/m16n16k16}
- {id: maxima/VREQ4.g1/f0.S8-S8.s0/m2n3k2}
- {id: maxima/DEQS16.row/f2.S8-S8.s0/m2n3k2}
- {id: maxima/DEQS16.g1/f2.S8-S8.s1/m18n4k2}
- {id: maxima/VDEQS16.row/f0.S8-S8.s0/m2n3k2}
- {id: maxima/VDEQS16.g1/f2.S8-S8.s0/m16n16k16}
- {id: maxima/VQF322B8_PRE.row/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/VQF322B8_PRE.g1/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322B8_PRE.row/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322B8_PRE.g1/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/QF322HIF8_PRE.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322HIF8_PRE.g1/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/QF322FP8_PRE.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322FP8_PRE.g1/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/QF322F32_PRE.row/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/QF322F32_PRE.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322HIF8_PRE.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322HIF8_PRE.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322F16_PRE.row/f2.FP16-FP16.s1/m18n4k2}
- {id: maxima/QF322F16_PRE.g1/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322F16_PRE.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322F16_PRE.g1/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322BF16_PRE.row/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/QF322BF16_PRE.g1/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/QS322BF16_PRE.row/f2.S8-S8.s1/m18n4k2}
- {id: maxima/QS322BF16_PRE.g1/f2.S8-S8.s1/m18n4k2}
- {id: maxima/VQF322BF16_PRE.row/f2.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322BF16_PRE.g1/f2.FP16-FP16.s0/m16n16k16}
- {id: maxima/VQF322FP8_PRE.row/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQF322FP8_PRE.g1/f2.FP16-FP16.s1/m18n4k2}
- {id: maxima/VQF322F32_PRE.row/f2.FP16-FP16.s1/m18n4k2}
- {id: maxima/VQF322F32_PRE.g1/f0.FP16-FP16.s0/m2n3k2}
- {id: maxima/VQS322BF16_PRE.row/f0.S8-S8.s0/m2n3k2}
- {id: maxima/VQS322BF16_PRE.g1/f2.S8-S8.s1/m18n4k2}
- {id: order/mode6.in/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: order/mode6.in/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: order/NoQuant.relu4.abs/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: order/NoQuant.relu4.abs/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: order/REQ8.relu7/f2.FP16-FP16.s0/m2n4k2, faults: [IllegalInstruction]}
- id: order/REQ8.relu7/f2.FP16-FP16.s1/m18n4k2
  faults: [IllegalInstruction, IllegalInstruction, IllegalInstruction, IllegalInstruction]
- {id: order/REQ8.abs/f0.FP16-FP16.s0/m2n4k2, faults: [TileLegality]}
- {id: order/REQ8.abs/f0.FP16-FP16.s1/m18n4k2, faults: [TileLegality, TileLegality, TileLegality, TileLegality]}
- {id: order/REQ8/f2.FP16-FP16.s0/m2n4k2, faults: [TileLegality]}
- {id: order/REQ8/f2.FP16-FP16.s1/m18n4k2, faults: [TileLegality, TileLegality, none, none]}
- {id: order/NoQuant.row/f0.S8-S8.s0/m2n4k2}
- {id: order/NoQuant.row/f0.S8-S8.s1/m18n4k2}
