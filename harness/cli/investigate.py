"""Commands that look for bugs, in a backend or in the vectors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ...conformance.errors import InputError
from .console import complain, live_backend, progress_bar, say, say_all
from .options import BACKEND, JUDGING, VECTORS, takes

if TYPE_CHECKING:
    from ..catalogue.run import BugTrial
    from ..run.settings import Settings

_FUZZ_SECONDS = 60.0


@takes(*BACKEND, *VECTORS, *JUDGING)
def shrink(
    settings: "Settings",
    case_id: Annotated[str, Argument(metavar="CASE_ID", help="A case that the backend fails.")],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="Write the case file here too.")
    ] = None,
    seconds: Annotated[
        float, Option("--time", metavar="SECONDS", min=0, help="Settle for what it has by then.")
    ] = 300,
) -> None:
    """Reduce a failing case to the smallest that still fails, and print it as a case file."""
    from ...conformance.store.vectorset import find_case
    from ..fuzz import shrinking
    from ..reports.outputs import check_outputs, replacing
    from ..results.statuses import FAILING
    from ..run.vectors import open_vectors

    check_outputs([output], settings.input_files())
    with live_backend(settings) as live:
        revision = open_vectors(settings, live).manifest.revision
        case = find_case(case_id, settings.vectors, settings.tier, revision, live.open().support)
        outcome = live.judge(case)
        if outcome.status not in FAILING:
            raise InputError(
                f"nothing to shrink: at the {settings.level} level, {case.id} is {outcome.status}"
            )
        small, outcome = shrinking.shrink(live, case, outcome, seconds)
    text = shrinking.failure_text("shrunk", small, outcome, f"Shrunk from {case.id}", revision)
    if output:
        with replacing(output) as file:
            file.write(text.encode())
    say(text.rstrip())


@takes(*BACKEND, *JUDGING, "suites", "revision", "known_failures")
def fuzz(
    settings: "Settings",
    seconds: Annotated[
        float | None,
        Option("--time", metavar="SECONDS", min=0, help="How long to draw; 60 unless --count is given."),
    ] = None,
    count: Annotated[int | None, Option(metavar="N", min=1, help="How many supported cases to run.")] = None,
    seed: Annotated[
        int | None, Option(metavar="N", min=0, help="Repeat an earlier run; by default a new seed.")
    ] = None,
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="Where shrunk failures go.")] = Path(
        "fuzz-failures"
    ),
) -> None:
    """Try fresh legal and illegal cases, and save one shrunk case file for each cluster of failures.

    With --known-failures, pass over the bugs that the vectors in that file show.
    """
    import secrets

    from ...conformance.registry import SUITES, suite_of
    from ...conformance.suite.outcome import Status
    from ..fuzz.fuzzing import Fuzzer
    from ..fuzz.shrinking import failure_text, save_new
    from ..reports.outputs import check_outputs
    from ..run.vectors import edition_for
    from ..text import plural

    nearest = next(path for path in (output.absolute(), *output.absolute().parents) if path.exists())
    check_outputs([nearest / "failure.yaml"])
    seed = secrets.randbelow(10**9) if seed is None else seed
    limit = seconds if seconds is not None else float("inf") if count else _FUZZ_SECONDS
    with live_backend(settings) as live:
        methods = live.open().methods
        suites = settings.suites or [name for name in SUITES if SUITES[name].methods.intersection(methods)]
        edition = edition_for(settings, live)
        say(f"Fuzzing {', '.join(suites)} with --seed {seed}")
        fuzzer, new = Fuzzer(live, settings, edition), 0
        fuzzer.run(suites or list(SUITES), seed, count, limit)
        for found in fuzzer.findings():
            what = f"{found.cluster.headline} ({plural(found.cluster.count, 'case')})"
            if found.known:
                say(f"Known: {what}")
                continue
            origin = f"Found by tilecert fuzz with --seed {seed}\n{found.cluster.headline}"
            text = failure_text("fuzzed", found.case, found.outcome, origin, edition.revision)
            say(f"{save_new(output, suite_of(found.case.id).name, text)}: {what}")
            new += 1
    counts = fuzzer.counts
    say(
        f"{counts.total():,} cases: "
        + ", ".join(f"{counts[status]:,} {status}" for status in Status if counts[status])
    )
    if new:
        raise Exit(1)
    if not counts[Status.PASSED]:
        raise InputError("no case passed")


@takes(*VECTORS, "level", "jobs", "json")
def faults(
    settings: "Settings",
    names: Annotated[
        list[str] | None, Argument(metavar="[FAULT]...", help="By default, the whole catalogue.")
    ] = None,
    count: Annotated[
        bool, Option("--count/--quick", help="Count all catches of a bug, or stop at one.")
    ] = False,
    list_only: Annotated[bool, Option("--list", help="Only describe the bugs.")] = False,
) -> None:
    """Plant each catalogued bug in the simulator and see that the vectors catch it. Exits with 1 if not."""
    import msgspec

    from ...adapters.catalogue import CATALOGUE
    from ...conformance.store.vectorset import open_set
    from ...conformance.userfile.names import choose
    from ..catalogue.program_bugs import PROGRAM_BUGS, try_program_bugs
    from ..catalogue.run import try_bugs
    from ..reports.outputs import check_outputs, replacing
    from ..reports.terminal import table

    by_name = {bug.name: bug for bug in CATALOGUE}
    every = by_name | PROGRAM_BUGS
    wanted = list(dict.fromkeys(choose(name, every, "fault") for name in names or every))
    chosen = open_set(settings.vectors, settings.tier, settings.revision)
    hidden = [
        bug for bug in CATALOGUE if chosen.manifest.revision not in bug.revisions and bug.name in wanted
    ]
    shown = [name for name in wanted if by_name.get(name) not in hidden]
    if list_only:
        listed = shown if settings.revision else wanted
        say_all(table([[name, every[name].area, every[name].summary] for name in listed]))
        return
    if names and hidden:
        raise InputError(f"{hidden[0].name} shows only under --revision {hidden[0].revisions[0]}")
    level, json = settings.level, settings.json
    check_outputs([json])
    with progress_bar("Planting bugs") as progress:
        how = chosen, level, count, settings.jobs, progress
        trials = try_bugs([by_name[name] for name in shown if name in by_name], *how)
        trials += try_program_bugs([name for name in shown if name in PROGRAM_BUGS], *how)
    if json:
        with replacing(json) as file:
            file.write(msgspec.json.format(msgspec.json.encode({"level": level, "faults": trials})))
    say_all(_catalogue_lines(trials, level, count))
    for trial in trials:
        if not trial.as_it_should_be:
            complain(f"{trial.name} {'is permitted, yet fails' if trial.permitted else 'survived'}")
    raise Exit(not all(trial.as_it_should_be for trial in trials))


def _catalogue_lines(trials: "Sequence[BugTrial]", level: str, count: bool) -> Iterator[str]:
    from ..reports.terminal import table

    rows: list[list[object]] = [["fault", "catches", "first caught by"]]
    for trial in trials:
        uncaught = (
            "(skipped)" if trial.skipped else "(permitted at this level)" if trial.permitted else "SURVIVED"
        )
        rows.append([trial.name, trial.catches, trial.caught_by or uncaught])
    yield from table(rows if count else [row[::2] for row in rows])
    lacking = Counter(trial.skipped for trial in trials if trial.skipped)
    trials = [trial for trial in trials if not trial.skipped]
    binding = [trial for trial in trials if not trial.permitted]
    permitted = f"; the level permits {len(trials) - len(binding)} more" if len(binding) < len(trials) else ""
    caught = sum(trial.caught_by is not None for trial in binding)
    yield f"\n{caught} of {len(binding)} faults caught at {level}{permitted}"
    for what, skipped in lacking.items():
        yield f"{skipped} were not run, because they need {what}"
