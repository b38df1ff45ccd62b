"""The cases that a declaration adds: those of its features, and all of `core` moved into a narrow scope."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ...numerics.rng import spread
from ...suite.edition import Edition
from ...suite.record import Tier
from ...suite.support import UNLIMITED, Support
from . import plan
from .case import GemmSetup, TensixGemmCase, make_case
from .feature_plan import FEATURE_SETUPS
from .messages import Feature, TensixGemm
from .scope import checked, choices, declares_features, supports

_LABEL = re.compile(r"/(\w+)-(\w+)-(\w+)/(\w+)/dst(16|32)/")


def added(_: Tier, edition: Edition, methods: frozenset[str]) -> dict[str, int]:
    groups = _groups(edition.support) if TensixGemm.method in methods else {}
    return {group: len(setups) for group, setups in groups.items()}


def build(group: str, edition: Edition) -> list[TensixGemmCase]:
    """Build any group of the suite, bundled or added."""
    name = group.partition("/")[2]
    setups = plan.FULL[name]() if name in plan.FULL else _groups(edition.support)[group]
    return [make_case(group, replace(setup, seed=edition.seed)) for setup in setups]


def declaration_for(case_id: str) -> Support:
    if not (found := _LABEL.search(case_id)):
        return UNLIMITED
    a, b, c, fidelity, dst_bits = found.groups()
    narrow = Support(
        a_formats=[a], formats=[b], c_formats=[c], fidelities=[fidelity], dst_bits=[int(dst_bits)]
    )
    return checked(replace(narrow, features=list(Feature)))


def left_out(support: Support) -> dict[str, int]:
    lacking = [feature for feature in Feature if feature not in (support.features or ())]
    count = sum(
        not declares_features(setup, support) or feature in lacking
        for feature in Feature
        for setup in FEATURE_SETUPS[feature]
    )
    return {f"Tensix features that are not declared: {', '.join(lacking)}": count} if lacking else {}


def _groups(support: Support) -> dict[str, list[GemmSetup]]:
    groups = defaultdict(list)
    core = dict.fromkeys(setup for group in plan.CORE.values() for setup in group())
    for setup in _moved(core, support):
        if setup not in core:
            groups[f"tensix-gemm/declared-{setup.mt}x{setup.kt}x{setup.nt}-tiles"].append(setup)
    for feature in filter((support.features or ()).__contains__, Feature):
        for setup in _moved(FEATURE_SETUPS[feature], support):
            if declares_features(setup, support):
                groups[f"tensix-gemm/{feature}"].append(setup)
    return dict(groups)


def _moved(setups: Iterable[GemmSetup], support: Support) -> list[GemmSetup]:
    return list(dict.fromkeys(setup for scope in support.scopes for setup in _inside(setups, scope)))


def _inside(setups: Iterable[GemmSetup], scope: Support) -> Iterator[GemmSetup]:
    """Each setup, with any format, fidelity or Dst width that the scope lacks replaced by one that it has."""
    allowed = choices(scope)._asdict()
    for setup in setups if all(allowed.values()) else ():
        lacking = [name for name, values in allowed.items() if getattr(setup, name) not in values]
        moved = replace(setup, **{name: spread(allowed[name], name, setup.label) for name in lacking})
        if supports(moved, scope):
            yield moved
