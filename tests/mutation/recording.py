"""The questions of a run as a device receives them, written to a file once, in batches."""

import math
import random
from dataclasses import dataclass
from functools import cached_property

from tilecert.adapters.wire.frames import frame
from tilecert.conformance.registry import METHODS, SUITES, suite_of
from tilecert.conformance.store.vectorset import open_set

BATCH_CASES = 200
BATCH_PRODUCTS = 2**21
SMALL_PRODUCTS = 2**17


@dataclass(frozen=True, eq=False)
class Batch:
    suite: str
    cases: list
    products: int
    offsets: list[int]
    """Where each case's questions start in the file."""
    questions: list[int]
    """How many each case has."""

    def one(self, index):
        case, part = self.cases[index], slice(index, index + 1)
        return Batch(
            self.suite, [case], _products(SUITES[self.suite], case), self.offsets[part], self.questions[part]
        )

    @cached_property
    def small(self):
        return all(_products(SUITES[self.suite], case) < SMALL_PRODUCTS for case in self.cases)

    @cached_property
    def thin(self):
        """It is small, or large in just two of M, N and K, which is enough to fill any buffer."""
        shapes = (SUITES[self.suite].shape(case) for case in self.cases)
        return self.products < 2 * BATCH_PRODUCTS or all(min(shape or (0,)) < 20 for shape in shapes)


def _products(suite, case):
    return math.prod(suite.shape(case) or (0,))


def _batches(suite, cases):
    """Small cases come mixed, so that a mutant which breaks many meets one early. The largest come last."""
    random.Random(0).shuffle(cases)
    cases.sort(key=lambda case: _products(suite, case) // SMALL_PRODUCTS)
    batch, products = [], 0
    for case in cases:
        batch.append(case)
        products += _products(suite, case)
        if len(batch) == BATCH_CASES or products >= BATCH_PRODUCTS or case is cases[-1]:
            yield batch, products
            batch, products = [], 0


def record(path, suites, revision, most_products, methods, support):
    """Write the questions that a backend with these methods and this declaration is asked."""
    vectors, placed, batches = open_set(None, "core", revision).extended(support, methods, suites), [], []
    for suite in map(SUITES.get, suites):
        cases = [
            case
            for group in vectors.groups
            if suite_of(group) is suite
            for case in vectors.load(group)
            if suite.scope(case, support) and _products(suite, case) <= most_products
        ]
        own = list(_batches(suite, cases))
        placed += [(number / len(own), suite, *batch) for number, batch in enumerate(own)]
    with path.open("wb") as file:
        for _, suite, cases, products in sorted(placed, key=lambda each: each[0]):
            batches.append(batch := Batch(suite.name, cases, products, [], []))
            for case in cases:
                asked = suite.questions(case, methods, support)
                batch.offsets.append(file.tell())
                batch.questions.append(len(asked))
                for question in asked:
                    message = METHODS[question.method].wire.write(question)
                    file.write(frame(message.kind, 0, message.payload))
    return batches
