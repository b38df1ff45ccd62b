"""Write all that the installed tilecert makes of a release's folder: python -m tests.stored.freeze FOLDER."""

import hashlib
import json
import re
import shutil
import struct
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import yaml

from tests.adapters.offline import consumer
from tests.stored import sets, stimuli, surface, wire
from tests.stored.workspace import DEVICES, Workspace, outcome
from tilecert.adapters.catalogue import CATALOGUE

FAILING = ("python/units.py:Relay", "--vectors", "custom", "--known-failures", "known.yaml")
REPORTS = {
    "passing": ("simulator", "--suite", "tensix"),
    "failing": FAILING,
    "unfinished": (*FAILING, "-x"),
    "shard-1": (*FAILING, "--shard", "1/2"),
    "shard-2": (*FAILING, "--shard", "2/2"),
}


def write_json(path, content):
    path.write_text(json.dumps(content, indent=1) + "\n")


def succeed(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def freeze_custom_set(work):
    succeed(work.tilecert("generate", "--cases", "cases.yaml", "-o", "custom"))


def freeze_sets(work):
    for name in sets.SETS:
        sets.store(sets.generate(name, work.folder / name), work.folder / f"sets/{name}.zip")


def freeze_relabelled_manifest(work):
    """Write a manifest that is sound in itself, but names a seed that its digests do not come from."""
    work.provide("core")
    text = (work.folder / "core/manifest.yaml").read_text()
    manifest = yaml.safe_load(text)
    lines = ["core 7"]
    for suite in manifest["suites"].values():
        lines += [
            suite["revision"],
            *(f"{name} {its['count']} {its['digest']}" for name, its in suite["groups"].items()),
        ]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    relabelled = text.replace("seed: 0", "seed: 7", 1).replace(manifest["digest"], digest)
    (work.folder / "relabelled-manifest.yaml").write_text(relabelled)


def freeze_exports(work):
    for form in ("bin", "hex"):
        folder = work.folder / f"export-{form}"
        succeed(work.tilecert("export", "-o", folder.name, "--format", form, *work.runs[folder.name][1:]))
        consumer.run(folder)
        # One wrong result, so that judging has something to find.
        wrong = max(folder.glob("results/*.c.bin"), key=lambda path: (path.stat().st_size, path.name))
        wrong.write_bytes(b"\x55\x55" + wrong.read_bytes()[2:])
    for path in list(work.folder.glob("export-hex/results/*.bin")):
        words = struct.iter_unpack("<I", path.read_bytes())
        path.with_suffix(".hex").write_text("".join(f"{word:08x}\n" for (word,) in words))
        path.unlink()


def with_unknown_bits(reply):
    """Turn a one-PE reply into a four-state simulator's, which agent.c cannot send."""
    size = struct.unpack_from("<I", reply.payload, 4)[0]
    return reply._replace(payload=reply.payload[:-4] + struct.pack("<I", size) + b"\x01".ljust(size, b"\0"))


def freeze_transcripts(work):
    for device in DEVICES:
        work.provide(device)
        work.certify(wire.backend(f"wire/{device}", f"./{device}"), *work.runs[device][1:])
    exchanges = [
        (
            question,
            with_unknown_bits(reply) if question.code == wire.EXECUTE and has_one_pe(question) else reply,
        )
        for question, reply in wire.transcript(work.folder / "wire/kernels")
    ]
    wire.write_transcript(work.folder / "wire/four-state", exchanges)


def has_one_pe(question):
    return struct.unpack_from("<I", question.payload, 36) == (0,)


def freeze_reports(work):
    def keep(name):
        text = (work.folder / "report.json").read_text()
        (work.folder / f"reports/{name}.json").write_text(text.replace(f"{work.folder}/", ""))

    for name, arguments in REPORTS.items():
        work.certify(*arguments)
        keep(name)
    work.tilecert("merge", "reports/shard-1.json", "reports/shard-2.json", "--json", "report.json")
    keep("merged")


def freeze_outcomes(work):
    work.certify(*work.runs["written-known"][:-2], "--write-known-failures", "written-known.yaml")
    outcomes = {run: work.outcome(run) for run in work.runs}
    outcomes["four-state"] = outcome(*work.certify(wire.backend("wire/four-state"), "--vectors", "custom"))
    (work.folder / "wire/four-state.heard").unlink()
    write_json(work.folder / "outcomes.json", outcomes)
    (work.folder / "oracle.txt").write_text(succeed(work.python("python/oracle.py")))


def flags_of(help_text):
    """Give each flag, with a value if it takes one."""
    rows = re.findall(r"^  (-[\w-]+(?:(?:, | / )-[\w-]+)*)( \S+)?", help_text, re.MULTILINE)
    flags = [
        (flag, value)
        for names, value in rows
        for flag in re.split(", | / ", names)
        if flag not in ("-h", "--help")
    ]
    return [flag + ("=1" if flag.startswith("--") else "1") if value else flag for flag, value in flags]


def freeze_surface(work):
    commands = re.findall(
        r"^  (\w+)  ", succeed(work.tilecert("--help")).partition("Commands:")[2], re.MULTILINE
    )
    modules = map(import_module, ("tilecert.adapters", "tilecert.conformance"))
    names = [f"{module.__name__}:{name}" for module in modules for name in module.__all__]
    names += ["tilecert.adapters.catalogue:Faulty"]
    pytest_help = succeed(work.python("-m", "pytest", "--tilecert-backend=simulator", "--help"))
    described = {
        "commands": {command: flags_of(succeed(work.tilecert(command, "--help"))) for command in commands},
        "pytest options": [flag for flag in flags_of(pytest_help.replace("=", " ")) if "tilecert" in flag],
        "pytest settings": dict(re.findall(r"^  (tilecert_\w+) \((\w+)\)", pytest_help, re.MULTILINE)),
        "bugs": [bug.name for bug in CATALOGUE],
        "python": {name: surface.describe(surface.lookup(name)) for name in names},
    }
    write_json(work.folder / "surface.json", described)


def freeze_stimuli(work):
    core = stimuli.group_names("core")
    tiers = {group: "core" if group in core else "full" for group in stimuli.group_names("full")}
    groups = {group: stimuli.summarise(tier, stimuli.load(group, tier)) for group, tier in tiers.items()}
    stimuli.write_groups(work.folder / "stimuli", groups)


STEPS = {
    freeze_custom_set: ("custom",),
    freeze_sets: ("sets",),
    freeze_relabelled_manifest: ("relabelled-manifest.yaml",),
    freeze_exports: ("export-bin", "export-hex"),
    freeze_transcripts: ("wire",),
    freeze_reports: ("reports",),
    freeze_outcomes: ("outcomes.json", "oracle.txt", "written-known.yaml"),
    freeze_surface: ("surface.json",),
    freeze_stimuli: ("stimuli",),
}


def main(release):
    """What is frozen already is never written again."""
    with tempfile.TemporaryDirectory() as temporary:
        work = Workspace(Path(temporary).resolve(), release)
        for step, names in STEPS.items():
            if any((release / name).exists() for name in names):
                continue
            for name in names:
                if "." not in name:
                    (work.folder / name).mkdir()
            step(work)
            for name in names:
                (shutil.copy if "." in name else shutil.copytree)(work.folder / name, release / name)
                print(name, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
