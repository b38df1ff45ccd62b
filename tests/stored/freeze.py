"""Have the installed tilecert make what a release's recipe lists: python -m tests.stored.freeze NUMBER."""

import json
import shlex
import shutil
import sys
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

from tests.stored.workspace import Workspace, folder_of, recipe

_NO_RESULT = ("tilecert-expected", "open", "flags_mask")


def succeed(done):
    assert done.returncode == 0, done.stdout + done.stderr


def pack(folder, archive, groups=None):
    """Archive a folder or, of a set, the manifest and the named groups and suites."""
    wanted = ("manifest.yaml", *(group + end for group in groups for end in "./")) if groups else ("",)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_LZMA) as members:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            if (name := path.relative_to(folder).as_posix()).startswith(wanted):
                members.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_LZMA)


def answer(export):
    """Write the results of a right run, and make one of post-processing wrong."""
    for path in export.glob("expected/*"):
        if path.suffix == ".txt":
            lines = path.read_text().splitlines(keepends=True)
            kept = (line for line in lines if not line.startswith(_NO_RESULT))
            (export / "results" / path.name).write_text("".join(kept))
        elif ".mask" not in path.name:
            shutil.copy(path, export / "results")
    for path in export.glob("results/*.out00.bin"):
        path.write_bytes(b"\x55" + path.read_bytes()[1:])


def freeze_archives(work, made, release):
    for name, how in made["sets"].items():
        if not (release / f"{name}.zip").exists():
            if "generate" in how:
                succeed(work.tilecert("generate", *shlex.split(how["generate"]), "-o", name))
            folder = work.folder / name if "generate" in how else Path(str(files("tilecert.vectors")))
            pack(folder, release / f"{name}.zip", how.get("groups"))
    for name, words in made["exports"].items():
        if not (release / f"{name}.zip").exists():
            succeed(work.tilecert("export", *shlex.split(words), "-o", name))
            answer(work.folder / name)
            pack(work.folder / name, release / f"{name}.zip")


def freeze_runs(work, made, release):
    def keep(name):
        text = (work.folder / "report.json").read_text().replace(f"{work.folder}/", "")
        (release / f"reports/{name}.json").write_text(text)

    (release / "reports").mkdir()
    for name, words in made["known"].items():
        work.certify(*shlex.split(words), "--write-known-failures", name)
        shutil.copy(work.folder / name, release)
    for name, words in made["reports"].items():
        work.certify(*shlex.split(words))
        keep(name)
    succeed(work.tilecert("merge", *sorted(release.glob("reports/shard-*")), "--json", "report.json"))
    keep("merged")
    outcomes = {run: work.outcome(run) for run in work.runs}
    (release / "outcomes.json").write_text(json.dumps(outcomes, indent=1) + "\n")


def main(number):
    """What is frozen already is never written again."""
    with tempfile.TemporaryDirectory() as temporary:
        work, release = Workspace(Path(temporary).resolve(), number), folder_of(number)
        freeze_archives(work, recipe(number), release)
        if not (release / "outcomes.json").exists():
            freeze_runs(work, recipe(number), release)


if __name__ == "__main__":
    main(int(sys.argv[1]))
