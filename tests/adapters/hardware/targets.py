"""Agents built for this machine and for emulated ones."""

import shlex
from pathlib import Path

import pytest

from tests.adapters.c.dots import SANITIZERS
from tests.needs import program
from tilecert.adapters.c.adapter import build_agent

HERE = Path(__file__).parent
STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")
EMULATED = [pytest.param(name, marks=pytest.mark.tools) for name in ("riscv64", "s390x")]


def agent_command(target, sources, *flags):
    """`target` is "host", which builds with the sanitizers, or the name of a qemu-user machine."""
    if target == "host":
        return shlex.join([str(build_agent(sources, [*STRICT, *SANITIZERS.split(), *flags]))])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CC", program(f"{target}-linux-gnu-gcc"))
        return shlex.join(
            [program(f"qemu-{target}"), str(build_agent(sources, [*STRICT, "-static", *flags]))]
        )
