"""The host's matrix unit, against tiles recorded from the vendor's simulator."""

from pathlib import Path

import numpy as np
import pytest

from tests import needs
from tilecert.adapters.tensix import programs as tt
from tilecert.adapters.tensix.host import Host
from tilecert.adapters.tensix.kernel import Builder
from tilecert.adapters.tensix.launch import DATA_FORMATS, TILE_BYTES
from tilecert.adapters.tensix.programs.case import case_of
from tilecert.adapters.tensix.programs.placement import PlacedProgram
from tilecert.conformance.tensix.gemm.messages import TensixGemm

FORMATS = {number: tile_format for tile_format, number in DATA_FORMATS.items()}
CORE = tt.CoreCoord(0, 0)


def spilling(case, block, partial_format, direct, l1_acc):
    program = tt.single_core(case)
    modes = [tt.UnpackToDestMode.Default] * 24 + [tt.UnpackToDestMode(0 if direct else 1)]
    program.kernels[1] = tt.KernelDescriptor(
        kernel_source=Path(__file__).with_name("metalium") / "spilling_compute.cpp",
        core_ranges=[CORE],
        runtime_args={CORE: [case.kt, block, l1_acc]},
        config=tt.ComputeConfigDescriptor(
            case.compute_config.math_fidelity, case.compute_config.fp32_dest_acc_en, unpack_to_dest_mode=modes
        ),
    )
    size = TILE_BYTES[partial_format]
    page = tt.CBFormatDescriptor(24, partial_format, size)
    program.cbs.append(tt.CBDescriptor(total_size=size, core_ranges=[CORE], format_descriptors=[page]))
    return program


@pytest.mark.external
@pytest.mark.tools
def test_every_recorded_tile(external):
    needs.program("c++")
    with np.load(external / "data" / "tensix_products.npz") as file:
        arrays = dict(file)
    data = arrays.pop("bytes").tobytes()
    host, builder, wrong = Host(), Builder("", "", all_bundled=False), []
    for number in range(100):
        row = {key: int(values[number]) for key, values in arrays.items()}
        formats = {f"{name}_format": FORMATS[row[f"{name}_format"]] for name in "abc"}
        a, b, c = (
            data[row[f"{name}_at"] :][: tiles * TILE_BYTES[formats[f"{name}_format"]]]
            for name, tiles in zip("abc", (row["kt"], row["kt"], 1), strict=True)
        )
        mode = {"fidelity": tt.Fidelity(row["phases"]), "dst_bits": row["dst_bits"], **formats}
        gemm = TensixGemm(mt=1, kt=row["kt"], nt=1, grid=(1, 1), a=a, b=b, c=bytes(len(c)), **mode)
        spills = row["block"], FORMATS[row["partial_format"]], row["direct"], row["l1_acc"]
        placement = PlacedProgram(spilling(case_of(gemm), *spills), gemm)
        result = host.run_gemm(placement.launch(builder.library), 60)
        if result.c != c:
            wrong.append((number, row, result.violation))
    host.close()
    assert (len(arrays["kt"]), wrong) == (100, [])
