schema: tilecert-legality/1
group: legality/TGEMV
count: 3524
function: 16
queries:
  single:
    k: [65]
    groups: {}
legal:
- {left: FP32, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP32, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: TF32, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HF32, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: FP16, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: BF16, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: HiF8, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E4M3, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E5M2, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E3M2, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M3, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E2M1X2, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: FP32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: TF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: HF32, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: FP16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: BF16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: HiF8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E4M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E5M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E3M2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E2M3, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E2M1X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: E1M2X2, right: E1M2X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: FP32, cscale: false, queries: single}
- {left: S16, right: S16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S16, right: S8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S16, right: S4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S8, right: S16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S8, right: S8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S8, right: S4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S4X2, right: S16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S4X2, right: S8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: S4X2, right: S4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: S32, cscale: false, queries: single}
- {left: U16, right: U16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U16, right: U8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U16, right: U4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U8, right: U16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U8, right: U8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U8, right: U4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U4X2, right: U16, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U4X2, right: U8, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
- {left: U4X2, right: U4X2, shared: 0, sources: 2, local_sources: 2, shared_order: '', local_order: A B, result: U32, cscale: false, queries: single}
rejected:
- reason: type-pair
  fault: TileLegality
  left: [FP64, E8M0, HiF4X2, S64, S32, U64, U32]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
- {reason: reserved-right-type, fault: any, left: [FP64, E8M0, HiF4X2, S64, S32, U64, U32], right: [code15, code21, code22, code23, code29, code30, code31], shared: [0]}
- reason: type-pair
  fault: TileLegality
  left: [FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2]
  right: [FP64, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
- reason: shared-count
  fault: TileLegality
  left: [FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2]
  right: [FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2]
  shared: [1, 2, 3, 4]
- reason: reserved-right-type
  fault: any
  left: [FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, S16, S8, S4X2, U16, U8, U4X2]
  right: [code15, code21, code22, code23, code29, code30]
  shared: [0]
- reason: reserved-right-type
  fault: any
  left: [FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, S16, S8, S4X2, U16, U8, U4X2]
  right: [code31]
  shared: [0]
  open_point: code 31 for B
- reason: reserved-left-type
  fault: IllegalInstruction
  left: [code15, code21, code22, code23, code29, code30, code31]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, code15, S64, S32, S16, S8, S4X2, code21, code22, code23, U64, U32, U16, U8, U4X2, code29, code30, code31]
  shared: [0]
- reason: type-pair
  fault: TileLegality
  left: [S16, S8, S4X2]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, U64, U32, U16, U8, U4X2]
  shared: [0, 1, 2, 3, 4]
- {reason: shared-count, fault: TileLegality, left: [S16, S8, S4X2], right: [S16, S8, S4X2], shared: [1, 2, 3, 4]}
- reason: type-pair
  fault: TileLegality
  left: [U16, U8, U4X2]
  right: [FP64, FP32, TF32, HF32, FP16, BF16, HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2, S64, S32, S16, S8, S4X2, U64, U32]
  shared: [0, 1, 2, 3, 4]
- {reason: shared-count, fault: TileLegality, left: [U16, U8, U4X2], right: [U16, U8, U4X2], shared: [1, 2, 3, 4]}
