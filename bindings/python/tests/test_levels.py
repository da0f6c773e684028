"""Reading levels, and what is done with bad ones."""

import pickle
import xml.etree.ElementTree as ET

import numpy as np
import pytest

import tilesolve


@pytest.mark.parametrize(
    "rows",
    [
        ["102113"],
        [list("102113")],
        [(1, 0, 2, 1, 1, 3)],
        np.array([[1, 0, 2, 1, 1, 3]], dtype=np.int8),
        np.array([[1.0, 0, 2, 1, 1, 3]]),
        np.array([list("102113")]),
        np.array(["102113"]),
        np.array([[1], [0], [2], [1], [1], [3]]).T,
    ],
)
def test_any_form_of_rows_gives_the_same_level(rows):
    assert tilesolve.from_rows(rows, "curling").rows == ["102113"]


def test_arrays_come_back_unchanged():
    rules = tilesolve.read_rules('tiles."🧱" = { solid = true }')
    level = tilesolve.from_rows(["S🧱.", "..G"], rules)
    for legend in (None, "G🧱.S"):
        array = tilesolve.to_array(level, legend)
        assert array.shape == (2, 3)
        assert tilesolve.from_rows(array, rules, legend=legend).rows == level.rows
        array[0, 1] = array[0, 2]
        assert tilesolve.from_rows(array, rules, legend=legend).rows == ["S..", "..G"]


@pytest.mark.parametrize(
    ("read", "line", "column", "cause"),
    [
        (lambda: tilesolve.read_map("S.\n?G"), 2, 1, "unknown character"),
        (lambda: tilesolve.read_map(b"S.\n.\xe9G"), 2, 2, "not UTF-8"),
        (lambda: tilesolve.read_map("S.G", "icy"), None, None, 'did you mean "ice"'),
        (lambda: tilesolve.read_rules("lives = 2\nedge = 3"), 2, 8, "edge"),
        (lambda: tilesolve.from_rows(["S.", "..G"]), 2, 3, "this row has 3 cells"),
        (lambda: tilesolve.from_rows(["S.", "SG"]), 2, 1, "start"),
        (lambda: tilesolve.from_rows(np.zeros(3, int)), 1, 1, "two dimensions"),
        (lambda: tilesolve.from_rows(np.zeros((2, 2, 3), int)), 1, 1, "two dimensions"),
        (lambda: tilesolve.from_rows([]), None, None, "no cells"),
        (lambda: tilesolve.from_rows([[0, -1]], legend="SG"), 1, 2, "-1 is neither"),
        (lambda: tilesolve.from_rows([[0, 1.5]], legend="SG"), 1, 2, "1.5 is neither"),
        (lambda: tilesolve.from_rows([[2, 13]], "curling"), 1, 2, "no legend"),
        (lambda: tilesolve.from_rows([["S", ".G"]]), 1, 2, "'.G' is neither"),
        (lambda: tilesolve.from_rows(["SG"], placed={"box": [(0, 0)]}), None, None, "choices"),
        (lambda: tilesolve.from_rows(["SG"], placed={"gem": [(-1, 0)]}), None, None, "off the"),
        (lambda: tilesolve.to_array(tilesolve.read_map("S.G"), "SG"), 1, 2, "legend has no '.'"),
        (lambda: tilesolve.open_levels("nothing.toml"), None, None, "cannot read"),
    ],
)
def test_bad_input_has_its_place_and_cause(read, line, column, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        read()
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, tilesolve.InputError)
    assert (error.line, error.column) == (line, column)
    assert str(error).endswith(error.cause)


def test_a_bad_level_is_never_dropped_unasked():
    text = "[[level]]\nmap = 'S?G'\n[[level]]\nmap = 'S.G'\n"
    with pytest.raises(tilesolve.InputError, match=r"^pack.toml:2:9: "):
        tilesolve.read_levels(text, file="pack.toml")
    errors = []
    [level] = tilesolve.read_levels(text, file="pack.toml", on_error=errors.append)
    assert (level.name, [error.file for error in errors]) == ("pack.toml#2", ["pack.toml"])


def test_files_as_windows_saves_them(tmp_path):
    (tmp_path / "rules é.toml").write_text("\ufefflives = 2\r\n", newline="")
    (tmp_path / "a.txt").write_text("\ufeffS!G\r\n", newline="")
    [level] = tilesolve.open_levels(tmp_path / "a.txt", tmp_path / "rules é.toml")
    assert tilesolve.solve(level).damage == 1


def test_levels_can_be_pickled(source):
    for level in tilesolve.open_levels(source / "examples/mechanics.toml"):
        copy = pickle.loads(pickle.dumps(level))
        for attribute in ("name", "rules", "rows", "placed", "expect"):
            assert getattr(copy, attribute) == getattr(level, attribute)


def test_a_name_stays_text_in_a_notebook():
    level = tilesolve.read_map("S.G", name="<script>&")
    for drawn in (level, tilesolve.solve(level), tilesolve.hint(level, "R")):
        assert ET.fromstring(drawn._repr_svg_())[0].text.startswith("<script>&")


def test_a_board_that_is_too_large_to_draw_shows_as_text():
    level = tilesolve.from_rows(["S" + "." * 250_000 + "G"])
    assert level._repr_svg_() is tilesolve.solve(level)._repr_svg_() is None
