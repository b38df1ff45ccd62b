"""Commands that write and read vectors."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ...conformance.errors import InputError
from .console import live_backend, progress_bar, say
from .options import VECTORS, takes

if TYPE_CHECKING:
    from ...conformance.suite.support import Support
    from ..run.settings import Settings

_CHANGES_SHOWN = 200
_DECLARATION = "support", "backend_options"
_Declarer = Annotated[
    str | None, Option("--backend", metavar="BACKEND", help="Take the contracts that this backend declares.")
]


def _declaration(settings: "Settings", backend: str | None) -> "Support | None":
    """What --backend and --support declare; None if neither is given."""
    from ...conformance.suite.support import Support
    from ..run.declaration import checked

    if backend is None:
        return checked(Support(**settings.declared)) if settings.declared else None
    with live_backend(replace(settings, backend=backend)) as live:
        return live.open().support


def _report_changes(changes: Iterable[tuple[str, str]], same: str, most: float) -> None:
    counts: Counter[str] = Counter()
    for what, name in changes:
        counts[what] += 1
        if counts.total() <= most:
            say(f"{what}: {name}")
    more = "; `tilecert diff` lists them all" if counts.total() > most else ""
    say(", ".join(f"{count:,} {what}" for what, count in counts.items()) + more or same)
    raise Exit(bool(counts))


@takes("tier", "revision", "suites", "jobs", *_DECLARATION)
def generate(
    settings: "Settings",
    output: Annotated[
        Path | None,
        Option(
            "-o",
            "--output",
            metavar="DIR",
            help="Where the set goes: vectors, with -REVISION and -full added for those.",
        ),
    ] = None,
    seed: Annotated[
        int | None,
        Option(metavar="N", min=0, max=2**63 - 1, help="Another seed gives fresh data under the same IDs."),
    ] = None,
    cases: Annotated[Path | None, Option(metavar="FILE", help="Make the set from a case file.")] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing; exit with 1 if the set would change.")
    ] = False,
    digests_only: Annotated[
        bool, Option("--digests-only", help="Write only the manifest, for a set that is built as it runs.")
    ] = False,
    arrays: Annotated[
        bool, Option("--arrays", help="Write the arrays of large cases too, in place of only their digests.")
    ] = False,
    backend: _Declarer = None,
) -> None:
    """Write a set of golden vectors, or check one against the generator."""
    from ...conformance.store.casefile import read_case_file
    from ...conformance.store.generate import Generation, generate_custom
    from ...conformance.suite.edition import DEFAULT_REVISION, DEFAULT_SEED, Edition
    from ...conformance.suite.record import Tier
    from ...conformance.userfile.names import member

    chosen_tier, revision = member(Tier, settings.tier or Tier.CORE, "tier"), settings.revision
    if cases and (settings.tier or settings.suites or digests_only or not output):
        raise InputError("--cases takes -o DIR, and neither --tier nor --suite")
    suffixes = [
        f"-{part}" for part in (revision, chosen_tier) if part not in (None, DEFAULT_REVISION, Tier.CORE)
    ]
    folder = output or Path("vectors" if digests_only else "".join(["vectors", *suffixes]))
    if check:
        written = not digests_only and (output or (folder / "manifest.yaml").exists())
        _check(settings, folder if written else None, seed, cases)
    seed = DEFAULT_SEED if seed is None else seed
    edition, suites = Edition(seed, revision or DEFAULT_REVISION), settings.suites
    if support := _declaration(settings, backend):
        edition, suites = replace(edition, support=support), suites or tuple(_declared_suites())
    with progress_bar("Generating") as progress:
        generation = Generation(suites, chosen_tier, edition, settings.jobs, progress)
        if cases:
            read = read_case_file(cases, seed, revision)
            manifest = generate_custom(folder, read.cases, read.edition)
        elif digests_only:
            manifest = generation.write_digests(folder)
        else:
            manifest = generation.write_set(folder, arrays)
    parts = ", ".join(f"{record.count:,} {name}" for name, record in manifest.suites.items())
    origin = f"{manifest.tier}, PTO {manifest.revision}, seed {seed}"
    say(f"{folder}: {parts} ({origin}, digest {manifest.digest[:12]})")


def _declared_suites() -> list[str]:
    """Those whose every case is built for a declaration."""
    from ...conformance.registry import SUITES
    from ...conformance.suite.record import Tier

    return [name for name, suite in SUITES.items() if not suite.generator.groups(Tier.CORE)]


def _check(settings: "Settings", folder: Path | None, seed: int | None, cases: Path | None) -> None:
    from ...conformance.registry import SUITES
    from ...conformance.store import difference
    from ...conformance.store.casefile import read_case_file
    from ...conformance.store.vectorset import open_set

    stored = open_set(folder, settings.tier, settings.revision)
    manifest, where = stored.manifest, folder or f"the bundled {stored.manifest.tier} tier"
    seed = manifest.seed if seed is None else seed
    if cases:
        changes = list(difference.from_cases(stored, read_case_file(cases, seed, manifest.revision).cases))
    elif manifest.tier == "custom":
        raise InputError(f"{where} was made from a case file; name it with --cases")
    else:
        names = settings.suites or tuple(manifest.suites if folder else SUITES)
        if set(names) & set(_declared_suites()) & manifest.suites.keys():
            raise InputError(
                f"{where} was made for contracts; generate it anew, and compare with `tilecert diff`"
            )
        with progress_bar("Checking") as progress:
            changes = list(difference.from_generator(stored, names, seed, settings.jobs, progress))
    _report_changes(
        changes, f"{where} is what the generator gives (digest {manifest.digest[:12]})", _CHANGES_SHOWN
    )


def diff(
    old: Annotated[Path, Argument(help="The folder of the earlier set.")],
    new: Annotated[Path | None, Argument(help="That of the later one; by default the bundled set.")] = None,
) -> None:
    """List the cases that a set adds, removes or changes. Exits with 1 if there are any."""
    from ...conformance.store.difference import between
    from ...conformance.store.vectorset import open_set

    before = open_set(old)
    after = open_set(new) if new else open_set(revision=before.manifest.revision)
    _report_changes(between(before, after), "the sets hold the same cases", float("inf"))


@takes(*VECTORS, *_DECLARATION)
def explain(
    settings: "Settings",
    what: Annotated[
        list[str], Argument(metavar="FUNCTION LEFT RIGHT | CASE_ID", help="Names or numbers, or one ID.")
    ],
    shared: Annotated[int, Option(metavar="N", min=0, max=4, help="The number of Shared sources.")] = 0,
    k: Annotated[
        int | None, Option("--k", metavar="K", min=1, max=65535, help="Count the scale groups at this K.")
    ] = None,
    backend: _Declarer = None,
) -> None:
    """Say why a combination is legal or not, or show a case in full."""
    from ...conformance.registry import SUITES, suite_of
    from ...conformance.store.vectorset import find_case, revision_name
    from ...conformance.suite.edition import Edition

    for suite in SUITES.values():
        if len(what) in (2, 3) and (explained := suite.description.explain_combination):
            say(explained(what, shared, k, Edition(revision=revision_name(settings.revision))))
            return
    if len(what) != 1 or "/" not in what[0]:
        raise InputError(
            "explain takes a function and two types, such as TMATMUL_MX E4M3 HiF4X2, or a case's ID"
        )
    case = find_case(
        what[0], settings.vectors, settings.tier, settings.revision, _declaration(settings, backend)
    )
    say(f"{case.id}\n\n{suite_of(case.id).description.explain(case)}")
