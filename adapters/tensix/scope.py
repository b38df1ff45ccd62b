"""Tells from a compiler's errors whether a kernel uses something that the host does not model."""

import re

_FEATURES = {
    "the raw CB record": r"ft_tensix_cb(_t|_record\w*|_interface\w*)?|get_local_cb_interface|fifo_\w+",
    "pointer rebasing": r"ft_\w*(rebase|set_(read|write)_pointer)\w*",
    "the vector unit (SFPU)": r"\w*sfp[ui]\w*|eltwise_unary|(exp|relu|gelu|silu|sigmoid|sqrt|recip)_tile\w*",
    "elementwise compute": r"\w*(eltwise|bcast|broadcast)\w*|(add|sub|mul)_(tiles|init)\w*|binary_op\w*",
    "reduction": r"\w*reduce\w*",
    "tilizing and transposing": r"\w*(tilize|transpose_(wh|tile|init|dest))\w*",
    "the low-level kernels (LLK)": r"_?llk_\w+|TTI?_[A-Z]+\w*",
}
_UNKNOWN = re.compile(
    r"error: (?:.([\w:]+). (?:was not declared|has not been declared|does not name a type)"
    r"|(?:implicit declaration of function|unknown type name|.*?undeclared \w+|.*?no member named) .([\w:]+)."
    r"|'?([\w/.]+)(?:: No such file|' file not found))"
)
_OF_AN_API = re.compile(r"ft_|noc_|cb_|async_|get_|mm_|matmul_|pack_|.*_(tile|init)|.*/.*\.h")


def remarks(diagnostics: str) -> str:
    """Words to add to the first line of a compile error, or none."""
    unknown = ["".join(groups) for groups in _UNKNOWN.findall(diagnostics)]
    for name in unknown:
        for feature, pattern in _FEATURES.items():
            if re.search(rf"\b({pattern})\b", name):
                return f"; {name} belongs to {feature}, which the host leaves out of scope"
    for name in filter(_OF_AN_API.match, unknown):
        return f"; {name} is misspelt, lacks its include, or is outside the model of the host"
    return ""
