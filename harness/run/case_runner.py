"""Putting cases to an open adapter and judging its answers, for every way of running a case."""

import contextlib
import traceback
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from ...adapters.contract import Adapter, BackendError, BackendUnavailable, Unsupported
from ...conformance.errors import InputError
from ...conformance.method import Question
from ...conformance.outcome import Criteria, Level, Outcome, Status, malformed
from ...conformance.registry import METHODS
from ...conformance.suite import AnySuite, Case
from .declaration import checked

_MAX_MESSAGE = 2000
_OUTSIDE = Outcome(Status.UNSUPPORTED, message="outside the declared support")
_UNASKED = Outcome(Status.UNSUPPORTED, message="the adapter has no method that takes the case")
_PACKAGE = str(Path(__file__).parents[2] / "adapters" / "contract.py")


def clean(text: str) -> str:
    """Cut a backend's text to a size that reports can hold, and make it encodable."""
    text = text.encode(errors="backslashreplace").decode()
    half = _MAX_MESSAGE // 2
    return text if len(text) <= _MAX_MESSAGE else f"{text[:half]} [...] {text[-half:]}"


def described(error: BaseException) -> str:
    if isinstance(error, BackendError | BackendUnavailable | InputError):
        return clean(str(error))
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, _PACKAGE)
    ]
    places = "".join(f"\n  at {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-3:])
    return clean(f"{traceback.format_exception_only(error)[-1].strip()}{places}")


def _left_open(case: Case, how: str) -> Outcome:
    """A case that does not bind must not cost a backend its certificate, whatever became of it."""
    return Outcome(Status.OPEN, tallies={("Open points", f"{case.open_point} (cases)", how): 1})


def breakdown(case: Case, kind: str, message: str) -> Outcome:
    """The outcome of a case on which the backend gave no answer."""
    return _left_open(case, "backend broke") if case.open_point else Outcome(Status.ERROR, kind, message)


class CaseRunner:
    def __init__(self, adapter: Adapter, level: Level, arithmetic: str, declared: Mapping[str, Any]) -> None:
        self.adapter = adapter
        self.methods = frozenset(filter(adapter.offers, METHODS))
        self.support = checked(msgspec.structs.replace(checked(adapter.support), **declared))
        support = self.support
        relaxed = support.accumulator_bits, support.flush_subnormals, support.any_nan, support.result_type
        self.criteria = Criteria(level, arithmetic, *relaxed)

    def outcomes(
        self, suite: AnySuite, cases: Sequence[Case], waiting: Callable[[int | None], object] = lambda _: None
    ) -> Generator[Outcome, None, None]:
        """Judge the cases in order. `waiting` is told whose answer is awaited, or None once it is there."""
        scoped, able = self.support.limits_scope, bool(suite.methods & self.methods)
        scopes = [suite.scope(case, self.support) if scoped else self.support for case in cases]
        asked = [
            None if scope is None else suite.questions(case, self.methods, scope) if able else ()
            for case, scope in zip(cases, scopes, strict=True)
        ]
        with contextlib.closing(
            self.answers([question for some in asked for question in some or ()])
        ) as answers:
            for index, (case, questions) in enumerate(zip(cases, asked, strict=True)):
                if not questions:
                    yield _OUTSIDE if questions is None else _UNASKED
                    continue
                waiting(index)
                given = [next(answers) for _ in questions]
                waiting(None)
                yield self._judge(suite, case, questions, given)

    def answers(self, questions: Sequence[Question]) -> Generator[object, None, None]:
        """One answer or exception for each question, even from an `answer` method that breaks off."""
        done = 0
        while done < len(questions):
            stream: Iterator[object] = iter(())
            try:
                stream = iter(self.adapter.answer(questions[done:]))
                while done < len(questions):
                    answer = next(stream)
                    done += 1
                    yield answer
            except (BackendUnavailable, GeneratorExit):
                raise
            except BaseException as error:
                done += 1
                yield (
                    BackendError("the adapter gave too few answers")
                    if isinstance(error, StopIteration)
                    else error
                )
            finally:
                if isinstance(stream, Generator):
                    stream.close()

    def _refusal(self, case: Case, refusal: Unsupported) -> Outcome:
        if case.open_point:
            return _left_open(case, "unsupported")
        if self.support.limits_scope:
            message = clean(f"the backend refused a case inside its declared support: {refusal}")
            return Outcome(Status.FAILED, "refused", message)
        return Outcome(Status.UNSUPPORTED, message=clean(str(refusal)) or "refused by the backend")

    def _judge(
        self, suite: AnySuite, case: Case, questions: Sequence[Question], answers: list[object]
    ) -> Outcome:
        if any(isinstance(answer, Unsupported) for answer in answers[1:]):
            # Only the first question is compulsory.
            questions, answers = questions[:1], answers[:1]
        for answer in answers:
            if isinstance(answer, Unsupported):
                return self._refusal(case, answer)
            if isinstance(answer, BaseException):
                kind = "backend error" if isinstance(answer, BackendError) else "exception"
                return breakdown(case, kind, described(answer))
        try:
            outcome = suite.judge(case, questions, answers, self.criteria)
        except Exception as error:  # an answer may be any object, with any methods
            return malformed(f"the answer could not be read: {described(error)}")
        return (
            msgspec.structs.replace(outcome, message=clean(outcome.message)) if outcome.message else outcome
        )
