schema: tilecert-postprocess/1
group: postprocess/elements/VSHIFTS322S16
count: 9
arrays_digest: 4ec33d0b9e792d5b94957cf1aa8f95b8
cases:
- {id: ties.1/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.1/plain/f2.S8-S8.s0/m16n16k16}
- {id: extremes/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu1/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu1/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu2/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu2/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu3/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu3/f2.S8-S8.s0/m16n16k16}
