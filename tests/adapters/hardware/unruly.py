"""A device that misbehaves: `unruly.py FOLDER HOW`. It answers a decode query with its K as the source count.

It misbehaves on K = CULPRIT, or at its start. Each life adds its process IDs to FOLDER/pids.
"""

import os
import select
import struct
import sys
import time
import zlib

CULPRIT = 40


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def counted(data):
    return words(len(data)) + data


def frame(number, payload, status=0):
    body = b"\xa5TCR" + words(status, number) + counted(payload)
    return body + words(zlib.crc32(body))


def send(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def die(text):
    os.write(2, text.encode())
    os._exit(3)


def receive(size):
    data = b""
    while len(data) < size:
        data += os.read(0, size - len(data)) or sys.exit()
    return data


def decoded(k):
    return words(k, 2, 1, *[0] * 9)


def hello(how, life):
    identity = {"renamed": f"unit {life}", "nameless": " "}.get(how, f"unit {' '.join(sys.argv[3:])}".strip())
    support = {"bad-support": b'{"typs": []}', "scoped": b'{"types": ["S8"], "max_k": 64}'}.get(how, b"")
    head = words(2 if how == "future" else 1, 0 if how == "idle" else 2, 1 if how == "lock-step" else 0)
    return head + counted(identity.encode()) + counted(support)


def boot(how, life):
    if how == "banner":
        send(b"U-Boot 2024.01\r\n\xa5TC\xff\x00" * 5000 + frame(7, decoded(7)) + frame(8, b"")[:9])
    if how == "deaf-at-first":
        receive(24)
    if how == "slow-boot":
        time.sleep(1.3)
    if how == "no-start" or (how == "no-restart" and life > 1) or (how == "third-start" and life < 3):
        send(b"booting\n")
        die("\x1b[31mPLL did not lock")
    if how == "silent":
        send(b"login: ")
        time.sleep(600)
    while how == "endless-banner":
        send(b"spam " * 1000)


def misbehave(how, life, number, good):
    if how in ("die", "no-restart", "renamed", "die-always", "buffered") or (how == "die-once" and life == 1):
        die("bus error at 0x40")
    if how in ("hang", "hang-always", "descendants"):
        time.sleep(600)
    if how == "close-output":
        os.close(1)
        time.sleep(600)
    while how == "flood-for-ever":
        os.write(2, b"warning\n" * 8192)
    if how == "die-after":
        send(good)
        die("heap corrupted")
    if how == "swapped":
        _, kind, later, length = struct.unpack("<4s3I", receive(16))
        receive(length + 4)
        return frame(later, b"" if kind == 1 else decoded(CULPRIT + 1)) + good
    if how == "trickle":
        for byte in good:
            send(bytes([byte]))
            time.sleep(0.1)
        return b""
    return {
        "cut-short": good[:-9],
        "short-payload": frame(number, decoded(CULPRIT)[:-4]),
        "long-payload": frame(number, decoded(CULPRIT) + bytes(4)),
        "wild-length": good[:12] + words(0xFFFFFFF0) + good[16:],
        "overrun": good + bytes(3),
        "twice": good + good,
        "skipped": b"",
        "wrong-number": frame(number + 1, decoded(CULPRIT)),
        "flipped-bit": good[:17] + b"\x01" + good[18:],
        "reboot": b"U-Boot 2024.01 (riscv64)\r\n" + good,
        "bad-status": frame(number, decoded(CULPRIT), 9),
        "bad-type": frame(number, words(CULPRIT, 2, 15, *[0] * 9)),
        "refuse": frame(number, counted(b"no such unit"), 1),
        "error": frame(number, counted(b"DMA timed out"), 2),
    }.get(how, good)


def main(folder, how):
    with open(f"{folder}/pids", "a+") as pids:
        family = [os.getpid()]
        if how == "descendants":
            family.append(os.spawnlp(os.P_NOWAIT, "sleep", "sleep", "600"))
        print(*family, file=pids)
        pids.seek(0)
        life = len(pids.readlines())
    boot(how, life)
    unsent = b""
    while True:
        _, kind, number, length = struct.unpack("<4s3I", receive(16))
        payload = receive(length + 4)
        if how == "lock-step" and kind and select.select([0], [], [], 0.001)[0]:
            die("receive buffer overrun")
        if how == "flood":
            os.write(2, b"warning\n" * 8192)
        if kind < 2:
            send(unsent + frame(number, b"" if kind else hello(how, life)))
            unsent = b""
            continue
        k = struct.unpack_from("<I", payload, 16)[0]
        reply = frame(number, decoded(k))
        if k == CULPRIT or how.endswith("-always"):
            reply = misbehave(how, life, number, reply)
        if how == "buffered":
            unsent += reply
        else:
            send(reply)


if __name__ == "__main__":
    main(*sys.argv[1:3])
