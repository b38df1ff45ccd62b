"""Every one-token change to a C file that the tables below allow. Nobody picks among them."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

OPERATORS = {
    "<": ["<=", ">"],
    "<=": ["<", "=="],
    ">": [">=", "<"],
    ">=": [">", "=="],
    "==": ["!=", ">=", "<="],
    "!=": ["==", ">", "<"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%", "*"],
    "%": ["/"],
    "<<": [">>"],
    ">>": ["<<"],
    "&": ["|"],
    "&&": ["||"],
    "||": ["&&"],
    "!": [""],
    "~": [""],
    "+=": ["-=", "="],
    "*=": ["/=", "="],
    "|=": ["="],
    "^=": ["|="],
}
# Each name turns into the next of its ring.
RINGS = [
    ["true", "false"],
    ["NAN", "INFINITY"],
    ["m", "n", "k"],
    ["a", "b"],
    ["row", "column"],
    ["rows", "columns"],
    ["trans_a", "trans_b"],
    ["LOCAL_BYTES", "SHARED_BYTES"],
    ["TILECERT_ROW_MAJOR", "TILECERT_CUBE_M16", "TILECERT_CUBE_M32", "TILECERT_CUBE_N8"],
    [
        "TILECERT_NO_FAULT",
        "TILECERT_ILLEGAL_INSTRUCTION",
        "TILECERT_TILE_LEGALITY",
        "TILECERT_TILE_ALLOCATION",
    ],
    ["TILECERT_FP32", "TILECERT_S32", "TILECERT_U32"],
    ["TILECERT_E8M0", "TILECERT_U8"],
]
TOKEN = re.compile(
    r"""(?P<skip>/\*.*?\*/|"[^"\n]*"|^\#[^\n]*|->|\+\+|--)
      |(?P<label>case\ \w+:)
      |(?P<number>\b(?:0x[0-9A-F]+|\d+))
      |\w+|&&|\|\||<<|>>|[-+*|^<>=!]=|\S""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
FUNCTION = re.compile(r"^\w[^=(\n]*?(\w+)\(", re.MULTILINE)
# It reads the command line, which no vector is about.
LEFT_OUT = "tilecert_open"


@dataclass(frozen=True)
class Mutant:
    name: str
    """The file, the function and the changed line, so that it outlives edits elsewhere."""
    file: str
    text: str


def replacements(token, names):
    text = token.group()
    if token["skip"]:
        return []
    if token["label"]:
        return [""]
    if token["number"]:
        value, form = int(text, 0), "0x{:X}" if text.startswith("0x") else "{}"
        return [form.format(value + step) for step in (1, -1) if value + step >= 0]
    return OPERATORS.get(text) or names.get(text, [])


def mutants_of(file, text, more_rings=()):
    names = {
        name: [ring[(i + 1) % len(ring)]] for ring in (*RINGS, *more_rings) for i, name in enumerate(ring)
    }
    seen = Counter()
    for token in TOKEN.finditer(text):
        start, end = token.span()
        line_start, line_end = text.rfind("\n", 0, start) + 1, text.index("\n", end)
        function = ["top", *FUNCTION.findall(text[:line_end])][-1]
        for new in replacements(token, names) if function != LEFT_OUT else []:
            line = f"{text[line_start:start]}[{token.group()} => {new}]{text[end:line_end]}".strip()
            seen[name := f"{file} {function}: {line}"] += 1
            numbered = f"{name} #{seen[name]}" if seen[name] > 1 else name
            yield Mutant(numbered, file, text[:start] + new + text[end:])


def equivalents():
    """Read equivalent/*.txt: paragraphs of a reason, and then the names that it covers, indented."""
    listed = {}
    for path in sorted(Path(__file__).with_name("equivalent").glob("*.txt")):
        for paragraph in path.read_text().split("\n\n"):
            lines = paragraph.splitlines()
            reason = " ".join(line for line in lines if not line.startswith(" "))
            listed |= {line.strip(): reason for line in lines if line.startswith(" ")}
    return listed
