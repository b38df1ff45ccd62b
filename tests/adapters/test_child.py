import os
import signal
import subprocess
import sys
import time

import pytest

from tests.adapters.processes import gone
from tilecert.adapters.child import TAIL_BYTES, Child
from tilecert.adapters.contract import BackendUnavailable


def soon():
    return time.monotonic() + 30


def shell(script):
    return Child(["sh", "-c", script])


def test_more_than_the_pipes_hold_goes_both_ways():
    data, echoed = bytes(range(256)) * 8192, b""
    with Child(["cat"]) as child:
        child.send(data)
        while len(echoed) < len(data):
            echoed += child.receive(soon())
        assert echoed == data
        assert child.finish(30) == "exited with status 0"


@pytest.mark.parametrize("script", ["sleep 600", "yes >&2"])
def test_the_deadline_holds(script):
    with shell(script) as child:
        child.send(bytes(1 << 20))
        with pytest.raises(TimeoutError):
            child.receive(time.monotonic() + 0.1)
        assert child.finish(0) == "kept running and was killed"


def test_only_the_end_of_standard_error_is_kept():
    with shell("yes | head -c 1000000 >&2; echo farewell >&2; exit 3") as child:
        assert child.receive(soon()) == b""
        assert child.finish(30) == "exited with status 3"
        assert child.last_words().endswith("farewell")
        assert len(child.last_words()) <= TAIL_BYTES


def test_a_signal_is_named():
    with shell("kill -s SEGV $$") as child:
        assert child.finish(30).startswith("died of signal 11 (Segmentation fault")


def test_death_is_seen_while_a_descendant_holds_the_pipes():
    with shell("sleep 600 & echo $!") as child:
        descendant = int(child.receive(soon()))
        assert child.receive(soon()) == b""
    assert gone(descendant)


def test_a_descendant_in_another_session_is_killed():
    with shell("setsid sh -c 'echo $$; exec sleep 600' & wait") as child:
        descendant = int(child.receive(soon()))
    assert gone(descendant)


def test_the_child_does_not_outlive_a_killed_parent():
    script = (
        "import time; from tilecert.adapters.child import Child\n"
        "child = Child(['sh', '-c', 'echo $$; exec sleep 600'])\n"
        "print(int(child.receive(time.monotonic() + 30)), flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        orphan = int(parent.stdout.readline())
        os.kill(parent.pid, signal.SIGKILL)
    assert gone(orphan)


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(BackendUnavailable, match="absent: No such file"):
        Child([str(tmp_path / "absent")])
