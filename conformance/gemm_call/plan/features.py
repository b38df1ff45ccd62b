"""The features of a call, the values that a contract lets each take, and choices that pair them all."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from typing import Any

from msgspec.structs import replace

from ...numerics.rng import spread
from ...suite.contract import Contract
from ...suite.record import Shape
from ..form import POINTERS, CallForm, MatrixLayout, plain_form
from ..kernel import MATRICES, fitted_size, operand_format, orders, takes

Choice = Mapping[str, Any]
"""A value for some features. The others have their first."""
_ALPHAS = {True: (1, -1, 0.5, 1.5, 2), False: (1, -1, 2, 3)}
_BETAS = {True: (0, 1, -1, 0.5, 1.5, 2), False: (0, 1, -1, 2, 4)}
"""For a float D and for S32. So few bits keep exact data exact."""
_NARROW_GAPS = {"a": 1, "b": 3, "d": 2}
_WINDOWS = {"a": 64, "b": 96, "d": 160}
"""They differ, so that a kernel that takes one matrix's leading dimension for another's fails."""
_STEPS = {"a": 2, "b": 3, "d": 2}
_LARGE_PRODUCT = 2**24


def features(contract: Contract) -> dict[str, Sequence[Any]]:
    """The first value of each is the plain one."""
    is_float, strided = contract.d != "S32", takes(contract, "strides")
    found: dict[str, Sequence[Any]] = {
        "orders": list(product(*(orders(contract, name) for name in MATRICES)))
    }
    found["alpha"] = _ALPHAS[is_float] if takes(contract, "alpha") else (1,)
    found["beta"] = _BETAS[is_float][: None if takes(contract, "beta") else 1 + takes(contract, "accumulate")]
    for name in MATRICES:
        found[f"{name}_gap"] = ("", "narrow", "window") if takes(contract, "padding") else ("",)
        found[f"{name}_step"] = (1, _STEPS[name])[: 1 + strided]
    found["batch"] = ("", "own", "a", "b", "interleaved")[: 4 + strided if takes(contract, "batch") else 1]
    found["bias"] = (False, True)[: 1 + bool(contract.bias)]
    found["relu"] = (False, True)[: 1 + takes(contract, "relu")]
    found["pointers"] = POINTERS
    return found


def chosen_form(contract: Contract, shape: Shape, choice: Choice, family: str = "exact") -> CallForm:
    """The shape is brought to sizes that the contract takes. A size of 0 stays."""
    m, n, k = (size and fitted_size(contract, axis, size) for axis, size in zip("mnk", shape, strict=True))
    sharing = choice.get("batch", "")
    form = replace(
        plain_form(contract),
        m=m,
        n=n,
        k=k,
        batch=1 if not sharing else 2 if m * n * k > _LARGE_PRODUCT else 3,
        alpha=float(choice.get("alpha", 1)),
        beta=float(choice.get("beta", 0)),
        family=family,
        **{name: choice[name] for name in ("bias", "relu", "pointers") if name in choice},
    )
    stored = choice.get("orders") or [form.layout_of(name).order for name in MATRICES]
    for name, order in zip(MATRICES, stored, strict=True):
        step = choice.get(f"{name}_step", 1)
        layout = MatrixLayout(
            order=order, step=step, shared=sharing == name, interleaved=sharing == "interleaved"
        )
        length = max(replace(form, **{name: layout}).lines_of(name)[1], 1) * step
        form = replace(
            form, **{name: replace(layout, gap=_gap(contract, name, choice.get(f"{name}_gap"), length))}
        )
    return form


def _gap(contract: Contract, name: str, kind: str | None, length: int) -> int:
    """A narrow gap keeps the alignment that the lines had. A window's lines are round numbers apart."""
    unit = max((contract.alignment or 1) // operand_format(contract, name).code_dtype.itemsize, 1)
    if kind == "window":
        pitch = -(-_WINDOWS[name] // unit) * unit
        return pitch + -length % pitch
    return _NARROW_GAPS[name] * unit if kind else 0


def scattered(contract: Contract, *key: object) -> Choice:
    """A value of each feature, picked by the key alone."""
    return {name: spread(values, name, *key) for name, values in features(contract).items()}


def pairwise(contract: Contract, turn: int = 0) -> Iterator[Choice]:
    """Choices in which each value of a feature meets each of every other. Each turn gives others."""
    values = features(contract)
    for row in _covering_rows(tuple(map(len, values.values()))):
        yield {
            name: options[(index + turn * (place + 1) // 2) % len(options)]
            for place, ((name, options), index) in enumerate(zip(values.items(), row, strict=True))
        }


@cache
def _covering_rows(counts: tuple[int, ...]) -> list[list[int]]:
    """Start each row from a missing pair, and give the other features what adds the most."""
    missing = dict.fromkeys(
        ((one, x), (other, y))
        for one, other in combinations(sorted(range(len(counts)), key=lambda feature: -counts[feature]), 2)
        for x, y in product(range(counts[one]), range(counts[other]))
    )
    rows: list[list[int]] = []
    while missing:
        row = dict(next(iter(missing)))
        for feature, count in enumerate(counts):
            if feature not in row:
                options = [(feature, (len(rows) + shift) % count) for shift in range(count)]
                gains = [
                    sum((new, old) in missing or (old, new) in missing for old in row.items())
                    for new in options
                ]
                row[feature] = options[gains.index(max(gains))][1]
        for pair in product(row.items(), row.items()):
            missing.pop(pair, None)
        rows.append([row[feature] for feature in range(len(counts))])
    return rows
