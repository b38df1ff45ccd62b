"""The `elf` backend: it builds programs, has a runner run them, and finds the cases at fault in a pack."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from ...conformance.errors import InputError
from ...conformance.pto.postprocess.messages import PostRequest
from ...conformance.pto.programs.builder import build_program
from ...conformance.pto.programs.case import ProgramCase, bare_question, obstacle, program_case
from ...conformance.pto.programs.elf import ElfProgram, NoRoom
from ...conformance.pto.programs.golden import golden_copy
from ...conformance.pto.programs.judge import answer_from, judge_dumps, judge_failure, judge_pass, marks_of
from ...conformance.pto.programs.machine import read_machine
from ...conformance.pto.programs.packing import MOST_CASES, packs
from ...conformance.pto.programs.results import Mark, part_of
from ...conformance.pto.spec.messages import Request
from ...conformance.pto.spec.revisions import REVISIONS
from ...conformance.suite.method import Question
from ...conformance.suite.offline.forms import Image
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.support import Support
from ...conformance.userfile.names import choose
from ...conformance.userfile.schema import integer
from ..contract import BackendError, Unsupported
from ..simulator import Simulator
from ..supervision import Crash, Hang
from .contract import ProgramBackend, WholeCase
from .controls import failing_status
from .runners import CommandRunner, ElfRunner, RunnerExit, SimulatorRunner

Finding = Outcome | BackendError | Unsupported


def _is_failure(finding: Finding) -> bool:
    return not isinstance(finding, Outcome) or finding.status in (Status.FAILED, Status.ERROR)


class ElfPrograms(ProgramBackend):
    keeps_time = True

    def __init__(
        self,
        command: str | None = None,
        /,
        machine: str | None = None,
        pack: str = str(MOST_CASES),
        workers: str | None = None,
        arithmetic: str | None = None,
        dump: str | None = None,
    ) -> None:
        """`arithmetic` and `dump` are for the simulator, which runs the programs if there is no command."""
        self.machine, self._most = read_machine(machine), integer(pack, "pack", 1, MOST_CASES)
        self.workers = None if workers is None else integer(workers, "workers", 1, 4096)
        revisions = (self.machine.revision,) if self.machine.revision else tuple(REVISIONS)
        placements = None if self.machine.cooperates else ("local",)
        self.support = Support(loads_tiles=True, revisions=revisions, placements=placements)
        self.runner: ElfRunner
        if command is None:
            dumps = choose(dump or "yes", ("yes", "no"), "value of dump") == "yes"
            self.runner = SimulatorRunner(Simulator(arithmetic or "pto"), self.machine, dumps)
        elif arithmetic or dump:
            raise InputError("-O arithmetic and -O dump are options of the simulator, not of a command")
        else:
            self.runner = CommandRunner(command)
        if self.machine.finisher == "none" and not self.runner.dumps:
            raise InputError("a machine with no finisher has no exit status to go by; ask it for a {result}")
        self._worker, self._failing_status = 0, dict[str, int]()

    def open(self, worker: int) -> None:
        self._worker = worker

    def identity(self) -> str:
        machine = hashlib.sha256(repr(self.machine).encode()).hexdigest()[:12]
        seen = "dumps" if self.runner.dumps else "exit status"
        return f"programs for machine {machine} on {self.runner.identity()}, judged by {seen}"

    def answer(self, questions: Sequence[Question]) -> Iterator[object]:
        asked = {program_case(each.case): each for each in questions if isinstance(each, WholeCase)}
        findings: dict[ProgramCase, Iterator[Finding]] = {}
        for criteria in {each.criteria for each in asked.values()}:
            for pack in packs((case for case in asked if asked[case].criteria == criteria), self._most):
                findings |= dict.fromkeys(pack, self._findings(pack, asked[pack[0]]))
        cases = iter(asked)
        for question in questions:
            if isinstance(question, WholeCase):
                yield next(findings.pop(next(cases)))
            else:
                yield from super().answer([question])

    def _ask(self, question: Question) -> object:
        """Answer a bare question, as `probe` asks them."""
        case = bare_question(cast(Request | PostRequest, question))
        if why := obstacle(case) if self.runner.dumps else "the runner gives no dump":
            raise Unsupported(why)
        (area,) = self._dumps([case])
        if set(marks_of(case, area.data)) != {Mark.DONE}:
            raise BackendError("the program trapped")
        return answer_from(case, area)

    def _findings(self, pack: list[ProgramCase], asked: WholeCase) -> Iterator[Finding]:
        """Run the pack, and then alone each case that it does not clear. Nothing runs before it is needed."""
        together = self._tried(pack, asked)
        if len(pack) == 1:
            yield together[0]
            return
        # A pack has the time and the room of one case, so running out of either need not be a fault.
        if explained := isinstance(together[0], Hang | Unsupported):
            self._most = min(self._most, len(pack) // 2)
        suspects = [case for case, finding in zip(pack, together, strict=True) if _is_failure(finding)]
        for case, finding in zip(pack, together, strict=True):
            if case in suspects:
                (alone,) = self._tried([case], asked)
                own = self.runner.dumps and isinstance(finding, Outcome) and finding.status is Status.FAILED
                if not _is_failure(alone) and (own or (case is suspects[-1] and not explained)):
                    alone = _only_in_a_pack(finding, len(pack), own)
                explained, finding = explained or _is_failure(alone), alone
            yield finding

    def _tried(self, pack: list[ProgramCase], asked: WholeCase) -> Sequence[Finding]:
        try:
            if self.runner.dumps:
                return judge_dumps(
                    asked.suite, list(zip(pack, self._dumps(pack), strict=True)), asked.criteria
                )
            return self._self_checked(pack, asked)
        except BackendError as error:
            return [error] * len(pack)
        except NoRoom as error:
            return [Unsupported(str(error))] * len(pack)

    def _dumps(self, pack: list[ProgramCase]) -> list[Image]:
        program = build_program(pack, self.machine)
        ended, size = self._run(program, pack), len(program.results.content)
        if ended.status:
            raise Crash(f"the runner {ended.account}")
        if ended.dump is None or len(ended.dump) != size:
            raise Crash(f"the runner wrote no dump of {size} bytes, and {ended.account}")
        return [part_of(Image(ended.dump), *each) for each in zip(pack, program.offsets, strict=True)]

    def _self_checked(self, pack: list[ProgramCase], asked: WholeCase) -> list[Outcome]:
        goldens, first = [golden_copy(case, asked.criteria) for case in pack], pack[0]

        def passes(lenient: bool) -> bool:
            ended = self._run(build_program(pack, self.machine, goldens, lenient), pack)
            if ended.status not in (0, self._failing_status[first.revision.name]):
                raise Crash(f"the runner {ended.account}")
            return not ended.status

        if passes(False):
            return list(map(judge_pass, pack, goldens))
        excused = bool(first.open_point and (first.traps or passes(True)))
        return [judge_failure(case, excused) for case in pack]

    def _run(self, program: ElfProgram, pack: list[ProgramCase]) -> RunnerExit:
        def run(program: ElfProgram) -> RunnerExit:
            return self.runner.run(program, self._worker, self.timeout)

        if (revision := pack[0].revision.name) not in self._failing_status:
            self._failing_status[revision] = failing_status(run, self.machine, revision, self.runner.dumps)
        return run(program)


def _only_in_a_pack(finding: Finding, count: int, own: bool) -> Finding:
    """A fault that needs other cases before it, such as in naming tiles, must not pass."""
    note = (
        f"\nIt passes in a program of its own, but not in one of {count} cases."
        if own
        else f"\nThat was a program of {count} cases, each of which passes in a program of its own."
    )
    if not isinstance(finding, Outcome):
        return type(finding)(f"{finding}{note}")
    return replace(finding, message=f"{finding.message}{note}")
