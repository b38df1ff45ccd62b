"""The two models behind the adapter contract."""

from collections.abc import Sequence

from ...conformance.names import choose
from ...conformance.pto.messages import Decoded, DecodeQuery, PeResult, Request
from ...conformance.tensix.messages import Program, ProgramResult
from ..contract import PtoAdapter, TensixAdapter
from .pto.forms import describe
from .pto.machine import ARITHMETICS, PtoStages, execute
from .tensix.machine import TensixStages, run


class Simulator(PtoAdapter, TensixAdapter):
    """The `simulator` backend. `pto` and `tensix` hold its stages, and may be replaced."""

    def __init__(self, arithmetic: str = "pto") -> None:
        self.pto: PtoStages = ARITHMETICS[choose(arithmetic, ARITHMETICS, "arithmetic")]
        self.tensix = TensixStages()

    def identity(self) -> str:
        return "tilecert simulator"

    def execute(self, request: Request) -> Sequence[PeResult]:
        return execute(self.pto, request)

    def decode(self, query: DecodeQuery) -> Decoded:
        return describe(self.pto.decode(query.function, query.left, query.right, query.shared_count), query.k)

    def run_program(self, program: Program) -> ProgramResult:
        return run(self.tensix, program)
