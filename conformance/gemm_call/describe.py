"""A call and a contract in words."""

from ..product.wording import corner_text, size_traits
from ..suite.contract import Contract
from ..suite.support import Support
from .case import CallCase
from .data.families import FAMILIES
from .form import number_text
from .judging.side_effects import NAMES
from .kernel import MATRICES, SIDES, block_of, orders, takes
from .placement import misalignment, placed

_FEATURE_WORDS = {
    "alpha": "α",
    "beta": "any β",
    "accumulate": "β = 1",
    "padding": "leading dimensions",
    "strides": "general strides",
    "batch": "batches",
    "empty": "sizes of 0",
    "relu": "ReLU",
    "large-offsets": "offsets past 2^31",
}
_OVERFLOWS = {"wrap": "wraps", "saturate": "saturates", "never": "must not overflow"}
_POINTER_TRAITS = {
    "tight": "operands that end at an unreadable page",
    "odd": "pointers with the least alignment",
    "round": "pointers that are multiples of 64",
}


def traits(case: CallCase) -> frozenset[str]:
    """None of them needs the arrays."""
    form, contract = case.form, case.form.contract
    found = {f"the contract {contract.name}", f"the {form.family} data", _POINTER_TRAITS[form.pointers]}
    found |= size_traits(form.sizes)
    holding = {
        "α other than 1": form.alpha != 1,
        f"α = {number_text(form.alpha)}": form.alpha != 1,
        "β other than 0": form.beta != 0,
        "β other than 0 and 1": form.beta not in (0, 1),
        f"β = {number_text(form.beta)}": takes(contract, "accumulate"),
        "a batch": form.batch != 1,
        "a bias": form.bias,
        "ReLU": form.relu,
        **{f"{axis} = {size}": size <= 1 for axis, size in zip("MNK", form.sizes, strict=True)},
    }
    for name in MATRICES:
        layout, matrix = form.layout_of(name), name.upper()
        holding |= {
            f"{matrix} stored by {layout.order}": len(orders(contract, name)) > 1,
            f"a padded {matrix}": bool(layout.gap),
            f"a strided {matrix}": layout.step > 1,
            f"a shared {matrix}": layout.shared,
            f"an interleaved {matrix}": layout.interleaved,
            f"offsets past 2^31 in {matrix}": bool(layout.far),
        }
    for name in form.operands:
        if "_" in name and isinstance(extent := (block_of(contract, name) or ())[name[0] == "a"], int):
            holding[f"several blocks of {NAMES[name]} along K"] = form.k > extent
            holding[f"a short last block of {NAMES[name]}"] = bool(form.k % extent)
    return frozenset(found | {trait for trait, holds in holding.items() if holds})


def explain(case: CallCase) -> str:
    form = case.form
    note = FAMILIES[form.family].note if form.family in FAMILIES else "Data from a case file."
    call = [
        f"M = {form.m}",
        f"N = {form.n}",
        f"K = {form.k}",
        *[f"a batch of {form.batch}"] * (form.batch != 1),
    ]
    call += [f"α = {number_text(form.alpha)}", f"β = {number_text(form.beta)}", *["ReLU"] * form.relu]
    memory = ["Strides, in elements, from one matrix, row and column to the next:"]
    for name in form.operands:
        operand = placed(form, case.operands, name)
        start, end = (
            f"{misalignment(operand)} bytes past a multiple of 64",
            f"{operand.slack} before a guard page",
        )
        memory.append(f"  {NAMES[name]}: {operand.strides}; it starts {start}, and ends {end}")
    parts = [
        f"{form.family}: {note}",
        f"Contract {contract_text(form.contract)}",
        f"Call: {', '.join(call)}",
        "\n".join(memory),
    ]
    titles = NAMES | {"d": "D before the call", "expected": "one right D"}
    for name, codes in case.data.arrays.items():
        for matrix in range(min(len(codes), 3)) if codes.size and (name != "d" or form.beta) else ():
            title = f"{titles[name]}, matrix {matrix}" if len(codes) > 1 else titles[name]
            parts.append(corner_text(title, form.type_of("d" if name == "expected" else name), codes[matrix]))
    return "\n\n".join(parts)


def crash_note(case: CallCase) -> str:
    """An aligned load kills the process, and cannot be told from other crashes by the signal."""
    offsets = {name: misalignment(placed(case.form, case.operands, name)) for name in MATRICES}
    unaligned = [f"{NAMES[name]} lies {offset % 16} bytes" for name, offset in offsets.items() if offset % 16]
    if not unaligned:
        return ""
    advice = "If the kernel needs aligned pointers, declare the contract's alignment."
    return f"In this call {', '.join(unaligned)} past a multiple of 16. {advice}"


def _side_text(contract: Contract, side: str) -> str:
    extras = [f"from {ends[0]} to {ends[1]}" for ends in [getattr(contract, f"{side}_range")] if ends]
    for name, what in ((f"{side}_scale", "{type} scales"), (f"{side}_zero", "zero points")):
        if declared := getattr(contract, name):
            extras.append("{} for each {}×{}".format(what.format(**declared), *declared["block"]))
    return str(getattr(contract, side)) + (f" ({', '.join(extras)})" if extras else "")


def contract_text(contract: Contract) -> str:
    """What it declares, and then what it leaves out."""
    sums = f"summed in {contract.accumulator}"
    if contract.d == "S32":
        sums += f", which {_OVERFLOWS[contract.overflow]}"
    elif contract.accumulator_bits:
        sums += f" with {contract.accumulator_bits} fraction bits"
    has = {words: takes(contract, feature) for feature, words in _FEATURE_WORDS.items()}
    if has["any β"] == has["β = 1"]:
        del has["β = 1"]
    has[f"a bias in {contract.bias}" if contract.bias else "a bias"] = bool(contract.bias)
    for name in MATRICES:
        has |= {
            f"{name.upper()} by {order}": order in orders(contract, name) for order in ("rows", "columns")
        }
    lacks = [words for words, holds in has.items() if not holds]
    for axis in "mnk":
        most, step = getattr(contract, f"max_{axis}"), getattr(contract, f"multiple_{axis}")
        lacks += [f"{axis.upper()} over {most}"] * bool(most) + [
            f"{axis.upper()} not a multiple of {step}"
        ] * (step > 1)
    limits = {
        "subnormals, which it may flush": contract.flush_subnormals,
        f"pointers not aligned to {contract.alignment} bytes": contract.alignment,
        f"inputs with under {contract.over_read} readable bytes after them": contract.over_read,
    }
    lacks += [words for words, holds in limits.items() if holds]
    a, b = (_side_text(contract, side) for side in SIDES)
    taken = ", ".join(words for words, holds in has.items() if holds)
    left_out = ", ".join(lacks) or "nothing"
    return f"{contract.name}: {a} × {b} → {contract.d}, {sums}. Takes {taken}. Leaves out {left_out}."


def contracts_text(support: Support) -> list[str]:
    return [contract_text(contract) for contract in support.contracts or ()]
