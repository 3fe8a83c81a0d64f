"""Stones, a whole game in one file: take one or two, and whoever takes the last wins.

It follows "Adding a game" in docs/architecture.md. Run as a module, it is ``tenfold`` with this game added.
"""

from types import SimpleNamespace

from tenfold import IllegalMove
from tenfold.cli import main
from tenfold.core.game import Game, Hint, move_words
from tenfold.core.kind import Kind
from tenfold.core.tallies import count_win, wins
from tenfold.match.catalog import KINDS


class Stones(Game):
    name, option_names, round = "stones", ["players"], 1

    def __init__(self, players, seed):
        super().__init__(2, seed)
        self.left = 7

    @property
    def over(self):
        return not self.left

    @property
    def to_move(self):
        return None if self.over else len(self.moves) % 2

    @property
    def winners(self):
        return [(len(self.moves) - 1) % 2] if self.over else []

    def options(self):
        return {"players": 2}

    def legal_moves(self):
        return ["one", "two"][: self.left]

    def play(self, text):
        move = " ".join(move_words(text)).lower()
        if move not in self.legal_moves():
            raise IllegalMove("Take one stone or two.")
        self.left -= self.legal_moves().index(move) + 1
        self._moves.append(move)

    def view(self, seat):
        return SimpleNamespace(as_dict={"to_move": self.to_move, "left": self.left}.copy)

    def narrate(self, names):
        return [f"{names[(len(self.moves) - 1) % 2]} took {move}." for move in self.moves[-1:]]

    def sheet(self):
        return []


def best(view):
    return "two" if view.as_dict()["left"] % 3 == 2 else "one"


class StonesKind(Kind):
    name, title, rigging = "stones", "Stones", frozenset({"seed"})

    def start(self, options, seed):
        return Stones.from_options(options, seed)

    def from_record(self, text):
        return Stones.from_record(text)

    def bot(self, level, seed, rival=None):
        return SimpleNamespace(choose=best)

    def hint(self, game, seat, names=()):
        return Hint(best(game.view(seat)), "Leave a multiple of three.")

    def public_view(self, game):
        return game.view(0)

    def headline(self, game):
        return f"{game.left} left"

    def outcome(self, game):
        return {}

    def count(self, tally, game):
        count_win(tally, game)

    def figures(self, tally, today):
        return wins(tally)


#: What its descriptor and table would add to the client, as the end of ``games/index.js``.
CLIENT = """
import { h } from "../ui/dom.js";
GAMES.stones = {
  title: "Stones",
  help: async () => ({ help: () => "Take the last stone." }),
  table: async () => ({
    mount(root, session) {
      const draw = (view, choices) =>
        root.replaceChildren(
          h("p", {}, `${view.left} stones left`),
          ...choices.map(({ move, kind }) => h("button", { onclick: () => session.move(move) }, kind)),
        );
      return { render: (frame) => draw(frame.view, frame.choices), step: (step) => draw(step.view, []) };
    },
  }),
};
"""

if __name__ == "__main__":
    KINDS["stones"] = StonesKind()
    main()
