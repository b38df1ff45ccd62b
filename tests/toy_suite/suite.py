"""The `toy` suite: a backend adds up 32-bit words, through the adapter method `total`."""

from types import MappingProxyType
from typing import ClassVar

import numpy as np
from hypothesis import strategies as st
from msgspec import Struct

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.suite.method import Method, WireForm
from tilecert.conformance.suite.offline.forms import ExportedCase, OfflineForm, Record, digest_of
from tilecert.conformance.suite.offline.text import count, line, statements
from tilecert.conformance.suite.outcome import PASSED, Outcome, Status, fingerprint
from tilecert.conformance.suite.payload import Message, words
from tilecert.conformance.suite.record import Suite
from tilecert.conformance.userfile import reading as userfile


class Total(Struct, frozen=True):
    method: ClassVar[str] = "total"

    terms: tuple[int, ...]


class ToyCase(Struct, frozen=True):
    id: str
    question: Total
    expected: int
    open_point: None = None


class Document(Struct, forbid_unknown_fields=True):
    expected: dict[str, int]


def _case(group, terms):
    return ToyCase(f"{group}/n{len(terms)}", Total(tuple(terms)), sum(terms) % 2**32)


def _record(question):
    record = Record((len(question.terms),))
    record.append(words(*question.terms))
    return record


def _replay(question, files):
    return files.status(lambda text: count(statements(text, "total")["total"][0]))


TOTAL = Method(
    Total.method,
    WireForm(31, lambda question: Message(99, words(*question.terms), 4), lambda _, fields: fields.word()),
    OfflineForm(
        "toy", "# toy NAME terms bytes ID", lambda q: digest_of(q.terms), _record, _replay, version=2
    ),
)


class ToySuite(Suite):
    name = "toy"
    asks = (TOTAL,)
    documents = MappingProxyType({1: Document})

    def specification(self, edition):
        return "addition modulo 2^32"

    def groups(self, tier, edition):
        return ["toy/sums"]

    def build(self, group, edition):
        draws = (Stream(f"{group}/n{n}", edition.seed).integers(2**31, 2**32 - 1, (n,)) for n in range(1, 6))
        return [_case(group, terms.tolist()) for terms in draws]

    def encode(self, group, cases):
        arrays = {case.id.rpartition("/")[2]: np.array(case.question.terms, "<u4") for case in cases}
        return Document({name: case.expected for name, case in zip(arrays, cases, strict=True)}), arrays

    def decode(self, group, document, arrays, edition):
        return [
            ToyCase(f"{group}/{name}", Total(tuple(arrays[name].tolist())), total)
            for name, total in document.expected.items()
        ]

    def bins(self, tier, edition):
        return {"lengths": frozenset("12345")}

    def covered(self, case):
        yield "lengths", str(len(case.question.terms))

    def supports(self, case, support):
        return support.fits(1, 1, len(case.question.terms))

    def questions(self, case, methods, support=None):
        return (case.question,)

    def judge(self, case, questions, answers, by):
        if answers[0] == case.expected:
            return PASSED
        message = f"expected {case.expected}, got {answers[0]}"
        return Outcome(Status.FAILED, "wrong total", message, fingerprint(message.encode()))

    def cell(self, case):
        return "total", "U32", "U32"

    def traits(self, case):
        return frozenset({"one term" if len(case.question.terms) == 1 else "several terms"})

    def explain(self, case):
        return f"{' + '.join(map(str, case.question.terms))} = {case.expected}"

    def exported(self, case, arithmetic):
        return ExportedCase(case.question, [line("total", case.expected)], {})

    def from_entry(self, name, entry, folder, edition):
        terms = userfile.items(userfile.fields(entry, ["terms"], required=["terms"])["terms"])
        return _case(f"toy/custom/{name}", [userfile.integer(term, "terms", 0, 2**32 - 1) for term in terms])

    def to_entry(self, case):
        return {"terms": list(case.question.terms)}

    def strategy(self, support, edition):
        return st.lists(st.integers(0, 2**32 - 1), min_size=1).map(lambda terms: _case("toy/fuzz", terms))
