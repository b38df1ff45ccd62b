"""Reads a kernel's set-up from the folder in which ttnn had toolchain.c build it."""

import os
import re
from pathlib import Path

import msgspec

from ..tensix.launch import DATA_FORMATS
from ..tensix.programs import Decline
from ..tensix.sources import read_source
from .capture import CapturedKernel

_FORMAT_NAMES = {number: tile_format.name for tile_format, number in DATA_FORMATS.items()}
_NO_FORMAT = 255
_FIDELITIES = {"0": "LoFi", "2": "HiFi2", "3": "HiFi3", "4": "HiFi4"}
_PROCESSORS = {"brisc": "BRISC", "ncrisc": "NCRISC", "trisc0": "TRISC"}
_PREAMBLE = re.compile(r'(#define TRISC_MATH\n|#include "\w+_generated\.h"\n|void kernel_main\(\);\n)*')


def read_build(build: Path, root: Path) -> CapturedKernel:
    """Raise ValueError, LookupError or OSError if the folder is not as expected."""

    def generated(name: str) -> str:
        return read_source(build.parent / name) or ""

    def portable(path: str) -> str:
        full = os.path.abspath(path)
        return "." if full == str(root) else full.removeprefix(f"{root}/")

    processor, words = _PROCESSORS[build.name], os.fsdecode((build / "argv").read_bytes()).split("\0")
    own_flags = words[words.index("-DKERNEL_BUILD") + 1 :]
    defines = {
        word[2:].partition("=")[0]: word.partition("=")[2] for word in own_flags if word.startswith("-D")
    }
    defines |= re.findall(r"^#define (\S+) ?(.*)$", generated("defines_generated.h"), re.MULTILINE)
    defines.pop("FULL_KERNEL_NAME", None)
    text = _PREAMBLE.sub(
        "", generated("chlkc_math.cpp" if processor == "TRISC" else "kernel_includes.hpp"), 1
    )
    source = re.fullmatch(r'#include "(.*)"\s*', text)
    fields = {
        "source": portable(source[1]) if source else "source_code.cpp",
        "code": None if source else text,
        "include": [portable(word[2:]) for word in words if word.startswith("-I/")],
        "processor": processor,
        "noc": defines.pop("NOC_INDEX", 0),
        "compile_time_args": re.findall(r"\d+", defines.pop("KERNEL_COMPILE_TIME_ARGS", "")),
        "named_compile_time_args": dict(
            re.findall(r'\{"(.+?)",(\d+)\}', generated("named_ct_arg_map_generated.h"))
        ),
        "defines": defines,
        **_descriptors(generated("chlkc_descriptors.h"), is_compute=processor == "TRISC"),
        **_bindings(generated("kernel_args_generated.h"), generated("kernel_bindings_generated.h")),
    }
    return msgspec.convert(fields, CapturedKernel, strict=False)


def _descriptors(text: str, *, is_compute: bool) -> dict[str, object]:
    def first(pattern: str) -> str:
        return str(re.findall(pattern, text)[0])

    stored, unpacked = (
        [int(number) for number in first(rf"unpack_{side}_format\[\d+\] = \{{([^}}]*)").split(",")]
        for side in ("src", "dst")
    )
    if not {*stored} <= {*_FORMAT_NAMES, _NO_FORMAT}:
        raise Decline(f"a CB in a format other than {', '.join(_FORMAT_NAMES.values())} is outside the model")
    formats = {index: _FORMAT_NAMES[number] for index, number in enumerate(stored) if number != _NO_FORMAT}
    if not is_compute:
        return {"formats": formats}
    compute = {
        "fidelity": _FIDELITIES[first(r"MATH_FIDELITY = .*\((\d+)\)")],
        "fp32": first(r"DST_ACCUM_MODE = (true|false)"),
        "full_sync": first(r"DST_SYNC_MODE DstSync::Sync(Half|Full)") == "Full",
        "direct": [index for index in formats if _FORMAT_NAMES.get(unpacked[index]) == "Float32"],
    }
    return {"formats": formats, "compute": compute}


def _bindings(arguments: str, bindings: str) -> dict[str, object]:
    def names(kind: str) -> list[str]:
        found = re.findall(rf"::{kind}<uint32_t> (\w+)\{{(\d+)\}}", arguments)
        if [int(offset) for _, offset in found] != list(range(0, 4 * len(found), 4)):
            raise ValueError("a kernel's named arguments are not consecutive words")
        return [name for name, _ in found]

    tensors = re.findall(r"using (\w+)_t = \S*TensorBindingToken<(\d+)u, (\d+)u>", bindings)
    tuples = re.findall(r"constexpr auto (\w+) = std::make_tuple\((.*)\)", bindings)
    return {
        "runtime_arg_names": names("RtaArg"),
        "common_runtime_arg_names": names("CrtaArg"),
        "dfb_bindings": dict(re.findall(r"constexpr DFBBindingToken(?:<.*?>)? (\w+)\{(\d+)", bindings)),
        "semaphore_bindings": dict(re.findall(r"constexpr \S*SemaphoreBindingToken (\w+)\{(\d+)", bindings)),
        "tensor_bindings": {name: (first, int(offset) // 4) for name, first, offset in tensors},
        "tensor_tuples": {name: re.findall(r"\w+", members) for name, members in tuples},
    }
