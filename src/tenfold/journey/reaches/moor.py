"""High moor."""

from tenfold.core.messages import _
from tenfold.journey.aims import Aim
from tenfold.journey.level import Level, Lines, Reach, against, set_out

REACH = Reach(
    # Translators: a stretch of canal. Each of its locks has a name, then what its rival says before the game,
    # after the player wins and after the player loses, and perhaps a lesson and a task.
    _("High moor"),
    _("Thin air, odd weather, and rivals who set off without you."),
    (
        Level(
            "4-1",
            _("Bare Fell Lock"),
            against("normal vole"),
            {"goal": 10, "ducks": 0},
            (Aim("heavy"), Aim("margin", 4)),
            Lines(
                _("Too cold for Ducks up here. Brr!"),
                _("Not a Duck, and you still won!"),
                _("Who needs Ducks?"),
            ),
            teaches=_("With no Ducks, keep the cards that leave you the most ways to finish."),
        ),
        Level(
            "4-2",
            _("Mallard Tarn"),
            against("normal otter"),
            {"goal": 12, "ducks": 12},
            (Aim("two_ducks"), Aim("best_hand", 7)),
            Lines(
                _("So this is where they all went."), _("Quack, quack, well played."), _("Water off my back.")
            ),
            teaches=_("Each group still takes only one Duck. Spare ones help you empty your hand."),
        ),
        Level(
            "4-3",
            _("Winding Hole"),
            against("normal heron"),
            {"goal": 10, "wrap": True},
            (Aim("wrapped"), Aim("outs", 2)),
            Lines(
                _("Here the cut bends back on itself. So do the numbers."),
                _("You came round nicely."),
                _("All things come round."),
            ),
            teaches=_("A 10 and a 1 are neighbours here, so no card is stuck at an end."),
        ),
        Level(
            "4-4",
            _("Hill Fog"),
            against(),
            {"oil": 11, "limit": 5, "edition": 1},
            (Aim("points", 28), Aim("best_word", 8)),
            Lines(
                _("The cloud has come down. Five signs to the top."),
                _("Above the cloud at last."),
                _("The moor keeps its secrets."),
            ),
            game="peasouper",
            target=Aim("words", 5),
        ),
        Level(
            "4-5",
            _("Long Lead Lock"),
            against("easy fox"),
            {"goal": 12, "head_start": [0, 4]},
            (Aim("heavy"), Aim("idle_hands", 0)),
            Lines(
                _("I set off at dawn. Did nobody tell you?"),
                _("I should have left at midnight."),
                _("You nearly saw my stern."),
            ),
            teaches=_("When you trail, you start each hand, and heavy orders are worth the risk."),
        ),
        Level(
            "4-6",
            _("Two Cairns"),
            against("normal heron"),
            set_out(
                "load 5, set 4 + set 3, chain 5",
                ("P4 P4 P5 P5 P7 P7 P10 F1", "P9 P10 P1 P2 A4 F6 H8 T3"),
                "P8, H2, P3",
                "A7 T10 F9",
                goal=4,
                dusk=1,
                wrap=True,
                ducks=0,
                head_start=[0, 1],
                open_hands=True,
            ),
            (Aim("shutouts"), Aim("outs")),
            Lines(
                _("Either of two cards will do for me. You cannot hide both."),
                _("You hid both."),
                _("As I said. Either."),
            ),
            teaches=_("Heron’s chain can grow at each end. A turn has a take and a discard."),
            task=_("Be ahead of Heron after one turn each"),
        ),
        Level(
            "4-7",
            _("Curlew Flight"),
            against("normal otter"),
            {"goal": 12, "ducks": 0, "wrap": True, "head_start": [0, 1]},
            (Aim("wrapped"), Aim("covers", 1)),
            Lines(
                _("No Ducks, and round we go. I'm dizzy already."),
                _("Straight as a curlew's beak. Nearly."),
                _("Wheee!"),
            ),
        ),
        Level(
            "4-8",
            _("Summit Pound"),
            against("normal fox"),
            {"goal": 12},
            (Aim("weights", 3), Aim("margin", 4)),
            Lines(
                _("No tricks at the top. Only me."),
                _("It's all downhill for me now."),
                _("Fine view from up here."),
            ),
        ),
    ),
)
