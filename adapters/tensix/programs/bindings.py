"""Metal 2.0's names for a kernel's arguments, buffers, semaphores and tensors, as C++."""

from collections.abc import Iterable, Mapping, Sequence

from ....conformance.errors import InputError
from .checks import identifier, whole, words_of
from .descriptors import BoundTensor, KernelDescriptor, TensorBinding


class Bindings:
    """A bound tensor adds its accessor to the compile-time arguments, and its address to the common ones."""

    def __init__(self, kernel: KernelDescriptor, role: str) -> None:
        self.compile_time_args = words_of(kernel.compile_time_args, f"compile-time argument of the {role}")
        self.common_args = words_of(kernel.common_runtime_args, f"common runtime argument of the {role}")
        self.constants = _numbers(dict(kernel.named_compile_time_args))
        own, common = kernel.runtime_arg_names, kernel.common_runtime_arg_names
        if len(self.common_args) < len(common):
            raise InputError(f"the {role} has fewer common runtime arguments than names for them")
        self._first_common_vararg = len(common)
        args = [
            *((name, f"CtaVal<uint32_t>{{{value}u}}") for name, value in self.constants),
            *((name, f"RtaArg<uint32_t>{{{index}}}") for index, name in enumerate(own)),
            *((name, f"CrtaArg<uint32_t>{{{index}}}") for index, name in enumerate(common)),
        ]
        tensors = [(name, self._bound(tensor)) for name, tensor in kernel.tensor_bindings.items()]
        varargs = [("first_vararg", len(own)), ("first_common_vararg", self._first_common_vararg)]
        self.declarations = " ".join(
            [
                _namespace("args", "auto", ((name, f"experimental::{value}") for name, value in args)),
                _namespace("dfb", "uint32_t", _numbers(kernel.dfb_bindings)),
                _namespace("sem", "uint32_t", _numbers(kernel.semaphore_bindings)),
                _namespace("tensor", "auto", tensors),
                _namespace("tilecert", "uint32_t", varargs),
            ]
        )
        self.used = any([own, common, kernel.dfb_bindings, kernel.semaphore_bindings, tensors])
        """Otherwise a kernel sees the declarations only if it includes their header."""

    def _bound(self, tensor: BoundTensor | TensorBinding | Sequence[BoundTensor | TensorBinding]) -> str:
        if isinstance(tensor, BoundTensor):
            place = self._first_common_vararg
            binding = TensorBinding(len(self.compile_time_args), place)
            self.compile_time_args += tuple(tensor.accessor_args)
            self.common_args = (*self.common_args[:place], tensor.address, *self.common_args[place:])
            return self._bound(binding)
        if isinstance(tensor, TensorBinding):
            self._first_common_vararg = max(self._first_common_vararg, tensor.address_index + 1)
            return f"tilecert::TensorBinding<{tensor.accessor_index}, {tensor.address_index}>{{}}"
        if not isinstance(tensor, list | tuple):
            raise InputError(
                f"a tensor binding is one of the case's tensors, or a list of them, not {tensor!r}"
            )
        return f"std::make_tuple({', '.join(map(self._bound, tensor))})"


def _numbers(values: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple((identifier(name), whole(value, name)) for name, value in values.items())


def _namespace(name: str, kind: str, members: Iterable[tuple[str, object]]) -> str:
    body = "".join(f"constexpr {kind} {identifier(member)} = {value}; " for member, value in members)
    return f"namespace {name} {{ {body}}}"
