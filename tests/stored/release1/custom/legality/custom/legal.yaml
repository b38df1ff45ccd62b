schema: tilecert-legality/1
group: legality/custom/legal
count: 1
function: 6
queries:
  single:
    k: [65]
    groups: {size 32: [3], size 64: [2]}
legal:
- {left: E4M3, right: HiF4X2, shared: 2, sources: 5, local_sources: 3, shared_order: B B_SCALE, local_order: C A A_SCALE, result: FP32, cscale: true, queries: single, left_scale: E8M0/32, right_scale: U32/64}
rejected: []
