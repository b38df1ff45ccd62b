import shutil

import pytest
from msgspec.structs import replace

from tests.adapters.offline import consumer, samples
from tests.adapters.offline.samples import judged, name_of
from tilecert.adapters import (
    Buffer,
    DataType,
    Instruction,
    Layout,
    PeTiles,
    Program,
    Request,
    Tile,
    TileFormat,
)
from tilecert.adapters.offline.results import Results
from tilecert.conformance.errors import InputError


@pytest.fixture
def ran(tmp_path):
    samples.export(tmp_path, samples.everything())
    consumer.run(tmp_path)
    return tmp_path


def result(folder, case, suffix):
    return folder / "results" / f"{name_of(getattr(case, 'request', None) or case.program)}.{suffix}"


def rewrite_as_hex(path, unknown_word):
    data = path.read_bytes()
    words = [data[at : at + 4][::-1].hex() for at in range(0, len(data), 4)]
    words[unknown_word] = f"{words[unknown_word][:-1]}z"
    path.with_suffix(".hex").write_text("\n".join(words) + "\n")
    path.unlink()


def statuses(folder, **options):
    return [judged(folder, case, **options).status for case in samples.everything()]


def test_right_results_pass_with_all_that_they_show(ran):
    assert set(statuses(ran)) == {"passed"}
    assert [judged(ran, case).not_exercised for case in samples.everything()[:5]] == [()] * 5


def test_results_may_lie_apart(ran):
    (ran / "results").rename(ran / "run 2")
    assert set(statuses(ran)) == {"error"}
    assert set(statuses(ran, results=str(ran / "run 2"))) == {"passed"}
    with pytest.raises(InputError, match="no such folder"):
        Results(str(ran), results=str(ran / "run 3"))


def test_expectations_are_never_results(tmp_path):
    samples.export(tmp_path, samples.everything())
    assert set(statuses(tmp_path)) == {"error"}
    with pytest.raises(InputError, match="expectations"):
        Results(str(tmp_path), results=str(tmp_path / "expected"))
    shutil.copytree(tmp_path / "expected", tmp_path / "results", dirs_exist_ok=True)
    for case in samples.everything():
        outcome = judged(tmp_path, case)
        assert (outcome.status, "exported expectation" in outcome.message) == ("error", True)


def test_a_case_that_was_not_exported_is_unsupported_even_with_a_result(ran):
    samples.export(ran, [samples.cooperative()])
    (ran / "results.1").replace(ran / "results")
    assert statuses(ran) == ["unsupported", "passed", *["unsupported"] * 5]
    assert judged(ran, samples.product()).message.startswith("not exported")


def test_unknown_bits_fail_in_an_element_and_not_in_padding(ran):
    case, d = samples.product(), result(ran, samples.product(), "d0.bin")
    right = d.read_bytes()
    rewrite_as_hex(d, -1)
    assert judged(ran, case).status == "passed"
    d.write_bytes(right)
    assert "keep only one" in judged(ran, case).message
    rewrite_as_hex(d, 0)
    outcome = judged(ran, case)
    assert (outcome.status, outcome.kind) == ("failed", "unknown bits")


@pytest.mark.parametrize(("part", "what"), [("c", "C"), ("b-pages", "the stream of B")])
def test_unknown_bits_fail_a_tensix_case(ran, part, what):
    rewrite_as_hex(result(ran, samples.program(), f"{part}.bin"), 3)
    outcome = judged(ran, samples.program())
    assert (outcome.status, outcome.message) == ("failed", f"{what} has x or z bits, first at byte 12")


@pytest.mark.parametrize(
    ("sample", "suffix", "content", "cause"),
    [
        (samples.product, "txt", None, "No such file"),
        (samples.product, "txt", b"", "no `fault` line"),
        (samples.product, "txt", b"fault x\n", "'x' is no fault"),
        (samples.product, "txt", b"fault\n", "0 faults are given for 1 PE"),
        (samples.product, "txt", b"fault 0\nfault 0\n", "line 2 gives `fault` again"),
        (samples.product, "txt", b"ok\n", "line 1 starts with 'ok'"),
        (samples.product, "d0.bin", None, "No such file"),
        (samples.product, "d0.bin", b"\0" * 127, "holds 127 bytes"),
        (samples.cooperative, "d1.bin", None, "No such file"),
        (samples.cooperative, "txt", b"fault 0 0\n", "2 faults are given for 4 PEs"),
        (samples.rejection, "txt", None, "No such file"),
        (samples.rejection, "d0.bin", b"", "holds 0 bytes"),
        (samples.program, "c.bin", None, "No such file"),
        (samples.program, "a-pages.bin", None, "No such file"),
        (samples.program, "a-pages.bin", b"\0" * 2048, "1 pages, but"),
        (samples.program, "b-pages.bin", b"\0" * 100, "not pages of 576"),
        (samples.program, "txt", b"refused no\n", "takes 0 or 1"),
        (samples.program, "txt", b"refused 0\ntraffic 1 2\n", "three numbers"),
        (samples.program, "txt", b"refused 0\ntraffic 1 2 x\n", "'x' is not a decimal number"),
        (samples.refusal, "txt", None, "No such file"),
    ],
)
def test_a_missing_or_malformed_file_is_its_cases_error(ran, sample, suffix, content, cause):
    path = result(ran, sample(), suffix)
    path.unlink() if content is None else path.write_bytes(content)
    outcome = judged(ran, sample())
    assert (outcome.status, outcome.kind) == ("error", "backend error")
    assert str(path.with_suffix("")) in outcome.message
    assert cause in outcome.message
    assert statuses(ran).count("passed") == len(samples.everything()) - 1


