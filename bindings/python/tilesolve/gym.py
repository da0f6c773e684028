"""Gymnasium environments. Importing this registers ``tilesolve/Puzzle-v0``."""

from __future__ import annotations

import zlib
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space

from tilesolve import _core
from tilesolve._design import Generated, generate
from tilesolve._errors import InputError
from tilesolve._solving import solve

if TYPE_CHECKING:
    from collections.abc import Iterable

    from numpy.typing import ArrayLike, NDArray

    from tilesolve._core import Game, Level, Rules
    from tilesolve._files import Path

__all__ = ["Env", "Fresh", "Rewards", "VectorEnv"]

_PLAYING, _WON, _LOST, _STARTED = range(4)
_PIXELS = 8
_COLOURS = {
    "on floor": (235, 230, 220),
    "on wall": (70, 70, 80),
    "on ice": (190, 225, 245),
    "goal": (60, 170, 90),
    "target": (230, 110, 110),
    "gem": (170, 70, 200),
    "changed": (150, 150, 150),
    "closed": (120, 20, 20),
    "burning": (255, 130, 0),
    "crate": (170, 115, 45),
    "hero": (30, 85, 200),
}
_MARKS = "goal", "target", "gem", "changed", "closed", "burning"


class Rewards(NamedTuple):
    """What a step earns if the game goes on, if it wins, and if it loses."""

    step: float = -0.01
    win: float = 1.0
    loss: float = -1.0


class Fresh:
    """An endless supply of levels, which other threads make ahead. It takes `generate`'s order.

    The environment's seed decides them, unless a batch runs out of time.
    """

    def __init__(self, rules: Rules | Path = "standard", *, count: int = 16, **order: Any) -> None:  # noqa: ANN401
        if "seed" in order:
            raise TypeError("give the seed to the environment's reset()")
        order["exclude"] = list(order.get("exclude") or ())
        self._order = {"rules": rules, "count": count, **order}

    def batch(self, seed: int) -> Generated:
        """Make the levels of one seed."""
        made = generate(**self._order, seed=seed)
        if not made:
            raise InputError(f"no level met the order ({made.reason})")
        return made


class _Supply:
    """Hands out the levels of batch after batch, while the next batches are being made."""

    def __init__(self, fresh: Fresh, random: np.random.Generator) -> None:
        self._fresh = fresh
        self._random = np.random.default_rng(random.integers(2**63))
        self._thread = ThreadPoolExecutor(1)
        self._batches = deque(self._order() for _ in range(2))
        self._levels: list[Level] = []

    def _order(self) -> Future[Generated]:
        return self._thread.submit(self._fresh.batch, int(self._random.integers(2**53)))

    def take(self, random: np.random.Generator) -> Level:
        if not self._levels:
            self._batches.append(self._order())
            self._levels = list(self._batches.popleft().result())
        return self._levels.pop(random.integers(len(self._levels)))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class _Games:
    """What one environment and a vector of them share."""

    def __init__(self, levels: Iterable[Level] | Fresh, count: int, observation: str) -> None:
        if observation not in ("planes", "rgb"):
            raise InputError(f"observation must be 'planes' or 'rgb', not {observation!r}")
        self.fresh = levels if isinstance(levels, Fresh) else None
        self.pool = list(levels.batch(0) if isinstance(levels, Fresh) else levels)
        if not self.pool or count < 1:
            raise InputError("num_envs must be 1 or more" if self.pool else "there are no levels")
        self.supply: _Supply | None = None
        self.arena = _core.Arena(self.pool, count)
        self.is_rgb = observation == "rgb"
        self.shape = count, len(self.arena.plane_names), *self.arena.size
        height, width = self.arena.size
        if self.is_rgb:
            self.space = gymnasium.spaces.Box(
                0, 255, (height * _PIXELS, width * _PIXELS, 3), np.uint8
            )
        else:
            most = [1 if _inset_of(name) is not None else 255 for name in self.arena.plane_names]
            high = np.broadcast_to(np.array(most, np.uint8)[:, None, None], self.shape[1:])
            self.space = gymnasium.spaces.Box(0, high.copy(), dtype=np.uint8)

    def start(self, games: NDArray[np.int64], random: np.random.Generator) -> None:
        if self.fresh is None:
            self.arena.start_each(games, random.integers(len(self.pool), size=len(games)))
            return
        self.supply = self.supply or _Supply(self.fresh, random)
        for game in games:
            self.arena.load(int(game), self.supply.take(random))

    def planes(self) -> NDArray[np.uint8]:
        planes = np.empty(self.shape, np.uint8)
        self.arena.observe(planes)
        return planes

    def pictures(self) -> NDArray[np.uint8]:
        """Draw each kind of cell once, and copy it to the others."""
        count, depth, height, width = self.shape
        cells = np.ascontiguousarray(self.planes().transpose(0, 2, 3, 1)).reshape(-1, depth)
        hashes = cells @ np.random.default_rng(0).integers(2**63, size=depth, dtype=np.uint64)
        _, firsts, kinds = np.unique(hashes, return_index=True, return_inverse=True)
        sprites = np.stack([_draw_cell(self.arena.plane_names, cells[first]) for first in firsts])
        pixels: NDArray[np.uint8] = sprites[kinds.reshape(count, height, width)].swapaxes(2, 3)
        return pixels.reshape(count, height * _PIXELS, width * _PIXELS, 3)

    def observe(self) -> NDArray[np.uint8]:
        return self.pictures() if self.is_rgb else self.planes()

    def close(self) -> None:
        if self.supply:
            self.supply.close()
        self.supply = None


