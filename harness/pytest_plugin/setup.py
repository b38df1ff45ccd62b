"""Joining a pytest run."""

import contextlib
from collections.abc import Sequence

import pytest

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ..masking import scrubbed
from ..text import visible
from . import ROOT
from .certificate import Certificate
from .ending import runs_locally
from .items import Items
from .plan import read_plan


def join(config: pytest.Config, nodes: Sequence[str]) -> None:
    """`nodes` has the suites, groups and cases that arguments name."""
    config.addinivalue_line("markers", f"{ROOT}: a group of tilecert's cases")
    try:
        plan = read_plan(config, nodes)
        items = Items(config, plan)
        config.add_cleanup(items.runner.release)
        if not hasattr(config, "workerinput"):
            config.pluginmanager.register(Certificate(plan, items.runner), "tilecert-certificate")
            # A remote worker's backend need not exist on this machine.
            if runs_locally(config):
                with contextlib.suppress(BackendUnavailable):  # the items report it, as `certify` does
                    items.runner.backend.load()
    except InputError as error:
        raise pytest.UsageError(f"tilecert: {visible(scrubbed(str(error)))}") from None
    config.pluginmanager.register(items, "tilecert-items")
