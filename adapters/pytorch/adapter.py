"""The `torch` backend: a PyTorch device, through its own matrix kernels."""

import torch
from msgspec.structs import replace

from ...conformance.errors import InputError
from ...conformance.gemm_call.messages import GUARD_PAGES, GemmAnswer, GemmCall
from ...conformance.pto.spec.messages import Operation
from ...conformance.suite.method import Question
from ...conformance.userfile.names import choose
from ..contract import GemmAdapter, MatmulAdapter
from . import calls
from .products import Array, Products, gist


class TorchDevice(GemmAdapter, MatmulAdapter):
    """`device` is any torch device. `emulated=yes` admits kernels that widen their inputs inside torch.

    `contracts` names the ones to offer, with commas between them.
    """

    def __init__(self, device: str = "cpu", emulated: str = "no", contracts: str = "") -> None:
        try:
            self._device = torch.device(device.strip().lower())
        except RuntimeError as error:
            raise InputError(f"torch knows no device {device!r}: {gist(error)}") from None
        self._admits_emulated = choose(emulated, ("yes", "no"), "value of emulated") == "yes"
        self._chosen = contracts.replace(",", " ").split()
        self.workers = None if self._device.type == "cpu" else 1

    def open(self, worker: int) -> None:
        try:
            torch.ones(1, device=self._device).cpu()
        except Exception as error:  # each of torch's back ends has its own way to say that it is absent
            raise InputError(f"torch cannot use the device {self._device}: {gist(error)}") from None
        # The harness runs a process for each core, and the order of a sum can depend on the thread count.
        torch.set_num_threads(1)
        # The contracts say that 16-bit types are summed in FP32.
        torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
        torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
        self._products = Products(self._device, self._admits_emulated)
        found = {
            str(kernel.contract.name): kernel
            for kernel in calls.kernels(self._device, self._products.multiples())
        }
        names = [choose(name, found, f"contract on {self._device}") for name in self._chosen]
        self._kernels = {name: kernel for name, kernel in found.items() if name in names or not names}
        contracts = [kernel.contract for kernel in self._kernels.values()]
        self.support = replace(self._products.scope(), contracts=contracts)

    def identity(self) -> str:
        device = str(self._device)
        if self._device.type == "cpu":
            device += f" ({torch.backends.cpu.get_cpu_capability()})"
        elif name_of := getattr(getattr(torch, self._device.type, None), "get_device_name", None):
            device += f" ({name_of(self._device)})"
        return f"torch {torch.__version__} on {device}: {', '.join(self._products.names())}"

    def matmul(self, op: Operation) -> Array:
        return self._products.matmul(op)

    def _ask(self, question: Question) -> object:
        answer = super()._ask(question)
        if isinstance(answer, GemmAnswer) and self._device.type != "cpu":
            return replace(answer, unchecked=(GUARD_PAGES,))  # the kernel ran on a copy
        return answer

    def gemm(self, call: GemmCall) -> None:
        calls.run(self._kernels[str(call.contract.name)], call, self._device)
