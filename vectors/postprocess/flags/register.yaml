schema: tilecert-postprocess/1
group: postprocess/flags/register
count: 39
arrays_digest: 4263a73e63928dd6a1151bb010a8786a
cases:
- {id: sticky.exact/F322F16.flags01/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags01/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags01/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.exact/F322F16.flags02/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags02/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags02/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.exact/F322F16.flags04/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags04/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags04/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.exact/F322F16.flags08/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags08/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags08/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.exact/F322F16.flags10/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags10/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags10/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.exact/F322F16.flags1F/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.inexact/F322F16.flags1F/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.overflow/F322F16.flags1F/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.all/NoQuant.flags1F/f2.FP16-FP16.s0/m2n3k1}
- {id: sticky.all/mode6.flags1F/f2.FP16-FP16.s0/m2n3k1, faults: [IllegalInstruction]}
- {id: sticky.all/REQ8.flags1F/f2.FP16-FP16.s0/m2n3k1, faults: [TileLegality]}
- {id: lone.pe0/F322F16/f2.FP16-FP16.s1/m64n2k2}
- {id: lone.pe1/F322F16/f2.FP16-FP16.s1/m64n2k2}
- {id: lone.pe2/F322F16/f2.FP16-FP16.s1/m64n2k2}
- {id: lone.pe3/F322F16/f2.FP16-FP16.s1/m64n2k2}
- {id: cscale.exact/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.exact-subnormal/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.inexact/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.up-to-normal/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.vanishing/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.inf/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.nan/NoQuant/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.exact/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.exact-subnormal/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.inexact/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.up-to-normal/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.vanishing/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.inf/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
- {id: cscale.nan/F322BF16/f2.FP16-FP16.s0.cs/m2n3k1}
