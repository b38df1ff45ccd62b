"""Made-up runs, added up by the real results, so that a test can have any mix of statuses at once."""

import io
import random
from itertools import product

from tilecert.conformance.pto.spec.messages import DataType
from tilecert.conformance.pto.spec.rules import function_name
from tilecert.conformance.suite.edition import RELEASE
from tilecert.conformance.suite.outcome import Level
from tilecert.conformance.suite.support import Support
from tilecert.harness.diagnosis.placing import Placing, place_all
from tilecert.harness.results import statuses
from tilecert.harness.results.findings import Findings, add_to
from tilecert.harness.results.report import BackendRecord, Conditions, Diagnosis, Failure, Filters, KnownEntry
from tilecert.harness.results.run_results import RunResults
from tilecert.harness.results.verdict import conclude

MARKUP = "</title></pre><script>document.title='run'</script><img src=x><b id=\"in\" a='1'>&amp; ]]> {{7*7}}"
HOSTILE = MARKUP + "\x00\x1b[2J\r\x85\u202e\ufffe\ud800 é"
SPELLED = MARKUP + r"\x00\x1b[2J\r\x85\u202e\ufffe\ud800 é"
PAIRS = [f"{left.name}×{right.name}" for left, right in product(DataType, repeat=2)]


def ledger_of(groups, known=None, text="model", support=None, kinds=1, pictures=((),), pairs=PAIRS):
    """`groups` has each group's status letters. `text` goes wherever a backend or a user has a say."""
    suites = tuple(dict.fromkeys(group.partition("/")[0] for group in groups))
    backend = BackendRecord(
        name=text, options={text: text}, identity=text, methods=("execute",), support=support or Support()
    )
    conditions = Conditions(
        tool_version="9.8.7",
        revisions=dict.fromkeys(suites, "revision 5"),
        revision="0.58.4",
        release=RELEASE,
        suites=suites,
        tier="core",
        seed=1234567,
        vector_digest="0123456789abcdef" * 4,
        vector_folder=text,
        level=Level.STRICT,
        arithmetic="pto-unfused",
        backend=backend,
        filters=Filters(keywords=text, shard="2/3", stop_at_first=False),
        rerun=f"tilecert certify {text} -k",
    )
    entries = {name: KnownEntry(id=name, reason=reason) for name, reason in (known or {}).items()}
    results = RunResults(conditions, {group: len(letters) for group, letters in groups.items()}, entries)
    for group, letters in groups.items():
        findings = Findings(group, 0, letters)
        for number, letter in enumerate(letters):
            status = statuses.NAMES[letter]
            if letter.isalpha():
                cells = findings.pairs.setdefault(group.split("/")[1], {})
                add_to(cells.setdefault(pairs[number % len(pairs)], {}), status)
            if status in statuses.FAILING:
                kind = f"kind {number % kinds}"
                findings.traits[kind] = frozenset(["odd K"])
                failure = Failure(
                    id=f"{group}/c{number:06}",
                    status=status,
                    kind=kind,
                    message="D[1,0]: expected 0x7FC00000 (nan), got 0xC4B1B200 (-1421.5625)\n" * 3,
                    picture=pictures[number % len(pictures)],
                )
                findings.failures.append(failure)
        results.add(findings)
    return results


def clustered(results, example=None):
    """The report, with a cluster for each suite and kind. With an example, the first names a bug."""
    report = conclude(results)
    place_all(report, results, Placing())
    if example:
        first = report.clusters[0]
        first.bug, first.explanation, first.shared = "some-fault", "It drops a bit", "only with odd K"
        first.example, first.examined = example, 9
        report.diagnoses = [
            Diagnosis(
                name=first.bug,
                summary=first.explanation,
                reproduced=7,
                sampled=9,
                example=example,
                alternatives=("rival-fault",),
            )
        ]
    return report


def noise(rows, columns, seed=0):
    return tuple("".join(random.Random(seed * rows + row).choices(".x", k=columns)) for row in range(rows))


def many_failures(count, **how):
    """A legality suite with every function and pair, and `count` failures in groups of 1,000."""
    groups = {f"legality/{function_name(code)}": "p" * len(PAIRS) for code in range(32)}
    failing = {f"matmul/TMATMUL/g{number}": "f" * 1000 for number in range(count // 1000)}
    return ledger_of(groups | failing, **how)


def everything():
    """A report and its failures, with something in every field."""
    groups = {"legality/TGEMV": "ppfo--", "legality/function3": "pp", "matmul/TMATMUL": "ppffeukn??"}
    known = {"matmul/TMATMUL/c000006": "ticket 12", "matmul/TMATMUL/c000000": "ticket 34"}
    support = Support(pairs=[("E4M3", "E5M2")], max_k=4096, flush_subnormals=True)
    results = ledger_of(groups, known, support=support, pictures=[("x..?", ".xx?")], pairs=PAIRS[:9])
    results.known["matmul/TMATMUL/c000006"].failing = results.known["matmul/TMATMUL/c000000"].passing = 1
    results.errors.append("the device fell off the bus")
    results.not_exercised["D after a fault"] = 4321
    results.unsupported["no 4-bit types"] = 1
    results.tables = {
        "Open points": {"code 31 for B": {"otherwise": 5}, "wide inputs": {"as we read it": 6}},
        "Tensix traffic": {
            "K-major, depth 16": {"reads": 8, "contract reads": 8},
            "K-major, depth 2": {"reads": 1200, "contract reads": 600},
        },
    }
    report = clustered(results, "matmul/TMATMUL/c000003")
    report.diagnosis_note = "2 went unexamined."
    return report, list(results.failures())


def written(write, report, failures):
    file = io.BytesIO()
    write(file, report, iter(failures))
    return file.getvalue()
