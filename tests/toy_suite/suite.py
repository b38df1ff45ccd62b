"""The `toy` suite: a backend adds up 32-bit words, through the adapter method `total`."""

from typing import ClassVar

import numpy as np
from msgspec import Struct

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.suite.method import Method, WireForm
from tilecert.conformance.suite.offline.forms import ExportedCase, OfflineForm, Record, digest_of
from tilecert.conformance.suite.offline.smoke import Features, Kind
from tilecert.conformance.suite.offline.text import count, line, statements
from tilecert.conformance.suite.outcome import PASSED, Outcome, Status, fingerprint
from tilecert.conformance.suite.payload import Message, words
from tilecert.conformance.suite.record import Codec, Exporter, Generator, Judge, Suite, one_by_one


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


def _build(group, edition):
    draws = (Stream(f"{group}/n{n}", edition.seed).integers(2**31, 2**32 - 1, (n,)) for n in range(1, 6))
    return [_case(group, terms.tolist()) for terms in draws]


def _encode(group, cases):
    arrays = {case.id.rpartition("/")[2]: np.array(case.question.terms, "<u4") for case in cases}
    return Document({name: case.expected for name, case in zip(arrays, cases, strict=True)}), arrays


def _decode(group, document, arrays, edition):
    return [
        ToyCase(f"{group}/{name}", Total(tuple(arrays[name].tolist())), total)
        for name, total in document.expected.items()
    ]


def _judge(case, questions, answers, by):
    if answers[0] == case.expected:
        return PASSED
    message = f"expected {case.expected}, got {answers[0]}"
    return Outcome(Status.FAILED, "wrong total", message, fingerprint(message.encode()))


SUITE = Suite(
    name="toy",
    cell=lambda _: ("total", "U32", "U32"),
    generator=Generator(
        specification=lambda _: "addition modulo 2^32",
        groups=lambda _: ["toy/sums"],
        build=_build,
        bins=lambda *_: {"lengths": frozenset("12345")},
        covered=lambda case: [("lengths", str(len(case.question.terms)))],
    ),
    codec=Codec(documents={1: Document}, encode=_encode, decode=_decode),
    judge=Judge(
        asks=(TOTAL,),
        supports=lambda case, support: support.fits(1, 1, len(case.question.terms)),
        questions=lambda case, *_: (case.question,),
        outcomes=one_by_one(_judge),
    ),
    export=Exporter(
        lambda case, _: ExportedCase(case.question, [line("total", case.expected)], {}),
        lambda case: Features(Kind("toy", 1), [], [len(case.question.terms)]),
    ),
)
