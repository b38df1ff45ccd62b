"""The two models behind the adapter contract."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ...conformance.pto.postprocess.messages import Epilogue, EpilogueResult, PostRequest, PostResult
from ...conformance.pto.spec.messages import Decoded, DecodeQuery, Operation, PeResult, Request
from ...conformance.suite.support import Support
from ...conformance.tensix.spec.messages import Program, ProgramResult
from ...conformance.userfile.names import choose
from ..contract import PtoAdapter, TensixAdapter
from .post.epilogue import EpilogueStages, epilogue
from .post.machine import PostMachine, PostStages
from .programs.stages import DecoderStages
from .pto import logical
from .pto.forms import describe
from .pto.machine import ARITHMETICS, PtoStages, execute
from .pto.revisions import REVISIONS
from .tensix.machine import TensixStages, run

_BYPASSES = {"matmul": "execute", "postprocess": "execute", "epilogue": "execute"}
"""Methods that compute what another does without calling it."""


class Simulator(PtoAdapter, TensixAdapter):
    """The `simulator` backend: a right implementation of every suite, to subclass or wrap.

    To plant a bug, override a method and alter its question or its answer. A method that would go round the
    override, as `matmul` goes round `execute`, is then offered only if the subclass defines it too. So no
    case passes on code that the subclass never touched.
    """

    support = Support(revisions=tuple(REVISIONS))

    def __init__(self, arithmetic: str = "pto") -> None:
        self.pto: PtoStages = ARITHMETICS[choose(arithmetic, ARITHMETICS, "arithmetic")]
        self.post, self.finishing = PostStages(), EpilogueStages()
        self.decoder, self.tensix = DecoderStages(), TensixStages()

    def identity(self) -> str:
        return "tilecert simulator"

    def offers(self, method: str) -> bool:
        if method in _BYPASSES and not self._overrides(method):
            return not (self._overrides(_BYPASSES[method]) or self._overrides("answer"))
        return super().offers(method)

    def _overrides(self, method: str) -> bool:
        return method in vars(self) or getattr(type(self), method) is not getattr(Simulator, method)

    def execute(self, request: Request) -> Sequence[PeResult]:
        """Run one PTO instruction on its tiles, under the revision that the request names."""
        return execute(self.pto, request)

    def decode(self, query: DecodeQuery) -> Decoded:
        return describe(self.pto.decode(query.function, query.left, query.right, query.shared_count), query.k)

    def matmul(self, op: Operation) -> NDArray[Any]:
        """Give a logical product of any size from its raw codes, as float32, int32 or uint32."""
        return logical.matmul(self.pto, op)

    def postprocess(self, request: PostRequest) -> PostResult:
        """Run one PTO instruction with quantisation, ReLU or maxima, and give its status flags."""
        return PostMachine(self.pto, self.post, self.finishing).run(request)

    def epilogue(self, asked: Epilogue) -> EpilogueResult:
        """Post-process a logical product. The results are codes."""
        return epilogue(self.finishing, self.pto.rules(asked.revision), asked)

    def run_program(self, program: Program) -> ProgramResult:
        return run(self.tensix, program)