@pytest.mark.parametrize(
    ("sample", "text", "kind"),
    [
        (samples.cooperative, b"fault 0", ""),
        (samples.cooperative, b"\xef\xbb\xbf// run 4\r\n\r\n FAULT\t  0,00, none ,0 # all\r\n", ""),
        (samples.rejection, b"fault TileLegality\n", ""),
        (samples.rejection, b"fault 1\n", "wrong fault"),
        (samples.rejection, b"fault 0\n", "illegal, but accepted"),
        (samples.product, b"fault 2\n", "legal, but rejected"),
        (samples.program, b"refused 0\n", ""),
        (samples.program, b"Refused 00\ntraffic 9999 1 1\n", "impossible traffic"),
        (samples.program, b"refused 0\nviolation a read past the bank\n", "violation"),
        (samples.program, b"refused 1\n", "wrongly refused"),
    ],
)
def test_status_files(ran, sample, text, kind):
    result(ran, sample(), "txt").write_bytes(text)
    outcome = judged(ran, sample())
    assert (outcome.status, outcome.kind) == ("failed" if kind else "passed", kind)


def test_d_may_be_left_out_after_a_fault_and_on_an_idle_pe(ran):
    result(ran, samples.rejection(), "d0.bin").unlink()
    result(ran, samples.cooperative(), "d3.bin").unlink()
    outcomes = [judged(ran, case) for case in (samples.rejection(), samples.cooperative())]
    assert [(its.status, *its.not_exercised) for its in outcomes] == [
        ("passed", "D after a fault"),
        ("passed", "D on an idle PE"),
    ]


@pytest.mark.parametrize(
    ("rows", "status", "words"),
    [
        ("function left right shared fault\n{} 2\n", "passed", ""),
        ("{0} 2\n{0} 2\n", "passed", ""),
        ("{} 0\n", "failed", "got no fault"),
        ("", "error", "no row starts with"),
        ("0;0;0;0;2\n", "error", "line 2 could not be read"),
        ("function left right shared fault\n0 0 x 0 2\n", "error", "line 3 could not be read: 'x'"),
        ("{} x\n", "error", "line 2: 'x' is no fault"),
        ("{}\n", "error", "line 2: 0 faults"),
        ("{0} 2\n{0} 0\n", "error", "line 3 contradicts"),
    ],
)
def test_a_row_of_the_legality_table_costs_only_its_case(ran, rows, status, words):
    def key(case):
        return f"{case.function:3} {case.left:3} {case.right:3} {case.shared_count:3}"

    table = f"{key(samples.legal())} 0\n" + rows.format(key(samples.illegal()))
    (ran / "results" / "legality.txt").write_text(table)
    outcome = judged(ran, samples.illegal())
    assert (outcome.status, words in outcome.message) == (status, True)
    assert judged(ran, samples.legal()).status == "passed"


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("index.txt", lambda text: text.replace("export 1", "export 9"), "version 9.*upgrade"),
        ("index.txt", lambda text: "notes\n", "does not start with"),
        ("index.txt", lambda text: text.replace("hex 32", "hex 33"), "header is damaged"),
        ("index.txt", lambda text: text[: text.rindex("\ntensix")], "lists 4 cases, not 5"),
        ("legality.txt", lambda text: "", "lists 0 cases, not 2"),
    ],
)
def test_a_damaged_export_is_bad_input(ran, name, spoil, cause):
    (ran / name).write_text(spoil((ran / name).read_text()))
    with pytest.raises(InputError, match=cause):
        Results(str(ran))


def test_the_folder_of_results_is_not_the_export(ran):
    with pytest.raises(InputError, match="-O results=DIR"):
        Results(str(ran / "results"))


def test_names_never_change_and_cover_every_field():
    tile = Tile(1, DataType.S8, 2, 3, Layout.CUBE_M16, 128, bytes(range(128)))
    request = Request(Instruction(0, 19, None, 2, 3, 4), (tile,), (PeTiles((tile,), tile),))
    buffer = Buffer(1, 2, 2**32 - 64, b"abcd")
    program = Program(1, 2, 3, 4, True, False, TileFormat.Bfp8_b, buffer, buffer, buffer)
    assert (name_of(request), name_of(program)) == ("9a278bcaf3631901", "883fb6c0fbb7bacf")

    def variants(value):
        if isinstance(value, bytes):
            yield value[::-1]
        elif isinstance(value, str):
            yield "0.59"
        elif isinstance(value, tuple):
            yield from ((other,) for other in variants(value[0]))
        elif value is None or isinstance(value, int):
            yield (value or 0) ^ 1
        else:
            for field in value.__struct_fields__:
                yield from (replace(value, **{field: other}) for other in variants(getattr(value, field)))

    stimuli = [request, program, *variants(request), *variants(program)]
    assert len(set(map(name_of, stimuli))) == len(stimuli) > 50
