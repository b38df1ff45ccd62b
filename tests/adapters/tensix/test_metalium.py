"""The four programs, and TT-Metalium's API."""

import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests import needs
from tests.adapters.tensix.hosting import EXAMPLES, edited
from tests.adapters.tensix.products import computed, finding, product, program
from tests.command import certify, tilecert
from tilecert.adapters import BackendError, BackendUnavailable
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS, Build, Builder
from tilecert.adapters.tensix.metalium import PROGRAMS
from tilecert.conformance import pack_tiles, unpack_tiles

pytestmark = pytest.mark.tools
KERNELS = Path(__file__).with_name("metalium")
MEND = "cb_pop_front(cb, 1);", "noc_async_writes_flushed(); cb_pop_front(cb, 1);"


@pytest.fixture(autouse=True)
def _cpp():
    needs.program("c++")


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_bundled_programs_pass_all_that_they_take(tmp_path, name):
    code, report = certify(tmp_path, f"metalium:{name}")
    assert (code, report["level"]) == (0, "strict")
    assert report["verdict"] == ("partial" if name == "reuse-mcast" else "certified")
    assert report["counts"]["passed"] >= 50


def test_multicast_on_a_grid_of_8_by_8():
    with program("reuse-mcast") as host:
        result = computed(host, mt=8, nt=8, grid=(8, 8))
    assert not result.warnings
    assert result.traffic.dram_read == result.traffic.multicast == 2 * 8 * 6 * 2048


@pytest.mark.slow
def test_the_object_spelling_with_constant_formats():
    with program("reuse-mcast", reader=KERNELS / "object_reader.cpp") as host:
        assert not computed(host, mt=3, nt=3, grid=(3, 3), b_format="Bfp8_b").warnings


@pytest.mark.slow
def test_four_readers_go_to_their_own_cores(tmp_path):
    body = "void kernel_main() {"
    shutil.copy(BUNDLED_KERNELS / "blocks.hpp", tmp_path)
    (tmp_path / "top").mkdir()
    top_row = edited(tmp_path / "top", "reuse_mcast/reader.cpp", body, body + "ASSERT(noc_index == 0);")
    with program("reuse-mcast", reader=f",,{top_row},") as host:
        assert finding(host).endswith("the reader on core (1,0) fails ASSERT(noc_index == 0)")


@pytest.mark.slow
def test_a_kernel_from_before_accessors_is_told_that_its_tensor_is_in_dram(tmp_path):
    accessor = "const TensorAccessor c(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));"
    older = "const InterleavedAddrGen<get_compile_time_arg_val(0) == 1> c{get_arg_val<uint32_t>(0), 2048};"
    writer = edited(tmp_path, "reuse/writer.cpp", accessor, f"{older} // not TensorAccessorArgs")
    with program("reuse", writer=writer) as host:
        computed(host)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('#include "api/compute/eltwise_unary/sqrt.h"', "belongs to the vector unit (SFPU), which the host"),
        ("void kernel_main() { sub_tiles_bcast(0, 1, 0, 0, 0); }", "belongs to elementwise compute"),
        ("void kernel_main() { noc_inline_dw_write(0, 0); }", "noc_inline_dw_write is misspelt, lacks its"),
        ('#include "api/dataflow/cross_node_dfb.h"', "cross_node_dfb.h is misspelt, lacks its include, or"),
        ('#include "dataflow_api.h"\nTensorAccessorArgs<0> x;', "sharded tensors are outside the model"),
        ("int x = get_compile_time_arg_val(2);", "this compile-time argument is past the end of the list"),
    ],
)
def test_what_is_outside_the_model_is_said_to_be(tmp_path, text, words):
    (tmp_path / "kernel.cpp").write_text(text + "\n")
    with pytest.raises(BackendUnavailable) as caught:
        Builder("", "", all_bundled=False).library(
            Build("reader", tmp_path / "kernel.cpp", "BRISC", 0, (3, 64))
        )
    assert words in str(caught.value)


