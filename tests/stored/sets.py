"""Generated sets, frozen without the megabytes that today's tilecert still has.

An archive holds a digest of each of the set's files, and the files that later releases rewrite. The others
are borrowed from today's set of the same seed, and are used only if they match the release's digest.
"""

import hashlib
import io
import json
import shutil
import zipfile
from importlib.resources import files

import numpy as np
import yaml

from tests.command import tilecert
from tests.stored import stimuli

SETS = {
    "core": (),
    "legality-7": ("--suite", "legality", "--seed", "7"),
    "tensix-7": ("--suite", "tensix", "--seed", "7"),
    "matmul-7": ("--suite", "matmul", "--seed", "7"),
}
"""Each set's options of `tilecert generate`."""
_DIGESTS = "digests.json"
_KEPT = ("manifest.yaml", "legality/", "matmul/reject/", "matmul/shapes/")
_WITHOUT_TILES = "matmul/shapes/"


def generate(name, folder):
    done = tilecert("generate", *SETS[name], "-j", "1", "-o", folder)
    assert done.returncode == 0, done.stderr
    return folder


def _digest(path):
    """An npz file is known by its arrays, since compressors differ."""
    if path.suffix != ".npz":
        return hashlib.sha256(path.read_bytes()).hexdigest()
    digest = hashlib.sha256()
    for name, array in sorted(_arrays(path).items()):
        digest.update(f"{name} {array.dtype.str} {array.shape}".encode() + array.tobytes())
    return digest.hexdigest()


def _arrays(path):
    with np.load(path) as arrays:
        return dict(arrays)


def _lacks_tiles(name):
    return name.startswith(_WITHOUT_TILES) and name.endswith(".npz")


def store(folder, archive):
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_LZMA) as members:
        members.writestr(
            _DIGESTS, json.dumps({name: _digest(path) for name, path in paths.items()}, indent=0)
        )
        for name, path in paths.items():
            if _lacks_tiles(name):
                rest = io.BytesIO()
                np.savez(rest, **{key: array for key, array in _arrays(path).items() if key != "bytes"})
                members.writestr(name, rest.getvalue())
            elif name.startswith(_KEPT):
                members.writestr(name, path.read_bytes())


def _put_tiles_back(path, group, today):
    """The array `bytes` is the distinct tiles of the group's cases, whose stimulus never changes."""
    requests = dict(stimuli.load(group, folder=today))
    lines = yaml.load(path.with_suffix(".yaml").read_text(), yaml.CSafeLoader)["cases"]
    tiles = (tile.data for line in lines for tile in stimuli.tiles_of(requests[f"{group}/{line['id']}"]))
    np.savez(path, **_arrays(path), bytes=np.frombuffer(b"".join(dict.fromkeys(tiles)), np.uint8))


def restore(archive, folder):
    staged = folder.with_name(f"{folder.name}-staged")
    shutil.unpack_archive(archive, staged)
    digests = json.loads((staged / _DIGESTS).read_text())
    (staged / _DIGESTS).unlink()
    today = files("tilecert.vectors")
    if SETS[archive.stem] and not all((staged / name).exists() for name in digests):
        today = generate(archive.stem, folder.with_name(f"{folder.name}-today"))
    for name, digest in digests.items():
        path = staged / name
        if _lacks_tiles(name):
            _put_tiles_back(path, name.removesuffix(".npz"), today)
        elif not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes((today / name).read_bytes())
        assert _digest(path) == digest, f"today's vectors no longer give the released {name}; see README.md"
    staged.rename(folder)
