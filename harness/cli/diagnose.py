"""The command that diagnoses a run again, from its report."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ...conformance.errors import InputError
from .console import say, say_all
from .options import REPORTS, takes

if TYPE_CHECKING:
    from ..run.settings import Settings


@takes("vectors", *REPORTS)
def diagnose(
    settings: "Settings",
    path: Annotated[Path, Argument(metavar="REPORT", help="The JSON report of a run with failures.")],
    effort: Annotated[
        int, Option(metavar="N", min=1, help="How many times the work that `certify` spends on it.")
    ] = 10,
) -> None:
    """Sort a report's failures into clusters again, with more work and without the backend.

    --vectors says where the run's own set lies now.
    """
    from msgspec.structs import replace

    from ..certificate import recorded_vectors
    from ..diagnosis import diagnosis
    from ..reports.json_file import read_report
    from ..reports.outputs import Outputs
    from ..reports.terminal import diagnosis_lines
    from ..results import statuses
    from ..results.report import FORMAT
    from ..results.run_results import RunResults

    outputs = Outputs(settings)
    outputs.start([path])
    old = read_report(path)
    sizes = {group: len(statuses.expand(text)) for group, text in old.statuses.items()}
    results = RunResults(old, sizes, {entry.id: entry for entry in old.known_failures})
    results.absorb(old)
    report = replace(old, format=FORMAT, clusters=[], diagnoses=[], diagnosis_note="", failures=[])
    if old.failures:
        chosen = recorded_vectors(old, settings.vectors)
        diagnosis.diagnose(report, results, lambda: chosen, effort)
    outputs.write(report, results)
    if old.failures:
        say_all(diagnosis_lines(report, results.failures(), settings.verbose))
    else:
        say(f"{path} has no failure to diagnose")
    if outputs.problems:
        raise InputError("; ".join(outputs.problems.values()))