def test_the_page_quotes_the_race_of_the_example(tmp_path):
    folder = shutil.copytree(EXAMPLES / "metalium", tmp_path / "example")
    page = (EXAMPLES.parents[1] / "docs" / "guide-tensix.md").read_text()
    with program(
        "multi-core", **{role: folder / f"{role}.cpp" for role in ("reader", "compute", "writer")}
    ) as host:
        assert finding(host) in page
    edited(folder, folder / "writer.cpp", *MEND)
    with program(f"{folder}/program.py:row_per_core") as host:
        computed(host, mt=3)
        assert host.run_gemm(product(mt=5)[0]).declined


@pytest.mark.slow
def test_a_kernel_for_one_format_costs_only_the_other_cases(tmp_path):
    body = "void kernel_main() {"
    check = "static_assert(get_dataformat(1) == DataFormat::Bfp8_b);"
    with program("reuse", compute=edited(tmp_path, "reuse/compute.cpp", body, body + check)) as host:
        computed(host, kt=2, b_format="Bfp8_b")
        with pytest.raises(BackendError, match="static assertion failed"):
            finding(host, kt=2)


def built_compute(tmp_path, text):
    source = tmp_path / "compute.cpp"
    source.write_text(text)
    return Builder("", "", all_bundled=False).library(Build("compute kernel", source, "TRISC"))


def test_the_compute_api_may_be_included_by_its_parts(tmp_path):
    parts = [
        f"{folder}/{name}.h"
        for folder in ("api/compute", "compute_kernel_api")
        for name in ("cb_api", "reg_api", "common_globals")
    ]
    includes = "".join(f'#include "{part}"\n' for part in [*parts, "api/compute/src_order.h"])
    assert built_compute(tmp_path, includes + "void kernel_main() { tile_regs_acquire(); }").is_file()


@pytest.mark.slow
def test_without_a_cpp_compiler_that_is_what_is_said():
    done = tilecert("certify", "metalium:reuse", "-j", 1, env={**os.environ, "CXX": "false"})
    assert done.returncode != 0
    assert "needs a C++17 compiler" in done.stdout + done.stderr


@pytest.mark.slow
def test_the_rarer_data_movement_calls():
    with program("single-core", reader=KERNELS / "staging_reader.cpp") as host:
        assert not computed(host, kt=2, b_format="Bfp4_b").warnings


@pytest.mark.slow
def test_the_init_transposes_each_tile_of_b(tmp_path):
    compute = edited(
        tmp_path, EXAMPLES / "metalium" / "compute.cpp", "mm_init(a, b, c)", "mm_init(a, b, c, 1)"
    )
    gemm, expected = product(kt=2)
    turned = unpack_tiles(gemm.b, "Float16_b", (64, 64)).reshape(2, 32, 2, 32).transpose(0, 3, 2, 1)
    with program("multi-core", compute=compute) as host:
        result = host.run_gemm(replace(gemm, b=pack_tiles(turned.reshape(64, 64), "Float16_b")))
    assert result.c == pack_tiles(expected + 0, "Float16_b")


@pytest.mark.slow
def test_full_sync_doubles_the_section(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from tilecert.adapters.tensix import programs as tt\n\n"
        "def f(case):\n"
        "    program = tt.reuse(case, dst_tiles=16)\n"
        "    fp32 = case.compute_config.fp32_dest_acc_en\n"
        "    program.kernels[1].config = tt.ComputeConfigDescriptor(4, fp32, dst_full_sync_en=True)\n"
        "    return program\n"
    )
    with program(f"{tmp_path}/mine.py:f") as host:
        computed(host, mt=4, nt=4, grid=(1, 1))
        message = finding(host, mt=4, nt=4, grid=(1, 1), dst_bits=32)
    assert "uses Dst tile 8, but a full-sync section holds 8 tiles of 32 bits" in message


@pytest.mark.slow
def test_partial_sums_must_be_popped_before_c_takes_their_pages(tmp_path):
    pop, push = "cb_pop_front(cb_partials, tiles);", "cb_push_back(cb_out, tiles);"
    compute = edited(tmp_path, "reuse/compute.cpp", pop, "", push, f"{push} if (step) {pop}")
    with program("reuse", compute=compute) as host:
        assert finding(host, kt=4).startswith("shared page overwritten: compute.cpp:39: ")
