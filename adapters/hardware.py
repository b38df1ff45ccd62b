"""The `hardware:COMMAND` backend."""

import math

from ..conformance.errors import InputError
from .build.tools import words
from .wire.device import Device


class Hardware(Device):
    """Runs `command`, with no shell. In it, {worker} stands for the worker's number, from 0."""

    def __init__(self, command: str, /, workers: str = "1", startup: str | None = None) -> None:
        self._words = words(command, "the hardware command")
        if not self._words:
            raise InputError("the hardware command is empty")
        if not workers.strip().isdecimal() or not int(workers):
            raise InputError(f"workers={workers}: give the number of devices, from 1 up")
        self.workers = int(workers)
        self.startup = None if startup is None else _seconds(startup)

    def command(self, worker: int) -> list[str]:
        return [word.replace("{worker}", str(worker)) for word in self._words]


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise InputError(f"startup={text}: give a number of seconds above 0")
    return seconds
