"""Options, builds and what goes wrong before a kernel runs."""

import os
import re

import pytest

from tests.adapters.tensix.hosting import custom, edited, opened, outcome, place
from tests.adapters.tensix.products import computed, finding, product
from tilecert.adapters import BackendError, BackendUnavailable
from tilecert.adapters.loading import load
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS, Build, Builder
from tilecert.conformance.errors import InputError
from tilecert.conformance.suite.outcome import Status

BODY = "void kernel_main(void)\n{"
INCLUDE = '#include "ft_tensix_dataflow.h"'


def starting_with(folder, statement, source="reader.c"):
    return edited(folder, source, BODY, f"{BODY}\n{statement}")


def passes(reader=None, **options):
    with opened(reader, **options) as host:
        return outcome(host, custom()).status is Status.PASSED


def refusal(reader, **options):
    with pytest.raises(BackendUnavailable) as caught, opened(reader, **options):
        pass
    return str(caught.value)


def test_compile_error_has_the_compilers_words(tmp_path):
    path = starting_with(tmp_path, "no_such_name = 1;")
    message = refusal(path)
    assert message.startswith(
        "the reader reader.c does not compile with the compile-time arguments 0,1,2048,2048\n"
    )
    assert re.search(rf"{place(path, 'no_such_name')}:\d+: error: .*no_such_name", message)


@pytest.mark.parametrize(
    ("statement", "feature"),
    [
        ("ft_tensix_cb(0);", "the raw CB record"),
        ("ft_tensix_cb_rebase_write_pointer(0, 0);", "pointer rebasing"),
        ('#include "ft_tensix_compute_sfpu.h"', "the vector unit (SFPU)"),
    ],
)
def test_out_of_scope_calls_are_said_to_be(tmp_path, statement, feature):
    first_line = refusal(starting_with(tmp_path, statement)).splitlines()[0]
    assert first_line.endswith(f"belongs to {feature}, which the host leaves out of scope")


def test_a_mistyped_call_is_not_called_out_of_scope(tmp_path):
    assert "out of scope" not in refusal(starting_with(tmp_path, "ft_tensix_cb_pushback(0, 1);"))


def test_kernel_that_cannot_be_loaded(tmp_path):
    assert "define void kernel_main(void)" in refusal(edited(tmp_path, "reader.c", "kernel_main", "kernel"))
    assert "elsewhere" in refusal(starting_with(tmp_path, "void elsewhere(void); elsewhere();"))


def test_a_build_that_fails_for_one_format_costs_only_its_cases(tmp_path):
    path = starting_with(tmp_path, '_Static_assert(ft_tensix_compile_time_arg(3) > 576, "no Bfp4");')
    with opened(path) as host:
        with pytest.raises(BackendError, match=r"(?s)0,1,2048,576.*no Bfp4"):
            host.run_program(custom(b_format="Bfp4_b").program)
        assert outcome(host, custom()).status is Status.PASSED


def test_extra_arguments_follow_the_contracts(tmp_path):
    check = "if (ft_tensix_compile_time_arg({}) != 7 || ft_tensix_runtime_arg({}) != 0xFFFFFFFF) return;"
    reader = starting_with(tmp_path, check.format(20, 12))
    writer = starting_with(tmp_path, check.format(2, 4), "writer.c")
    options = {"compile_args": "0," * 16 + "7", "runtime_args": "1, 0xFFFFFFFF", "writer_compile_args": "7"}
    assert passes(reader, writer=writer, writer_runtime_args="4294967295", **options)
    assert not passes(reader, writer=writer, writer_runtime_args="5", **options)


def test_flags_and_include_paths(tmp_path):
    folders = [tmp_path / "one", tmp_path / "two words"]
    for folder in folders:
        folder.mkdir()
    (folders[1] / "host.h").write_text("#define THEIRS 3\n")
    (folders[1] / "ft_tensix_dataflow.h").write_text("#error the device's header\n")
    check = "#if THEIRS + MINE != 7 || NOC_INDEX != 0 || !defined(COMPILE_FOR_BRISC)\n#error\n#endif"
    path = edited(tmp_path, "reader.c", INCLUDE, f'{INCLUDE}\n#include "host.h"\n{check}')
    assert passes(path, include=os.pathsep.join(map(str, folders)), cflags="'-DMINE=(2 + 2)'")


def test_the_devices_header_beside_the_kernel_is_passed_over(tmp_path):
    folder = tmp_path / "kernels"
    folder.mkdir()
    (folder / "ft_tensix_dataflow.h").write_text("#error the device's header\n")
    (folder / "near.h").write_text(INCLUDE)
    (tmp_path / "far.h").write_text("")
    assert passes(edited(folder, "reader.c", INCLUDE, '#include "near.h"\n#include "../far.h"'))


def test_a_file_as_windows_saves_it(tmp_path):
    path = edited(tmp_path, "reader.c")
    odd = tmp_path / "my réader; $x.c"
    odd.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert passes(odd)


