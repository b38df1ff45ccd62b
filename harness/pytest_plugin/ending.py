"""Failing a pytest run for a reason that no item shows."""

import pytest

_INSPECTING = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")


def runs_tests(config: pytest.Config) -> bool:
    return not any(config.getoption(name, False) for name in _INSPECTING)


def runs_locally(config: pytest.Config) -> bool:
    return all(spec.endswith("popen") for spec in config.getoption("tx", None) or ())


class SessionEnd:
    """By itself, the ending of a run in which no tilecert item ran."""

    def __init__(self, required: bool) -> None:
        self._required, self._why = required, ""

    def fail(self, session: pytest.Session, why: str) -> None:
        if session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus, self._why = pytest.ExitCode.TESTS_FAILED, why

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._required and runs_tests(session.config):
            self.fail(
                session,
                "no tilecert item ran, and --tilecert-require-complete or -resume needs a verdict",
            )

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if self._why:
            terminalreporter.line(f"No item failed, but the run fails: {self._why}.", red=True)
