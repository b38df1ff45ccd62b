"""Getting answers out of an adapter, whatever it does, and putting its errors into words."""

import traceback
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ...adapters import contract
from ...adapters.contract import Adapter, BackendError, BackendUnavailable, Unsupported
from ...conformance.errors import InputError
from ...conformance.suite.method import Question
from ..masking import scrubbed
from ..text import encodable

_MAX_MESSAGE = 2000
_OUR_FILES = (__file__, contract.__file__, str(Path(__file__).with_name("worker.py")))
_PLAIN = (int, float, str, bytes, memoryview, np.generic, type(None))


def clean(text: str) -> str:
    """Mask the secrets in a backend's text, make it encodable, and cut it to a size that reports hold."""
    text = encodable(scrubbed(text))
    half = _MAX_MESSAGE // 2
    return text if len(text) <= _MAX_MESSAGE else f"{text[:half]} [...] {text[-half:]}"


def described(error: BaseException) -> str:
    """Give the error's type and message first, then its notes and where it was raised."""
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    if isinstance(error, BackendError | BackendUnavailable | InputError | Unsupported):
        return clean("\n".join([str(summary), *map(str, getattr(error, "__notes__", ()))]))
    # A SyntaxError starts with indented lines of source.
    lines = list(summary.format_exception_only())
    first = next(number for number, line in enumerate(lines) if not line.startswith(" "))
    frames = [frame for frame in summary.stack if frame.filename not in _OUR_FILES]
    places = "".join(f"\n  at {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-3:])
    return clean("".join(lines[first:]).strip() + places)


def computed(answer: object, depth: int = 0) -> object:
    """Copy an answer, whose buffers the backend may use again. A lazy array, as JAX returns, is read here."""
    if isinstance(answer, _PLAIN) or depth > 4:
        return answer
    if isinstance(answer, bytearray):
        return answer.copy()
    if isinstance(answer, Struct):
        fields = answer.__struct_fields__
        return replace(answer, **{name: computed(getattr(answer, name), depth + 1) for name in fields})
    if type(answer) not in (list, tuple) and hasattr(answer, "__array__"):
        return np.asarray(answer).copy()
    if not isinstance(answer, Sequence):
        return answer
    items = [computed(item, depth + 1) for item in answer]
    return tuple(items) if isinstance(answer, tuple) else items


def answers(adapter: Adapter, questions: Sequence[Question], lazy: bool) -> Generator[object, None, None]:
    """One answer or exception for each question, even from an `answer` method that breaks off."""
    done = 0
    while done < len(questions):
        stream: Iterator[object] = iter(())
        try:
            stream = iter(adapter.answer(questions[done:]))
            while done < len(questions):
                answer = computed(next(stream)) if lazy else next(stream)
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
