"""Whatever a right kernel does is admitted, and little else is."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from tilecert.conformance.gemm_call.case import drawn
from tilecert.conformance.gemm_call.data.families import FAMILIES
from tilecert.conformance.gemm_call.judging.admitted import call_envelope
from tilecert.conformance.gemm_call.plan.features import chosen_form, features
from tilecert.conformance.product.datatypes import FORMATS

from .kernels import CONTRACTS
from .rational import Kernel

FLOATS = [name for name, contract in CONTRACTS.items() if contract.d != "S32"]


def any_codes(form, chance):
    """Each operand has values of a few neighbouring binades, anywhere in its range."""
    rng, arrays = np.random.default_rng(chance.getrandbits(32)), {}
    for name in form.operands:
        number, shape = FORMATS[form.type_of(name)], form.shape_of(name)
        if number.is_integer:
            arrays[name] = rng.choice(number.all_codes, shape)
            continue
        low, high = np.log2(number.smallest), np.log2(number.largest)
        centre = chance.choice([0, 0, 0, low + 2, high - 1, chance.uniform(low, high)])
        sizes = np.maximum(2.0 ** rng.uniform(centre - 3, centre + 1, shape), number.smallest)
        arrays[name] = number.nearest(
            sizes if "scale" in name else sizes * rng.choice([1, 1, 1, -1, 0], shape)
        )
    return arrays


def trials(name, count):
    chance, contract = random.Random(name), CONTRACTS[name]
    for key in ("a_scale", "b_scale", "a_zero", "b_zero"):  # short blocks, so that a short K has several
        if declared := getattr(contract, key):
            block = [min(extent, 4) if isinstance(extent, int) else extent for extent in declared["block"]]
            contract = replace(contract, **{key: declared | {"block": block}})
    contract = replace(contract, multiple_k=1)
    for seed in range(count):
        family = chance.choice([None] * 8 + [tag for tag, each in FAMILIES.items() if each.suits(contract)])
        choice = {key: chance.choice(values) for key, values in features(contract).items()} | {"batch": ""}
        form = chosen_form(contract, (2, 2, chance.choice([1, 2, 3, 6, 13])), choice, family or "exact")
        if "alpha" in contract.takes and chance.random() < 0.3:
            alpha, beta = (float(np.float32(chance.choice([0, 0.7, -1.3, 1e-3, 300]))) for _ in range(2))
            form = replace(form, alpha=alpha, beta=beta * ("beta" in contract.takes))
        yield form, drawn("test", form, seed).operands if family else any_codes(form, chance), chance


@pytest.mark.parametrize("count", [12, pytest.param(250, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", FLOATS)
def test_every_way_of_scaling_and_summing_is_admitted(name, count):
    judged = []
    for form, arrays, chance in trials(name, count):
        bound, _ = call_envelope(form, arrays)
        judged.append(~(bound.order_dependent | bound.too_wide))
        for _ in range(2):
            kernel = Kernel(form, arrays, chance)
            got = np.reshape([kernel.element(0, *at) for at in np.ndindex(form.m, form.n)], bound.low.shape)
            assert bound.admits(got).all(), (form.label, vars(kernel), got, bound)
    assert np.mean(judged) > 0.4


def test_a_lane_whose_scaled_sum_overflows_before_it_meets_a_zero_point_of_0_is_not_judged():
    form = chosen_form(CONTRACTS["w4-bf16"], (1, 1, 1), {})
    values = {"a": 2.0**100, "b": 0, "d": 0, "b_scale": 2.0**100, "b_zero": 0}
    arrays = {name: FORMATS[form.type_of(name)].nearest(np.full((1, 1, 1), x)) for name, x in values.items()}
    assert call_envelope(form, arrays)[0].order_dependent.all()


@pytest.mark.parametrize("name", FLOATS)
def test_the_bound_on_a_short_sum_is_a_few_units_of_the_narrowest_type(name):
    contract = replace(CONTRACTS[name], multiple_k=1)
    form = chosen_form(contract, (40, 40, 2), {}, "rounding")
    bound, sums = call_envelope(form, drawn("test", form, 0).operands)
    types = [contract.d, *([contract.a, contract.b] if contract.a_scale or contract.b_scale else [])]
    bits = min(contract.accumulator_bits or 23, *({"FP16": 10, "BF16": 7}.get(each, 23) for each in types))
    assert np.median(bound.high - bound.low) <= 256 * 2.0**-bits * np.median(np.abs(sums))
