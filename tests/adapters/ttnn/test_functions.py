"""Users' calls of ttnn."""

import shutil

import pytest

from tests.adapters.tensix.hosting import edited
from tests.adapters.tensix.products import computed, finding, product
from tests.adapters.tensix.test_metalium import MEND
from tests.adapters.ttnn.running import CALLS, EXAMPLE, opened
from tilecert.adapters import BackendError, BackendUnavailable, Spills
from tilecert.adapters.tensix.programs import TileFormat
from tilecert.conformance.errors import InputError

pytestmark = [pytest.mark.tools, pytest.mark.slow]


@pytest.fixture(scope="module")
def by_kt():
    with opened(f"{CALLS}:by_kt") as backend:
        yield backend


@pytest.mark.parametrize(
    ("kt", "words"),
    [
        (11, "sharded tensors are outside the model"),
        (12, "ttnn refuses it: "),
        (13, "activations on the vector unit are outside the model"),
        (14, "the call launches several programs"),
        (15, "data that the function itself puts on the device"),
        (16, "not this one"),
        (17, "a C that is not tiles in DRAM"),
    ],
)
def test_what_declines_a_case(by_kt, kt, words):
    reason = by_kt.run_gemm(product(kt=kt)[0]).declined
    assert reason.startswith(words)
    assert str(kt) not in reason


@pytest.mark.parametrize(
    ("kt", "words"),
    [
        (21, r"calls.py:\d+: PermissionError"),
        (22, "must return C, a tensor on the device, not NoneType"),
        (23, r"returns DataType.FLOAT32 \[64, 64\], where C is DataType.BFLOAT16"),
        (24, "ttnn's process exited with status 3"),
        (25, "spills .* missing required field `partial_format`"),
    ],
)
def test_what_is_an_error_of_that_case_alone(by_kt, kt, words):
    with pytest.raises(BackendError, match=words):
        by_kt.run_gemm(product(kt=kt)[0])
    assert computed(by_kt).spills == Spills(5, TileFormat.Float32)


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("def matmul(a, b, **k): pass", InputError, "did you mean matmul"),
        ("import absent", InputError, "cannot import .*mine.py:1: ModuleNotFoundError"),
        ("def matmull(a, b): pass", BackendUnavailable, "unexpected keyword argument 'dtype'"),
    ],
)
def test_a_file_that_can_never_work_ends_the_run(tmp_path, text, error, words):
    (tmp_path / "mine.py").write_text(text)
    with pytest.raises(error, match=words), opened(f"{tmp_path}/mine.py:matmull"):
        pass


def test_a_program_config_with_several_blocks_to_a_core():
    with opened(f"{EXAMPLE}:blocks") as backend:
        warnings = computed(backend, mt=5, kt=3, nt=5, grid=(1, 1)).warnings
    assert any("reads past the end of B" in warning for warning in warnings)


def test_generic_op_and_its_identity(tmp_path):
    folder = shutil.copytree(EXAMPLE.parents[1], tmp_path / "examples")
    with opened(f"{folder}/ttnn/calls.py:own_kernels") as backend:
        assert finding(backend).startswith("missing barrier: writer.cpp:12: the BRISC kernel on core (0,0)")
        before = backend.identity()
    edited(folder / "metalium", folder / "metalium" / "writer.cpp", *MEND)
    with opened(f"{folder}/ttnn/calls.py:own_kernels") as backend:
        assert not computed(backend, b_format="Bfp8_b", dst_bits=32).warnings
        assert backend.identity() != before
