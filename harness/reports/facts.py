"""What a certificate records about its run, as labelled lines for the page and for JUnit."""

from collections.abc import Sequence

import msgspec

from ...conformance.registry import SUITES
from ..results.report import Machine, Report
from ..results.sizes import SMALL, ProductSizes


def product(shape: tuple[int, int, int]) -> str:
    return "×".join(map(str, shape))


def _sizes(sizes: ProductSizes) -> str:
    m, n, k = sizes.highest
    return (
        f"{sizes.products:,}, of which {sizes.large:,} have M, N and K all above {SMALL}; "
        f"the largest is {product(sizes.largest)}; M reaches {m}, N {n} and K {k}"
    )


def _declared(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return (
            ", ".join("×".join(item) if isinstance(item, list | tuple) else str(item) for item in value)
            or "none"
        )
    return str(value)


def contracts_text(report: Report) -> list[str]:
    return [
        text for name in report.suites for text in SUITES[name].description.declared(report.backend.support)
    ]


def _support(report: Report) -> dict[str, str]:
    fields = msgspec.to_builtins(report.backend.support)
    scopes = fields.pop("any_of", ())
    fields.pop("contracts", None)
    declared = {name: _declared(value) for name, value in fields.items()}
    for number, scope in enumerate(scopes, 1):
        limits = "; ".join(f"{name}: {_declared(value)}" for name, value in scope.items())
        declared[f"any_of {number}"] = limits or "no limit"
    declared |= {f"Contract {number}": text for number, text in enumerate(contracts_text(report), 1)}
    return declared or {"Limits": "none declared"}


def _machines(machines: Sequence[Machine]) -> dict[str, dict[str, str]]:
    return {
        f"Machine {number}" if len(machines) > 1 else "Machine": {
            "Processor": machine.processor,
            "Features": " ".join(machine.features) or "none recorded",
            "Variables": "\n".join(map("=".join, machine.variables.items())) or "none set",
        }
        for number, machine in enumerate(machines, 1)
    }


def facts(report: Report) -> dict[str, dict[str, str]]:
    """Give each heading's labels and values."""
    backend, filters = report.backend, report.filters
    return {
        "Backend": {
            "Identity": backend.identity or "none given",
            "Argument": backend.name,
            "Options": "\n".join(f"{key}={value}" for key, value in backend.options.items()) or "none",
            "Methods": ", ".join(backend.methods) or "none: the backend never started",
        },
        **_machines(backend.machines),
        "Declared support": _support(report),
        "Vectors": {
            "Revision": report.revision,
            "Tier": report.tier,
            "Release": str(report.release),
            "Seed": str(report.seed),
            "Digest": report.vector_digest,
            "Folder": report.vector_folder or "tilecert's own",
            "As generated": "yes" if report.generated else "no: custom or modified",
        },
        "Run": {
            "Suites": ", ".join(report.suites),
            "Times each case was asked": str(report.repeat),
            "Order": "as stored" if report.shuffle is None else f"shuffled with seed {report.shuffle}",
            "Level": report.level.value,
            "Arithmetic": report.arithmetic,
            "Finished": "yes" if report.finished else "no",
            "Tool": f"tilecert {report.tool_version}",
        },
        "Products run": {suite: _sizes(sizes) for suite, sizes in report.sizes.items() if sizes.products}
        or {"Sizes": "not recorded" if report.format < 2 else "no product ran"},
        "Specifications": report.revisions,
        "Filters": {
            "Keywords": filters.keywords or "none",
            "Shard": filters.shard or "none",
            "Stop at first": "yes" if filters.stop_at_first else "no",
        },
    }
