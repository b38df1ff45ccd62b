import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.command import tilecert
from tests.harness.reports.runs import PAIRS, clustered, everything, ledger_of, many_failures, written
from tilecert.conformance.pto.wording import AXES
from tilecert.harness.reports.drawing import MOST_MARKS, draw, picture
from tilecert.harness.reports.heat_maps import heat_maps
from tilecert.harness.reports.html import MOST_ENTRIES, MOST_FAILURES, MOST_IN_CLUSTER, write_html


def page_of(results, example=None):
    report = clustered(results, example)
    return written(write_html, report, results.failures()).decode()


def words(page, section=None):
    part = page.partition("<body>")[2]
    if section:
        part = part.partition(f'<section id="{section}">')[2].partition("</section>")[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", part)).split())


def shown_ids(page):
    return re.findall(r'<details class="failure".*?<code>(.*?)</code>', page, re.DOTALL)


@pytest.fixture(scope="module")
def full():
    return written(write_html, *everything()).decode()


@pytest.mark.parametrize(
    ("section", "text"),
    [
        (None, "Failed 3 cases failed 1 case broke the backend"),
        (None, "This run is unfinished. 2 cases did not run"),
        ("errors", "the device fell off the bus"),
        (
            "counts",
            "legality 4 1 0 0 0 1 0 2 0 matmul 2 2 1 1 1 0 1 0 2 total 6 3 1 1 1 1 1 2 2",
        ),
        (
            "diagnosis",
            "4 failures in 2 clusters some-fault : It drops a bit 3 cases in matmul, only with odd K.",
        ),
        ("diagnosis", "same bits in 7 of the 9 examined. So does each of: rival-fault"),
        ("diagnosis", "2 went unexamined."),
        ("diagnosis", "c000003 2 × 4 marks: 3 wrong"),
        ("gaps", "Not exercised cases D after a fault 4,321 Unsupported cases no 4-bit types 1"),
        ("known", "c000000 ticket 34 0 1 ✕ stale matmul/TMATMUL/c000006 ticket 12 1 0 still fails"),
        ("failures", "1. some-fault : It drops a bit 3 cases Seen only with odd K."),
        ("failures", "expected 0x7FC00000"),
        ("failures", "tilecert certify model -k legality/TGEMV/c000002"),
        ("failures", "2 × 4 marks: 3 wrong, in rows 0 to 1, columns 0 to 2; 2 not judged"),
        ("tables", "as we read it otherwise code 31 for B 0 5 wide inputs 6 0"),
        ("tables", "reads contract reads K-major, depth 2 ▲ 1,200 600 K-major, depth 16 8 8"),
        ("conditions", "pairs E4M3×E5M2 max_k 4096 flush_subnormals yes"),
        ("conditions", f"Tier core Release 3 Seed 1234567 Digest {'0123456789abcdef' * 4}"),
        ("conditions", "Level strict Arithmetic pto-unfused Finished no Tool tilecert 9.8.7"),
        ("conditions", "Options model=model Methods execute"),
        ("conditions", "legality revision 5"),
        ("conditions", "Keywords model Shard 2/3"),
    ],
)
def test_the_page_says_what_the_report_records(full, section, text):
    assert text in words(full, section)


@pytest.mark.parametrize(
    ("letters", "verdict"), [("ppo", "Certified"), ("ppu", "Partial"), ("---", "Partial"), ("ppf", "Failed")]
)
def test_only_a_certified_run_is_called_a_certificate(letters, verdict):
    page = page_of(ledger_of({"legality/TGEMV": letters}))
    assert re.findall('<p class="word">(.*?)<', page) == [verdict]
    assert ("conformance certificate" in page) == (verdict == "Certified")
    assert "unfinished" not in page


def test_a_backend_that_never_starts_still_gets_its_reports(tmp_path):
    (tmp_path / "dead.py").write_text(
        "from tilecert.adapters import BackendUnavailable, MatmulAdapter\n"
        "class Dead(MatmulAdapter):\n"
        "    def matmul(self, op): ...\n"
        "    def open(self, worker): raise BackendUnavailable('no board found')\n"
    )
    done = tilecert("certify", "dead.py:Dead", "--html", "page.html", "--junit", "junit.xml", cwd=tmp_path)
    assert done.returncode == 1
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "This run is unfinished." in words(page)
    assert "no board found" in words(page, "errors")
    assert b'<error message="no board found"' in (tmp_path / "junit.xml").read_bytes()


def test_failures_are_drawn_from_all_through_a_cluster_and_the_example_is_among_them():
    example = "matmul/TMATMUL/g4/c000999"
    page = page_of(many_failures(5000), example)
    ids = shown_ids(page)
    assert ids[0] == example
    assert len(ids) == MOST_IN_CLUSTER
    assert {name.split("/")[2] for name in ids[1:]} == {"g0", "g1", "g2", "g3", "g4"}
    assert "shows 10 of 5,000 failures" in words(page)
    assert "4,990 more failures left out here. The JSON report has them all." in words(page)


def test_very_many_kinds_of_failure_are_bounded_too():
    results = ledger_of({"matmul/TMATMUL": "f" * 1000}, kinds=1000)
    page = page_of(results)
    assert len(shown_ids(page)) == MOST_FAILURES
    assert f"{1000 - MOST_FAILURES} more clusters left out" in words(page)


def test_the_counts_have_no_column_of_zeros():
    assert "Suite ✓ passed ∅ unsupported legality 2 1 Each" in words(
        page_of(ledger_of({"legality/TGEMV": "ppu"})), "counts"
    )


def test_backticks_are_set_as_code_and_their_text_stays_text():
    report, failures = everything()
    report.diagnosis_note = "Run `tilecert <b>` now."
    report.clusters[0].shrunk = "cases:\n- {a: <1>}\n"
    page = written(write_html, report, failures).decode()
    assert "Run <code>tilecert &lt;b&gt;</code> now." in page
    assert ("- {a: &lt;1&gt;}" in page, "`" in page) == (True, False)


def test_the_clusters_come_before_all_else(full):
    assert re.findall('<section id="(.*?)"', full)[:3] == ["errors", "diagnosis", "counts"]


def test_maps_leave_out_the_types_that_the_backend_does_not_have():
    pairs = ["FP16×FP16", "FP16×S8", "S8×S8", "BF16×FP16"]
    page = page_of(ledger_of({"matmul/TGEMV": "puuu", "matmul/TMATMUL": "uuuf"}, pairs=pairs))
    assert "supports no case of them: S8." in words(page, "maps")
    assert set(re.findall('<th scope="(?:row|col)">(?:<span>)?([A-Z]+\\d+)', page)) == {"FP16", "BF16"}


def test_a_long_list_of_known_failures_shows_the_stale_ones_first():
    known = {f"matmul/TMATMUL/c{number:06}": "ticket 7" for number in range(3000)}
    results = ledger_of({"matmul/TMATMUL": "k" * 2999 + "p"}, known)
    for entry in results.known.values():
        entry.passing, entry.failing = (1, 0) if entry.id.endswith("2999") else (0, 1)
    text = words(page_of(results), "known")
    assert "State matmul/TMATMUL/c002999 ticket 7 0 1 ✕ stale" in text
    assert text.count("matmul/TMATMUL/") == MOST_ENTRIES
    assert "2,950 more known failures left out" in text
    assert "Reason entries ticket 7 3,000" in text


def test_maps_follow_the_specification_and_put_a_down():
    cells = {pair: {"passed": 1} for pair in sorted([*PAIRS, "code15×FP64"])} | {"S8×FP16": {"failed": 1}}
    maps = heat_maps(
        dict.fromkeys(["TGEMV", "TMATMUL_ACC", "TMATMUL_BIAS", "function10", "function3"], cells), AXES
    )
    assert [its.function for its in maps] == [
        "TMATMUL_BIAS",
        "TMATMUL_ACC",
        "TGEMV",
        "function3",
        "function10",
    ]
    assert [its.unassigned for its in maps] == [False, False, False, True, True]
    grid = maps[0]
    assert grid.columns[:6] == ["FP64", "FP32", "TF32", "HF32", "FP16", "BF16"]
    assert list(grid.rows)[14:17] == ["HiF4X2", "code15", "S64"]
    assert grid.rows["S8"][4].text == "✕1"
    assert grid.rows["FP16"][grid.columns.index("S8")].text == "✓"
    assert grid.rows["code15"][1] is None


@pytest.mark.parametrize(
    ("counts", "mark", "text"),
    [
        ({"passed": 5}, "p", "✓"),
        ({"passed": 4, "open": 1}, "p", "✓"),
        ({"passed": 4, "failed": 1}, "f", "✕1"),
        ({"failed": 5}, "F", "✕5"),
        ({"failed": 2, "error": 1, "passed": 1}, "e", "!3"),
        ({"passed": 4, "unsupported": 1}, "p", "✓"),
        ({"unsupported": 5}, "u", "∅"),
        ({"passed": 3, "known_failure": 2}, "k", "K2"),
        ({"open": 1}, "o", "○"),
        ({"unjudged": 1}, "n", "?"),
    ],
)
def test_a_cell_shows_the_worst_of_its_cases_in_text(counts, mark, text):
    ((cell,),) = heat_maps({"TMATMUL": {"S8×S8": counts}, "TGEMV": {"S8×S8": {"passed": 1}}}, AXES)[
        0
    ].rows.values()
    assert (cell.mark, cell.text) == (mark, text)


@given(st.lists(st.text(".x?", min_size=12, max_size=12), min_size=1, max_size=12))
def test_strokes_cover_exactly_their_marks(rows):
    canvas = [["."] * 12 for _ in rows]
    for mark, path in draw(rows, "x?").strokes.items():
        x = y = 0
        for move, across, down, length in re.findall(r"([Mm])(\d+) ([\d.]+)h(\d+)", path):
            x, y = (int(across), int(float(down))) if move == "M" else (x + int(across), y)
            canvas[y][x : x + int(length)] = mark * int(length)
            x += int(length)
    assert ["".join(row) for row in canvas] == rows


def test_a_tall_picture_is_shrunk_without_losing_a_wrong_element():
    drawn = picture(["??"] * 999 + ["?x"])
    assert drawn.drawing.height == 125 <= MOST_MARKS
    assert drawn.drawing.strokes["x"] == "M1 124.5h1"
    assert "1 wrong, in row 999, column 1" in drawn.caption
