"""Saying what failures share, in the few words that best tell them from cases that passed."""

from collections.abc import Iterable, Sequence

_MOST = 3
_HANDFUL = 8


def what_is_shared(common: Iterable[str], failures: int, passed: Sequence[frozenset[str]]) -> str:
    """Pick from traits that all the failures have, such as "only with a 4-bit B and odd K"."""
    chosen: list[str] = []
    rest, candidates = list(passed), sorted(common)
    while rest and candidates and len(chosen) < _MOST:
        best = min(candidates, key=lambda trait: (sum(trait in traits for traits in rest), len(trait)))
        narrowed = [traits for traits in rest if best in traits]
        # A trait that most of the remaining passes have too tells nothing.
        if len(narrowed) > 0.8 * len(rest):
            break
        chosen.append(best)
        rest = narrowed
    # What a handful of failures share may be chance, unless few passes have it.
    if not chosen or failures == 1 or (failures < _HANDFUL and len(rest) > failures):
        return ""
    return f"only with {', '.join(chosen[:-1])}{' and ' * (len(chosen) > 1)}{chosen[-1]}"
