"""Release 1's Python names, command-line flags and pytest options."""

import json

import pytest

from tests.stored import surface
from tests.stored.workspace import folder_of, frozen, outcome
from tilecert.adapters.catalogue import Faulty

SURFACE = frozen(1, "surface.json")


@pytest.mark.parametrize("name", SURFACE["python"])
def test_a_python_name_takes_what_it_took(name):
    old, thing = SURFACE["python"][name], surface.lookup(name)
    new = surface.describe(thing)
    assert old.get("members", {}).items() <= new.get("members", {}).items()
    for key in ("bases", "attributes"):
        assert set(old.get(key, ())) <= set(new.get(key, ()))
    assert set(new.get("abstract", ())) <= set(old.get("abstract", ()))
    for method, parameters in old.get("calls", {}).items():
        assert list(surface.broken_calls(parameters, new["calls"][method])) == [], method


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        (lambda a, b=1, added=0, *, c=2, more=3: None, []),
        (lambda a=0, b=1, c=2: None, []),
        (lambda a, added=0, b=1, *, c=2: None, ["b has moved"]),
        (lambda a, *, b=1, c=2: None, ["b has moved"]),
        (lambda a, b=5, *, added: None, ["b has another default", "c is gone", "added is new and required"]),
    ],
)
def test_a_broken_signature_is_told_from_a_grown_one(new, broken):
    old = surface.parameters(lambda a, b=1, *, c=2: None)
    assert list(surface.broken_calls(old, surface.parameters(new))) == broken


def test_the_oracle_gives_the_same_answers(work):
    done = work.python("python/oracle.py")
    assert done.stdout == (folder_of(1) / "oracle.txt").read_text(), done.stderr


def test_every_bug_keeps_its_name():
    assert [name for name in SURFACE["bugs"] if name not in Faulty(name).identity()] == []


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_a_command_takes_its_flags(work, command):
    # All flags are parsed before --help is obeyed, so only the added one may be refused.
    done = work.tilecert(command, *SURFACE["commands"][command], "--help", "--never-a-flag")
    assert done.returncode == 2
    assert "--never-a-flag" in done.stderr


def test_pytest_takes_its_options_and_settings(work):
    done = work.python("-m", "pytest", *SURFACE["pytest options"], "--help")
    assert done.returncode == 0, done.stderr
    listed = [option.partition("=")[0] for option in SURFACE["pytest options"]]
    listed += [f"{name} ({kind})" for name, kind in SURFACE["pytest settings"].items()]
    assert [name for name in listed if name not in done.stdout] == []


@pytest.mark.slow
def test_pytest_runs_the_suite_from_an_ini_file(work, tmp_path):
    path = tmp_path / "report.json"
    done = work.python("-m", "pytest", "-c", "plugin.ini", "-v", "-m", "tilecert", f"--tilecert-json={path}")
    assert "tilecert::matmul/custom/least-scale XFAIL" in done.stdout, done.stdout + done.stderr
    assert (
        outcome(done.returncode, json.loads(path.read_text())) == frozen(1, "outcomes.json")["written-known"]
    )
