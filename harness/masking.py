"""Keeping the secrets in a backend's arguments out of all that tilecert writes.

In a report a secret becomes `<secret 3fa9c1>`, which tells runs apart. In a command it becomes a variable.
"""

import hashlib
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

LABEL = re.compile(r"<secret(?: [0-9a-f]+)?>")
VARIABLE = re.compile(r"\$\{(TILECERT_SECRET_\w+)\}")
_SECRET_NAME = re.compile(
    r"(token|secret|password|passwd|passphrase|credentials?|cookie|authorization|(api|access|private)key"
    r"|(^|_)(key|pass|pwd|pw|auth|bearer|jwt|pat|sig|signature|creds))(_(id|value|\d+)|\d*)$"
)
_SETTING = re.compile(
    r"""(?=(?<![\w-])(?:([\w-]+)=|--([\w-]+)\s+(?!-)|([\w-]+):\s+(?:Bearer\s+|Basic\s+)?)"""
    r"""(?:"([^"]+)"|'([^']+)'|([^\s&"']+)))"""
)
"""NAME=VALUE, --NAME VALUE or NAME: VALUE, also inside another's value, as in a command or a URL's query."""
_USER_IN_URL = re.compile(r"(?<=://)(?:(?<!ssh://)|[^\s/?#]*:)[^\s/?#]+(?=@)")
"""A name alone may be a token, except to ssh."""
_SHORTEST = 4
"""In a backend's own text, a shorter secret cannot be told from an ordinary word or number."""
_hidden: set[str] = set()


def _is_secret(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|\W", "_", name.strip()).lower()
    return bool(_SECRET_NAME.search(words))


def _embedded(text: str) -> Iterator[tuple[int, int, str]]:
    for found in _USER_IN_URL.finditer(text):
        yield *found.span(), "url"
    for found in _SETTING.finditer(text):
        if _is_secret(name := found[1] or found[2] or found[3]):
            yield *found.span(found.lastindex or 0), name


def _secrets(text: str, key: str) -> Iterator[tuple[int, int, str]]:
    """Give the start, end and name of each secret in the value of `-O key` or, with no key, in BACKEND."""
    done = 0
    for start, end, name in [(0, len(text), key)] if _is_secret(key) else sorted(_embedded(text)):
        if done <= start < end:
            yield start, end, name
            done = end


@cache
def _label(secret: str) -> str:
    # Reports are compared with no secret at hand, so the salt is fixed; the hash is slow and short instead.
    digest = hashlib.scrypt(os.fsencode(secret), salt=b"tilecert", n=2**14, r=8, p=1, dklen=3)
    return f"<secret {digest.hex()}>"


def masked(text: str, key: str = "") -> str:
    """Give BACKEND or an option's value with a label for each secret."""
    for start, end, _ in reversed(list(_secrets(text, key))):
        text = text[:start] + _label(text[start:end]) + text[end:]
    return text


def hide(backend: str, options: Mapping[str, str]) -> bool:
    """Have `scrubbed` mask these arguments' secrets from now on, and tell whether they have any."""
    named = [("", backend), *options.items()]
    found = [text[start:end] for key, text in named for start, end, _ in _secrets(text, key)]
    _hidden.update(found, (secret.rpartition(":")[2] for secret in found))
    return bool(found)


def scrubbed(text: str) -> str:
    """Mask what a backend says: it may quote its options, or a URL from its environment."""
    for secret in sorted(_hidden, key=len, reverse=True):
        if len(secret) >= _SHORTEST and secret in text:
            word = re.escape(secret) if len(secret) >= 2 * _SHORTEST else rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(
                f"{LABEL.pattern}|({word})", lambda found: _label(found[1]) if found[1] else found[0], text
            )
    return _USER_IN_URL.sub(lambda user: user[0] if "$TILECERT_SECRET_" in user[0] else "<secret>", text)


def with_variables(backend: str, options: Iterable[str]) -> list[str]:
    """Give BACKEND and each KEY=VALUE with a variable in place of each secret, for `shell_line`."""
    variables: dict[str, str] = {}

    def replaced(text: str, key: str) -> str:
        parts, done = [], 0
        for start, end, name in _secrets(text, key):
            variable = "TILECERT_SECRET_" + re.sub(r"[^A-Z0-9]", "_", name.upper()).strip("_")
            while variables.setdefault(variable, text[start:end]) != text[start:end]:
                variable += "_2"
            parts.append(f"{text[done:start]}${{{variable}}}")
            done = end
        return "".join(parts) + text[done:]

    pairs = (option.partition("=") for option in options)
    return [replaced(backend, ""), *(key + sign + replaced(value, key) for key, sign, value in pairs)]


def _quoted(text: str) -> str:
    if text.isprintable():
        return shlex.quote(text)
    # Reports show a control character as an escape, so the shell must get it as one.
    return (
        "$'"
        + "".join(
            f"\\x{byte:02x}" if not 32 <= byte < 127 or byte in b"\\'" else chr(byte)
            for byte in os.fsencode(text)
        )
        + "'"
    )


def shell_line(words: Iterable[str]) -> str:
    """Join words for a shell, so that it expands the variables of secrets and nothing else."""

    def spelt(word: str) -> str:
        parts = enumerate(VARIABLE.split(word))
        return "".join(f'"${part}"' if odd % 2 else _quoted(part) for odd, part in parts if part) or "''"

    return " ".join(map(spelt, words))