def test_an_edited_kernel_is_rebuilt_and_named_anew(tmp_path):
    seen = []
    for statement in ("", "return;"):
        with opened(starting_with(tmp_path, statement)) as host:
            seen.append((host.identity(), outcome(host, custom()).status))
    assert [status for _, status in seen] == [Status.PASSED, Status.FAILED]
    assert seen[0][0] != seen[1][0]


def test_an_edited_header_changes_the_identity(tmp_path):
    reader, seen = edited(tmp_path, "reader.c", INCLUDE, f'{INCLUDE}\n#include "mask.h"'), set()
    for mask in (511, 1023):
        (tmp_path / "mask.h").write_text(f"#define MASK {mask}\n")
        with opened(reader) as host:
            seen.add(host.identity())
    assert len(seen) == 2


def test_a_kernel_that_sleeps_times_out_and_the_host_goes_on(tmp_path):
    with opened(
        starting_with(tmp_path, "int pause(void); if (ft_tensix_runtime_arg(0) == 1) pause();")
    ) as host:
        host.timeout = 0.2
        with pytest.raises(BackendError, match="timeout"):
            host.run_program(custom(mt=1).program)
        host.timeout = 60
        assert outcome(host, custom()).status is Status.PASSED


@pytest.mark.parametrize(
    ("backend", "options", "words"),
    [
        ("tensix:missing.c", {}, "missing.c: no such file"),
        ("tensix", {"writer": __file__}, "the writer must be C source"),
        ("tensix", {"include": "missing"}, "include: missing is no folder"),
        ("tensix", {"runtime_args": "1,x"}, "runtime_args takes a whole number"),
        ("tensix", {"compile_args": "-1"}, "must be from 0 to 4294967295"),
        ("tensix", {"cflags": "'"}, "cflags: no closing quotation"),
        ("tensix", {"writter": "w.c"}, "did you mean writer"),
    ],
)
def test_bad_options(backend, options, words):
    with pytest.raises(InputError, match=words):
        load(backend, options)


def test_a_kernel_beside_the_devices_header_is_compiled_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "ft_tensix_dataflow.h").write_text("#error the device's header\n")
    build = Build("reader", edited(tmp_path, "reader.c"), "BRISC", 0, (0, 1, 2048, 2048))
    kept = []
    for run in range(2):
        (tmp_path / f"report{run}.json").write_text("")
        Builder("", "", all_bundled=False).library(build)
        kept.append(set((tmp_path / "cache").rglob("*.o")))
    assert kept[0] == kept[1]
    assert len(kept[0]) == 1


def test_a_compute_kernel_of_ones_own_is_held_to_both_suites(tmp_path):
    with opened() as host:
        assert not host.offers("run_gemm")
    with opened(compute=BUNDLED_KERNELS / "compute.c") as host:
        assert host.offers("run_gemm")
        assert "compute kernel compute.c (digest" in host.identity()
        assert outcome(host, custom(b_format="Bfp8_b")).status is Status.PASSED
        computed(host, b_format="Bfp4_b")
        assert host.run_gemm(product(b_format="Float32")[0]).declined
    crossed = edited(tmp_path, "compute.c", "set_up(b, a, c)", "set_up(a, b, c)")
    with opened(compute=crossed) as host:
        words = f"{place(crossed, 'ab_matmul(')}: the compute kernel multiplies CB 0 (A) (Float16_b) by"
        assert outcome(host, custom(b_format="Bfp8_b")).message.startswith(words)
        assert finding(host, b_format="Bfp8_b").startswith(f"crossed formats: {words}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(a, b, 0, 0, 1)", "(a, b, 0, 0, 2)", "uses tile 1 of CB 1 (B), but has waited for 1 tile"),
        (
            "ft_tensix_unpack_ab_matmul(a, b, 0, 0, 1)",
            "ft_tensix_unpack_matmul_set_srca_tile_stride(384); ft_tensix_unpack_ab_matmul(a, b, 0, 0, 2)",
            "uses tile 3 of CB 1 (B)",
        ),
        ("math_matmul(0)", "math_matmul_block(0, 2)", "no unpacked pair of tiles is waiting"),
        ("math_matmul(0)", "math_matmul(4)", "uses Dst tile 4, but a half-sync section holds 4 tiles"),
        ("pack_dest_init()", "pack_reconfigure_l1_acc(1)", "adds to memory that nothing has written"),
        ("done(FT_CB_DST_ACCUM_FP32)", "done(0)", "gives a Dst width that is not the program's"),
        ("tile_words(out)", "2048", "configures a tile size that is not its format's"),
        ("FACES = 4", "FACES = 2", "not 32x32, which are outside the model"),
        ("while (outputs--)", "while (--outputs)", "the compute kernel has returned"),
    ],
)
def test_misuse_of_foundrys_compute_api(tmp_path, old, new, words):
    with opened(compute=edited(tmp_path, "compute.c", old, new)) as host:
        assert words in outcome(host, custom()).message
