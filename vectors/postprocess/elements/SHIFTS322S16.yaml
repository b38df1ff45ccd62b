schema: tilecert-postprocess/1
group: postprocess/elements/SHIFTS322S16
count: 41
arrays_digest: dc791d2eea216e2164b9d2a061126d74
cases:
- {id: ties.1/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.1/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.2/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.2/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.3/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.3/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.4/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.4/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.5/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.5/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.6/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.6/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.7/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.7/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.8/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.8/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.9/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.9/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.10/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.10/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.11/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.11/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.12/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.12/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.13/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.13/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.14/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.14/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.15/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.15/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.16/plain/f2.S8-S8.s0/m16n16k16}
- {id: limits.16/plain/f2.S8-S8.s0/m16n16k16}
- {id: extremes.least/plain/f2.S8-S8.s0/m16n16k16}
- {id: extremes.one/plain/f2.S8-S8.s0/m16n16k16}
- {id: extremes.most/plain/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu1/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu1/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu2/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu2/f2.S8-S8.s0/m16n16k16}
- {id: ties.relu/relu3/f2.S8-S8.s0/m16n16k16}
- {id: extremes.relu/relu3/f2.S8-S8.s0/m16n16k16}
