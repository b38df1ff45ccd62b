"""The examples, and what docs/tensix-reader.md says of them."""

import pytest

from tests.adapters.tensix.hosting import EXAMPLES, core, edited, opened, outcome
from tests.command import certify, tilecert

PAGE = (EXAMPLES.parents[1] / "docs" / "tensix-reader.md").read_text()
MEND = "n * kt + k;", "ft_tensix_runtime_arg(10) ? n * kt + k : k * nt + n;"


def test_the_page_quotes_what_the_first_reader_gets(tmp_path):
    cases = {case.id: case for case in core()}
    for edits, name in (
        ((), "tensix/l1-limit/Bfp4_b/k-major/1x3x2/depth257"),
        (MEND, "tensix/ones/Bfp4_b/k-major/1x1x1/depth0"),
    ):
        with opened(edited(tmp_path, EXAMPLES / "first_reader.c", *edits)) as host:
            first_line = outcome(host, cases[name]).message.splitlines()[0]
        assert first_line in PAGE
    assert MEND[1] in PAGE


@pytest.mark.slow
def test_case_file(tmp_path):
    assert tilecert("generate", "--cases", EXAMPLES / "cases.yaml", "-o", tmp_path / "mine").returncode == 0
    code, report = certify(
        tmp_path, f"tensix:{EXAMPLES / 'pipelined_reader.c'}", "--vectors", tmp_path / "mine"
    )
    assert (code, report["verdict"], report["counts"]["passed"]) == (0, "partial", 2)


@pytest.mark.slow
def test_from_the_first_reader_to_a_certificate(tmp_path):
    first = EXAMPLES / "first_reader.c"
    mended = edited(tmp_path, first, *MEND)
    for reader, level, expected in (
        (first, "portable", (1, "failed")),
        (mended, "portable", (0, "certified")),
        (mended, "strict", (1, "failed")),
        (EXAMPLES / "pipelined_reader.c", "strict", (0, "certified")),
    ):
        code, report = certify(tmp_path, f"tensix:{reader}", "--level", level)
        assert (code, report["verdict"]) == expected, (reader, level)


@pytest.mark.slow
def test_a_compile_error_still_gives_a_report(tmp_path):
    broken = edited(tmp_path, EXAMPLES / "first_reader.c", "n * kt + k;", "no_such_name;")
    code, report = certify(tmp_path, f"tensix:{broken}")
    assert (code, report["verdict"]) == (1, "failed")
    assert "no_such_name" in str(report)
