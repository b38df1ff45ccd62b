"""ttnn's kernels as they ship, and with faults that tt-metal has had."""

import gzip
import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.adapters.tensix.products import computed
from tests.adapters.ttnn.running import EXAMPLE, READER_OF_A, READER_OF_B, edited, opened, python
from tests.command import certify
from tilecert.adapters.ttnn.capture import Call, TensorSpec
from tilecert.adapters.ttnn.live import LiveLaunches

pytestmark = [pytest.mark.tools, pytest.mark.slow]
QUIET = f"{Path(__file__).with_name('quiet.py')}:Quiet"
SHARD = ("--shard", "1/4")


def run(folder, backend, *more, **options):
    flags = [
        word for key, value in {"python": python(), **options}.items() for word in ("-O", f"{key}={value}")
    ]
    return certify(folder, backend, *flags, *more, "--timeout", 600)


def who_multicasts(file):
    """A and B in the 2D program, A alone in the wide 1D program, and B alone in the tall one."""
    kernels = json.loads(file.read_text())["launch"].get("kernels", [])
    names = {Path(each["source"]).name for each in kernels if "SKIP_MCAST" not in each["defines"]}
    return "A" * (READER_OF_A in names) + "B" * (READER_OF_B in names)


def test_plain_matmul_passes_on_a_shard_with_all_three_programs(tmp_path):
    code, report = run(tmp_path, "ttnn", *SHARD, "--level", "portable", save=tmp_path / "launches")
    counts = report["counts"]
    assert (code, counts.get("failed", 0), counts.get("unsupported", 0)) == (0, 0, 0)
    assert counts["passed"] >= 50
    assert {*map(who_multicasts, (tmp_path / "launches").iterdir())} >= {"AB", "A", "B"}

    page = (EXAMPLE.parents[3] / "docs" / "tensix.md").read_text()
    drawn = set(re.findall(r'"([a-z ]+): reader_bmm_tile_layout_(\w+)_metal2.cpp:', json.dumps(report)))
    assert drawn
    for warning, kernel in drawn:
        assert re.search(rf"^\| `{warning}` \|[^|]*`{kernel}`", page, re.MULTILINE)


@pytest.mark.parametrize(
    ("options", "cases"),
    [({}, SHARD), ({"function": f"{EXAMPLE}:minimal"}, ("-k", "real/ or bias", "--shard", "1/3"))],
)
def test_the_spills_that_follow_from_the_capture_give_the_goldens_bits(tmp_path, options, cases):
    code, report = run(tmp_path, QUIET, *cases, **options)
    assert (code, report["level"], report["counts"].get("failed", 0)) == (0, "strict", 0)
    assert report["counts"]["passed"] >= 5


@pytest.mark.external
def test_a_capture_agrees_with_one_that_was_recorded_by_other_means(external):
    with gzip.open(external / "data" / "ttnn_launches.json.gz") as file:
        (recorded,) = json.load(file)["linear_bias_relu"]["launches"]
    square, row = TensorSpec((256, 256), "Float16_b"), TensorSpec((1, 256), "Float16_b")
    settings = {"fidelity": "LoFi", "dst_bits": 16, "packer_l1_acc": True, "grid": (4, 4)}
    call = Call(a=square, b=square, c=square, bias=row, relu=True, **settings)
    with closing(LiveLaunches(None, python(), [])) as launches:
        launches.open([call], 600)
        capture = launches.capture(call, 600)
    cores = {tuple(core["logical"]): core for core in recorded["cores"]}
    assert {(core.x, core.y) for core in capture.cores} == cores.keys()
    for core in capture.cores:
        theirs = cores[core.x, core.y]
        assert {str(index): cb.address for index, cb in core.cbs.items()} == {
            index: cb["address"] for index, cb in theirs["cbs"].items()
        }
        for given in core.kernels:
            kernel = capture.kernels[given.kernel]
            their_args = theirs["kernels"][kernel.processor]
            their_kernel = recorded["kernels"][their_args["kernel"]]
            assert (kernel.source, kernel.dfb_bindings) == (their_kernel["source"], their_kernel["dfb"])
            assert kernel.named_compile_time_args == their_kernel["named_compile_time_args"]
            assert dict(zip(kernel.runtime_arg_names, given.runtime_args, strict=False)) == {
                name: their_args["runtime_args"][index]
                for name, index in their_kernel["named_runtime_args"].items()
            }


def test_a_multicast_over_the_box_around_three_cores_draws_a_warning():
    with opened() as backend:
        warnings = computed(backend, mt=1, kt=1, nt=3, grid=(2, 2)).warnings
    assert len(warnings) == 2, "the data's and the flag's"
    assert all(each.startswith(f"multicast to idle cores: {READER_OF_A}:") for each in warnings)


@pytest.mark.parametrize(
    ("backend", "cases", "edit"),
    [
        ("ttnn", "ragged/", (READER_OF_A, "if constexpr (in0_last_ktile_w > 0)", "if constexpr (false)")),
        (
            f"ttnn:{EXAMPLE}:blocks",
            "batch/",
            (READER_OF_B, "if constexpr (bcast_B == 0)", "if constexpr (true)"),
        ),
    ],
    ids=["the padding of K is summed", "a shared B is not reset between batches"],
)
def test_core_catches_a_fault_from_the_field(tmp_path, backend, cases, edit):
    flags = ("-k", cases, "--level", "portable")
    assert run(tmp_path, backend, *flags)[0] == 0
    code, report = run(tmp_path, backend, *flags, kernels=edited(tmp_path / "edits", *edit))
    assert code == 1
    assert report["counts"]["failed"]
    assert not report["counts"].get("error")
