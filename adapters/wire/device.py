"""An adapter for a program that speaks the protocol: restarts it, and finds the cases that break it.

When to give up on a group of cases is the harness's decision, which is the same for every kind of backend.
"""

import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from ...conformance.suite.method import Question
from ..contract import Adapter, BackendError, BackendUnavailable
from ..supervision import Crash, Hang
from .handshake import Hello
from .link import Link, LinkLost

STARTS = 3


class Device(Adapter, ABC):
    keeps_time = True
    startup: float | None = None
    """Seconds from the start to the handshake. None means `timeout`."""

    _link: Link | None = None
    _hello: Hello

    @abstractmethod
    def command(self, worker: int) -> Sequence[str]:
        """Return the program to run, and its arguments."""

    def environment(self) -> dict[str, str]:
        """Return what the program's environment has beside ours."""
        return {}

    def open(self, worker: int) -> None:
        self._command = self.command(worker)
        # `timeout` follows the size of the cases in hand, which a restart has nothing to do with.
        self._startup = self.startup or self.timeout
        self._just_broke = False
        self._lost: BackendUnavailable | None = None
        self._link = self._start()
        self._hello = self._link.hello
        self.support = self._hello.support

    def close(self) -> None:
        if self._link:
            self._link.close()

    def identity(self) -> str:
        return self._hello.identity

    def offers(self, method: str) -> bool:
        return method in self._hello.methods

    def answer(self, questions: Sequence[Question]) -> Iterator[object]:
        done = 0
        while done < len(questions):
            # Crashes and hangs come in runs, and one that is met alone needs no search.
            if self._just_broke:
                yield self._alone(questions[done])
                done += 1
                continue
            try:
                for answer in self._running().exchange(questions[done:], self.timeout):
                    done += 1
                    yield answer
            except LinkLost as lost:
                answers = self._search(questions[done : done + lost.suspects], lost)
                done += len(answers)
                yield from answers

    def _search(self, suspects: Sequence[Question], lost: LinkLost) -> list[object]:
        """Answer the first few suspects, with an error for the one that broke the device.

        Replies die with a board or in a buffer, so the first one missing need not be the culprit's.
        Each suspect is asked again alone. If none breaks the device, the likeliest still bears the error.
        """
        if len(suspects) == 1:
            self._just_broke = True
            return [_error(lost)]
        answers: list[object] = []
        likeliest = len(lost.before)
        until = time.monotonic() + self.timeout
        with contextlib.suppress(BackendUnavailable):  # the next question raises it again
            for suspect in suspects:
                answers.append(self._alone(suspect))
                if self._just_broke:
                    return answers
                if len(answers) > likeliest and time.monotonic() > until:
                    break
        note = "" if self._lost else "\nThis did not recur when the cases in flight were asked one at a time."
        return [*lost.before, _error(lost, note), *answers[likeliest + 1 :]]

    def _alone(self, question: Question) -> object:
        try:
            (answer,) = self._running().exchange([question], self.timeout)
        except LinkLost as lost:
            self._just_broke = True
            return _error(lost)
        self._just_broke = False
        return answer

    def _running(self) -> Link:
        if not self._lost and not (self._link and self._link.alive):
            try:
                self._restart()
            except BackendUnavailable as error:
                self._lost = error
        if self._lost:
            raise self._lost
        assert self._link
        return self._link

    def _restart(self) -> None:
        self._link = self._start()
        if self._link.hello != self._hello:
            raise BackendUnavailable(
                f"the device's HELLO changed when it was restarted: {self._hello} became {self._link.hello}"
            )

    def _start(self) -> Link:
        for attempt in range(STARTS):
            time.sleep(0.1 * attempt)
            try:
                return Link(self._command, self._startup, self.environment())
            except BackendUnavailable as error:
                last = error
        raise BackendUnavailable(f"{STARTS} starts failed. On the last, {last}")


def _error(lost: LinkLost, note: str = "") -> BackendError:
    return (Hang if lost.hung else Crash)(f"{lost}{note}")
