"""All that describes a post-processing vector apart from its data."""

from enum import StrEnum

from msgspec import Struct

from ...matmul.form import Form
from ...spec.messages import DataType
from ..messages import PostFields, ReluMode, RMode
from ..rules.modes import POST_RULES, ModeRule, Parameter, PostRules, group_count, mode_name, rule_of
from ..rules.result import Destination, outputs_of


class Extra(StrEnum):
    """The Local sources that follow the product's, in their order."""

    ROW_MAX_IN = "RowMaxIn"
    QUANT = "the quantisation tile"
    SLOPE = "the slope tile"


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    form: Form
    fields: PostFields
    flags: int = 0
    """The sticky flags before."""
    d_spare: int = 0
    """How many times D's capacity is doubled beyond what the form says, or halved if negative."""
    defect: str | None = None
    """What is done to the operands to make them illegal."""

    @property
    def rules(self) -> PostRules:
        return POST_RULES[self.form.revision.name]

    @property
    def rule(self) -> ModeRule:
        return rule_of(self.fields)

    @property
    def accumulator(self) -> DataType:
        return self.form.result_type

    @property
    def outputs(self) -> list[Destination]:
        return outputs_of(self.fields)

    @property
    def extras(self) -> list[Extra]:
        present = self.fields.row_max_init, self.rule.per_column, self.fields.relu == ReluMode.COLUMN_SLOPES
        return [extra for extra, there in zip(Extra, present, strict=True) if there]

    @property
    def quant_count(self) -> int:
        """The quantisation words that a PE reads."""
        if self.rule.parameter is Parameter.NONE:
            return 0
        return self.form.n if self.rule.per_column else 1

    @property
    def slope_count(self) -> int:
        counts: dict[int, int] = {ReluMode.SLOPE: 1, ReluMode.COLUMN_SLOPES: self.form.n}
        return counts.get(self.fields.relu, 0)

    @property
    def active_rows(self) -> list[range]:
        """The rows of each PE that has any. These PEs come first."""
        return [rows for rows in self.form.pe_rows if rows]

    def type_of(self, output: Destination) -> DataType:
        if output is Destination.D:
            return self.rule.result_type(self.accumulator)
        return self.rules.maxima_type(self.rule, self.accumulator)

    def columns_of(self, output: Destination) -> int:
        if output is Destination.GROUP_MAX:
            return group_count(self.fields, self.form.n)
        return self.form.n if output is Destination.D else 1

    def id(self, group: str, label: str) -> str:
        """The ID of the vector with this setup, which leaves out what the group's name says already."""
        form, fields = self.form, self.fields
        named = {
            mode_name(fields.mode): mode_name(fields.mode) not in group.split("/"),
            f"relu{fields.relu}": fields.relu,
            RMode(fields.rounding).name: fields.rounding,
            "sat": fields.saturate,
            "row": fields.row_max,
            "in": fields.row_max_init,
            f"{'g' if fields.group_max else 'nog'}{fields.group_code}": fields.group_code or fields.group_max,
            "abs": fields.max_abs,
            f"flags{self.flags:02X}": self.flags,
            f"d{self.d_spare:+}": self.d_spare,
        }
        post = ".".join(name for name, on in named.items() if on) or "plain"
        product = ".".join([f"{form.left.name}-{form.right.name}", f"s{len(form.streams[0])}", *form.flags()])
        return f"{group}/{label}/{post}/f{form.function:d}.{product}/m{form.m}n{form.n}k{form.k}"
