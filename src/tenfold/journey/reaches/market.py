"""Market town."""

from tenfold.core.messages import _
from tenfold.journey.aims import Aim
from tenfold.journey.level import Level, Lines, Reach, against, set_out

REACH = Reach(
    # Translators: a stretch of canal. Each of its locks has a name, then what its rival says before the game,
    # after the player wins and after the player loses, and perhaps a lesson and a task.
    _("Market town"),
    _("Crowded water, prized goods, and orders that won’t wait."),
    (
        Level(
            "2-1",
            _("Town End Lock"),
            against("easy vole", "easy heron"),
            {"goal": 10, "head_start": [2, 0, 0]},
            (Aim("first", 2), Aim("rival_adds", 2)),
            Lines(
                _("Budge up, there's three of us now!"),
                _("Room for a winner, I suppose."),
                _("I slipped through the gap!"),
            ),
            teaches=_("With more boats, hands end sooner, and there are more piles to add to."),
        ),
        Level(
            "2-2",
            _("Cider Press Lock"),
            against("easy otter"),
            {"goal": 12, "prized": "A"},
            (Aim("prized"), Aim("margin", 5)),
            Lines(
                _("The whole town wants Apples this week."), _("Pressed flat, I am."), _("Sweet as cider.")
            ),
            teaches=_("Prized goods can make a light order worth as much as a middling one."),
        ),
        Level(
            "2-3",
            _("Early Bird Wharf"),
            against("easy vole"),
            {"goal": 10, "first_claim": True},
            (Aim("first", 3), Aim("shutouts", 2)),
            Lines(
                _("First come, first served. And I come first!"),
                _("You got the worm."),
                _("Too slow! It's claimed!"),
            ),
            teaches=_("Keep a second order in mind, in case a rival claims your first."),
        ),
        Level(
            "2-4",
            _("Signwriter’s Yard"),
            against("easy fox"),
            {"match": 3, "categories": ["Food", "Fruit", "Vegetable", "Drink"], "edition": 1},
            (Aim("words", 3), Aim("best_word", 5)),
            Lines(
                _("Fog on the market signs. Can you read them?"),
                _("You read me like a signboard."),
                _("It was on the tip of your tongue."),
            ),
            teaches=_("Each turn, use one die and then guess or pass. Fogged tiles score."),
            game="peasouper",
        ),
        Level(
            "2-5",
            _("Honeypot Bridge"),
            against("easy otter", "easy heron"),
            {"goal": 10, "prized": "H", "head_start": [1, 0, 0]},
            (Aim("prized"), Aim("heavy")),
            Lines(
                _("Honey's dear today. Sticky paws all round."),
                _("You got the whole pot."),
                _("Mmm. Sorry. Mouth full."),
            ),
        ),
        Level(
            "2-6",
            _("Haggler’s Lock"),
            against("easy fox"),
            {"goal": 10},
            (Aim("covers"), Aim("idle_hands", 0)),
            Lines(
                _("Take what you like. I'll only be watching."),
                _("You kept your wants well hidden."),
                _("Oh, did you need that one?"),
            ),
            teaches=_("Fox covers whatever your takes say that you want. You can do the same."),
        ),
        Level(
            "2-7",
            _("Auction Steps"),
            against("normal otter"),
            set_out(
                "load 5, set 4 + run 3, set 5",
                ("F1 F2 F3 F6 F6 H6 P6 H9", "T1 T2 T4 T5 T7 T8 T9 T10"),
                "A10, P8, H1",
                "A8 P10 A1",
                goal=4,
                dusk=1,
                first_claim=True,
                open_hands=True,
                head_start=[0, 1],
            ),
            (Aim("shutouts"), Aim("draws", 0)),
            Lines(
                _("I've a hold full of Tea, and a buyer waiting."),
                _("Sold, to the other boat!"),
                _("Going, going, gone."),
            ),
            teaches=_("Look at Otter’s cards. The order that pays most is not the one to claim."),
            task=_("Be ahead of Otter after one turn each"),
        ),
        Level(
            "2-8",
            _("Market Day"),
            against("easy heron", "easy vole", "easy otter"),
            {"goal": 10, "prized": "T", "head_start": [1, 0, 0, 0]},
            (Aim("best_hand", 6), Aim("outs", 2)),
            Lines(
                _("Four boats in one basin. How very loud."),
                _("The town will talk of this."),
                _("Quiet at last."),
            ),
        ),
    ),
)
