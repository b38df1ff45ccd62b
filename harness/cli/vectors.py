"""Commands that write and read vectors."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ...conformance.errors import InputError
from . import options as o
from .console import progress_bar, say

_CHANGES_SHOWN = 200


def _report_changes(changes: Iterable[tuple[str, str]], same: str, most: float) -> None:
    counts: Counter[str] = Counter()
    for what, name in changes:
        counts[what] += 1
        if counts.total() <= most:
            say(f"{what}: {name}")
    more = "; `tilecert diff` lists them all" * (counts.total() > most)
    say(", ".join(f"{count:,} {what}" for what, count in counts.items()) + more or same)
    raise Exit(bool(counts))


def generate(
    output: Annotated[
        Path | None,
        Option(
            "-o",
            "--output",
            metavar="DIR",
            help="Where the set goes: vectors, or vectors-full for that tier.",
        ),
    ] = None,
    tier: o.TierName = None,
    suite: o.Suites = None,
    seed: Annotated[
        int | None,
        Option(metavar="N", min=0, max=2**63 - 1, help="Another seed gives fresh data under the same IDs."),
    ] = None,
    cases: Annotated[Path | None, Option(metavar="FILE", help="Make the set from a case file.")] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing; exit with 1 if the set would change.")
    ] = False,
    digests_only: Annotated[
        bool, Option("--digests-only", help="With --tier full: write only its manifest.")
    ] = False,
    jobs: o.Jobs = None,
) -> None:
    """Write a set of golden vectors, or check one against the generator."""
    from ...conformance.casefile import read_cases
    from ...conformance.names import member
    from ...conformance.registry import SUITES, suite_names
    from ...conformance.store import generate as store
    from ...conformance.store.vectorset import DEFAULT_SEED
    from ...conformance.suite import Tier
    from ..run.settings import job_count

    names, chosen_tier, workers = (
        suite_names(suite or ()),
        member(Tier, tier or Tier.CORE, "tier"),
        job_count(jobs),
    )
    if cases and (tier or suite or digests_only or not output):
        raise InputError("--cases takes -o DIR, and neither --tier nor --suite")
    if digests_only and (chosen_tier is not Tier.FULL or suite):
        raise InputError("--digests-only goes with --tier full, for all suites")
    folder = output or Path("vectors" if chosen_tier is Tier.CORE or digests_only else "vectors-full")
    if check:
        _check(
            folder if not digests_only and (output or (folder / "manifest.yaml").exists()) else None,
            tier,
            names,
            seed,
            cases,
            workers,
        )
    seed = DEFAULT_SEED if seed is None else seed
    with progress_bar("Generating") as progress:
        if cases:
            manifest = store.generate_custom(folder, read_cases(cases, seed), seed)
        elif digests_only:
            manifest = store.write_full_digests(folder, seed, workers, progress)
        else:
            manifest = store.generate(folder, names or list(SUITES), chosen_tier, seed, workers, progress)
    parts = ", ".join(f"{record.count:,} {name}" for name, record in manifest.suites.items())
    say(f"{folder}: {parts} ({manifest.tier}, seed {seed}, digest {manifest.digest[:12]})")


def _check(
    folder: Path | None,
    tier: str | None,
    names: tuple[str, ...],
    seed: int | None,
    cases: Path | None,
    jobs: int,
) -> None:
    from ...conformance.casefile import read_cases
    from ...conformance.registry import SUITES
    from ...conformance.store import difference
    from ...conformance.store.vectorset import open_set
    from ...conformance.suite import Tier

    stored = open_set(folder, tier)
    manifest, where = stored.manifest, folder or f"the bundled {stored.manifest.tier} tier"
    seed = manifest.seed if seed is None else seed
    if cases:
        changes = list(difference.from_cases(stored, read_cases(cases, seed)))
    elif manifest.tier == "custom":
        raise InputError(f"{where} was made from a case file; name it with --cases")
    else:
        names = names or tuple(manifest.suites if folder else SUITES)
        with progress_bar("Checking") as progress:
            changes = list(
                difference.from_generator(stored, names, Tier(manifest.tier), seed, jobs, progress)
            )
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

    _report_changes(between(open_set(old), open_set(new)), "the sets hold the same cases", float("inf"))


def explain(
    what: Annotated[
        list[str], Argument(metavar="FUNCTION LEFT RIGHT | CASE_ID", help="Names or numbers, or one ID.")
    ],
    shared: Annotated[int, Option(metavar="N", min=0, max=4, help="The number of Shared sources.")] = 0,
    k: Annotated[
        int | None, Option("--k", metavar="K", min=1, max=65535, help="Count the scale groups at this K.")
    ] = None,
    vectors: o.Vectors = None,
    tier: o.TierName = None,
) -> None:
    """Say why a combination is legal or not, or show a case in full."""
    if len(what) in (2, 3):
        from ...conformance.pto.reasons import explain_combination
        from ...conformance.pto.rules import function_code, type_code

        say(explain_combination(function_code(what[0]), type_code(what[1]), type_code(what[-1]), shared, k))
        return
    if len(what) != 1 or "/" not in what[0]:
        raise InputError(
            "explain takes a function and two types, such as TMATMUL_MX E4M3 HiF4X2, or a case's ID"
        )
    from ...conformance.registry import suite_of
    from ...conformance.store.vectorset import find_case

    case = find_case(what[0], vectors, tier)
    say(f"{case.id}\n\n{suite_of(case.id).explain(case)}")
