"""Small products with any codes at all, or with a family's data."""

import numpy as np
from hypothesis import strategies as st

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.matmul.generators.families import FAMILIES
from tilecert.conformance.pto.spec.messages import Function, Role
from tilecert.conformance.pto.spec.rules import FUNCTIONS, cscale_allowed, legal_pairs, result_type


@st.composite
def products(draw, floats_only=False):
    function = draw(st.sampled_from(Function))
    pairs = [pair for pair in legal_pairs(function) if not (floats_only and FORMATS[pair[0]].is_integer)]
    left, right = draw(st.sampled_from(pairs))
    m = 1 if FUNCTIONS[function].gemv else draw(st.integers(1, 2))
    k = draw(st.sampled_from([1, 2, 3, 5, 9, 33, 66]))
    cscale = cscale_allowed(function, result_type(function, left, right)) and draw(st.booleans())
    form = Form(function, left, right, m, 2, k, cscale=cscale)
    rng = Stream("test", draw(st.integers(0, 2**32)))
    family = draw(st.sampled_from([None, *(one for one in FAMILIES.values() if one.suits(form))]))
    if family:
        return form.product(family.make(form, rng))
    operands = {}
    for role in form.roles:
        number = FORMATS[form.type_of(role)]
        codes = rng.integers(0, 2**number.bits - 1, form.shape_of(role)) & ~number.zero_bits
        operands[role] = codes.astype(number.code_dtype)
    return form.product(operands)


def function_of(product):
    roles = product.operands
    mx = "_MX" if Role.A_SCALE in roles or Role.B_SCALE in roles else ""
    return Function["TMATMUL" + mx + ("_ACC" if Role.C in roles else "_BIAS" if Role.BIAS in roles else "")]


def type_names(product):
    return product.types[Role.A].name, product.types[Role.B].name


def keywords(product):
    return {role.name.lower(): codes for role, codes in product.operands.items()}


def places(product):
    return list(np.ndindex(len(product.operands[Role.A]), product.operands[Role.B].shape[1]))
