"""Tests that need more than Python and a C compiler skip without it, except under `.ci/run`."""

import importlib
import importlib.util
import os
import shutil

import pytest


def lacking(reason):
    if os.environ.get("TILECERT_NO_SKIP"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or lacking(f"{name} is not on PATH")


def module(name):
    if importlib.util.find_spec(name.partition(".")[0]) is None:
        lacking(f"{name} is not installed")
    return importlib.import_module(name)