def _inset_of(plane: str) -> int | None:
    """How far inside a cell a plane is drawn. One that holds a number is not drawn."""
    if plane.startswith("on "):
        return 0
    if plane in _MARKS:
        return 1
    return 2 if plane.startswith(("hero", "helper", "crate")) else None


def _draw_cell(names: list[str], cell: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Paint from the outside in: the ground, its marks, and what stands on it."""
    sprite = np.zeros((_PIXELS, _PIXELS, 3), np.uint8)
    shown = [name for name, value in zip(names, cell, strict=True) if value]
    for inset in range(3):
        for name in shown:
            if _inset_of(name) == inset:
                colour = _COLOURS.get(name) or tuple(zlib.crc32(name.encode()).to_bytes(4, "big"))
                sprite[inset : _PIXELS - inset, inset : _PIXELS - inset] = colour[:3]
    return sprite


def _distance_of(game: Game) -> float:
    outcome = solve(game)
    if outcome.status != "solved":
        return np.inf if outcome.status == "unsolvable" else np.nan
    return float(getattr(outcome, game.level.rules.minimize))


class Env(gymnasium.Env["NDArray[np.uint8]", np.int64]):
    """Plays a random one of the levels in each episode, or the `level` in `reset`'s options.

    Action n is the move ``actions[n]``. One that is blocked changes nothing, and takes a step.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        levels: Iterable[Level] | Fresh,
        *,
        observation: Literal["planes", "rgb"] = "planes",
        max_steps: int = 200,
        rewards: tuple[float, float, float] = Rewards(),
        render_mode: str | None = None,
    ) -> None:
        self._games = _Games(levels, 1, observation)
        self._max_steps, self._rewards, self._steps = max_steps, Rewards(*rewards), 0
        self.render_mode = render_mode
        self.actions = self._games.arena.actions
        self.plane_names = self._games.arena.plane_names
        self.observation_space = self._games.space
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Start an episode."""
        super().reset(seed=seed)
        if seed is not None:
            self._games.close()
        if options and set(options) != {"level"}:
            raise InputError(f"the only option is 'level', not {list(options)}")
        if options:
            self._games.arena.load(0, options["level"])
        else:
            self._games.start(np.zeros(1, np.int64), self.np_random)
        self._steps = 0
        return self._games.observe()[0], {}

    def step(
        self, action: ArrayLike
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Make one move."""
        results = np.zeros(1, np.uint8)
        self._games.arena.step(_as_actions(action), results)
        self._steps += 1
        result = int(results[0])
        is_cut_off = result == _PLAYING and self._steps >= self._max_steps
        info = {"is_success": result == _WON}
        return self._games.observe()[0], self._rewards[result], result != _PLAYING, is_cut_off, info

    def render(self) -> Any:  # noqa: ANN401
        """Return a picture, if the `render_mode` is ``'rgb_array'``."""
        return self._games.pictures()[0] if self.render_mode else None

    def close(self) -> None:
        """Stop making levels."""
        self._games.close()

    @property
    def game(self) -> Game:
        """A copy of the game, for `hint`, `move_values` and the other searches."""
        return self._games.arena.game(0)

    def distance(self) -> float:
        """Return the best total left: ``inf`` if there is no win, and ``nan`` if memory ran out."""
        return _distance_of(self.game)


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many of `Env`, stepped in one call. A game that has ended starts afresh at its next step."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        **Env.metadata,
        "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        levels: Iterable[Level] | Fresh,
        num_envs: int = 1,
        *,
        observation: Literal["planes", "rgb"] = "planes",
        max_steps: int = 200,
        rewards: tuple[float, float, float] = Rewards(),
        render_mode: str | None = None,
    ) -> None:
        self._games = _Games(levels, num_envs, observation)
        self._max_steps, self._rewards = max_steps, np.array([*Rewards(*rewards), 0.0])
        self._steps = np.zeros(num_envs, np.int64)
        self._has_ended = np.zeros(num_envs, np.bool_)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.actions = self._games.arena.actions
        self.plane_names = self._games.arena.plane_names
        self.single_observation_space = self._games.space
        self.single_action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Start an episode in every game."""
        super().reset(seed=seed, options=options)
        if seed is not None:
            self._games.close()
        self._games.start(np.arange(self.num_envs), self.np_random)
        self._steps[:] = 0
        self._has_ended[:] = False
        return self._games.observe(), {}

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.uint8], Any, Any, Any, dict[str, Any]]:
        """Make one move in each game."""
        results = self._has_ended * np.uint8(_STARTED)
        self._games.arena.step(_as_actions(actions), results)
        self._steps += 1
        ended = self._has_ended.nonzero()[0]
        if len(ended):
            self._games.start(ended, self.np_random)
            self._steps[ended] = 0
        is_over = (results == _WON) | (results == _LOST)
        is_cut_off = (self._steps >= self._max_steps) & ~is_over
        self._has_ended = is_over | is_cut_off
        return self._games.observe(), self._rewards.take(results), is_over, is_cut_off, {}

    def render(self) -> Any:  # noqa: ANN401
        """Return a picture of each game, if the `render_mode` is ``'rgb_array'``."""
        return tuple(self._games.pictures()) if self.render_mode else None

    def close_extras(self, **_: object) -> None:
        """Stop making levels."""
        if hasattr(self, "_games"):  # Gymnasium also closes one that could not be made.
            self._games.close()

    @property
    def games(self) -> list[Game]:
        """A copy of each game."""
        return [self._games.arena.game(game) for game in range(self.num_envs)]

    def distances(self) -> NDArray[np.float64]:
        """Return each game's `Env.distance`."""
        return np.array([_distance_of(game) for game in self.games])


def _as_actions(given: ArrayLike) -> NDArray[np.int64]:
    actions = np.asarray(given)
    if actions.dtype.kind not in "iu":
        raise TypeError(f"an action is a whole number, its place in `actions`, not {given!r}")
    return actions.astype(np.int64, order="C", copy=False).ravel()


gymnasium.register(
    "tilesolve/Puzzle-v0", "tilesolve.gym:Env", vector_entry_point="tilesolve.gym:VectorEnv"
)
