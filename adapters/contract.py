"""The adapter contract: what a backend implements to be certified."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from numpy.typing import ArrayLike

from ..conformance.gemm_call.messages import GemmCall, GemmQuestion
from ..conformance.pto.postprocess.messages import Epilogue, EpilogueResult, PostRequest, PostResult
from ..conformance.pto.spec.messages import Decoded, DecodeQuery, Operation, PeResult, Request
from ..conformance.suite.method import Question
from ..conformance.suite.support import Support
from ..conformance.tensix.gemm.messages import TensixGemm, TensixGemmResult
from ..conformance.tensix.spec.messages import Program, ProgramResult
from .gemm.calling import call_guarded
from .identity import python_identity


class Unsupported(Exception):
    """The backend does not implement this case. Inside a declared scope, that is a failure."""


class BackendError(Exception):
    """The backend broke on this case. The case is an error, and the run goes on."""


class BackendUnavailable(Exception):
    """The backend cannot start or go on. The run stops with this message, and its verdict is `failed`."""


class Adapter:
    """A backend. Each worker process makes its own instance, with `-O KEY=VALUE` as string keywords."""

    support: Support = Support()
    """What the backend declares. Read after `open`."""
    workers: int | None = None
    """The most instances that may be open at once: 1 for a single device. Read before `open`."""
    timeout: float = 60.0
    """Seconds that one case may take. The harness sets it before `open`, and anew before each `answer`."""
    keeps_time: bool = False
    """The adapter enforces `timeout` on a child of its own, so the harness steps in only long after."""

    def open(self, worker: int) -> None:
        """Take hold of the device. `worker` counts from 0 and stays below `workers`."""

    def close(self) -> None:
        """Let go of whatever `open` took."""

    def identity(self) -> str:
        """Name what is under test, down to its build: runs are joined only if it is the same.

        Called after `open`. By default, the class's name and a digest of the code that it loads.
        """
        return python_identity(type(self))

    def offers(self, method: str) -> bool:
        """Tell whether the backend answers questions of this kind. Called after `open`."""
        if method == GemmQuestion.method:  # other adapters may have a helper of that name
            return isinstance(self, GemmAdapter)
        own = getattr(self, method, None)
        return callable(own) and getattr(own, "__func__", own) is not PtoAdapter.decode

    def _ask(self, question: Question) -> object:
        return getattr(self, question.method)(question)

    def answer(self, questions: Sequence[Question]) -> Iterator[object]:
        """Yield each question's answer in order, or the exception that stands for it.

        Override this to batch or pipeline. The caller may stop early and close the iterator.
        """
        for question in questions:
            try:
                answer = self._ask(question)
            except BackendUnavailable:
                raise
            except (Exception, SystemExit) as error:
                answer = error
            yield answer


class MatmulAdapter(Adapter, ABC):
    """Answers legal `matmul` cases in logical form. Layouts and rejection are not exercised."""

    @abstractmethod
    def matmul(self, op: Operation) -> ArrayLike:
        """Return the M×N result. It is then rounded to FP32, or wrapped modulo 2^32 for integers."""


class GemmAdapter(Adapter, ABC):
    """The kernels in `support.contracts`, for the `gemm-call` suite. They run on guarded memory."""

    @abstractmethod
    def gemm(self, call: GemmCall) -> None:
        """Write the result into `call.d`, and nothing else."""

    def _ask(self, question: Question) -> object:
        if isinstance(question, GemmQuestion):
            return call_guarded(self.gemm, question)
        return super()._ask(question)


class PtoAdapter(Adapter, ABC):
    """The full PTO contract, for the `legality` and `matmul` suites."""

    @abstractmethod
    def execute(self, request: Request) -> Sequence[PeResult]:
        """Run one instruction. An architectural fault is a result, not an exception."""

    def decode(self, query: DecodeQuery) -> Decoded:
        """Optional: say how a legal combination decodes."""
        raise Unsupported("no decode query")


class PostprocessAdapter(Adapter, ABC):
    """Whole instructions with post-processing, for the `postprocess` suite."""

    @abstractmethod
    def postprocess(self, request: PostRequest) -> PostResult:
        """Run one instruction. An architectural fault is a result, not an exception."""


class EpilogueAdapter(Adapter, ABC):
    """Answers legal `postprocess` cases as a plain function of P. Layouts and rejection are not exercised."""

    @abstractmethod
    def epilogue(self, op: Epilogue) -> EpilogueResult | ArrayLike:
        """Return D, alone or with the maxima and flags."""


class TensixAdapter(Adapter, ABC):
    """The contract of the `tensix` suite."""

    @abstractmethod
    def run_program(self, program: Program) -> ProgramResult:
        """Set up and run one tiled matmul, or refuse it."""


class TensixGemmAdapter(Adapter, ABC):
    """The contract of the `tensix-gemm` suite."""

    @abstractmethod
    def run_gemm(self, gemm: TensixGemm) -> TensixGemmResult:
        """Compute C = A·B with one program, or decline the case."""
