import pytest

from tilecert.adapters import PeResult
from tilecert.adapters.simulator import Simulator

LATER = ["matmul", "postprocess", "epilogue"]


class WritesNothing(Simulator):
    def execute(self, request):
        results = zip(super().execute(request), request.pes, strict=True)
        return [PeResult(result.fault, tiles.destination.data) for result, tiles in results]


class Batches(Simulator):
    def answer(self, questions):
        yield from super().answer(questions)


class OwnProducts(WritesNothing):
    def matmul(self, op):
        return -super().matmul(op)


@pytest.mark.parametrize(
    ("kind", "offered"), [(Simulator, LATER), (WritesNothing, []), (Batches, []), (OwnProducts, ["matmul"])]
)
def test_no_method_is_offered_that_goes_round_an_override(kind, offered):
    assert list(filter(kind().offers, LATER)) == offered
    assert all(map(kind().offers, ("execute", "decode", "run_program")))


def test_an_override_on_the_instance_counts():
    simulator = Simulator()
    simulator.execute = WritesNothing().execute
    assert not any(map(simulator.offers, LATER))
