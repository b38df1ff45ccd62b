from tests.harness.reports.runs import clustered, everything, ledger_of
from tilecert.harness.reports.run_notes import verdict_lines
from tilecert.harness.reports.terminal import summary_lines
from tilecert.harness.results.statuses import OUT_OF_SCOPE


def test_the_verdict_is_a_short_line_with_its_reasons_under_it():
    groups = {f"{suite}/g": "uu" for suite in ("legality", "gemm", "postprocess")} | {"matmul/g": "pfk-"}
    assert verdict_lines(clustered(ledger_of(groups)))[:3] == [
        "failed (4 suites; core tier; strict; pto-unfused)",
        "  1 case failed",
        "  1 case known to fail",
    ]


def test_cases_outside_the_scope_are_one_number():
    results = ledger_of({"legality/g": "u" * 700, "matmul/g": "pp" + "u" * 77})
    results.unsupported[OUT_OF_SCOPE] = 777
    report = clustered(results)
    lines = [*summary_lines(report, ()), *verdict_lines(report)]
    assert [line for line in lines if "77" in line or "700" in line] == ["  777 cases unsupported"]
    assert ["matmul", "2", "0"] in [line.split() for line in lines]


def test_a_long_shrunk_case_is_shown_only_when_verbose():
    report, failures = everything()
    report.clusters[0].shrunk, report.clusters[1].shrunk = "short: 1\n", "long: 1\n" * 30
    brief, whole = ("\n".join(summary_lines(report, failures, verbose)) for verbose in (False, True))
    assert ("short: 1" in brief, "long: 1" in brief, "long: 1" in whole) == (True, False, True)
