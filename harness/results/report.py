"""The certificate: a run's JSON report. Its schema is generated from these classes."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from ...conformance.suite.excerpt import Excerpt
from ...conformance.suite.outcome import Level
from ...conformance.suite.support import Support
from .sizes import ProductSizes

FORMAT = 3


class Verdict(StrEnum):
    CERTIFIED = "certified"
    PARTIAL = "partial"
    FAILED = "failed"

    @property
    def colour(self) -> str:
        return {"certified": "green", "partial": "yellow", "failed": "red"}[self]


class Counts(Struct):
    """Cases by what became of them. Each case of the suites that were run is counted once."""

    passed: int = 0
    failed: int = 0
    error: int = 0
    unsupported: int = 0
    known_failure: int = 0
    open: int = 0
    unjudged: int = 0
    filtered: int = 0
    not_run: int = 0
    not_loadable: int = 0


class Failure(Struct, frozen=True, kw_only=True):
    """A case that failed or broke the backend. In `picture`, x is a wrong element and ? an unjudged one."""

    id: str
    status: Literal["failed", "error"]
    kind: str
    message: str
    rerun: str = ""
    output: str = ""
    picture: tuple[str, ...] = ()
    method: str = ""
    excerpt: Excerpt | None = None
    cluster: int = 0
    fingerprint: str = ""


class Cluster(Struct, kw_only=True):
    """Failures that seem to have one cause. A failure's `cluster` is a place in the list of these, from 1."""

    bug: str = ""
    explanation: str
    shared: str = ""
    note: str = ""
    count: int = 0
    examined: int
    example: str
    suites: list[str] = []
    explained: bool = True
    permitted: bool = False
    steady: bool = True
    shrunk: str = ""

    @property
    def clue(self) -> str:
        """What the cases share is known only of those that were examined."""
        return self.shared if self.examined >= self.count else f"the {self.examined:,} examined {self.shared}"

    @property
    def headline(self) -> str:
        return f"{self.bug}: {self.explanation}" if self.bug else self.explanation


class FailureGroup(Struct, kw_only=True):
    """A suite's failures of one kind. `traits` are true of them all; `shared` has the telling ones."""

    suite: str
    kind: str
    count: int
    traits: list[str]
    shared: str = ""


class Diagnosis(Struct, frozen=True, kw_only=True):
    """A catalogued fault that gives the backend's very bits on `reproduced` of `sampled` failures."""

    name: str
    summary: str
    reproduced: int
    sampled: int
    example: str
    shared: str = ""
    alternatives: tuple[str, ...] = ()


class Misread(Struct, frozen=True):
    """At M, N and K of `shape`, `steps` of the sum from `k` misread an operand for one `element` of D."""

    shape: tuple[int, int, int]
    element: tuple[int, int]
    k: int
    operand: str
    wanted: tuple[int, int]
    used: tuple[int, int]
    times: int
    steps: int = 1

    @property
    def words(self) -> str:
        d, (wanted, used) = (
            "D[{},{}]".format(*self.element),
            (f"{self.operand}[{row},{column}]" for row, column in (self.wanted, self.used)),
        )
        run = f"the products for k from {self.k} to {self.k + self.steps - 1}"
        products = run if self.steps > 1 else f"the product at k = {self.k}"
        term = products if self.operand in ("A", "B") else wanted
        ways = f"lacks {term}", f"takes {used} in place of {wanted}", f"counts {term} twice"
        return f"{d} {ways[self.times]}"


class Experiment(Struct, frozen=True, kw_only=True):
    """What the live backend showed for variants of the failure `origin`."""

    origin: str
    shrunk_to: str
    boundary: str
    passing_sizes: tuple[int, ...]
    features: tuple[str, ...]
    misread: Misread | None
    varies: bool = False
    """The wrong elements depend on the calls that came before."""
    message: str
    shrunk: str


class Behaviour(StrEnum):
    STEADY = "steady"
    VARIES = "varies"
    PASSES_ALONE = "passes alone"
    NOT_REPRODUCED = "not reproduced"


class Retry(Struct, frozen=True):
    """A failure that was run again alone. `rerun` brings it back, by `repeat` tries if that is above 1."""

    id: str
    behaviour: Behaviour
    tries: int
    failed: int
    rerun: str
    repeat: int = 1


class KnownEntry(Struct, kw_only=True):
    """An entry of the known-failures file, with how many of its cases failed and how many did not."""

    id: str
    reason: str
    fingerprint: str = ""
    failing: int = 0
    passing: int = 0
    stale: bool = False


class Machine(Struct, frozen=True, kw_only=True):
    """Where an adapter ran: the processor, and the variables that steer a library's choice of kernel."""

    processor: str
    features: tuple[str, ...]
    variables: dict[str, str]


class BackendRecord(Struct, frozen=True, kw_only=True):
    """What was under test: the BACKEND argument and its options, and what the backend said of itself."""

    name: str
    options: dict[str, str]
    identity: str
    methods: tuple[str, ...]
    support: Support
    machines: tuple[Machine, ...] = ()

    def declares_as(self, other: "BackendRecord") -> bool:
        return (self.methods, self.support) == (other.methods, other.support)

    @property
    def variables(self) -> dict[str, str]:
        """Those on which all parts of a run must agree. Machines may differ in their numbers of cores."""
        given = (item for machine in self.machines for item in machine.variables.items())
        return {name: value for name, value in given if not name.endswith("_THREADS")}


class Filters(Struct, frozen=True, kw_only=True):
    """What narrowed the run."""

    keywords: str
    shard: str | None
    stop_at_first: bool


class Conditions(Struct, kw_only=True):
    """All that is fixed before the first case runs."""

    tool_version: str
    revisions: dict[str, str]
    revision: str
    release: int
    suites: tuple[str, ...]
    tier: str
    seed: int
    vector_digest: str
    vector_folder: str | None
    level: Level
    arithmetic: str
    backend: BackendRecord
    filters: Filters
    repeat: int = 1
    shuffle: int | None = None
    rerun: str


class Report(Conditions, kw_only=True):
    """A tilecert certificate. docs/reports.md describes each field."""

    format: int
    verdict: Verdict
    reasons: list[str]
    finished: bool
    generated: bool
    counts: Counts
    counts_by_suite: dict[str, Counts]
    counts_by_pair: dict[str, dict[str, dict[str, dict[str, int]]]]
    not_exercised: dict[str, int]
    unsupported: dict[str, int]
    tables: dict[str, dict[str, dict[str, int]]]
    sizes: dict[str, ProductSizes]
    fallbacks: dict[str, int]
    unseen: dict[str, int] = {}
    errors: list[str]
    stops: list[str]
    retries: list[Retry]
    known_failures: list[KnownEntry]
    failure_groups: list[FailureGroup]
    clusters: list[Cluster] = []
    experiments: list[Experiment] = []
    diagnoses: list[Diagnosis]
    diagnosis_note: str
    statuses: dict[str, str]
    failures: list[Failure]
