"""The README and the guides, followed as a reader would: each command runs, and prints what is quoted."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.adapters.ttnn.running import python as ttnn_python
from tests.test_docs import ROOT, blocks, text

GUIDES = ["docs/guide-gemm.md", "docs/guide-pto.md", "docs/guide-tensix.md"]
"""In the order of the README's sessions."""


def commands(session):
    """Each command of a console block, with the lines that are quoted under it."""
    parts = (part.splitlines() for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:])
    return [(command, quoted) for command, *quoted in parts]


def quotes(quoted, output):
    """A line of three dots stands for any lines. A command may also have nothing quoted."""
    output = re.sub(r"rerun: env .*?(?=tilecert certify )", "rerun: ", output)  # the reader's own variables
    pattern = "".join("(.*\n)*" if line == "..." else re.escape(line) + "\n" for line in quoted)
    return not quoted or re.fullmatch(pattern, output) is not None


def apply_diff(folder, diff):
    header, *lines = diff.splitlines(keepends=True)
    path = folder / header.removeprefix("--- ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert path.read_text().count(old) == 1
    path.write_text(path.read_text().replace(old, new))


def follow(guide, folder):
    """Make the guide's edits and run its commands, in order. Yield each command, its quote and its run."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text(guide), re.MULTILINE | re.DOTALL):
        if language == "diff":
            apply_diff(folder, block)
        elif named := re.match(r"# (\S+\.py)\n", block):
            (folder / named[1]).write_text(block)
        elif language == "console":
            for command, quoted in commands(block):
                how = {"cwd": folder, "env": environment, "capture_output": True, "text": True}
                yield command, quoted, subprocess.run(command, shell=True, **how)


@pytest.mark.slow
@pytest.mark.tools
@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_and_its_session_in_the_readme_can_be_followed(tmp_path, guide):
    if "ttnn" in text(guide):
        (tmp_path / ".venv").mkdir()
        (tmp_path / ".venv" / "ttnn").symlink_to(Path(ttnn_python()).parents[1])
    first_output = {}
    for command, quoted, done in follow(guide, tmp_path):
        fails = any(line.startswith("failed (") for line in quoted)
        assert done.returncode == int(fails), f"{command}\n{done.stdout}{done.stderr}"
        assert quotes(quoted, done.stdout), f"{command}\n{done.stdout}"
        first_output.setdefault(command, done.stdout)
    for command, quoted in commands(blocks("README.md", "console")[GUIDES.index(guide)]):
        assert quotes(quoted, first_output[command]), f"{command}\n{first_output[command]}"


def test_the_readme_has_a_session_for_each_guide_and_no_other():
    assert len(blocks("README.md", "console")) == len(GUIDES)


@pytest.mark.parametrize("page", ["README.md", *GUIDES])
def test_ci_runs_the_commands_that_install(page):
    script = text(".ci/run").replace(".venv/conda/bin/python", "python3.12")
    # `follow` sets PATH as activating does, and tests/harness/test_verdicts.py certifies the simulator.
    covered = [". .venv/bin/activate", ".venv/bin/tilecert certify simulator"]
    steps = re.split(r" && |\n", "".join(blocks(page, "sh")).strip())
    assert [step for step in steps if step not in script and step not in covered] == []


@pytest.mark.parametrize("guide", GUIDES)
def test_quoted_code_is_that_of_the_examples(guide):
    examples = "".join(
        path.read_text() for kind in ("c", "py") for path in ROOT.glob(f"examples/**/*.{kind}")
    )
    quoted = [code for code in blocks(guide, "c") + blocks(guide, "python") if not code.startswith("# ")]
    assert [code for code in quoted if code not in examples] == []


def test_the_gemm_guide_needs_no_instruction_set():
    assert re.findall(r"PTO|TMATMUL|TGEMV|\btiles?\b", text(GUIDES[0])) == []


def test_a_quote_must_be_whole_lines_in_order():
    assert quotes(["...", "b", "..."], "a\nb\nc\n")
    assert not any(quotes(quoted, "a\nbb\n") for quoted in (["a"], ["...", "b"], ["...", "bb", "a"]))
