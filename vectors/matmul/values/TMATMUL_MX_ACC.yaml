schema: tilecert-matmul/1
group: matmul/values/TMATMUL_MX_ACC
count: 122
arrays_digest: f00ba6941bb5555d6bc931fe624198f2
function: TMATMUL_MX_ACC
notes:
  ties: 'Short significands beside a large sum: halfway cases, late C and early bias.'
  cancellation: 'Terms that undo each other: what is left shows the order and the width.'
  subnormal: 'The least inputs and products that the types reach: flushing to zero.'
  overflow: 'The greatest products that the types reach: saturation and late overflow.'
  far-apart: 'One side huge and the other tiny: scales or inputs kept in too few bits.'
  realistic: 'Bell-shaped values with outliers, quantised by block: faults of everyday data.'
  ones: All ones, so each element counts its terms.
  rounding: 'Full significands of scattered sizes: wrong order, width or rounding of the sum.'
cases:
- {id: FP16-FP16/ties/s0.cs/m3n4k12, left: FP16, right: FP16, shape: [3, 4, 12], tag: ties, cscale: true}
- {id: FP16-E5M2/ties/s0/m3n4k12, left: FP16, right: E5M2, shape: [3, 4, 12], tag: ties}
- {id: HiF4X2-FP16/ties/s0.cap1/m3n4k12, left: HiF4X2, right: FP16, shape: [3, 4, 12], tag: ties, spare: 1}
- {id: FP16-FP16/cancellation/s0.omit/m3n3k9, left: FP16, right: FP16, shape: [3, 3, 9], tag: cancellation, omit_right: true}
- {id: FP16-HiF4X2/cancellation/s0.cs.cap2/m3n3k9, left: FP16, right: HiF4X2, shape: [3, 3, 9], tag: cancellation, cscale: true, spare: 2}
- {id: E1M2X2-FP16/cancellation/s0.cs.cap1/m3n3k9, left: E1M2X2, right: FP16, shape: [3, 3, 9], tag: cancellation, cscale: true, spare: 1}
- {id: FP16-FP16/subnormal/s0/m3n4k3, left: FP16, right: FP16, shape: [3, 4, 3], tag: subnormal}
- {id: FP16-E1M2X2/subnormal/s0/m3n4k3, left: FP16, right: E1M2X2, shape: [3, 4, 3], tag: subnormal}
- {id: E5M2-FP16/subnormal/s0.cs.cap2/m3n4k3, left: E5M2, right: FP16, shape: [3, 4, 3], tag: subnormal, cscale: true, spare: 2}
- {id: FP16-FP16/overflow/s0.cs/m3n4k3, left: FP16, right: FP16, shape: [3, 4, 3], tag: overflow, cscale: true}
- {id: FP16-FP16/far-apart/s0.cs.cap1/m3n2k3, left: FP16, right: FP16, shape: [3, 2, 3], tag: far-apart, cscale: true, spare: 1}
- {id: FP16-E5M2/far-apart/s0.cap2/m3n2k3, left: FP16, right: E5M2, shape: [3, 2, 3], tag: far-apart, spare: 2}
- {id: E5M2-FP16/far-apart/s0.cs/m3n2k3, left: E5M2, right: FP16, shape: [3, 2, 3], tag: far-apart, cscale: true}
- {id: FP16-FP16/realistic/s0.cs.omit/m3n3k70, left: FP16, right: FP16, shape: [3, 3, 70], tag: realistic, cscale: true, omit_right: true}
- {id: FP16-FP16/ones/s0/m1n1k64, left: FP16, right: FP16, shape: [1, 1, 64], tag: ones}
- {id: FP16-FP16/rounding/s0/m1n2k300, left: FP16, right: FP16, shape: [1, 2, 300], tag: rounding}
- {id: FP16-FP16/rounding/s1.cs.omit/m64n2k4, left: FP16, right: FP16, shape: [64, 2, 4], tag: rounding, placement: shared-b, cscale: true, omit_right: true}
- {id: BF16-BF16/ties/s0.omit.cap2/m3n4k12, left: BF16, right: BF16, shape: [3, 4, 12], tag: ties, omit_right: true, spare: 2}
- {id: BF16-E5M2/ties/s0/m3n4k12, left: BF16, right: E5M2, shape: [3, 4, 12], tag: ties}
- {id: E1M2X2-BF16/ties/s0.cs/m3n4k12, left: E1M2X2, right: BF16, shape: [3, 4, 12], tag: ties, cscale: true}
- {id: BF16-BF16/cancellation/s0.omit.cap1/m3n3k9, left: BF16, right: BF16, shape: [3, 3, 9], tag: cancellation, omit_right: true, spare: 1}
- {id: BF16-BF16/subnormal/s0/m3n4k3, left: BF16, right: BF16, shape: [3, 4, 3], tag: subnormal}
- {id: E4M3-BF16/subnormal/s0.cap2/m3n4k3, left: E4M3, right: BF16, shape: [3, 4, 3], tag: subnormal, spare: 2}
- {id: BF16-BF16/overflow/s0.cs.omit/m3n4k3, left: BF16, right: BF16, shape: [3, 4, 3], tag: overflow, cscale: true, omit_right: true}
- {id: BF16-FP16/overflow/s0/m3n4k3, left: BF16, right: FP16, shape: [3, 4, 3], tag: overflow}
- {id: E2M1X2-BF16/overflow/s0/m3n4k3, left: E2M1X2, right: BF16, shape: [3, 4, 3], tag: overflow}
- {id: BF16-BF16/far-apart/s0.cs/m3n2k3, left: BF16, right: BF16, shape: [3, 2, 3], tag: far-apart, cscale: true}
- {id: BF16-FP16/far-apart/s0.cap1/m3n2k3, left: BF16, right: FP16, shape: [3, 2, 3], tag: far-apart, spare: 1}
- {id: E5M2-BF16/far-apart/s0.cs.cap2/m3n2k3, left: E5M2, right: BF16, shape: [3, 2, 3], tag: far-apart, cscale: true, spare: 2}
- {id: BF16-BF16/realistic/s0.cs.cap2/m3n3k70, left: BF16, right: BF16, shape: [3, 3, 70], tag: realistic, cscale: true, spare: 2}
- {id: BF16-BF16/ones/s0/m1n1k64, left: BF16, right: BF16, shape: [1, 1, 64], tag: ones}
- {id: BF16-BF16/rounding/s0/m1n2k300, left: BF16, right: BF16, shape: [1, 2, 300], tag: rounding}
- {id: BF16-BF16/rounding/s2/m64n2k4, left: BF16, right: BF16, shape: [64, 2, 4], tag: rounding, placement: shared-ab}
- {id: E4M3-E4M3/ties/s0.cs.omit/m3n4k76, left: E4M3, right: E4M3, shape: [3, 4, 76], tag: ties, cscale: true, omit_right: true}
- {id: E4M3-E5M2/ties/s0.cs/m3n4k76, left: E4M3, right: E5M2, shape: [3, 4, 76], tag: ties, cscale: true}
- {id: HiF4X2-E4M3/ties/s0.cs.cap1/m3n4k76, left: HiF4X2, right: E4M3, shape: [3, 4, 76], tag: ties, cscale: true, spare: 1}
- {id: E4M3-E4M3/cancellation/s0/m3n3k9, left: E4M3, right: E4M3, shape: [3, 3, 9], tag: cancellation}
- {id: E4M3-BF16/cancellation/s0.cs/m3n3k9, left: E4M3, right: BF16, shape: [3, 3, 9], tag: cancellation, cscale: true}
- {id: E5M2-E4M3/cancellation/s0.cs.cap2/m3n3k9, left: E5M2, right: E4M3, shape: [3, 3, 9], tag: cancellation, cscale: true, spare: 2}
- {id: E4M3-E4M3/subnormal/s0.omit/m3n4k3, left: E4M3, right: E4M3, shape: [3, 4, 3], tag: subnormal, omit_right: true}
- {id: E4M3-E5M2/subnormal/s0.cs/m3n4k3, left: E4M3, right: E5M2, shape: [3, 4, 3], tag: subnormal, cscale: true}
- {id: HiF4X2-E4M3/subnormal/s0.cs/m3n4k3, left: HiF4X2, right: E4M3, shape: [3, 4, 3], tag: subnormal, cscale: true}
- {id: E4M3-E4M3/overflow/s0.omit/m3n4k3, left: E4M3, right: E4M3, shape: [3, 4, 3], tag: overflow, omit_right: true}
- {id: E4M3-E1M2X2/overflow/s0.cs/m3n4k3, left: E4M3, right: E1M2X2, shape: [3, 4, 3], tag: overflow, cscale: true}
- {id: E5M2-E4M3/overflow/s0/m3n4k3, left: E5M2, right: E4M3, shape: [3, 4, 3], tag: overflow}
- {id: E4M3-E4M3/far-apart/s0.cap1/m3n2k3, left: E4M3, right: E4M3, shape: [3, 2, 3], tag: far-apart, spare: 1}
- {id: E4M3-FP16/far-apart/s0/m3n2k3, left: E4M3, right: FP16, shape: [3, 2, 3], tag: far-apart}
- {id: BF16-E4M3/far-apart/s0.cs.cap2/m3n2k3, left: BF16, right: E4M3, shape: [3, 2, 3], tag: far-apart, cscale: true, spare: 2}
- {id: E4M3-E4M3/realistic/s0.omit/m3n3k70, left: E4M3, right: E4M3, shape: [3, 3, 70], tag: realistic, omit_right: true}
- {id: E4M3-E4M3/ones/s0/m1n1k64, left: E4M3, right: E4M3, shape: [1, 1, 64], tag: ones}
- {id: E4M3-E4M3/rounding/s0/m1n2k300, left: E4M3, right: E4M3, shape: [1, 2, 300], tag: rounding}
- {id: E4M3-E4M3/rounding/s4.cap2/m64n2k4, left: E4M3, right: E4M3, shape: [64, 2, 4], tag: rounding, placement: shared-ab, spare: 2}
- {id: E5M2-E5M2/ties/s0/m3n4k76, left: E5M2, right: E5M2, shape: [3, 4, 76], tag: ties}
- {id: E5M2-E2M1X2/ties/s0.cs/m3n4k76, left: E5M2, right: E2M1X2, shape: [3, 4, 76], tag: ties, cscale: true}
- {id: E5M2-E5M2/cancellation/s0.cs.omit/m3n3k9, left: E5M2, right: E5M2, shape: [3, 3, 9], tag: cancellation, cscale: true, omit_right: true}
- {id: E5M2-E2M1X2/cancellation/s0.cap1/m3n3k9, left: E5M2, right: E2M1X2, shape: [3, 3, 9], tag: cancellation, spare: 1}
- {id: HiF4X2-E5M2/cancellation/s0.cs.cap2/m3n3k9, left: HiF4X2, right: E5M2, shape: [3, 3, 9], tag: cancellation, cscale: true, spare: 2}
- {id: E5M2-E5M2/subnormal/s0.omit/m3n4k3, left: E5M2, right: E5M2, shape: [3, 4, 3], tag: subnormal, omit_right: true}
- {id: FP16-E5M2/subnormal/s0.cap1/m3n4k3, left: FP16, right: E5M2, shape: [3, 4, 3], tag: subnormal, spare: 1}
- {id: E5M2-E5M2/overflow/s0.cs.omit/m3n4k3, left: E5M2, right: E5M2, shape: [3, 4, 3], tag: overflow, cscale: true, omit_right: true}
- {id: E4M3-E5M2/overflow/s0.cs.cap1/m3n4k3, left: E4M3, right: E5M2, shape: [3, 4, 3], tag: overflow, cscale: true, spare: 1}
- {id: E5M2-E5M2/far-apart/s0.omit.cap1/m3n2k3, left: E5M2, right: E5M2, shape: [3, 2, 3], tag: far-apart, omit_right: true, spare: 1}
- {id: E5M2-HiF4X2/far-apart/s0.cs.cap1/m3n2k3, left: E5M2, right: HiF4X2, shape: [3, 2, 3], tag: far-apart, cscale: true, spare: 1}
- {id: HiF4X2-E5M2/far-apart/s0.cap2/m3n2k3, left: HiF4X2, right: E5M2, shape: [3, 2, 3], tag: far-apart, spare: 2}
- {id: E5M2-E5M2/realistic/s0.omit.cap1/m3n3k70, left: E5M2, right: E5M2, shape: [3, 3, 70], tag: realistic, omit_right: true, spare: 1}
- {id: E5M2-E5M2/ones/s0/m1n1k64, left: E5M2, right: E5M2, shape: [1, 1, 64], tag: ones}
- {id: E5M2-E5M2/rounding/s0/m1n2k300, left: E5M2, right: E5M2, shape: [1, 2, 300], tag: rounding}
- {id: E5M2-E5M2/rounding/s4.cs/m64n2k4, left: E5M2, right: E5M2, shape: [64, 2, 4], tag: rounding, placement: shared-ab, cscale: true}
- {id: E2M1X2-E2M1X2/ties/s0/m3n4k76, left: E2M1X2, right: E2M1X2, shape: [3, 4, 76], tag: ties}
- {id: E2M1X2-FP16/ties/s0.cs/m3n4k76, left: E2M1X2, right: FP16, shape: [3, 4, 76], tag: ties, cscale: true}
- {id: E2M1X2-E2M1X2/cancellation/s0.cs.omit.cap2/m3n3k9, left: E2M1X2, right: E2M1X2, shape: [3, 3, 9], tag: cancellation, cscale: true, omit_right: true, spare: 2}
- {id: E2M1X2-FP16/cancellation/s0.cs/m3n3k9, left: E2M1X2, right: FP16, shape: [3, 3, 9], tag: cancellation, cscale: true}
- {id: E2M1X2-E2M1X2/subnormal/s0/m3n4k3, left: E2M1X2, right: E2M1X2, shape: [3, 4, 3], tag: subnormal}
- {id: E2M1X2-BF16/subnormal/s0.cs/m3n4k3, left: E2M1X2, right: BF16, shape: [3, 4, 3], tag: subnormal, cscale: true}
- {id: BF16-E2M1X2/subnormal/s0.cs.cap1/m3n4k3, left: BF16, right: E2M1X2, shape: [3, 4, 3], tag: subnormal, cscale: true, spare: 1}
- {id: E2M1X2-E2M1X2/overflow/s0/m3n4k3, left: E2M1X2, right: E2M1X2, shape: [3, 4, 3], tag: overflow}
- {id: E2M1X2-HiF4X2/overflow/s0.cs.cap2/m3n4k3, left: E2M1X2, right: HiF4X2, shape: [3, 4, 3], tag: overflow, cscale: true, spare: 2}
- {id: E2M1X2-E2M1X2/far-apart/s0.omit.cap1/m3n2k3, left: E2M1X2, right: E2M1X2, shape: [3, 2, 3], tag: far-apart, omit_right: true, spare: 1}
- {id: E2M1X2-E2M1X2/realistic/s0.cap2/m3n3k70, left: E2M1X2, right: E2M1X2, shape: [3, 3, 70], tag: realistic, spare: 2}
- {id: E2M1X2-E2M1X2/ones/s0/m1n1k64, left: E2M1X2, right: E2M1X2, shape: [1, 1, 64], tag: ones}
- {id: E2M1X2-E2M1X2/rounding/s0/m1n2k300, left: E2M1X2, right: E2M1X2, shape: [1, 2, 300], tag: rounding}
- {id: E2M1X2-E2M1X2/rounding/s4.cs.omit/m64n2k4, left: E2M1X2, right: E2M1X2, shape: [64, 2, 4], tag: rounding, placement: shared-ab, cscale: true, omit_right: true}
- {id: E1M2X2-E1M2X2/ties/s0.cap2/m3n4k76, left: E1M2X2, right: E1M2X2, shape: [3, 4, 76], tag: ties, spare: 2}
- {id: E1M2X2-E5M2/ties/s0/m3n4k76, left: E1M2X2, right: E5M2, shape: [3, 4, 76], tag: ties}
- {id: E5M2-E1M2X2/ties/s0/m3n4k76, left: E5M2, right: E1M2X2, shape: [3, 4, 76], tag: ties}
- {id: E1M2X2-E1M2X2/cancellation/s0.omit.cap1/m3n3k9, left: E1M2X2, right: E1M2X2, shape: [3, 3, 9], tag: cancellation, omit_right: true, spare: 1}
- {id: E1M2X2-E5M2/cancellation/s0.cap2/m3n3k9, left: E1M2X2, right: E5M2, shape: [3, 3, 9], tag: cancellation, spare: 2}
- {id: E4M3-E1M2X2/cancellation/s0/m3n3k9, left: E4M3, right: E1M2X2, shape: [3, 3, 9], tag: cancellation}
- {id: E1M2X2-E1M2X2/subnormal/s0.omit.cap1/m3n4k3, left: E1M2X2, right: E1M2X2, shape: [3, 4, 3], tag: subnormal, omit_right: true, spare: 1}
- {id: E1M2X2-E5M2/subnormal/s0/m3n4k3, left: E1M2X2, right: E5M2, shape: [3, 4, 3], tag: subnormal}
- {id: HiF4X2-E1M2X2/subnormal/s0.cs/m3n4k3, left: HiF4X2, right: E1M2X2, shape: [3, 4, 3], tag: subnormal, cscale: true}
- {id: E1M2X2-E1M2X2/overflow/s0.cs.omit/m3n4k3, left: E1M2X2, right: E1M2X2, shape: [3, 4, 3], tag: overflow, cscale: true, omit_right: true}
- {id: E1M2X2-E4M3/overflow/s0.cs/m3n4k3, left: E1M2X2, right: E4M3, shape: [3, 4, 3], tag: overflow, cscale: true}
- {id: E5M2-E1M2X2/overflow/s0.cs/m3n4k3, left: E5M2, right: E1M2X2, shape: [3, 4, 3], tag: overflow, cscale: true}
- {id: E1M2X2-E1M2X2/far-apart/s0.cs.omit.cap2/m3n2k3, left: E1M2X2, right: E1M2X2, shape: [3, 2, 3], tag: far-apart, cscale: true, omit_right: true, spare: 2}
- {id: E1M2X2-E4M3/far-apart/s0.cs/m3n2k3, left: E1M2X2, right: E4M3, shape: [3, 2, 3], tag: far-apart, cscale: true}
- {id: FP16-E1M2X2/far-apart/s0.cap2/m3n2k3, left: FP16, right: E1M2X2, shape: [3, 2, 3], tag: far-apart, spare: 2}
- {id: E1M2X2-E1M2X2/realistic/s0.cs.omit.cap1/m3n3k70, left: E1M2X2, right: E1M2X2, shape: [3, 3, 70], tag: realistic, cscale: true, omit_right: true, spare: 1}
- {id: E1M2X2-E1M2X2/ones/s0/m1n1k64, left: E1M2X2, right: E1M2X2, shape: [1, 1, 64], tag: ones}
- {id: E1M2X2-E1M2X2/rounding/s0/m1n2k300, left: E1M2X2, right: E1M2X2, shape: [1, 2, 300], tag: rounding}
- {id: E1M2X2-E1M2X2/rounding/s4.cs.omit/m64n2k4, left: E1M2X2, right: E1M2X2, shape: [64, 2, 4], tag: rounding, placement: shared-ab, cscale: true, omit_right: true}
- {id: HiF4X2-HiF4X2/ties/s0/m3n4k76, left: HiF4X2, right: HiF4X2, shape: [3, 4, 76], tag: ties}
- {id: HiF4X2-E5M2/ties/s0.cs/m3n4k76, left: HiF4X2, right: E5M2, shape: [3, 4, 76], tag: ties, cscale: true}
- {id: E5M2-HiF4X2/ties/s0.cs.cap1/m3n4k76, left: E5M2, right: HiF4X2, shape: [3, 4, 76], tag: ties, cscale: true, spare: 1}
- {id: HiF4X2-HiF4X2/cancellation/s0.omit.cap1/m3n3k9, left: HiF4X2, right: HiF4X2, shape: [3, 3, 9], tag: cancellation, omit_right: true, spare: 1}
- {id: HiF4X2-E2M1X2/cancellation/s0.cs/m3n3k9, left: HiF4X2, right: E2M1X2, shape: [3, 3, 9], tag: cancellation, cscale: true}
- {id: BF16-HiF4X2/cancellation/s0.cs/m3n3k9, left: BF16, right: HiF4X2, shape: [3, 3, 9], tag: cancellation, cscale: true}
- {id: HiF4X2-HiF4X2/subnormal/s0.cap2/m3n4k3, left: HiF4X2, right: HiF4X2, shape: [3, 4, 3], tag: subnormal, spare: 2}
- {id: HiF4X2-FP16/subnormal/s0/m3n4k3, left: HiF4X2, right: FP16, shape: [3, 4, 3], tag: subnormal}
- {id: E4M3-HiF4X2/subnormal/s0/m3n4k3, left: E4M3, right: HiF4X2, shape: [3, 4, 3], tag: subnormal}
- {id: HiF4X2-HiF4X2/overflow/s0/m3n4k3, left: HiF4X2, right: HiF4X2, shape: [3, 4, 3], tag: overflow}
- {id: E1M2X2-HiF4X2/overflow/s0.cs.cap1/m3n4k3, left: E1M2X2, right: HiF4X2, shape: [3, 4, 3], tag: overflow, cscale: true, spare: 1}
- {id: HiF4X2-HiF4X2/far-apart/s0.cs/m3n2k3, left: HiF4X2, right: HiF4X2, shape: [3, 2, 3], tag: far-apart, cscale: true}
- {id: HiF4X2-BF16/far-apart/s0.cap2/m3n2k3, left: HiF4X2, right: BF16, shape: [3, 2, 3], tag: far-apart, spare: 2}
- {id: E4M3-HiF4X2/far-apart/s0.cs/m3n2k3, left: E4M3, right: HiF4X2, shape: [3, 2, 3], tag: far-apart, cscale: true}
- {id: HiF4X2-HiF4X2/realistic/s0.omit.cap1/m3n3k70, left: HiF4X2, right: HiF4X2, shape: [3, 3, 70], tag: realistic, omit_right: true, spare: 1}
- {id: HiF4X2-HiF4X2/ones/s0/m1n1k64, left: HiF4X2, right: HiF4X2, shape: [1, 1, 64], tag: ones}
- {id: HiF4X2-HiF4X2/rounding/s0/m1n2k300, left: HiF4X2, right: HiF4X2, shape: [1, 2, 300], tag: rounding}
- {id: HiF4X2-HiF4X2/rounding/s4.cs.omit/m64n2k4, left: HiF4X2, right: HiF4X2, shape: [64, 2, 4], tag: rounding, placement: shared-ab, cscale: true, omit_right: true}
- {id: E4M3-E4M3/rounding/s0/m1n2k1024, left: E4M3, right: E4M3, shape: [1, 2, 1024], tag: rounding}
- {id: FP16-FP16/rounding/s2/m1n2k2048, left: FP16, right: FP16, shape: [1, 2, 2048], tag: rounding, placement: shared-ab}
- {id: E5M2-E5M2/rounding/s4/m1n1k16384, left: E5M2, right: E5M2, shape: [1, 1, 16384], tag: rounding, placement: shared-ab}
