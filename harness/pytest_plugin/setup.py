"""Joining a pytest run."""

import pytest

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ..reports.text import visible
from ..run.schedule import chosen_suites
from .certificate import Certificate
from .choices import read_choices
from .items import ROOT, Runner


def join(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{ROOT}: a group of tilecert's cases")
    try:
        choices = read_choices(config)
        chosen_suites(choices.settings, choices.vectors, ())
        runner = Runner(config, choices)
        config.add_cleanup(runner.backend.close)
        if not hasattr(config, "workerinput"):
            choices.outputs.check(choices.settings.inputs)
            config.pluginmanager.register(Certificate(choices), "tilecert-certificate")
            # A remote worker's backend need not exist on this machine.
            if all(spec.endswith("popen") for spec in config.getoption("tx", None) or ()):
                runner.backend.load()
    except (InputError, BackendUnavailable) as error:
        raise pytest.UsageError(f"tilecert: {visible(str(error))}") from None
    config.pluginmanager.register(runner, "tilecert-runner")
