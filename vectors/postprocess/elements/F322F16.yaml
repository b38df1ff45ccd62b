schema: tilecert-postprocess/1
group: postprocess/elements/F322F16
count: 23
arrays_digest: 659815c7c928d1d1a85d728c6528e141
cases:
- {id: ties/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: ties/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: limits/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: limits/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu1/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu1/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
