"""ttnn's kernels as they ship, and with faults that tt-metal has had."""

import json
import re
from pathlib import Path

import pytest

from tests.adapters.tensix.products import computed
from tests.adapters.ttnn.running import EXAMPLE, READER_OF_A, READER_OF_B, edited, opened, python
from tests.command import certify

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


def test_a_multicast_over_the_box_around_three_cores_draws_a_warning():
    with opened() as backend:
        warnings = computed(backend, mt=1, kt=1, nt=3, grid=(2, 2)).warnings
    assert len(warnings) == 2, "the data's and the flag's"
    assert all(each.startswith(f"multicast to idle cores: {READER_OF_A}:") for each in warnings)


@pytest.mark.parametrize(
    ("backend", "cases", "edit"),
    [
        ("ttnn", "ragged", (READER_OF_A, "if constexpr (in0_last_ktile_w > 0)", "if constexpr (false)")),
        (
            f"ttnn:{EXAMPLE}:blocks",
            "batch",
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
