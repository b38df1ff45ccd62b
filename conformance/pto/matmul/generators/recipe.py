"""A vector before it has data. Recipes depend on no seed, so neither do IDs."""

from collections.abc import Callable
from dataclasses import dataclass

from ....numerics.rng import Stream
from ....product.product import Operands
from ..case import MatmulCase, case_id, executed
from ..form import Form
from .families import FAMILIES


@dataclass(frozen=True)
class Recipe:
    form: Form
    tag: str
    note: str
    make: Callable[[Form, Stream], Operands]
    part: str = ""
    """Tells apart the vectors of one tag and form."""

    def id(self, group: str) -> str:
        return case_id(group, f"{self.tag}.{self.part}" if self.part else self.tag, self.form)

    def build(self, name: str, seed: int) -> MatmulCase:
        return executed(name, self.tag, self.note, self.form, self.make(self.form, Stream(name, seed)))


def of_family(form: Form, family: str = "exact", part: str = "") -> Recipe:
    return Recipe(form, family, FAMILIES[family].note, FAMILIES[family].make, part)


def fixed(form: Form, tag: str, note: str, operands: Operands, part: str = "") -> Recipe:
    return Recipe(form, tag, note, lambda _form, _rng: operands, part)
