"""Train a tiny policy from exact labels, and let it play levels that it has never seen."""

import numpy as np
from numpy.typing import NDArray

import tilesolve
from tilesolve.gym import VectorEnv

RADIUS = 3
HIDDEN = 64
ROUNDS = 4000

Floats = NDArray[np.float32]


def make_levels(count: int, seed: int, exclude: list[tilesolve.Level]) -> list[tilesolve.Level]:
    """Make small levels with one crate, none of which is a twin of one in `exclude`."""
    return tilesolve.generate(
        "sokoban",
        size=(7, 7),
        tiles={"$": 1},
        moves=(3, 9),
        decisions=(0, 9),
        exclude=exclude,
        count=count,
        seed=seed,
    ).levels


def view(planes: NDArray[np.uint8], names: list[str]) -> Floats:
    """Cut out the cells around the hero, so that what is learnt holds anywhere on the board."""
    count, _, _, width = planes.shape
    rows, columns = np.divmod(planes[:, names.index("hero")].reshape(count, -1).argmax(1), width)
    side = 2 * RADIUS + 1
    padded = np.pad(planes, [(0, 0), (0, 0), (RADIUS, RADIUS), (RADIUS, RADIUS)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (side, side), axis=(2, 3))
    return windows[np.arange(count), :, rows, columns].reshape(count, -1).astype(np.float32)


class Policy:
    """One hidden layer."""

    def __init__(self, inputs: int, actions: int, random: np.random.Generator) -> None:
        self.inner = random.normal(0, 0.1, (inputs, HIDDEN)).astype(np.float32)
        self.outer = random.normal(0, 0.1, (HIDDEN, actions)).astype(np.float32)

    def act(self, seen: Floats) -> NDArray[np.int64]:
        """Return the action that it likes most."""
        return np.asarray((np.maximum(seen @ self.inner, 0) @ self.outer).argmax(1))

    def learn(self, seen: Floats, is_best: NDArray[np.bool_]) -> None:
        """Take one step of gradient descent towards the best actions."""
        hidden = np.maximum(seen @ self.inner, 0)
        scores = hidden @ self.outer
        chances = np.exp(scores - scores.max(1, keepdims=True))
        error = chances / chances.sum(1, keepdims=True) - is_best / is_best.sum(1, keepdims=True)
        step = 0.3 / len(seen)
        self.inner -= step * seen.T @ ((error @ self.outer.T) * (hidden > 0))
        self.outer -= step * hidden.T @ error


def share_won(policy: Policy, levels: list[tilesolve.Level]) -> float:
    """Play 256 episodes, and return the share that it wins."""
    games = VectorEnv(levels, 256, max_steps=20)
    planes, _ = games.reset(seed=1)
    has_won = np.zeros(games.num_envs, np.bool_)
    for _ in range(20):
        planes, rewards, *_ = games.step(policy.act(view(planes, games.plane_names)))
        has_won |= rewards > 0
    return float(has_won.mean())


def main() -> tuple[float, float]:
    """Return the share of new levels that it wins before its training, and after."""
    test = make_levels(50, seed=1, exclude=[])
    labels = tilesolve.label(make_levels(2000, seed=2, exclude=test))
    seen = view(labels.planes, labels.plane_names)
    random = np.random.default_rng(1)
    policy = Policy(seen.shape[1], len(labels.actions), random)
    before = share_won(policy, test)
    for rows in random.integers(len(seen), size=(ROUNDS, 128)):
        policy.learn(seen[rows], labels.best[rows])
    return before, share_won(policy, test)


if __name__ == "__main__":
    print("It won {:.0%} of the test levels before training, and {:.0%} after.".format(*main()))
