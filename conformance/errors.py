"""The one error that blames the user's input."""


class InputError(ValueError):
    """A bad argument, option or file. The message names the cause; the command line exits with 2."""
