"""All that is true of the wrong elements in an excerpt."""

import numpy as np

from ...numerics.environment import in_default_environment
from ...suite.excerpt import Excerpt
from ...suite.outcome import Criteria, Symptom
from ..judging.result import ProductCase
from . import partial_sums, positions, values
from .wrong import Wrong


@in_default_environment
def symptoms(case: ProductCase, excerpt: Excerpt, by: Criteria) -> list[Symptom]:
    """The likeliest cause comes first."""
    with np.errstate(all="ignore"):
        wrong = Wrong.of(case, excerpt, by)
        if wrong is None:
            return []
        if choice := values.permitted(wrong):
            return [Symptom(choice, permitted=True)]
        found = [*values.constants(wrong), *values.altered(wrong)]
        found += [*partial_sums.missing_terms(wrong), *positions.misplaced(wrong)]
        return [*map(Symptom, found), *(Symptom(text, vague=True) for text in values.vague(wrong))]
