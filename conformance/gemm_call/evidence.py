"""Whether the cases that passed leave a class of a contract's sizes, or one of its features, unjudged."""

from collections.abc import Iterator

from ..product.shapes import long_axes, size_classes
from ..suite.contract import Contract
from ..suite.record import Tables, Tier
from ..suite.support import Support
from .form import CallForm
from .kernel import MATRICES
from .plan.themes import MOST_PARTS, THEMES, parts_needed, wanted_forms

TABLE = "Judged GEMM calls"
_EXACT = ("exact", "sparse")
_NAMED = 4


def _classes(form: CallForm) -> Iterator[str]:
    """Sizes and features count only with exact data, in which every element matters."""
    yield f"the {form.family} data"
    if form.family not in _EXACT:
        return
    if all(form.sizes) and form.alpha:
        classes = (("small", "medium", "large")[index] for index in size_classes(form.sizes))
        yield "{} M, {} N, {} K".format(*classes)
        yield from (f"a long {axis}" for axis in long_axes(form.sizes))
    for name in MATRICES:
        layout, matrix = form.layout_of(name), name.upper()
        yield f"{matrix} by {layout.order}"
        stored = {
            "padded": layout.gap,
            "strided": layout.step > 1,
            "shared": layout.shared,
            "far": layout.far,
        }
        yield from (f"a {word} {matrix}" for word, holds in stored.items() if holds)
    features = {
        "α": form.alpha not in (0, 1),
        "α = 0": not form.alpha,
        "β": form.beta not in (0, 1),
        "β = 1": form.beta == 1,
        "a batch": form.batch > 1,
        "a bias": form.bias,
        "ReLU": form.relu,
        "K = 0": not form.k,
        "an empty D": form.is_empty,
    }
    yield from (feature for feature, holds in features.items() if holds)


def evidence(form: CallForm, is_exact: bool) -> dict[tuple[str, str, str], int]:
    """The tallies of a case that passed. `is_exact` tells that each of its elements had one right value."""
    if form.family in _EXACT and not is_exact:
        return {}
    return {(TABLE, row, str(form.contract.name)): 1 for row in _classes(form)}


def unjudged(support: Support, tables: Tables) -> Iterator[str]:
    """Give the reasons for which a whole run, with these tallies, leaves a contract uncertified."""
    judged = tables.get(TABLE, {})
    for contract in support.contracts or ():
        missing = [row for row in _required(contract) if not judged.get(row, {}).get(str(contract.name))]
        if any(parts_needed(form) > MOST_PARTS for form in wanted_forms(contract, "long")):
            missing.append("every k of a long K")
        if missing:
            more = f"; and {len(missing) - _NAMED} more" if len(missing) > _NAMED else ""
            named = "; ".join(missing[:_NAMED])
            yield f"the contract {contract.name} leaves no judged case with: {named}{more}"


def _required(contract: Contract) -> list[str]:
    forms = (form for theme in THEMES[Tier.CORE] for form in wanted_forms(contract, theme))
    return list(dict.fromkeys(row for form in forms for row in _classes(form)))
