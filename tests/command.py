"""The `tilecert` command, run as its users run it."""

import json
import subprocess
import sys


def tilecert(*arguments, **how):
    command = [sys.executable, "-m", "tilecert.harness", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, **how)


def certify(folder, *arguments, **how):
    """Return the exit code and the JSON report. Tests run side by side, so one worker is the default."""
    path = folder / "report.json"
    path.unlink(missing_ok=True)
    done = tilecert("certify", "-j", 1, *arguments, "--json", path, **how)
    assert path.exists(), done.stdout + done.stderr
    return done.returncode, json.loads(path.read_text())
