"""The estuary."""

from tenfold.core.messages import _
from tenfold.journey.aims import Aim
from tenfold.journey.level import Level, Lines, Reach, against, set_out

REACH = Reach(
    # Translators: a stretch of canal. Each of its locks has a name, then what its rival says before the game,
    # after the player wins and after the player loses, and perhaps a lesson and a task.
    _("The estuary"),
    _("Wide water, every twist at once, and Kingfisher waiting by the sea."),
    (
        Level(
            "5-1",
            _("Clearwater Lock"),
            against("normal otter"),
            {"goal": 12, "open_hands": True, "head_start": [0, 1]},
            (Aim("shutouts"), Aim("covers", 1)),
            Lines(
                _("You can see right to the bottom here. And my cards."),
                _("You saw me coming."),
                _("I didn't even peek."),
            ),
            teaches=_("Cover what your rival lacks, and never discard it."),
        ),
        Level(
            "5-2",
            _("Fishwives’ Quay"),
            against("normal vole", "easy fox"),
            {"goal": 12, "prized": "F", "first_claim": True},
            (Aim("prized"), Aim("first", 3)),
            Lines(
                _("Fresh Fish, and only one buyer for each!"),
                _("You've cleared the quay!"),
                _("Sold out! Sorry!"),
            ),
        ),
        Level(
            "5-3",
            _("Sea Fret"),
            against("normal kingfisher"),
            {
                "match": 5,
                "categories": ["Pirates and the high seas", "Sea life", "Weather", "Landscape"],
                "edition": 1,
            },
            (Aim("words", 4), Aim("best_word", 6)),
            Lines(
                _("I've heard about you. Let's see what you can see."),
                _("Sharp eyes. We'll meet again."),
                _("I count letters too."),
            ),
            game="peasouper",
        ),
        Level(
            "5-4",
            _("Samphire Creeks"),
            against("normal fox"),
            {"goal": 12, "wharves": 5, "ducks": 0},
            (Aim("heavy"), Aim("uncovered")),
            Lines(
                _("Five creeks, and I can't block them all. Pity."),
                _("You found the deep channel."),
                _("Aground, are we?"),
            ),
        ),
        Level(
            "5-5",
            _("Ebb Tide Lock"),
            against("normal kingfisher"),
            {"goal": 10, "dusk": 5, "ducks": 12, "head_start": [0, 2]},
            (Aim("two_ducks"), Aim("idle_hands", 0)),
            Lines(
                _("Five turns of tide, and twelve Ducks. I've counted."),
                _("You caught the tide."),
                _("The tide waits for no boat."),
            ),
        ),
        Level(
            "5-6",
            _("Smugglers’ Cut"),
            against("normal fox"),
            set_out(
                "load 5, set 4 + run 3, chain 5 + set 2",
                ("H3 H4 H5 H6 H7 A2 F2 A9", "T2"),
                "F10, T9, A5",
                "T4 F7 A10 T6",
                laid="0: P1 P3 P6 P8 P10",
                goal=5,
                dusk=1,
                head_start=[0, 4],
                open_hands=True,
            ),
            (Aim("rival_outs", 0), Aim("draws", 0)),
            Lines(
                _("One card left. Do deliver, I'd be so grateful."),
                _("Nowhere to put it. How rude."),
                _("Thank you for the pile."),
            ),
            teaches=_("Fox goes out if that last card fits anywhere. You choose what you lay."),
            task=_("Be ahead of Fox after one turn each"),
        ),
        Level(
            "5-7",
            _("Harbour Lights"),
            against("normal fox", "normal heron"),
            {"goal": 12, "wrap": True, "prized": "P"},
            (Aim("prized"), Aim("best_hand", 7)),
            Lines(
                _("We both came to see you off. Or to stop you."),
                _("Go on, then. Kingfisher's waiting."),
                _("Stay a while longer."),
            ),
        ),
        Level(
            "5-8",
            _("The Sea Lock"),
            against("hard kingfisher"),
            {"goal": 12, "head_start": [4, 0]},
            (Aim("margin", 5), Aim("outs", 2)),
            Lines(
                _("One race to the sea. Take four miles: you'll want them."),
                _("The Long Cut is yours, skipper."),
                _("Close. The sea will keep."),
            ),
        ),
    ),
)
