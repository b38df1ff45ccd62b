"""`results:DIR` over an export of programs: it judges the dumps that an offline run left."""

from functools import lru_cache
from typing import NamedTuple

from ...conformance.errors import InputError
from ...conformance.pto.programs.case import program_case
from ...conformance.pto.programs.judge import judge_dumps
from ...conformance.pto.programs.results import part_of
from ...conformance.suite.method import Question
from ...conformance.suite.offline.forms import Image
from ...conformance.suite.offline.text import MalformedFile, count
from ...conformance.suite.support import Support
from ..contract import Unsupported
from ..offline.index import ELF, INDEX, PROGRAM
from ..offline.results import CaseFiles, Results, source_of
from .contract import ProgramBackend, WholeCase
from .export import stimulus_name


class _Listed(NamedTuple):
    program: str
    result_size: int
    offset: int


def _listed(lines: list[list[str]]) -> dict[str, _Listed]:
    found, program = {}, None
    for words in lines:
        if words[0] == PROGRAM and len(words) == 7 and words[1].isalnum():
            program = words[1], count(words[6])
        elif words[0] != PROGRAM and program and len(words) >= 4:
            found[words[1]] = _Listed(*program, count(words[2]))
        else:
            raise MalformedFile(f"a line that starts with `{' '.join(words[:2])}` is damaged")
    return found


class ProgramResults(ProgramBackend, Results):
    def __init__(self, folder: str, /, results: str | None = None, word_bits: str | None = None) -> None:
        super().__init__(folder, results, word_bits)
        self.support = Support(loads_tiles=True, revisions=(self.index.header.revision,))
        self._dump = lru_cache(maxsize=16)(self._read)
        try:
            self._cases = _listed(self.index.programs)
        except MalformedFile as error:
            raise InputError(f"{folder}/{INDEX} is not as `tilecert export` wrote it: {error}") from None

    def _read(self, program: str, size: int) -> Image:
        image = CaseFiles(self, program).image("", size, needed=True)
        assert image is not None
        return image

    def _ask(self, question: Question) -> object:
        case = program_case(question.case) if isinstance(question, WholeCase) else None
        listed = case and self._cases.get(stimulus_name(case))
        if not (isinstance(question, WholeCase) and case and listed):
            raise Unsupported(f"not exported from {source_of(self.index.header)}")
        area = part_of(self._dump(listed.program, listed.result_size), case, listed.offset)
        return judge_dumps(question.suite, [(case, area)], question.criteria)[0]


def results_in(folder: str, /, results: str | None = None, word_bits: str | None = None) -> Results:
    """Give the backend that suits the export."""
    plain = Results(folder, results, word_bits)
    return ProgramResults(folder, results, word_bits) if plain.index.header.format == ELF else plain
