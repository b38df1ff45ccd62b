"""One life of a device: from its start until it is closed or breaks down."""

import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from ...conformance.registry import METHODS
from ...conformance.suite.method import Question
from ...conformance.suite.payload import Fields, Malformed
from ..child import Child
from ..contract import BackendError, BackendUnavailable, Unsupported
from .frames import ERROR, OK, PING, UNSUPPORTED, frame, take_reply
from .handshake import NoHello, shake_hands

# Enough in flight to cover a slow round trip, and little enough to search after a crash.
_WINDOW_MESSAGES = 2048
_WINDOW_BYTES = 8 << 20
# The device starts on one burst while the next is being written.
_BURST_BYTES = 1 << 16


class LinkLost(Exception):
    """The device broke the exchange off and has been stopped."""

    def __init__(self, message: str, hung: bool, before: Sequence[object], suspects: int) -> None:
        super().__init__(message)
        self.hung = hung
        self.before = before
        """The answers, not yet yielded, that come before the likeliest culprit."""
        self.suspects = suspects
        """How many questions had been sent and their answers not yielded."""


class Link:
    def __init__(self, command: Sequence[str], startup: float, environment: Mapping[str, str]) -> None:
        """Start the device and shake hands, or raise BackendUnavailable."""
        self._child = Child(command, environment)
        self._received = bytearray()
        self._number = 0
        self.alive = True
        try:
            self.hello = shake_hands(self._child, startup, self._received)
        except NoHello as failure:
            what = self._child.finish() if failure.ended else f"sent no HELLO within {startup:g} s"
            raise BackendUnavailable(self._stop(what, failure.banner)) from None
        except Malformed as error:
            raise BackendUnavailable(self._stop(f"sent {error}")) from None
        except BaseException:
            self._child.kill()
            raise
        self.libraries = self._child.libraries()

    def close(self) -> None:
        if self.alive:
            self.alive = False
            self._child.finish(grace=5.0)

    def exchange(self, questions: Sequence[Question], timeout: float) -> Iterator[object]:
        """Yield the answers in order, or raise LinkLost.

        An answer is held back until the next reply has arrived intact, and a PING follows the last question.
        So a case whose reply runs over, or that leaves the device dead, is never taken as answered.
        """
        window = min(self.hello.window or _WINDOW_MESSAGES, _WINDOW_MESSAGES)
        waiting: deque[tuple[Question | None, int, int, int]] = deque()
        held: list[object] = []
        sent = yielded = flying = 0
        deadline = time.monotonic() + timeout

        def room() -> bool:
            return sent <= len(questions) and len(waiting) < window and flying < _WINDOW_BYTES

        try:
            while yielded < len(questions):
                burst = bytearray()
                while len(burst) < _BURST_BYTES and room():
                    question = questions[sent] if sent < len(questions) else None
                    message, most = self._write(question)
                    waiting.append((question, self._number, most, len(message)))
                    burst += message
                    sent, flying = sent + 1, flying + len(message)
                self._child.send(bytes(burst))
                self._receive(0.0 if room() else deadline)
                while waiting and (reply := take_reply(self._received, waiting[0][1], waiting[0][2])):
                    answer = _read(waiting[0][0], *reply)
                    flying -= waiting.popleft()[3]
                    if held:
                        yielded += 1
                        yield held.pop()
                    held.append(answer)
                    deadline = time.monotonic() + timeout
                if time.monotonic() >= deadline:
                    raise TimeoutError
        except (EOFError, TimeoutError, Malformed) as error:
            suspects = min(sent, len(questions)) - yielded
            why, hung = self._explain(error, timeout), isinstance(error, TimeoutError)
            raise LinkLost(why, hung, held[: suspects - 1], suspects) from None
        finally:
            # Replies that nobody will read would be taken for those of the next exchange.
            if waiting:
                self._stop("was interrupted")

    def _write(self, question: Question | None) -> tuple[bytes, int]:
        self._number = (self._number + 1) % (1 << 30)
        if question is None:
            return frame(PING, self._number, b""), 0
        message = METHODS[question.method].wire.write(question)
        return frame(message.kind, self._number, message.payload), message.reply_bytes

    def _receive(self, deadline: float) -> None:
        try:
            data = self._child.receive(deadline)
        except TimeoutError:
            return
        if not data:
            raise EOFError
        self._received += data

    def _explain(self, error: Exception, timeout: float) -> str:
        if isinstance(error, Malformed):
            return self._stop(f"sent {error}")
        what = self._child.finish() if isinstance(error, EOFError) else f"sent no reply within {timeout:g} s"
        if self._received:
            what += f", after {len(self._received)} bytes of a short reply"
        return self._stop(what)

    def _stop(self, what: str, banner: bytes = b"") -> str:
        """Kill the device, and say what it did and what its last words were."""
        self.alive = False
        self._child.kill()
        said = "\n".join(filter(None, (banner.decode(errors="replace").strip(), self._child.last_words())))
        shown = "".join(letter for letter in said if letter.isprintable() or letter in "\n\t")
        return f"the device {what}" + (f". Its last words:\n{shown}" if shown else "")


def _read(question: Question | None, status: int, payload: bytes) -> object:
    fields = Fields(payload)
    answer: object = None
    if status == OK:
        if question is not None:
            answer = METHODS[question.method].wire.read(question, fields)
    elif question is None or status not in (UNSUPPORTED, ERROR):
        raise Malformed(f"a reply with status {status}" + (" to a PING" if question is None else ""))
    elif status == UNSUPPORTED:
        answer = Unsupported(fields.text() or "the device does not support this case")
    else:
        answer = BackendError(f"the device reported an error: {fields.text() or 'no reason given'}")
    fields.end()
    return answer
