"""The whole catalogue, and a backend that has any of its faults."""

from ...conformance.names import choose
from ..simulator import Simulator
from . import (
    arithmetic,
    cooperative,
    decoding,
    layouts,
    legality,
    packing,
    scales,
    streams,
    tensix_host,
    tensix_kernels,
)
from .planting import Bug

CATALOGUE: tuple[Bug, ...] = (
    *legality.BUGS,
    *streams.BUGS,
    *decoding.BUGS,
    *packing.BUGS,
    *scales.BUGS,
    *layouts.BUGS,
    *cooperative.BUGS,
    *arithmetic.BUGS,
    *tensix_host.BUGS,
    *tensix_kernels.BUGS,
)
_BY_NAME = {fault.name: fault for fault in CATALOGUE}


class Faulty(Simulator):
    """The simulator with the faults of `-O fault=NAME[,NAME...]`, whose order does not matter."""

    def __init__(self, fault: str, arithmetic: str = "pto") -> None:
        super().__init__(arithmetic)
        chosen = {choose(name, _BY_NAME, "fault") for name in fault.split(",")}
        self._names = [name for name in _BY_NAME if name in chosen]
        for name in self._names:
            _BY_NAME[name].plant(self)

    def identity(self) -> str:
        return f"{super().identity()} with {', '.join(self._names)}"
