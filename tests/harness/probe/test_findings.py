import numpy as np
import pytest
from msgspec import structs

from tests.harness.probe.models import Integers, LosesNan, Model, Plain, Small
from tilecert.adapters import MatmulAdapter, Support
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.spec.messages import DataType, Function
from tilecert.harness.probe.survey import parse_shape, parse_types, survey
from tilecert.harness.probe.target import Target
from tilecert.harness.run.declaration import checked


class InProcess:
    def __init__(self, adapter):
        self.adapter = adapter

    def ask(self, questions):
        with np.errstate(all="ignore"):
            return list(self.adapter.answer(questions))


def probe(adapter, types="FP32", shape=(16, 16, 12)):
    methods = frozenset(filter(adapter.offers, ("execute", "matmul")))
    target = Target(InProcess(adapter), methods, adapter.support)
    return survey(target, "model", parse_types(types.split()), shape, ("model",))


def values(report):
    return {name: finding.value for name, finding in structs.asdict(report.types[0].findings).items()}


PTO = {
    "order": "sequential",
    "accumulator_bits": 23,
    "rounding": "nearest-even",
    "fused": True,
    "c": "first",
    "bias": "last",
    "subnormal_inputs": "kept",
    "subnormal_results": "kept",
}
PORTABLE = "--level portable"


@pytest.mark.parametrize(
    ("options", "differences", "advice"),
    [
        ({}, {}, "--level strict"),
        ({"fused": "no"}, {"fused": False}, "--level strict --arithmetic pto-unfused"),
        ({"c": "last"}, {"c": "last"}, PORTABLE),
        ({"order": "reversed"}, {"order": "reversed"}, PORTABLE),
        (
            {"order": "swapped", "flush": "inputs,results"},
            {"order": "swapped-pairs", "subnormal_inputs": "flushed", "subnormal_results": "flushed"},
            f"{PORTABLE} --flush-subnormals",
        ),
        ({"order": "pairwise", "fused": "no"}, {"order": "pairwise", "c": "last", "fused": False}, PORTABLE),
        ({"order": "lanes", "size": 4}, {"order": "lanes-of-4"}, PORTABLE),
        ({"order": "blocks", "size": 5}, {"order": "blocks-of-5", "c": "partway"}, PORTABLE),
        *(
            ({"rounding": mode}, {"rounding": mode}, PORTABLE)
            for mode in ("nearest-away", "toward-zero", "down", "up", "odd")
        ),
        ({"bits": 10}, {"accumulator_bits": 10}, f"{PORTABLE} --accumulator-bits 10"),
        (
            {"bits": 22, "fused": "no"},
            {"accumulator_bits": 22, "fused": False},
            f"{PORTABLE} --accumulator-bits 22",
        ),
        ({"bits": 31}, {"accumulator_bits": 31}, PORTABLE),
        ({"flush": "inputs"}, {"subnormal_inputs": "flushed"}, f"{PORTABLE} --flush-subnormals"),
        ({"flush": "results"}, {"subnormal_results": "flushed"}, f"{PORTABLE} --flush-subnormals"),
    ],
    ids=str,
)
def test_finds_each_parameter(options, differences, advice):
    report = probe(Model(**options))
    found = values(report)
    assert found == PTO | differences
    assert report.advice.command == f"tilecert certify model {advice}"
    assert report.advice.confirmed


@pytest.mark.parametrize(
    ("dtype", "size", "bits", "extra", "k"),
    [("E4M3", 32, 13, 0, 96), ("FP16", 4, 23, 0, 16), ("BF16", 16, 23, 2, 48), ("E5M2", 8, 23, 1, 20)],
)
def test_finds_a_tensor_core(dtype, size, bits, extra, k):
    model = Model("aligned", size, bits, "toward-zero", extra=extra)
    report = probe(model, dtype, (16, 16, k))
    found = values(report)
    assert (found["order"], found["accumulator_bits"], found["c"]) == (f"blocks-of-{size}", bits, "first")
    assert found["rounding"] == ("toward-zero" if extra else "truncated-terms")
    assert (f"up to {bits + extra}" in report.types[0].findings.accumulator_bits.text) == bool(extra)
    assert report.advice.options[2:] == ["--accumulator-bits", "13"] * (bits == 13)
    assert report.advice.confirmed


@pytest.mark.parametrize("c", ["first", "last"])
def test_finds_blocks_that_are_exact_inside(c):
    found = values(probe(Model("wide", 4, c=c), "E4M3"))
    assert (found["order"], found["accumulator_bits"], found["c"]) == ("blocks-of-4", 23, c)


def test_a_block_as_long_as_k_is_not_given_a_size():
    found = values(probe(Model("aligned", 32, 13, "toward-zero"), "E4M3"))
    assert (found["order"], found["c"]) == ("one-step", "together")


def test_products_too_close_together_leave_it_undetermined():
    report = probe(Model(order="reversed"), "E2M3")
    findings = report.types[0].findings
    assert [findings.order.value, findings.accumulator_bits.value, findings.rounding.value] == [None] * 3
    assert "at least 4 fraction bits" in findings.accumulator_bits.text
    assert "--accumulator-bits" not in report.advice.options


def test_random_rounding_is_given_no_mode():
    rounding = probe(Model(rounding="stochastic")).types[0].findings.rounding
    assert rounding.value is None
    assert "not always rounded the same way" in rounding.text


