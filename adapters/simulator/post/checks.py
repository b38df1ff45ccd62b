"""The operands that post-processing adds to an instruction, and the checks on them and on its fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from ....conformance.pto.postprocess.messages import PostFields, ReluMode
from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Fault, Layout, Tile
from ..arrays import Codes
from ..pto.checks import RAW_ACCUMULATOR, holds_its_shape
from ..pto.job import Job
from ..pto.storage import BITS, stored_bytes
from .task import MODES, Mode, Task, Word, are_quant_words, are_slope_words


class PostRole(Enum):
    ROW_MAX_IN = auto()
    QUANT = auto()
    SLOPE = auto()
    ROW_MAX_OUT = auto()
    GROUP_MAX_OUT = auto()


WORDS = (PostRole.QUANT, PostRole.SLOPE)


class Streams(Struct, frozen=True):
    """What the fields add to each stream, in order."""

    sources: tuple[PostRole, ...]
    scalars: tuple[PostRole, ...]
    destinations: tuple[PostRole, ...]


def mode_of(fields: PostFields) -> Mode:
    """A reserved mode that got past its check stands for mode 0."""
    return MODES.get(fields.mode, MODES[0])


@lru_cache(maxsize=4096)
def streams(fields: PostFields) -> Streams:
    mode = mode_of(fields)
    sources = {
        PostRole.ROW_MAX_IN: fields.row_max_init,
        PostRole.QUANT: mode.per_column,
        PostRole.SLOPE: fields.relu == ReluMode.COLUMN_SLOPES,
    }
    scalars = {
        PostRole.QUANT: mode.word is not Word.NONE and not mode.per_column,
        PostRole.SLOPE: fields.relu == ReluMode.SLOPE,
    }
    destinations = {PostRole.ROW_MAX_OUT: fields.row_max, PostRole.GROUP_MAX_OUT: fields.group_max}
    return Streams(*(tuple(filter(stream.get, stream)) for stream in (sources, scalars, destinations)))


class PostJob(Struct, frozen=True):
    """One PE's part of an instruction with post-processing."""

    job: Job
    fields: PostFields
    task: Task
    streams: Streams
    d_layout: Layout
    scalars: tuple[int, ...]
    sources: Mapping[PostRole, Tile]
    destinations: Mapping[PostRole, Tile]

    def dtype(self, operand: PostRole) -> T:
        return T.U64 if operand in WORDS else self.task.maxima_type

    def layout(self, operand: PostRole) -> Layout:
        if operand in WORDS:
            return self.task.rules.parameter_layout
        return self.d_layout if self.task.rules.maxima_in_cells else Layout.ROW_MAJOR

    def shape(self, operand: PostRole) -> tuple[int, int]:
        n = self.job.instruction.n
        if operand is PostRole.GROUP_MAX_OUT:
            return self.job.rows, -(-n // max(1, self.task.group_width))
        return (1, n) if operand in WORDS else (self.job.rows, 1)


def _mode_code(fields: PostFields) -> bool:
    return fields.mode in MODES


def _relu_code(fields: PostFields) -> bool:
    return fields.relu <= 3


def _group_code(fields: PostFields) -> bool:
    return fields.group_code <= 9


def _row_max_init(fields: PostFields) -> bool:
    return fields.row_max or not fields.row_max_init


def _group_enable(fields: PostFields) -> bool:
    return fields.group_max == (fields.group_code > 0)


def _max_abs(fields: PostFields) -> bool:
    return fields.row_max or fields.group_max or not fields.max_abs


def _controls(fields: PostFields) -> bool:
    mode = mode_of(fields)
    saturates = mode.output is not None and mode.word is not Word.SHIFT
    return (mode.rounding is None or not fields.rounding) and (saturates or not fields.saturate)


def _raw_accumulator(post: PostJob) -> bool:
    is_plain = replace(post.fields, rounding=0, saturate=False) == PostFields()
    return is_plain or not post.job.instruction.cctrl & RAW_ACCUMULATOR


def _destination_count(post: PostJob) -> bool:
    return len(post.job.destinations) == 1 + len(post.streams.destinations)


def _scalar_count(post: PostJob) -> bool:
    return len(post.scalars) <= len(post.streams.scalars)


def _quant_words(post: PostJob, words: Codes) -> bool:
    return are_quant_words(post.task.mode, words)


def _slope_words(post: PostJob, words: Codes) -> bool:
    return are_slope_words(words)


def _accumulator(task: Task) -> bool:
    return task.mode.accumulator in (None, task.accumulator)


def _maxima_type(task: Task) -> bool:
    bound = task.rules.maxima_need_float and (task.row_max or task.group_width)
    return not bound or task.output in (T.FP32, T.FP16, T.BF16)


def _source_type(post: PostJob, operand: PostRole, tile: Tile) -> bool:
    return tile.dtype == post.dtype(operand)


def _source_shape(post: PostJob, operand: PostRole, tile: Tile) -> bool:
    return (tile.rows, tile.columns) == post.shape(operand)


def _source_layout(post: PostJob, operand: PostRole, tile: Tile) -> bool:
    return tile.layout is post.layout(operand)


def _source_capacity(post: PostJob, operand: PostRole, tile: Tile) -> bool:
    return holds_its_shape(post.job, tile)


def _destination_capacity(post: PostJob, operand: PostRole, tile: Tile) -> bool:
    return tile.capacity >= stored_bytes(
        post.layout(operand), BITS[post.dtype(operand)], *post.shape(operand)
    )


TileCheck = Callable[[PostJob, PostRole, Tile], bool]


@dataclass(frozen=True, slots=True)
class PostChecks:
    """The checks in the order of their faults. Revisions reorder only checks that raise the same fault."""

    mode_code: Callable[[PostFields], bool] = _mode_code
    relu_code: Callable[[PostFields], bool] = _relu_code
    group_code: Callable[[PostFields], bool] = _group_code
    row_max_init: Callable[[PostFields], bool] = _row_max_init
    group_enable: Callable[[PostFields], bool] = _group_enable
    max_abs: Callable[[PostFields], bool] = _max_abs
    controls: Callable[[PostFields], bool] = _controls
    raw_accumulator: Callable[[PostJob], bool] = _raw_accumulator
    destination_count: Callable[[PostJob], bool] = _destination_count
    scalar_count: Callable[[PostJob], bool] = _scalar_count
    accumulator: Callable[[Task], bool] = _accumulator
    maxima_type: Callable[[Task], bool] = _maxima_type
    source_type: TileCheck = _source_type
    source_shape: TileCheck = _source_shape
    source_layout: TileCheck = _source_layout
    source_capacity: TileCheck = _source_capacity
    quant_words: Callable[[PostJob, Codes], bool] = _quant_words
    slope_words: Callable[[PostJob, Codes], bool] = _slope_words
    destination_capacity: TileCheck = _destination_capacity

    def of_codes(self, fields: PostFields) -> Fault | None:
        known = self.mode_code(fields) and self.relu_code(fields) and self.group_code(fields)
        return None if known else Fault.IllegalInstruction

    def of_any_pe(self, post: PostJob) -> Fault | None:
        """Make the checks that even a PE with no rows makes."""
        of_fields = self.row_max_init, self.group_enable, self.max_abs, self.controls
        of_streams = self.raw_accumulator, self.destination_count, self.scalar_count
        legal = all(check(post.fields) for check in of_fields) and all(check(post) for check in of_streams)
        return None if legal else Fault.TileLegality

    def of_sources(self, post: PostJob, words: Mapping[PostRole, Codes]) -> Fault | None:
        of_tiles = self.source_type, self.source_shape, self.source_layout, self.source_capacity
        legal = (
            self.accumulator(post.task)
            and self.maxima_type(post.task)
            and all(check(post, *source) for source in post.sources.items() for check in of_tiles)
            and (PostRole.QUANT not in words or self.quant_words(post, words[PostRole.QUANT]))
            and (PostRole.SLOPE not in words or self.slope_words(post, words[PostRole.SLOPE]))
        )
        return None if legal else Fault.TileLegality

    def of_destinations(self, post: PostJob) -> Fault | None:
        fits = all(self.destination_capacity(post, *each) for each in post.destinations.items())
        return None if fits else Fault.TileAllocation
