from functools import cache

import pytest

from tilecert.adapters.build import compiler
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS

_build = compiler.build
_build_once = cache(_build)


@pytest.fixture(autouse=True)
def _own_sources_are_looked_up_once(monkeypatch):
    """Finding a build in the cache runs the preprocessor, and these tests open a hundred hosts."""

    def build(sources, flags):
        own = all(source.is_relative_to(BUNDLED_KERNELS.parent) for source in sources)
        return (_build_once if own else _build)(tuple(sources), tuple(flags))

    monkeypatch.setattr(compiler, "build", build)
