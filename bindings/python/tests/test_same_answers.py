"""The package beside the native program, on random levels."""

import json
import random

import pytest

import tilesolve

KINDS = [
    ("standard", "SG", "......~~~~~~##B!!X+KD*%^v<>", 5),
    ("standard", "SG", "........~~#$$(|_[]/=", 4),
    ("forest", "pa", "rrrrrrdk", 30),
    ("curling", "23", "001", 6),
    ("ice", "SG", ".....#", 20),
    ("robots", "SGH", ".....|_J", 6),
]


def random_levels(rules, ends, tiles, side):
    chance = random.Random(tiles)
    for _ in range(100):
        width, height = chance.randint(2, side), chance.randint(2, side)
        cells = [*ends, *chance.choices(tiles, k=width * height - len(ends))]
        chance.shuffle(cells)
        yield tilesolve.from_rows([cells[y * width :][:width] for y in range(height)], rules)


def reports(native, command, levels):
    lines = native(command, "--json", "-", text=tilesolve.write_levels(levels)).splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind[2])
def test_outcomes(native, kind):
    levels = list(random_levels(*kind))
    expected = reports(native, "solve", levels)
    assert {report["status"] for report in expected} == {"solved", "unsolvable"}
    for outcomes in (list(map(tilesolve.solve, levels)), tilesolve.solve_all(levels)):
        assert [json.loads(outcome.to_json()) for outcome in outcomes] == expected
        for outcome, report in zip(outcomes, expected, strict=True):
            for field in ("status", "moves", "distance", "damage", "solution"):
                assert getattr(outcome, field) == report.get(field)
            if outcome.solution:
                game = tilesolve.play(outcome.level, outcome.solution)
                assert (game.standing, game.pushes) == ("won", report.get("pushes", 0))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind[2])
def test_analyses(native, kind):
    levels = list(random_levels(*kind))[:40]
    for level, report in zip(levels, reports(native, "analyze", levels), strict=True):
        analysis = tilesolve.analyze(level)
        for field, value in report.items():
            found = getattr(analysis, field)
            if field in ("untouched", "removable") and value:
                found = [[row + 1, column + 1] for row, column in found]
            if field in ("trade_offs", "tempting_moves") and value:
                found = [vars(one) for one in found]
            assert found == (int(value) if field == "solutions" else value), field


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind[2])
def test_checks_and_verifications(native, kind):
    def plain(value):
        if isinstance(value, list):
            return [plain(part) for part in value]
        return vars(value) if isinstance(value, tilesolve.FieldCheck) else value

    levels = list(random_levels(*kind))[:5]
    for level, report in zip(levels, reports(native, "check", levels), strict=True):
        check = tilesolve.check(level)
        assert {field: plain(getattr(check, field)) for field in report} == report
        text = tilesolve.write_levels([level])
        report = json.loads(native("verify", "--json", "-", "RD", text=text))  # noqa: PLW2901
        found = tilesolve.verify(level, "RD")
        assert report.pop("best").items() <= vars(found.best).items()
        assert report.items() <= vars(found).items()


@pytest.mark.parametrize("rules", ["ice", "sokoban", "robots"])
def test_generated_levels(native, rules):
    batch = tilesolve.generate(rules, size=(6, 7), moves=(5, 9), decisions="1..4", count=2, seed=5)
    order = f"--rules {rules} --size 6x7 --moves 5..9 --decisions 1..4 --count 2 --seed 5"
    written = tilesolve.write_levels(batch.levels)
    assert f"# Generated with --seed 5\n{written}" == native("generate", *order.split())


def test_pictures(native, source):
    path = source / "examples/tiled/pond.tmx"
    [pond] = tilesolve.open_levels(path)
    assert tilesolve.render(pond) == tilesolve.solve(pond)._repr_svg_() == native("render", path)
    assert tilesolve.render(pond, animate=True) == native("render", path, "--animate")
    assert tilesolve.analyze(pond)._repr_svg_() == native("render", path, "--analysis")
