"""How much longer `core` takes over a slow line: `python -m tests.benchmarks.latency [MILLISECONDS]`.

The bundled C kernels answer directly, and then through a relay that delays each direction by half the round
trip. Exits 1 if the delayed run takes more than twice as long as the direct one.
"""

import os
import queue
import shlex
import statistics
import subprocess
import sys
import threading
import time

RUNS = 3


def delay(source, sink, seconds):
    """Copy a descriptor to a file, each byte `seconds` late and at any rate, like a long fast cable."""
    line = queue.SimpleQueue()

    def deliver():
        while True:
            due, data = line.get()
            time.sleep(max(due - time.monotonic(), 0))
            if not data:
                return sink.close()
            sink.write(data)
            sink.flush()

    threading.Thread(target=deliver).start()
    while data := os.read(source, 1 << 20):
        line.put((time.monotonic() + seconds, data))
    line.put((0, b""))


def relay(milliseconds, *command):
    agent = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    threading.Thread(target=delay, args=(0, agent.stdin, float(milliseconds) / 2000)).start()
    delay(agent.stdout.fileno(), sys.stdout.buffer, float(milliseconds) / 2000)


def main(milliseconds="20"):
    from tests.command import tilecert
    from tilecert.adapters.c.adapter import CKernels

    direct = CKernels().command(0)
    lines = {"direct": direct, "delayed": [sys.executable, __file__, "relay", milliseconds, *direct]}
    seconds = {name: [] for name in lines}
    for _ in range(RUNS):
        for name, command in lines.items():
            start = time.monotonic()
            done = tilecert("certify", f"hardware:{shlex.join(command)}")
            seconds[name].append(time.monotonic() - start)
            if done.returncode:
                sys.exit(done.stdout + done.stderr)
    none, slow = map(statistics.median, seconds.values())
    print(f"direct {none:.1f} s, with a {milliseconds} ms round trip {slow:.1f} s: {slow / none:.2f} times")
    return slow > 2 * none


if __name__ == "__main__":
    sys.exit(relay(*sys.argv[2:]) if sys.argv[1:2] == ["relay"] else main(*sys.argv[1:]))
