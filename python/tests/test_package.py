"""The installed package: its types, and the examples in its docstrings and its manual."""

import doctest
import importlib
import importlib.metadata
import inspect
import pkgutil
import re
from pathlib import Path

from conftest import ROOT

import storytable


def test_the_wheel_is_what_is_tested_and_it_has_its_types():
    folder = Path(storytable.__file__).parent
    assert folder != ROOT / "python/package/storytable"
    assert {"py.typed", "_native.pyi"} <= {path.name for path in folder.iterdir()}


def test_the_wheel_has_our_licence_and_its_libraries_notices():
    [licences] = [file for file in importlib.metadata.files("storytable") if file.name == "LICENSES.txt"]
    assert licences.read_text().startswith((ROOT / "LICENSE").read_text(encoding="utf-8"))
    assert "pyo3 (" in licences.read_text()


def test_everything_public_has_a_docstring():
    for name in storytable.__all__:
        thing = getattr(storytable, name)
        members = [getattr(thing, key) for key in vars(thing) if key[0] != "_"] if inspect.isclass(thing) else []
        for part in [thing, *members]:
            assert not (callable(part) or isinstance(part, property)) or part.__doc__, (name, part)


def test_the_docstrings_examples_run():
    modules = [
        importlib.import_module(f"storytable.{found.name}") for found in pkgutil.iter_modules(storytable.__path__)
    ]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10


def test_the_manual_s_examples_run():
    text = (ROOT / "docs/python.md").read_text() + (ROOT / "python/README.md").read_text()
    # Those for a cluster are run by Ray's tests.
    examples = [code for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL) if "ray.init" not in code]
    assert len(examples) > 4
    names = {}
    for code in examples:
        exec(code, names)
