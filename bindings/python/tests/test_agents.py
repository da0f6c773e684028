"""Labels, the environments, and the examples that use them."""

import importlib

import gymnasium
import numpy as np
import pytest
from distributed import Client
from gymnasium.utils.env_checker import check_env

import tilesolve
from tilesolve.gym import Env, Fresh, VectorEnv


@pytest.fixture
def examples(source, monkeypatch):
    monkeypatch.syspath_prepend(source / "examples/agents")
    return importlib.import_module


@pytest.mark.parametrize("name", ["mechanics", "sokoban", "robots", "moves", "time"])
def test_labels_are_what_an_environment_and_the_searches_say(source, name):
    levels = tilesolve.open_levels(source / f"examples/{name}.toml")
    labels, env = tilesolve.label(levels), Env(levels)
    assert (labels.actions, labels.plane_names) == (env.actions, env.plane_names)
    for number, level in enumerate(levels):
        planes, _ = env.reset(options={"level": level})
        for row in np.flatnonzero(labels.level == number):
            assert np.array_equal(planes, labels.planes[row])
            assert env.observation_space.contains(planes)
            assert env.distance() == labels.left[row]
            values = {
                labels.actions[at]: labels.values[row, at] for at in labels.legal[row].nonzero()[0]
            }
            exact = tilesolve.move_values(env.game).items()
            assert values == {move: np.inf if left is None else left for move, left in exact}
            assert labels.best[row, labels.action[row]]
            planes, *_, info = env.step(labels.action[row])
        assert info["is_success"]


def test_levels_that_are_not_solved_have_no_rows(hard_level):
    levels = [tilesolve.read_map("S#G"), hard_level, tilesolve.read_map("S.G")]
    labels = tilesolve.label(levels, node_limit=100)
    assert (labels.status, labels.level.tolist()) == (["unsolvable", "unknown", "solved"], [2, 2])
    assert len(tilesolve.label([]).planes) == 0


@pytest.mark.parametrize("observation", ["planes", "rgb"])
def test_the_environment_passes_gymnasiums_check(source, observation):
    pack = tilesolve.open_levels(source / "examples/mechanics.toml")
    for levels in (pack, Fresh("ice", size=(5, 5), count=4)):
        env = gymnasium.make("tilesolve/Puzzle-v0", levels=levels, observation=observation)
        check_env(env.unwrapped)
        env.close()


def test_a_vector_steps_as_its_environments_do():
    levels = [tilesolve.read_map("0 0 1\n2 0 1\n1 3 0", "curling")]
    ours = gymnasium.make_vec("tilesolve/Puzzle-v0", 8, levels=levels, max_steps=3)
    plain = gymnasium.vector.SyncVectorEnv([lambda: Env(levels, max_steps=3)] * 8)
    assert isinstance(ours, VectorEnv)
    assert np.array_equal(ours.reset(seed=1)[0], plain.reset(seed=1)[0])
    for actions in np.random.default_rng(1).integers(4, size=(50, 8)):
        for mine, theirs in zip(ours.step(actions)[:4], plain.step(actions)[:4], strict=True):
            assert np.array_equal(mine, theirs)
    assert ours.distances().tolist() == [env.distance() for env in plain.envs]
    with pytest.raises(tilesolve.InputError, match="from 0 to 3"):
        ours.step(np.full(8, 4))


def test_a_seed_decides_fresh_levels_and_none_is_excluded():
    test = tilesolve.generate("sokoban", size=(6, 6), tiles={"$": 1}, count=20, seed=0).levels
    envs = VectorEnv(Fresh("sokoban", size=(6, 6), tiles={"$": 1}, count=4, exclude=test), 10)
    assert np.array_equal(envs.reset(seed=5)[0], envs.reset(seed=5)[0])
    keys = {tilesolve.canonical_key(game.level) for game in envs.games}
    assert keys.isdisjoint(map(tilesolve.canonical_key, test))
    envs.close()


def test_the_example_policy_learns(examples):
    before, after = examples("train_policy").main()
    assert after > max(3 * before, 0.3)


def test_a_cluster_gives_the_labels_that_one_machine_does(examples, source):
    example = examples("on_a_cluster")
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        client.upload_file(str(source / "examples/agents/on_a_cluster.py"))
        parts = example.build_data_set(client, 2)
    levels = {tilesolve.canonical_key(level): level for level in example.make(0) + example.make(1)}
    assert np.array_equal(parts[1].values, tilesolve.label(list(levels.values())[1::2]).values)


def test_a_level_that_the_planes_cannot_show_is_refused():
    env = Env([tilesolve.from_rows(["S..G"], "ice")])
    with pytest.raises(tilesolve.InputError, match="kind of thing"):
        env.reset(
            options={"level": tilesolve.from_rows(["S..G"], "ice", placed={"crate": [(0, 1)]})}
        )
    with pytest.raises(tilesolve.InputError, match="levl"):
        env.reset(options={"levl": None})
