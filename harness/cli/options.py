"""Giving a command the shared options that it takes."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Argument, Option

from ..options import FLAGS, Options

Command = Callable[..., None]
VECTORS = "vectors", "tier", "revision"
BACKEND = "backend", "backend_options", "timeout"
JUDGING = "level", "arithmetic", "support", "accumulator_bits", "flush_subnormals", "any_nan"
REPORTS = "json", "junit", "html", "verbose"


def _parameter(name: str) -> inspect.Parameter:
    flag, named = FLAGS[name], inspect.Parameter.KEYWORD_ONLY
    if name == "backend":
        return inspect.Parameter(
            name, named, annotation=Annotated[str, Argument(metavar=flag.metavar, help=flag.help)]
        )
    kind = (list[str] if flag.kind is list else flag.kind) | None
    option = Option(*flag.spellings, metavar=flag.metavar or None, help=flag.help)
    return inspect.Parameter(name, named, default=None, annotation=Annotated[kind, option])


def takes(*names: str, checked: bool = True) -> Callable[[Command], Command]:
    """Hand a command these options as its first argument: as Settings or, unless `checked`, as Options."""

    def decorate(function: Command) -> Command:
        def command(**arguments: Any) -> None:
            from ..run.settings import make_settings

            given = {name: value for name in names if (value := arguments.pop(name)) is not None}
            function(make_settings(Options(**given)) if checked else Options(**given), **arguments)

        _, *own = inspect.signature(function).parameters.values()
        own = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own]
        shared = [_parameter(name) for name in FLAGS if name in names]
        # Of the shared options, only the backend is an argument, and it comes first.
        parameters = sorted([*own, *shared], key=lambda parameter: parameter.name != "backend")
        command.__name__, command.__doc__ = function.__name__, function.__doc__
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(command)["__signature__"] = inspect.Signature(parameters)
        return command

    return decorate
