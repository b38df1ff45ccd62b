"""A user's offline run, written from docs/offline.md: the simulator, fed from an export's files alone."""

from functools import partial

from msgspec.structs import astuple, replace

from tilecert.adapters import (
    Buffer,
    DataType,
    Instruction,
    Layout,
    PeTiles,
    Program,
    Request,
    Tile,
    TileFormat,
)
from tilecert.adapters.simulator import Simulator


def _rows(path):
    return [words for line in path.read_text().splitlines() if (words := line.partition("#")[0].split())]


def image(path):
    if path.suffix == ".bin":
        return path.read_bytes()
    return b"".join(bytes.fromhex(word)[::-1] for word in path.read_text().split())


def _tile(register, dtype, rows, columns, layout, capacity, data):
    return Tile(register, DataType(dtype), rows, columns, Layout(layout), capacity, data[:capacity])


def _request(revision, fields, parts, memory):
    function, left, right, m, n, k, trans_a, trans_b, cscale, shared, pes = fields
    tiles, cctrl = [], 0
    for kind, numbers in parts:
        if kind == "cctrl":
            (cctrl,) = numbers
        elif kind == "pitch":
            tiles[-1][2] = replace(tiles[-1][2], pitch=numbers[0])
        else:
            pe, *descriptor, offset = numbers
            tiles.append([kind, pe, _tile(*descriptor, memory[offset:])])

    def those(kind, pe):
        return tuple(tile for its_kind, its_pe, tile in tiles if (its_kind, its_pe) == (kind, pe))

    assert len(those("shared", 0)) == shared
    flags = map(bool, (trans_a, trans_b, cscale))
    return Request(
        Instruction(function, left, None if right == -1 else right, m, n, k, *flags, cctrl),
        those("shared", 0),
        tuple(PeTiles(those("local", pe), *those("d", pe)) for pe in range(pes)),
        revision,
    )


def _program(fields, parts, memory):
    *shape, shrink, n_major, b_format = fields
    buffers = [Buffer(x, y, at, memory[offset : offset + size]) for _, (x, y, at, _, size, offset) in parts]
    cbs = [numbers[3] for _, numbers in parts]
    return Program(*shape, bool(shrink), bool(n_major), TileFormat(b_format), *buffers, *cbs)


def _revision(folder):
    return next((row[1] for row in _rows(folder / "index.txt") if row[0] == "revision"), "0.58.4")


def cases(folder):
    """Give the name, the ID and the stimulus of each case of the index."""
    revision = _revision(folder)
    for keyword, *rest in _rows(folder / "index.txt"):
        if keyword == "format":
            form = rest[0]
        elif keyword in ("pto", "tensix"):
            (name, *fields, size, case_id), parts = rest, []
            build = partial(_request, revision) if keyword == "pto" else _program
        elif keyword in ("shared", "local", "d", "a", "b", "c", "cctrl", "pitch"):
            parts.append((keyword, [*map(int, rest)]))
        elif keyword == "end":
            memory = image(folder / "stimulus" / f"{name}.{form}")
            assert len(memory) == int(size)
            yield name, case_id, build([*map(int, fields)], parts, memory)


def legality_cases(folder):
    path, revision = folder / "legality.txt", _revision(folder)
    for row in _rows(path) if path.exists() else ():
        function, left, right, shared, local, *numbers = map(int, row[:4] + row[6:])
        *sources, d = (numbers[at : at + 6] for at in range(0, len(numbers), 6))
        assert len(sources) == shared + local
        tiles = [_tile(*fields, bytes(256)) for fields in sources]
        first = PeTiles(tuple(tiles[shared:]), _tile(*d, b"\xcd" * 256))
        idle = PeTiles(
            tuple(replace(tile, rows=0) if tile.register <= 2 else tile for tile in first.sources),
            replace(first.destination, rows=0),
        )
        pes = (first, idle, idle, idle) if shared else (first,)
        yield (
            row[4],
            row[5],
            Request(Instruction(function, left, right, 1, 2, 2), tuple(tiles[:shared]), pes, revision),
        )


def _faults(results):
    return " ".join(str(int(result.fault or 0)) for result in results)


def run(folder, results=None, **options):
    device, results = Simulator(**options), results or folder / "results"
    for name, _, stimulus in cases(folder):
        if isinstance(stimulus, Request):
            answer = device.execute(stimulus)
            status, images = f"fault {_faults(answer)}\n", {f"d{pe}": its.d for pe, its in enumerate(answer)}
        else:
            answer = device.run_program(stimulus)
            status, images = f"refused {answer.refused:d}\n", {"c": answer.c}
            if not answer.refused:
                status += "traffic {} {} {}\n".format(*astuple(answer.traffic))
                images["a-pages"], images["b-pages"] = map(b"".join, zip(*answer.stream, strict=True))
        (results / f"{name}.txt").write_text(status)
        for part, data in images.items():
            if data is not None:
                (results / f"{name}.{part}.bin").write_bytes(data)
    with (results / "legality.txt").open("w") as table:
        for _, _, request in legality_cases(folder):
            op = request.instruction
            print(
                op.function,
                op.left,
                op.right,
                len(request.shared),
                _faults(device.execute(request)),
                file=table,
            )