def test_an_order_that_changes_is_given_no_name():
    class Shuffling(Model):
        rng = np.random.default_rng(0)

        def total(self, start, terms):
            return super().total(start, self.rng.permutation(terms))

    found = values(probe(Shuffling(), shape=(2, 2, 8)))
    assert (found["order"], found["c"]) == (None, None)


def test_a_narrow_result_of_a_wide_sum_is_declared():
    class Narrowed(MatmulAdapter):
        support = Support(functions=["TMATMUL"])

        def matmul(self, op):
            return Model(bits=7).rounded(op.a_values @ op.b_values)

    report = probe(Narrowed(), "E4M3")
    assert (values(report)["accumulator_bits"], values(report)["rounding"]) == (7, "nearest-even")
    assert (report.advice.options[2:], report.advice.support.result_type) == (
        ["--support", "support.yaml"],
        "BF16",
    )


def test_a_short_exponent_range_is_noted_and_kept_out_of_the_experiments():
    class Half(Model):
        def rounded(self, x):
            return x.astype(np.float16).astype(np.float64)

    report = probe(Half(), "FP16")
    assert (values(report)["order"], values(report)["accumulator_bits"]) == ("sequential", 10)
    assert "from 2^-23 to 2^15" in report.types[0].notes[0]
    assert not report.advice.confirmed


def test_a_backend_that_cannot_multiply_gets_no_findings():
    class Doubling(Model):
        def matmul(self, op):
            return 2 * super().matmul(op)

    report = probe(Doubling())
    assert set(values(report).values()) == {None}
    assert not report.advice.confirmed


def test_a_fault_does_not_loosen_the_advice():
    advice = probe(LosesNan()).advice
    assert (advice.options, advice.confirmed) == (["--level", "portable"], False)
    assert "specials data" in advice.reasons[-1]


def test_in_order_at_one_shape_only_is_not_strict():
    class ByShape(Model):
        def total(self, start, terms):
            return super().total(start, terms[::-1] if len(start) == 1 else terms)

    report = probe(ByShape())
    assert values(report) == PTO
    assert (report.advice.options, report.advice.confirmed) == (["--level", "portable"], True)


@pytest.mark.parametrize(
    ("spoil", "options"),
    [
        (lambda d: d + 0.0, ["--level", "portable"]),
        (lambda d: np.where(np.isnan(d), np.float32(-np.nan), d), ["--level", "strict", "--any-nan"]),
    ],
)
def test_another_zero_or_nan_is_not_plainly_strict(spoil, options):
    class Spoilt(Model):
        def matmul(self, op):
            return spoil(super().matmul(op).astype(np.float32))

    advice = probe(Spoilt(), "E5M2", (4, 4, 4)).advice
    assert (advice.options, advice.confirmed) == (options, True)


def test_only_plain_products_of_one_type():
    report = probe(Plain(order="lanes", size=2), types="")
    assert [probed.left for probed in report.types] == ["FP16"]
    assert values(report)["order"] == "lanes-of-2"
    assert report.types[0].findings.c.value is None
    assert "plain FP16 only" in report.types[0].findings.c.text


def test_stays_within_a_declared_scope():
    report = probe(Small(order="reversed"), types="", shape=None)
    [probed] = report.types
    assert (probed.name, probed.function, probed.shape) == ("E5M2×E4M3", "TGEMV_ACC", (1, 2, 12))
    assert (values(report)["order"], values(report)["c"]) == ("reversed", "first")


@pytest.mark.parametrize("placements", [None, ["shared-ab"]])
def test_the_full_contract(placements):
    simulator = Simulator()
    simulator.support = Support(placements=placements)
    report = probe(simulator, shape=(16, 16, 16))
    assert values(report) == PTO
    assert report.advice.options == ["--level", "strict"]


def test_types_that_sum_differently_each_get_their_own_arithmetic():
    class Mixed(Model):
        def matmul(self, op):
            self.bits = 13 if op.left.name == "E4M3" else 23
            self.flush = "inputs" if op.left.name == "BF16" else ""
            return super().matmul(op)

    advice = probe(Mixed(), "FP16 BF16 E4M3").advice
    assert (advice.options[2:], advice.confirmed) == (["--support", "support.yaml"], True)
    declared = Target(None, frozenset(), checked(advice.support))

    def arithmetic(*types):
        scope = declared.scope(Form(Function.TMATMUL, *(DataType[name] for name in types)))
        return scope.accumulator_bits, scope.flush_subnormals

    pairs = ("FP16", "FP16"), ("S8", "S8"), ("BF16", "BF16"), ("E4M3", "E4M3"), ("BF16", "E4M3")
    assert [arithmetic(*pair) for pair in pairs] == [
        (23, False),
        (23, False),
        (23, True),
        (13, False),
        (13, True),
    ]


@pytest.mark.parametrize(
    ("adapter", "types", "message"),
    [(Integers(), "", "no floating-point product"), (Plain(), "FP16 BF16", "BF16: .*plain FP16 only")],
)
def test_nothing_to_probe(adapter, types, message):
    with pytest.raises(InputError, match=message):
        probe(adapter, types)


@pytest.mark.parametrize(
    ("parse", "typed", "message"),
    [
        (parse_types, ["S8"], "S8 is no floating-point input"),
        (parse_types, ["BF17"], "did you mean BF16?"),
        (parse_shape, "16x16", "--shape takes MxNxK"),
        (parse_shape, "4x4x2", "K from 4 to 512"),
        (parse_shape, "40x4x8", "M is at most 32"),
    ],
)
def test_bad_options(parse, typed, message):
    with pytest.raises(InputError, match=message):
        parse(typed)
