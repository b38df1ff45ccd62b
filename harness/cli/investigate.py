"""Commands that look for faults, in a backend or in the vectors."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ...conformance.errors import InputError
from . import options as o
from .console import complain, live_backend, progress_bar, say, say_all

_FUZZ_SECONDS = 60.0


def shrink(
    backend: o.BackendName,
    case_id: Annotated[str, Argument(metavar="CASE_ID", help="A case that the backend fails.")],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="Write the case file here too.")
    ] = None,
    vectors: o.Vectors = None,
    tier: o.TierName = None,
    level: o.LevelName = None,
    arithmetic: o.ArithmeticName = None,
    timeout: o.Timeout = None,
    option: o.BackendOptions = None,
    support: o.SupportFile = None,
    accumulator_bits: o.AccumulatorBits = None,
    flush_subnormals: o.FlushSubnormals = False,
    seconds: Annotated[
        float, Option("--time", metavar="SECONDS", min=0, help="Settle for what it has by then.")
    ] = 300,
) -> None:
    """Reduce a failing case to the smallest that still fails, and print it as a case file."""
    from ...conformance.store.vectorset import find_case
    from ..reports.outputs import refuse_unwritable, replacing
    from ..results.statuses import FAILING
    from ..run.settings import make_settings
    from ..triage import shrinking

    settings = make_settings(
        backend,
        options=option or (),
        level=level,
        arithmetic=arithmetic,
        timeout=timeout,
        support=support,
        accumulator_bits=accumulator_bits,
        flush_subnormals=flush_subnormals,
    )
    if output:
        refuse_unwritable(output)
    case = find_case(case_id, vectors, tier)
    with live_backend(settings) as live:
        outcome = live.judge(case)
        if outcome.status not in FAILING:
            raise InputError(
                f"nothing to shrink: at the {settings.level} level, {case.id} is {outcome.status}"
            )
        small, outcome = shrinking.shrink(live, case, outcome, seconds)
    text = shrinking.failure_text("shrunk", small, outcome, f"Shrunk from {case.id}")
    if output:
        with replacing(output) as file:
            file.write(text.encode())
    say(text.rstrip())


def fuzz(
    backend: o.BackendName,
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
    suite: o.Suites = None,
    level: o.LevelName = None,
    arithmetic: o.ArithmeticName = None,
    timeout: o.Timeout = None,
    option: o.BackendOptions = None,
    support: o.SupportFile = None,
    accumulator_bits: o.AccumulatorBits = None,
    flush_subnormals: o.FlushSubnormals = False,
) -> None:
    """Try fresh legal and illegal cases, and save each shrunk failure as a case file."""
    import secrets

    from ...conformance.outcome import Status
    from ...conformance.registry import SUITES, suite_of
    from ..reports.outputs import refuse_unwritable
    from ..results.statuses import FAILING
    from ..run.settings import make_settings
    from ..triage.fuzzing import Fuzzer
    from ..triage.shrinking import failure_text, save_new

    settings = make_settings(
        backend,
        options=option or (),
        suites=suite or (),
        level=level,
        arithmetic=arithmetic,
        timeout=timeout,
        support=support,
        accumulator_bits=accumulator_bits,
        flush_subnormals=flush_subnormals,
    )
    nearest = next(path for path in (output.absolute(), *output.absolute().parents) if path.exists())
    refuse_unwritable(nearest / "failure.yaml")
    seed = secrets.randbelow(10**9) if seed is None else seed
    limit = seconds if seconds is not None else float("inf") if count else _FUZZ_SECONDS
    with live_backend(settings) as live:
        methods = live.open().methods
        suites = settings.suites or [
            name for name, its in SUITES.items() if its.methods.intersection(methods)
        ]
        say(f"Fuzzing {', '.join(suites)} with --seed {seed}")
        fuzzer = Fuzzer(live)
        for case, outcome in fuzzer.failures(suites or list(SUITES), seed, count, limit):
            text = failure_text("fuzzed", case, outcome, f"Found by tilecert fuzz with --seed {seed}")
            say(f"{save_new(output, suite_of(case.id).name, text)}: {outcome.message.splitlines()[0]}")
    counts = fuzzer.counts
    say(
        f"{counts.total():,} cases: "
        + ", ".join(f"{counts[status]:,} {status}" for status in Status if counts[status])
    )
    if any(counts[status] for status in FAILING):
        raise Exit(1)
    if not counts[Status.PASSED]:
        raise InputError("no case passed or failed")


def faults(
    names: Annotated[
        list[str] | None, Argument(metavar="[FAULT]...", help="By default, the whole catalogue.")
    ] = None,
    vectors: o.Vectors = None,
    tier: o.TierName = None,
    level: o.LevelName = None,
    count: Annotated[bool, Option("--count", help="Count every case that catches each fault.")] = False,
    list_only: Annotated[bool, Option("--list", help="Only describe the faults.")] = False,
    jobs: o.Jobs = None,
    json: o.JsonFile = None,
) -> None:
    """Plant each catalogued fault in the simulator and see that the vectors catch it. Exits with 1 if not."""
    import msgspec

    from ...adapters.catalogue import CATALOGUE
    from ...conformance.names import choose, member
    from ...conformance.outcome import Level
    from ...conformance.store.vectorset import open_set
    from ..reports.outputs import refuse_unwritable, replacing
    from ..reports.terminal import table
    from ..run.settings import job_count
    from ..triage.catalogue_run import try_faults

    by_name = {fault.name: fault for fault in CATALOGUE}
    chosen = list(dict.fromkeys(choose(name, by_name, "fault") for name in names or by_name))
    if list_only:
        say_all(table([[name, by_name[name].area, by_name[name].summary] for name in chosen]))
        return
    chosen_level = member(Level, level or Level.STRICT, "level")
    if json:
        refuse_unwritable(json)
    with progress_bar("Planting faults") as progress:
        trials = try_faults(chosen, open_set(vectors, tier), chosen_level, count, job_count(jobs), progress)
    if json:
        with replacing(json) as file:
            file.write(msgspec.json.format(msgspec.json.encode({"level": chosen_level, "faults": trials})))
    rows: list[list[object]] = [["fault", "usual practice", *["catches"] * count, "first caught by"]]
    for trial in trials:
        fate = trial.caught_by or ("(permitted at this level)" if trial.permitted else "SURVIVED")
        rows.append(
            [
                trial.name,
                "caught" if trial.usual_practice_catches else "survives",
                *[trial.catches] * count,
                fate,
            ]
        )
    say_all(table(rows))
    binding = [trial for trial in trials if not trial.permitted]
    permitted = f"; the level permits {len(trials) - len(binding)} more" * (len(binding) < len(trials))
    caught = sum(trial.caught_by is not None for trial in binding)
    say(f"\n{caught} of {len(binding)} faults caught at {chosen_level}{permitted}")
    missed = sum(not trial.usual_practice_catches for trial in binding)
    say(f"{missed} of them survive the usual practice: small integers, scales near 1, a tolerance of 1e-3")
    for trial in trials:
        if not trial.as_it_should_be:
            complain(f"{trial.name} {'is permitted, yet fails' if trial.permitted else 'survived'}")
    raise Exit(not all(trial.as_it_should_be for trial in trials))
