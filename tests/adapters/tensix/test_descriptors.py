"""Users' program functions: what is refused, what is declined, and what the identity covers."""

import shutil
import subprocess
import sys
from functools import partial

import pytest

from tests.adapters.tensix.products import computed, product, program
from tests.adapters.tensix.test_many_cores import ROW, SHARING
from tilecert.adapters import BackendError, BackendUnavailable
from tilecert.adapters.tensix import programs as tt
from tilecert.adapters.tensix.metalium import Metalium
from tilecert.adapters.tensix.programs.case import case_of
from tilecert.adapters.tensix.programs.placement import PlacedProgram, kernel_file
from tilecert.conformance.errors import InputError

CORE = tt.CoreCoord(0, 0)
GEMM, _ = product()


def placed(change):
    descriptor = tt.multi_core(case_of(GEMM))
    change(descriptor)
    return PlacedProgram(descriptor, GEMM, partial(kernel_file, folder=SHARING)).launch(
        lambda build: build.source
    )


def reader(**fields):
    return lambda descriptor: vars(descriptor.kernels[0]).update(fields)


def first_cb(**fields):
    return lambda descriptor: vars(descriptor.cbs[0]).update(fields)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (reader(kernel_source="absent.cpp"), "absent.cpp: no such file"),
        (reader(kernel_source="program.py"), r"the reader must be C\+\+ or C source"),
        (reader(compile_time_args=[2.0]), "argument of the reader must be a whole number .* not 2.0"),
        (reader(runtime_args={CORE: [-1]}), "runtime argument of the reader .* not -1"),
        (reader(runtime_args={CORE: [0] * 4095}), "more than 4094 runtime arguments"),
        (reader(core_ranges=[CORE]), "has runtime arguments for core .* where it does not run"),
        (reader(core_ranges=[(14, 0)]), r"core \(14,0\) is outside the chip"),
        (reader(defines={"A B": "1"}), "'A B' cannot name a define"),
        (reader(config=tt.WriterConfigDescriptor()), r"two kernels run on the BRISC of core \(0,0\)"),
        (reader(config=None), "config must be one of"),
        (first_cb(total_size=3000), "CB 0 has 3000 bytes, which is no whole number of pages of 2048"),
        (lambda descriptor: descriptor.cbs.append(descriptor.cbs[0]), "CB 0 is described twice"),
        (lambda descriptor: descriptor.kernels.clear(), "no kernel"),
    ],
)
def test_what_the_device_would_refuse(change, words):
    with pytest.raises(InputError, match=words):
        placed(change)


def test_too_little_room_declines_the_case():
    with pytest.raises(tt.Decline, match="do not fit in L1"):
        placed(first_cb(total_size=1000 * 2048))
    with pytest.raises(tt.Decline, match="outside the grid on offer"):
        placed(first_cb(core_ranges=[(2, 0)]))


def test_a_cb_has_one_address_on_all_its_cores():
    launch = placed(first_cb(core_ranges=[CORE]))
    assert [cb.base for cb in launch.cores[0].cbs] == [0x26000, 0x27000, 0x28000]
    assert [cb.base for cb in launch.cores[1].cbs] == [0x27000, 0x28000]


def test_multi_core_shares_outputs_column_by_column():
    writer = tt.multi_core(case_of(product(mt=2, nt=3)[0])).kernels[-1]
    shares = {core: args[1:] for core, args in writer.runtime_args.items()}
    assert shares == {(0, 0): [2, 0], (0, 1): [2, 2], (1, 0): [1, 4], (1, 1): [1, 5]}


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("resue", {}, "did you mean reuse"),
        ("reuse", {"reader": "absent.cpp"}, "absent.cpp: no such file"),
        ("reuse-mcast", {"reader": "a.cpp,b.cpp"}, "takes one reader or four, not 2"),
        ("absent.py:f", {}, "absent.py: no such file"),
        (SHARING / "program.py", {}, "name the program's function too"),
        (f"{SHARING}/program.py:shared", {}, "did you mean shared_a"),
        (f"{SHARING}/program.py:shared_a", {"writer": str(SHARING / "reader.c")}, "unexpected .* 'writer'"),
    ],
)
def test_bad_arguments(name, options, words):
    with pytest.raises(InputError, match=words):
        Metalium(str(name), **options)


@pytest.mark.parametrize(
    ("body", "words"),
    [("case.mt / 0", "mine.py:2: ZeroDivisionError"), ("None", "must return a ProgramDescriptor or raise")],
)
def test_a_function_that_always_fails_stops_the_run(tmp_path, body, words):
    (tmp_path / "mine.py").write_text(f"def f(case):\n    return {body}\n")
    with pytest.raises(BackendUnavailable, match=words), program(f"{tmp_path}/mine.py:f"):
        pass


@pytest.mark.slow
def test_the_identity_covers_what_only_some_cases_use(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    folder = shutil.copytree(SHARING, tmp_path / "program")
    (folder / "program.py").rename(folder / "tensix_identity_helper.py")
    (folder / "deep").mkdir()
    (folder / "deep" / "limits.h").write_text("")
    (folder / "rare.c").write_text('#include "deep/limits.h"\n#include "reader.c"\n')
    shutil.copy(folder / "reader.c", tmp_path / "far.c")
    (folder / "mine.py").write_text(
        "from tensix_identity_helper import shared_a\n\n"
        "def f(case):\n    return shared_a(case, {11: 'rare.c', 13: '../far.c'}.get(case.kt, 'reader.c'))\n"
    )
    backend = f"{folder}/mine.py:f"
    script = f"from {Metalium.__module__} import Metalium\n"
    script += f"host = Metalium({backend!r}); host.open(0); print(host.identity())"
    seen = {subprocess.check_output([sys.executable, "-c", script])}
    for name in ("mine.py", "tensix_identity_helper.py", "rare.c", "deep/limits.h"):
        (folder / name).write_text((folder / name).read_text() + "\n")
        seen.add(subprocess.check_output([sys.executable, "-c", script]))
    assert len(seen) == 5
    with program(backend) as host:
        computed(host, **{**ROW, "kt": 11})
        with pytest.raises(BackendError, match=r"identity does not cover .*far\.c"):
            host.run_gemm(product(**{**ROW, "kt": 13})[0])
