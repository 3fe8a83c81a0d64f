"""The tunnel."""

from tenfold.core.messages import _
from tenfold.journey.aims import Aim
from tenfold.journey.level import Level, Lines, Reach, against, set_out

REACH = Reach(
    # Translators: a stretch of canal. Each of its locks has a name, then what its rival says before the game,
    # after the player wins and after the player loses, and perhaps a lesson and a task.
    _("The tunnel"),
    _("Fog, narrow water, and evenings that come early."),
    (
        Level(
            "3-1",
            _("Lantern Mouth"),
            against(),
            {"oil": 12, "limit": 4, "edition": 1},
            (Aim("points", 22), Aim("oil", 5)),
            Lines(
                _("It is dark within. Mind your lamp."),
                _("You carry a light well."),
                _("Trim the wick, and try again."),
            ),
            teaches=_("Each die burns oil, and each right word gives some back."),
            game="peasouper",
            target=Aim("words", 4),
        ),
        Level(
            "3-2",
            _("The Narrows"),
            against("easy otter"),
            {"goal": 10, "wharves": 2},
            (Aim("uncovered"), Aim("covers", 1)),
            Lines(
                _("Breathe in! Only two wharves fit down here."), _("Squeezed past me!"), _("Snug, isn't it?")
            ),
            teaches=_("With two wharves, one discard hides half of what is on offer."),
        ),
        Level(
            "3-3",
            _("Bat Roost"),
            against("normal heron"),
            {"goal": 10, "dusk": 4, "head_start": [1, 0]},
            (Aim("quick", 1), Aim("idle_hands", 0)),
            Lines(
                _("Dusk comes early here. I shall wait regardless."),
                _("Perhaps I waited too long."),
                _("Just in time is still in time."),
            ),
            teaches=_("With few turns, a light order in the hand beats a heavy one in your dreams."),
        ),
        Level(
            "3-4",
            _("Echo Basin"),
            against("normal vole"),
            {"goal": 10, "wharves": 5},
            (Aim("takes", 7), Aim("heavy")),
            Lines(_("Five wharves! Wharves! Wharves!"), _("Beaten! Beaten! Beaten!"), _("Hooray! Ray! Ray!")),
            teaches=_("With five wharves to choose from, heavy orders come within reach."),
        ),
        Level(
            "3-5",
            _("Dripping Arch"),
            against("normal vole"),
            set_out(
                "load 5, set 4 + set 3, chain 5",
                ("H3 H4 H6 H7 A1 F10 P8 A9", "T9"),
                "H5 P2, F1",
                "T2 T4 T6 T8 T10",
                laid="0: T1 T3 T5 T7 T10",
                goal=5,
                dusk=2,
                head_start=[0, 2],
                open_hands=True,
            ),
            (Aim("uncovered"), Aim("draws", 0)),
            Lines(
                _("I'm out next turn, and there's nothing you need. Is there?"),
                _("It was under there all along?"),
                _("Ding ding! Home in the dry."),
            ),
            teaches=_("Look at what the wharves cover. A card can be worth taking just to move it."),
            task=_("Pass Vole in two turns"),
        ),
        Level(
            "3-6",
            _("Whispering Wall"),
            against("normal otter"),
            {"match": 4, "categories": ["Animal", "Bird", "Sea life", "Creepy-crawly"], "edition": 1},
            (Aim("words", 3), Aim("best_word", 6)),
            Lines(
                _("Something's living in this fog. Name it!"),
                _("You know all the neighbours."),
                _("I'd know those whiskers anywhere."),
            ),
            teaches=_("Your die helps your rival too. Clear no more than you need."),
            game="peasouper",
        ),
        Level(
            "3-7",
            _("Leggers’ Rest"),
            against("easy fox", "easy vole"),
            {"goal": 10, "wharves": 2, "head_start": [0, 1, 0]},
            (Aim("late"), Aim("weights", 2)),
            Lines(
                _("Two wharves, three boats. Someone goes without."),
                _("And it was me. How novel."),
                _("Someone went without."),
            ),
        ),
        Level(
            "3-8",
            _("Pinprick of Day"),
            against("normal vole"),
            {"goal": 10, "dusk": 6, "head_start": [0, 1]},
            (Aim("outs", 2), Aim("hands", 3)),
            Lines(
                _("I can see daylight! Race you to it!"), _("Out first, and blinking!"), _("Sunshine! Mine!")
            ),
        ),
    ),
)
