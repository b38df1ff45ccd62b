"""A gemm vector: a logical product and its right result, whose arrays are built when they are needed."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ...numerics.environment import in_default_environment
from ...numerics.rng import Stream
from ...numerics.sums import Arithmetic
from ...numerics.terms import Mask
from ...product.data.families import FAMILIES
from ...product.product import Operands, Product, Words
from ...suite.deferred import Arrays, Deferred
from ..matmul.case import WIDE_INPUT_POINT
from ..matmul.form import Form
from ..spec.messages import DataType, Role

GIVEN = "given"
"""The tag of a case whose operands come from a case file."""


@dataclass(frozen=True)
class GemmCase:
    id: str
    tag: str
    """The family of its data, or GIVEN."""
    form: Form
    seed: int
    data: Deferred
    """The operands by role, `expected`, and `unfused` and `open` where they say more."""

    open_point = None
    element_point = WIDE_INPUT_POINT
    prior_word = None

    @property
    def product(self) -> Product:
        """A new one each time, so that its decoded values do not stay in memory."""
        operands = {role: self.data.arrays[_key(role)] for role in self.form.roles}
        return self.form.product(operands)

    @property
    def result_type(self) -> DataType:
        return self.form.result_type

    @property
    def is_float(self) -> bool:
        return self.form.is_float

    @property
    def open_elements(self) -> bytes:
        return self.data.arrays["open"].tobytes() if "open" in self.data.arrays else b""

    def words(self, arithmetic: str) -> Words:
        unfused = arithmetic == Arithmetic.PTO_UNFUSED and "unfused" in self.data.arrays
        return self.data.arrays["unfused" if unfused else "expected"]

    def open_mask(self) -> Mask:
        return np.asarray(self.data.arrays.get("open", np.zeros(self.form.sizes[:2])), bool)

    def place_of(self, row: int) -> str:
        return ""


def label(tag: str, form: Form) -> str:
    """The end of an ID, after the types."""
    function = f"{form.function.name}.cs" if form.cscale else form.function.name
    return f"{function}/{tag}/m{form.m}n{form.n}k{form.k}"


def pair_name(form: Form) -> str:
    return f"{form.left.name}-{form.right.name}"


def case_id(group: str, tag: str, form: Form) -> str:
    """The types are left out where the group's name has them."""
    pair = pair_name(form)
    return "/".join(
        [group, label(tag, form)] if pair in group.split("/") else [group, pair, label(tag, form)]
    )


def family_operands(tag: str, form: Form, seed: int) -> Operands:
    """They do not depend on the group, so that a few lines of a case file can stand for any vector."""
    return FAMILIES[tag].make(form.outline, Stream(f"gemm/{pair_name(form)}/{label(tag, form)}", seed))


def drawn(group: str, tag: str, form: Form, seed: int, digest: str | None = None) -> GemmCase:
    name = case_id(group, tag, form)
    return GemmCase(name, tag, form, seed, Deferred(name, partial(_drawn_arrays, tag, form, seed), digest))


def given(group: str, form: Form, operands: Operands) -> GemmCase:
    name = case_id(group, GIVEN, form)
    return GemmCase(name, GIVEN, form, 0, Deferred(name, partial(_given_arrays, form, operands)))


def _key(role: Role) -> str:
    return role.name.lower()


@in_default_environment
def _drawn_arrays(tag: str, form: Form, seed: int) -> Arrays:
    return _arrays(form.product(family_operands(tag, form, seed)), FAMILIES[tag].rounds)


def _given_arrays(form: Form, operands: Operands) -> Arrays:
    product = form.product(operands)
    arrays = _arrays(product, product.is_float)
    if product.is_float and (undecided := product.rests_on_wide_inputs()).any():
        arrays["open"] = undecided.astype(np.uint8)
    return arrays


def _arrays(product: Product, rounds: bool) -> Arrays:
    arrays: Arrays = {_key(role): codes for role, codes in product.operands.items()}
    arrays["expected"] = product.result(Arithmetic.PTO)
    if rounds and ((unfused := product.result(Arithmetic.PTO_UNFUSED)) != arrays["expected"]).any():
        arrays["unfused"] = unfused
    return {
        name: np.ascontiguousarray(array, array.dtype.newbyteorder("<")) for name, array in arrays.items()
    }
