schema: tilecert-postprocess/1
group: postprocess/elements/QF322F16_PRE
count: 29
arrays_digest: fa949dd5650421ec9af0a93e2fc9ee73
cases:
- {id: ties/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: ties/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: limits/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: limits/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.least/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.least/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.one/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.one/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.most/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.most/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
