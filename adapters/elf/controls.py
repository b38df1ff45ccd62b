"""Before any case, a runner must tell a program that passes from one that fails."""

from collections.abc import Callable

from ...conformance.errors import InputError
from ...conformance.pto.programs.controls import comparing_control, shows_control, trapping_control
from ...conformance.pto.programs.elf import ElfProgram
from ...conformance.pto.programs.machine import TargetMachine
from ..contract import BackendError, BackendUnavailable
from .runners import RunnerExit

_HINT = "Check the command, and the machine's finisher, pe_number and release (-O machine=FILE)."


def failing_status(
    run: Callable[[ElfProgram], RunnerExit], machine: TargetMachine, revision: str, dumps: bool
) -> int:
    """Give the exit status of a program that fails, or raise BackendUnavailable."""

    def ended(program: ElfProgram, must: str) -> RunnerExit:
        try:
            return run(program)
        except (BackendError, InputError) as error:
            raise _refusal(must, str(error)) from None

    program = comparing_control(machine, revision, passes=True)
    passed = ended(program, "pass")
    if passed.status:
        raise _refusal("pass", f"the runner {passed.account}")
    if dumps and not (passed.dump and shows_control(program, passed.dump)):
        found = "a dump that is not what the program stored" if passed.dump else "no dump"
        raise _refusal("pass", f"the runner wrote {found}")
    if dumps and machine.finisher == "none":
        return 0
    failed = ended(comparing_control(machine, revision, passes=False), "fail")
    if not failed.status:
        raise _refusal("fail", f"the runner {failed.account}")
    if not dumps and not (trapped := ended(trapping_control(machine, revision), "trap and fail")).status:
        raise _refusal("trap and fail", f"the runner {trapped.account}")
    return failed.status


def _refusal(must: str, what: str) -> BackendUnavailable:
    return BackendUnavailable(f"on a control program that must {must}, {what}\n{_HINT}")
