"""What breaks the flow of a program: a trap, a wait for other PEs, or its end."""

from enum import Enum

from ....conformance.pto.spec.messages import Fault


class End(Enum):
    PASSED = "passed"
    FAILED = "failed"
    """These two are what the program told the finisher."""
    STOPPED = "stopped"
    """It reached `cross_model_stop`, on a machine with no finisher."""
    HUNG = "hung"
    """It can never finish, or it reached the limit."""
    CRASHED = "crashed"
    """It made an access that the machine does not have."""


class ProgramEnded(Exception):
    def __init__(self, end: End, reason: str) -> None:
        super().__init__(reason)
        self.end = end


class MustWait(Exception):
    """The word needs other PEs to arrive, and is to be tried again."""


class Trap(Exception):
    """An architectural fault. None stands for BundleControl, which only a program can raise."""

    def __init__(self, fault: Fault | None, cause: str) -> None:
        super().__init__(f"{fault.name if fault else 'BundleControl'} ({cause})")
        self.number = 4 if fault is Fault.IllegalInstruction else 5


def illegal_instruction(cause: str) -> Trap:
    return Trap(Fault.IllegalInstruction, cause)


def tile_legality(cause: str) -> Trap:
    return Trap(Fault.TileLegality, cause)


def tile_allocation(cause: str) -> Trap:
    return Trap(Fault.TileAllocation, cause)


def bundle_control(cause: str) -> Trap:
    return Trap(None, cause)
