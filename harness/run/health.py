"""Telling an error that belongs to its case from one that has left the backend unable to answer.

After an illegal access, a CUDA context fails every later call, and only a new process gets another.
"""

import contextlib
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

from ...adapters.contract import BackendUnavailable, Unsupported
from ...adapters.supervision import Crash, Hang
from ...conformance.suite.method import Question
from .answers import described

Ask = Callable[[Sequence[Question]], Generator[object, None, None]]
_LASTING = "After this error the backend failed a case that it had answered, so its process was replaced."


@dataclass(frozen=True)
class History:
    """What a worker hands on to the one that replaces it."""

    answered: Question | None = None
    """The first question that the backend answered."""
    patience: int = 1
    """The errors to bear while there is none. It doubles, so one that never answers costs few starts."""


class WorkerSpent(BackendUnavailable):
    """This process can answer no more, though a new one may."""

    def __init__(self, history: History) -> None:
        self.history = history


class Health:
    def __init__(self, history: History, batches: bool) -> None:
        """An adapter that `batches` cannot be asked anything in the middle of its answers."""
        self.history, self._batches = history, batches
        self._errors, self._spent = 0, False

    def check(self) -> None:
        if self._spent:
            raise WorkerSpent(self.history)

    def answers(self, ask: Ask, questions: Sequence[Question]) -> Generator[object, None, None]:
        """Give what `ask` gives. Once the worker is spent, the error that spent it stands for the rest."""
        done = 0
        while done < len(questions):
            held: list[object] = []
            with contextlib.closing(ask(questions[done:])) as stream:
                try:
                    for answer in self._until_doubt(stream, held):
                        if self.history.answered is None and not isinstance(answer, BaseException):
                            self.history = History(questions[done])
                        done += 1
                        yield answer
                except BackendUnavailable:
                    yield from held
                    raise
            if held and (error := self._lasting(ask, held)):
                self._spent = True
                yield from repeat(error, len(questions) - done)
                return
            done += len(held)
            yield from held

    def _until_doubt(self, stream: Iterator[object], held: list[object]) -> Iterator[object]:
        """Hold errors back until an answer shows that the backend still works, or a crash restarts it."""
        for answer in stream:
            restarted = isinstance(answer, Crash | Hang)
            if restarted or not isinstance(answer, BaseException):
                yield from held
                held.clear()
            elif held or not isinstance(answer, Unsupported):
                held.append(answer)
                if self._batches:
                    continue
                return
            yield answer

    def _lasting(self, ask: Ask, held: list[object]) -> object:
        """Give what the first of these errors becomes if it has spent the worker, and else None."""
        error = held[0]
        assert isinstance(error, BaseException)
        if self.history.answered is None:
            self._errors += len(held)
            if self._errors < self.history.patience:
                return None
            self.history = History(patience=2 * self.history.patience)
            return error
        (again,) = ask([self.history.answered])
        return Crash(f"{described(error)}\n{_LASTING}") if isinstance(again, BaseException) else None
