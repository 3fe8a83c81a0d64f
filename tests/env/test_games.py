"""The environments of Towpath and Peasouper."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tenfold import IllegalMove, eureka, peasouper, towpath
from tenfold.arena.deals import Match, play_deal
from tenfold.env import Decision, env

# PettingZoo advises against masks inside observations, yet exempts its own card games by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)

TABLES = [
    {"game": "towpath", "hands": 2},
    {
        "game": "towpath",
        "players": 6,
        "hands": 1,
        "wharves": 5,
        "ducks": 0,
        "wrap": True,
        "first_claim": True,
    },
    {"game": "peasouper"},
    {"game": "peasouper", "mode": "gentle"},
    {"game": "peasouper", "players": 3},
]


def legal(decision):
    return [decision.action_names[number] for number in decision.observation()["action_mask"].nonzero()[0]]


@pytest.mark.parametrize("options", TABLES)
def test_pettingzoos_own_tests_pass(options):
    api_test(env(**options), num_cycles=100)
    seed_test(lambda: env(**options), num_cycles=20)
    render_test(lambda render_mode: env(render_mode=render_mode, **options))


@pytest.mark.parametrize("options", TABLES)
def test_every_action_that_the_mask_allows_is_a_legal_move_and_rewards_follow_the_result(options):
    rules = {"towpath": towpath, "peasouper": peasouper}[options["game"]]
    table, totals = env(**options), {}
    table.reset(seed=2)
    game = rules.Game.from_record(table.record())
    for agent in table.agent_iter():
        observation, reward, terminated, _, _ = table.last()
        totals[agent] = totals.get(agent, 0) + reward
        assert table.observation_space(agent).contains(observation)
        if terminated:
            table.step(None)
            continue
        while game.to_move is None:
            game.play(game.legal_moves()[0])
        for action in observation["action_mask"].nonzero()[0][:20]:
            game.copy().play(Decision(table.view(agent)).act(action))
        move = rules.bot("normal", 1).choose(table.view(agent))
        table.step(move)
        game.play(move)
    assert game.over
    if game.players == 1:
        assert totals == {"player_0": game.view(0).scores[0]}
    else:
        assert sum(totals.values()) == pytest.approx(0)
        assert totals[f"player_{game.winners[0]}"] == max(totals.values())


def test_the_parts_of_an_observation_are_named():
    table = env(game="towpath")
    table.reset(seed=1)
    seen, view = table.last()[0]["observation"], table.view(table.agent_selection)
    assert [round(share * 9) for share in seen[table.observation_parts["lacks"]]] == [
        view.reach(order).lacks for order in range(3)
    ]
    assert list(table.observation_parts.values())[-1].stop == len(seen)


def test_peasoupers_mask_allows_the_words_that_fit():
    game = peasouper.Game(seed=3, dice=[["bow", "hail", "hail", "hail"]])
    for move in ("bow", "hail s"):
        game.play(move)
    decision = Decision(game.view(0))
    assert [name for name in legal(decision) if not name.startswith("hail")] == ["pass", "guess gosling"]
    with pytest.raises(IllegalMove):
        decision.act(decision.action_names.index("hail s"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"game": "chess"}, "must be one of"), ({"game": "peasouper", "words": ["ox"]}, "built-in list")],
)
def test_what_has_no_environment_is_refused(options, reason):
    with pytest.raises(ValueError, match=reason):
        env(**options)


def test_the_example_learns_and_enters_the_arena(tmp_path, monkeypatch):
    examples = Path(__file__).parents[2] / "examples"
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(examples)
    example = runpy.run_path(str(examples / "learn_towpath.py"))
    weights = example["train"](100)
    np.save(example["WEIGHTS"], weights)
    take, discard = weights.reshape(5, -1)[[1, 4]]
    # It takes what its nearest order wants, and keeps what that needs.
    assert take[1] > 0 > discard[4]
    match = Match("towpath", ("learn_towpath:Learned", "easy"), 1, "1", {"hands": 1}, 100)
    assert sum(play_deal(match, 0).wins) == 2


def test_games_are_found_by_title_and_a_bank_is_rewarded_only_for_its_changes():
    assert "hand" in env(game="Ten Locks").observation_parts
    table, total = env(game="portholes", match=2), 0
    table.reset(seed=1)
    start = table.view("player_0").banks[0]
    for agent in table.agent_iter():
        _, reward, over, _, _ = table.last()
        total += reward
        table.step(None if over else eureka.bot("hard", 1).choose(table.view(agent)))
    assert total == table.view("player_0").banks[0] - start
