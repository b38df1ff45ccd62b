"""Describing the public Python names, in a form that can be frozen and compared."""

import enum
import inspect
from importlib import import_module


def lookup(name):
    module, attribute = name.split(":")
    return getattr(import_module(module), attribute)


def _default(value):
    return repr(value.value if isinstance(value, enum.Enum) else value)


def parameters(function):
    """Give each parameter as its name, its kind and its default, which is None if it has none."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _default(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def describe(thing):
    if not inspect.isclass(thing):
        return {"calls": {"": parameters(thing)}}
    if issubclass(thing, enum.Enum):
        return {"members": {member.name: member.value for member in thing}}
    if issubclass(thing, Exception):
        return {"bases": [base.__name__ for base in thing.__mro__[1:] if base.__module__ == "builtins"]}
    public = {name: value for name, value in inspect.getmembers(thing) if not name.startswith("_")}
    methods = {name: parameters(value) for name, value in public.items() if inspect.isfunction(value)}
    return {
        "attributes": list(public),
        "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
        "calls": {"": parameters(thing), **methods},
    }


def broken_calls(old, new):
    """Say which calls that fitted the old parameters fail, or mean something else, with the new."""
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in by_name:
            yield f"{name} is gone"
            continue
        new_place, new_kind, new_default = by_name.pop(name)
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or (kind != "KEYWORD_ONLY" and new_place != place):
            yield f"{name} has moved"
        if default not in (None, new_default):
            yield f"{name} has another default"
    for name, (_, kind, default) in by_name.items():
        if default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"
