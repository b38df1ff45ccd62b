schema: tilecert-matmul/1
group: matmul/custom/shared-b
count: 1
arrays_digest: 5da8db4a990fd95426ae2a27670b672b
function: TMATMUL_MX
notes:
  realistic: 'Bell-shaped values with outliers, quantised by block: faults of everyday data.'
cases:
- {id: E4M3-HiF4X2/realistic/s2.tb/m17n2k128, left: E4M3, right: HiF4X2, shape: [17, 2, 128], tag: realistic, placement: shared-b, trans_b: true}
