"""Text from a backend or a user's file stays text."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import msgspec
import pytest

from tests.harness.reports.runs import HOSTILE, SPELLED, everything, written
from tilecert.harness.reports.html import write_html
from tilecert.harness.reports.junit import write_junit


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.text += data


class Xml:
    def __init__(self, data):
        root = ElementTree.fromstring(data)
        self.elements = [(its.tag, list(its.attrib)) for its in root.iter()]
        self.text = "\n".join(
            [*root.itertext(), *(text for its in root.iter() for text in its.attrib.values())]
        )


@pytest.mark.parametrize(("name", "read"), [("page.html", Page), ("junit.xml", Xml)])
def test_from_an_adapter_through_the_command(hostile_run, name, read):
    data = (hostile_run / name).read_bytes()
    document = read(data)
    for source in ("identity", "exception", "refusal"):
        assert f"{source} {SPELLED}" in document.text
    assert r"note=<u>\x07" in document.text
    assert not {"script", "img", "u"} & {tag for tag, _ in document.elements}
    assert data.decode().replace("\n", "").isprintable()


def saying(text):
    """A report with the text in every free field, as a JSON file given to `merge` may have it."""
    report, failures = everything()
    replace = msgspec.structs.replace
    report.backend = replace(report.backend, name=text, identity=text, options={text: text}, methods=(text,))
    report.filters = replace(report.filters, keywords=text, shard=text)
    report.rerun = report.vector_folder = report.diagnosis_note = report.tool_version = report.tier = text
    report.errors = report.reasons = [text]
    report.unsupported = report.not_exercised = {text: 1}
    report.tables = {text: {text: {text: 1}}}
    report.counts_by_pair = {"matmul": {text: {f"{text}×{text}": {"failed": 1}}}}
    report.diagnoses = [
        replace(report.diagnoses[0], name=text, summary=text, shared=text, alternatives=(text,))
    ]
    for entry in report.known_failures:
        entry.id = entry.reason = text
    for cluster in report.clusters:
        cluster.bug = cluster.explanation = cluster.shared = cluster.note = text
        cluster.suites = [text]
    return report, [replace(failure, kind=text, message=text, rerun=text) for failure in failures]


@pytest.mark.parametrize(("write", "read"), [(write_html, Page), (write_junit, Xml)])
def test_no_field_can_change_the_document(write, read):
    data = written(write, *saying(HOSTILE))
    assert read(data).elements == read(written(write, *saying("plain"))).elements
    assert read(data).text.count(SPELLED) > 20
    assert data.decode().replace("\n", "").isprintable()
