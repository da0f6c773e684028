"""The manual's examples, and the package's own."""

import doctest
import inspect
import re
import shutil

import tilesolve


def test_the_manuals_examples_print_what_is_shown(source, tmp_path, monkeypatch):
    shutil.copytree(source / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for page in (
        "README.md",
        "docs/python.md",
        "docs/puzzles.md",
        "docs/hints.md",
        "docs/agents.md",
    ):
        blocks = re.findall(r"```pycon\n(.*?)```", (source / page).read_text(), re.DOTALL)
        examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
        assert (failed, tried > 0) == (0, True), page


def test_the_modules_example_holds():
    assert doctest.testmod(tilesolve) == (0, 2)


def test_everything_public_has_a_docstring():
    names = set(tilesolve.__all__) - {"__version__"}
    for name in names:
        lines = inspect.getdoc(getattr(tilesolve, name)).splitlines()
        assert any(line.endswith(".") for line in lines), name


def test_the_version_is_the_programs(native):
    assert native("--version") == f"tilesolve {tilesolve.__version__}\n"
