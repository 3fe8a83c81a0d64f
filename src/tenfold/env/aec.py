"""The environment. An episode is a whole game, and its hands or words are dealt by themselves."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from tenfold.core import checks
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.game import Game, View
from tenfold.env.decision import Decision, Observation
from tenfold.match.catalog import kind_called


def env(
    *, game: str = "phase10", render_mode: str | None = None, max_hands: int = 100, **options: Any
) -> Any:
    """A PettingZoo AEC environment. ``game`` is an id or a title, and ``options`` go to its ``Game``."""
    return OrderEnforcingWrapper(Environment(game, options, render_mode, max_hands))


class Environment(AECEnv):  # type: ignore[misc]
    metadata: Mapping[str, Any]

    def __init__(
        self, game: str, options: Mapping[str, Any], render_mode: str | None, max_hands: int
    ) -> None:
        super().__init__()
        self._kind = kind_called(game)
        name = f"{self._kind.name}_v0"
        self.metadata = {"name": name, "render_modes": ["ansi", "human"], "is_parallelizable": False}
        if render_mode is not None:
            checks.one_of(render_mode, "render_mode", self.metadata["render_modes"])
        self.render_mode = render_mode
        self._max_hands = checks.whole_number(max_hands, "max_hands", 1, 10_000)
        self._next_seed = seed_text(None)
        self._game: Game = self._kind.start(options, self._next_seed)
        self._decision = Decision(self._game.view(0))
        self.action_names = self._decision.action_names
        self.observation_parts = self._decision.observation_parts
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.players)]
        # A space carries its own random generator, so each agent gets its own.
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: _space(self._decision.observation()) for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal as ``Game(seed=seed)`` does. Without a seed, the next game follows from the last one's."""
        if isinstance(seed, np.integer):
            seed = int(seed)
        self._game = self._kind.start(
            self._game.options(), self._next_seed if seed is None else seed_text(seed)
        )
        self._next_seed = fingerprint(f"{self._game.seed}\nnext")
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._told = self._tell()
        self._points = self._kind.marks(self._game, 0)["score"] if self._game.players == 1 else 0
        self._go_on()

    def observe(self, agent: str) -> Observation:
        return (self._decision if agent == self.agent_selection else Decision(self.view(agent))).observation()

    def view(self, agent: str) -> View:
        """What this agent may know, as a bot gets it."""
        return self._game.view(self.possible_agents.index(agent))

    def record(self) -> str:
        return self._game.record()

    def step(self, action: int | str | None) -> None:
        """Take a numbered action, or a bot's move text. An illegal one raises IllegalMove."""
        if self._game.to_move is None:
            self._was_dead_step(action)
            self._decision = Decision(self.view(self.agent_selection))
        elif (move := action if isinstance(action, str) else self._decision.act(action)) is not None:
            self._play(move)

    def _play(self, move: str) -> None:
        self._game.play(move)
        self._told = self._tell()
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self._game.players == 1:
            self._reward_points()
        self._go_on()

    def _go_on(self) -> None:
        game = self._game
        if game.to_move is None and not game.over and game.round < self._max_hands:
            game.play(game.legal_moves()[0])
            self._told += self._tell()
        if game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            if game.players > 1:
                self._reward_winners()
        elif game.to_move is None:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.possible_agents[game.to_move or 0]
        self._decision = Decision(self.view(self.agent_selection))
        if self.render_mode == "human":
            self.render()

    def _tell(self) -> list[str]:
        return self._game.narrate(self.possible_agents) if self.render_mode else []

    def _reward_winners(self) -> None:
        """A sole winner gets 1, a shared win is split, and the rewards add up to 0."""
        players, winners = self._game.players, self._game.winners
        for seat, agent in enumerate(self.possible_agents):
            share = (seat in winners) / len(winners)
            self.rewards[agent] = (players * share - 1) / (players - 1)
        self._accumulate_rewards()

    def _reward_points(self) -> None:
        """Alone there is nobody to beat, so points are rewarded as they come."""
        before, self._points = self._points, self._kind.marks(self._game, 0)["score"]
        self.rewards[self.agent_selection] = float(self._points - before)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The last move in words, as the whole table saw it."""
        if self.render_mode == "human":
            print(*self._told, sep="\n")
        return "\n".join(self._told) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside ``render``."""


def _space(sample: Observation) -> spaces.Dict:
    return spaces.Dict(
        {key: spaces.Box(0, 1, array.shape, array.dtype.type) for key, array in sample.items()}
    )
