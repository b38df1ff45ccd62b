"""What makes a library choose one kernel or another: the processor, and some environment variables."""

import os
import platform
import re
from pathlib import Path

from ..masking import scrubbed
from ..results.report import Machine

VARIABLES = (
    *("ATEN_CPU_CAPABILITY", "NPY_DISABLE_CPU_FEATURES", "NPY_ENABLE_CPU_FEATURES", "GLIBC_TUNABLES"),
    *("BLIS_ARCH_TYPE", "BLIS_MODEL_TYPE", "AOCL_ENABLE_INSTRUCTIONS", "OPENBLAS_CORETYPE", "LIBXSMM_TARGET"),
    *("MKL_CBWR", "MKL_ENABLE_INSTRUCTIONS", "FBGEMM_ENABLE_INSTRUCTIONS", "FBGEMM_ENABLE_AVX512_256"),
    *("ONEDNN_MAX_CPU_ISA", "ONEDNN_CPU_ISA_HINTS", "ONEDNN_DEFAULT_FPMATH_MODE"),
    *("DNNL_MAX_CPU_ISA", "DNNL_CPU_ISA_HINTS", "DNNL_DEFAULT_FPMATH_MODE"),
    *("CUBLAS_WORKSPACE_CONFIG", "NVIDIA_TF32_OVERRIDE", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE"),
    *(
        "TORCH_BLAS_PREFER_CUBLASLT",
        "TORCH_BLAS_PREFER_HIPBLASLT",
        "ROCBLAS_USE_HIPBLASLT",
        "HIPBLASLT_ALLOW_TF32",
    ),
    *("HSA_OVERRIDE_GFX_VERSION", "TRITON_F32_DEFAULT", "TRITON_INTERPRET", "XLA_FLAGS", "QEMU_CPU"),
    *("BLIS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"),
    *("CC", "CXX", "LD_PRELOAD"),
)
WORKER_DEFAULTS = {"OPENBLAS_NUM_THREADS": "1"}
_FEATURE = re.compile(r"sse|ssse|avx|fma|f16c|amx|asimd|fphp|sve|sme|i8mm|e?bf16|f8|rv\d|zv|zf|vx")
"""The starts of the names of the features that bear on arithmetic."""


def dispatch_variables() -> dict[str, str]:
    given = {name: os.environ[name] for name in VARIABLES if name in os.environ}
    return {name: scrubbed(value) for name, value in given.items() if value != WORKER_DEFAULTS.get(name)}


def this_machine() -> Machine:
    first = Path("/proc/cpuinfo").read_text(errors="replace").partition("\n\n")[0]
    facts = dict(re.findall(r"^(.*?)\s*: *(.*)$", first, re.MULTILINE))
    named = [facts.get(key) for key in ("model name", "uarch", "cpu", "CPU implementer", "CPU part")]
    features = (facts.get("flags") or facts.get("Features") or facts.get("isa", "").replace("_", " ")).split()
    return Machine(
        processor=" ".join(filter(None, [platform.machine(), *named])),
        features=tuple(sorted(filter(_FEATURE.match, features))),
        variables=dispatch_variables(),
    )
