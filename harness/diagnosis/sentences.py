"""The sentences that explain a cluster with no name. Each says no more than was shown."""

import re
from collections.abc import Iterator, Sequence

from ..results.report import Behaviour, Experiment
from .evidence import WRONG_RESULT, Failed, smallest
from .fitting import FEWEST_FOR_A_RULE, Fit
from .placing import message_of

_LARGER_PASSES = re.compile(r"fails at \w = \d+, passes")
_DAMAGED_HEAP = re.compile(r"last words:.*(free\(\)|malloc|munmap_chunk|corrupt)")
"""What the C library says as it aborts."""
NO_PATTERN = "Wrong values that no catalogued bug and no other hypothesis gives."
UNSTEADY = {
    Behaviour.VARIES: "The same case gives different answers: suspect a race or uninitialised memory.",
    Behaviour.PASSES_ALONE: "A case passes alone in a fresh backend, so an earlier call left state behind.",
    Behaviour.NOT_REPRODUCED: "A case did not fail again: suspect a rare race, or state left behind.",
}


def permitted_difference(seen: Failed) -> str:
    if seen.words and all(word & 0x7FFFFFFF > 0x7F800000 for word in seen.words):
        return "The wrong elements hold a NaN with another sign or payload. --level portable accepts these."
    return "They differ no more than another order of summing may make them. --level portable accepts these."


def sentences(members: Sequence[Failed], fit: Fit | None, experiment: Experiment | None) -> Iterator[str]:
    if members[0].sort != WRONG_RESULT:
        yield message_of(smallest(members).failure).removesuffix(".") + "." * bool(experiment)
    larger_passes = experiment and _LARGER_PASSES.search(experiment.boundary)
    if fit and fit.hypothesis.complete and (larger_passes or len(fit.reproduced) < FEWEST_FOR_A_RULE):
        yield f"{fit.hypothesis.words.removesuffix('.')} (shown only for the cases here)."
    elif fit:
        yield fit.hypothesis.words
    if not experiment:
        return
    if experiment.varies:
        yield UNSTEADY[Behaviour.VARIES]
        yield f"After other calls it failed with {experiment.shrunk_to}, which may pass alone."
    if experiment.misread and not (fit and fit.hypothesis.complete):
        yield f"In the shrunk case, {experiment.misread.words}."
    claims, is_of_heap = experiment.boundary.split("; "), _DAMAGED_HEAP.search(experiment.message)
    if boundary := "; ".join(each for each in claims if not (is_of_heap and _LARGER_PASSES.match(each))):
        yield f"It {boundary} (shrunk to {experiment.shrunk_to})."
    if is_of_heap:
        yield "A damaged heap shows only at times, so the shrunk case may pass."
