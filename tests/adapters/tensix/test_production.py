"""What production kernels do, and the host takes."""

from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from tests import needs
from tests.adapters.tensix.named.program import named
from tests.adapters.tensix.products import computed, finding, product, program
from tilecert.adapters.tensix import programs as tt
from tilecert.adapters.tensix.host import Host
from tilecert.adapters.tensix.kernel import Builder
from tilecert.adapters.tensix.programs.case import case_of
from tilecert.adapters.tensix.programs.placement import PlacedProgram, kernel_file
from tilecert.adapters.tensix.sources import gather
from tilecert.conformance import pack_tiles, unpack_tiles

pytestmark = [pytest.mark.tools, pytest.mark.slow]
ROW = {"mt": 1, "kt": 2, "nt": 1}


class Named:
    """Runs the program of named/, with the changes that its keywords make."""

    def __init__(self):
        self.host, self.builder, self.changes = Host(), Builder("", "", all_bundled=False), {}

    def __call__(self, **changes):
        self.changes = changes
        return self

    def run_gemm(self, gemm):
        placement = PlacedProgram(named(case_of(gemm), **self.changes), gemm, locate)
        return self.host.run_gemm(placement.launch(self.builder.library), 60)


def locate(kernel, role):
    if kernel.source_type is tt.SourceType.FILE_PATH:
        return kernel_file(kernel, role)
    return gather(Path("writer.cpp"), lambda _: kernel.kernel_source, []).staged()


@pytest.fixture(scope="module")
def changed():
    needs.program("c++")
    runner = Named()
    yield runner
    runner.host.close()


def test_names_bindings_source_code_and_a_thousand_arguments():
    needs.program("c++")
    with program(f"{Path(__file__).with_name('named')}/program.py:named") as host:
        assert not computed(host, **ROW).warnings
        assert not computed(host, mt=1, kt=2, nt=3, b_format="Bfp8_b").warnings


def test_cbs_may_fill_all_that_tt_metal_offers(changed):
    computed(changed(spare=1_461_120 - 3 * 2048), **ROW)
    with pytest.raises(tt.Decline, match="do not fit in L1"):
        computed(changed(spare=1_461_120 - 3 * 2048 + 64), **ROW)


def test_the_firmware_ends_where_tt_metals_does(changed):
    message = finding(changed(reading="noc_async_read_page(0, a, 41024)"), **ROW)
    assert "at L1 0xa040, which is the firmware's up to 0xa080" in message


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("transpose_tile(0, 0, 0)", "transpose_tile, which belongs to tilizing and transposing"),
        ("get_local_cb_interface(0)", "get_local_cb_interface, which belongs to the raw CB record"),
        ("gelu_tile<true>(0)", "gelu_tile, which belongs to the vector unit"),
    ],
)
def test_a_call_outside_the_model_fails_only_if_it_runs(changed, call, words):
    host = changed(computing=f"if (get_arg(args::nt) == 2) {call}")
    computed(host, **ROW)
    message = finding(host, **{**ROW, "nt": 2})
    assert message.startswith(
        f"outside the model: compute.cpp:5: the compute kernel on core (0,0) calls {words}"
    )


def test_a_read_past_a_tensor_is_a_warning_until_it_reaches_c(changed):
    (warning,) = computed(changed(padding=1, zeros=1), **ROW).warnings
    assert warning.startswith(
        "read past a tensor: reader.cpp:21: the reader on core (0,0) reads past the end of B"
    )
    message = finding(changed(padding=1), **ROW)
    assert message.startswith("read outside the operands: reader.cpp:21: ")
    assert "It reaches C at writer.cpp:6" in message


def test_a_read_far_from_any_tensor_is_a_violation(changed):
    message = finding(
        changed(reading="left.reserve_back(1); noc_async_read_page(80000, a, left.get_write_ptr())"), **ROW
    )
    assert message.startswith("read outside the operands: reader.cpp:11: ")


def test_a_multicast_to_idle_cores_is_a_warning_if_they_are_counted(changed):
    send = "Semaphore(sem::start).set_multicast(noc, 1, 2, 2, 3, {}); noc.async_write_barrier()"
    (warning,) = computed(changed(reading=send.format(3)), **ROW).warnings
    assert warning.startswith("multicast to idle cores: reader.cpp:11: ")
    assert finding(changed(reading=send.format(2)), **ROW).startswith("wrong rectangle: ")


def added(host, left, right, dst_bits=32):
    gemm = replace(
        product(mt=1, kt=1, nt=1, dst_bits=dst_bits)[0], c_format=tt.TileFormat.Float32, c=bytes(4096)
    )
    a, b = (pack_tiles(np.broadcast_to(values, (32, 32)), "Float16_b") for values in (left, right))
    result = host.run_gemm(replace(gemm, a=a, b=b))
    return result.violation or unpack_tiles(result.c, "Float32", (32, 32))


def test_an_addition_keeps_eleven_bits_of_the_larger_term(changed):
    host = changed(pair="add_init(0, 1); add_tiles(0, 1, 0, 0, 0)")
    for left, right, wide, narrow in [
        (2048, 1, 2050, 2048),
        (256, 1, 257, 258),
        (-3, 3, 0, 0),
        (1, -2048, -2046, -2048),
    ]:
        assert (added(host, left, right) == wide).all()
        assert (added(host, left, right, dst_bits=16) == narrow).all()


def test_a_bias_is_the_first_row_and_relu_follows_it(changed):
    add = "add_tiles_bcast_rows(0, 1, 0, 0, 0)"
    left, right = np.arange(1024).reshape(32, 32) % 19 - 9, np.arange(1024).reshape(32, 32) % 13 - 6
    host = changed(pair=f"add_bcast_rows_init(0, 1); {add}", computing="pack_relu_config(ReluConfig::zero())")
    assert np.array_equal(added(host, left, right), np.maximum(left + right[0], 0))
    assert added(changed(pair=add), left, right).startswith("missing init: compute.cpp:12: ")


def test_a_kernel_file_may_be_written_anew_for_each_case(tmp_path):
    needs.program("c++")
    (tmp_path / "out").mkdir()
    (tmp_path / "mine.py").write_text(
        "from pathlib import Path\n"
        "from tests.adapters.tensix.named.program import named, tt\n\n"
        "def f(case):\n"
        "    program, path = named(case), Path(__file__).with_name('out') / 'writer.cpp'\n"
        "    writer = program.kernels[2]\n"
        "    path.write_text(writer.kernel_source)\n"
        "    writer.kernel_source, writer.source_type = path, tt.SourceType.FILE_PATH\n"
        "    return program\n"
    )
    with program(f"{tmp_path}/mine.py:f") as host:
        computed(host, **ROW)
        computed(host, **{**ROW, "nt": 3})
