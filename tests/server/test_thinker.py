import psutil

from tenfold import eureka
from tenfold.match.catalog import computer_move
from tenfold.phase10 import Game
from tenfold.server import thinker
from tests.support.phase10 import playthrough


def test_another_process_chooses_the_same_moves_and_its_death_costs_none(monkeypatch):
    games = playthrough(Game(3, seed=1), hands=1)
    questions = [("phase10", "hard", 0, game.view(0)) for game in games if game.to_move == 0]
    questions.append(("eureka", "hard", 0, eureka.Game(seed=1).view(0)))
    moves = [computer_move(*question) for question in questions]
    chosen_here = []
    monkeypatch.setattr(
        thinker, "computer_move", lambda *asked: chosen_here.append(asked) or computer_move(*asked)
    )
    monkeypatch.setattr(thinker, "_PATIENCE_SECONDS", 60)
    monkeypatch.setattr(thinker, "_PROCESSES", 1)
    think, others = thinker.Thinker().think, set(psutil.Process().children())

    # The first question starts the process. After a death, one question finds it dead and the next starts it.
    for expected_here in (1, 2):
        chosen_here.clear()
        assert [think(*question) for question in questions] == moves
        assert chosen_here == questions[:expected_here]
        (process,) = set(psutil.Process().children()) - others
        process.kill()
        process.wait()
