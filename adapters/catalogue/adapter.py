"""The whole catalogue, and a backend that has any of its bugs."""

from ...conformance.userfile.names import choose
from ..simulator import Simulator
from . import (
    arithmetic,
    blocking,
    cooperative,
    decoding,
    layouts,
    legality,
    packing,
    post_flags,
    post_maxima,
    post_operands,
    post_parameters,
    post_ranges,
    post_rounding,
    revisions,
    scales,
    specials,
    streams,
    tensix_host,
    tensix_kernels,
)
from .planting import Bug

CATALOGUE: tuple[Bug, ...] = (
    *legality.BUGS,
    *revisions.BUGS,
    *streams.BUGS,
    *decoding.BUGS,
    *packing.BUGS,
    *scales.BUGS,
    *layouts.BUGS,
    *cooperative.BUGS,
    *arithmetic.BUGS,
    *specials.BUGS,
    *blocking.BUGS,
    *post_rounding.BUGS,
    *post_parameters.BUGS,
    *post_ranges.BUGS,
    *post_maxima.BUGS,
    *post_flags.BUGS,
    *post_operands.BUGS,
    *tensix_host.BUGS,
    *tensix_kernels.BUGS,
)
_BY_NAME = {bug.name: bug for bug in CATALOGUE}


class Faulty(Simulator):
    """The simulator with the bugs of `-O fault=NAME[,NAME...]`, whose order does not matter."""

    def __init__(self, fault: str, arithmetic: str = "pto") -> None:
        super().__init__(arithmetic)
        chosen = {choose(name, _BY_NAME, "fault") for name in fault.split(",")}
        self._names = [name for name in _BY_NAME if name in chosen]
        for name in self._names:
            _BY_NAME[name].plant(self)

    def identity(self) -> str:
        return f"{super().identity()} with {', '.join(self._names)}"
