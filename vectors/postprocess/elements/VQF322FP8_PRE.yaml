schema: tilecert-postprocess/1
group: postprocess/elements/VQF322FP8_PRE
count: 27
arrays_digest: a352cee6f8b3855eac332396c24aa4f7
cases:
- {id: ties/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: ties/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: codes/plain/f2.FP16-FP16.s0/m16n96k16}
- {id: codes/sat/f2.FP16-FP16.s0/m16n96k16}
- {id: limits/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: limits/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: subnormal/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: specials/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes/plain/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes/sat/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu1.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu1/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu2.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu2/f2.FP16-FP16.s0/m16n16k16}
- {id: ties.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
- {id: extremes.relu/relu3/f2.FP16-FP16.s0/m16n16k16}
- {id: product-first.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: zero-slope.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
- {id: specials.relu/relu3.sat/f2.FP16-FP16.s0/m16n16k16}
