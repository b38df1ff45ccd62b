"""Ctrl-C, SIGTERM and SIGHUP, caught so that a command can write its reports first."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from typing import Self


class Signals:
    def __init__(self) -> None:
        self.cancel = threading.Event()
        self.caught: int | None = None
        self._raising = False

    def __enter__(self) -> Self:
        numbers = [signal.SIGINT, signal.SIGTERM]
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
            numbers.append(signal.SIGHUP)
        self._before = {number: signal.signal(number, self._catch) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def _catch(self, number: int, _frame: object) -> None:
        self.caught = self.caught or number
        self.cancel.set()
        if self._raising:
            self._raising = False
            raise KeyboardInterrupt

    @contextlib.contextmanager
    def interrupting(self) -> Iterator[None]:
        """Have a signal, even one that came earlier, raise KeyboardInterrupt in work that polls nothing."""
        self.cancel.clear()  # a run that stops early has set it
        self._raising = True
        try:
            if self.caught:
                raise KeyboardInterrupt
            yield
        finally:
            self._raising = False
