"""Spring meadows."""

from tenfold.core.messages import _
from tenfold.journey.aims import Aim
from tenfold.journey.level import Level, Lines, Reach, against, set_out

REACH = Reach(
    # Translators: a stretch of canal. Each of its locks has a name, then what its rival says before the game,
    # after the player wins and after the player loses, and perhaps a lesson and a task.
    _("Spring meadows"),
    _("Slow water and kind rivals. One new idea at each lock."),
    (
        Level(
            "1-1",
            _("Primrose Lock"),
            against("easy vole"),
            set_out(
                "load 6, set 4 + set 3, set 5",
                ("A2 A5 A7 A10 F3 H9 P1 T6", "F1 F8 H2 H6 P4 P10 T3 T7"),
                "H4 P8, T9 A4, P6 F10",
                "D D A1 A8 A3 A9 A6 A2 A10 A5 A7 A1",
                goal=4,
            ),
            (Aim("with_duck"), Aim("outs")),
            Lines(
                _("New to the cut? Follow me, it's easy!"),
                _("You're a natural. On you go!"),
                _("Oops, I got carried away. Again?"),
            ),
            teaches=_("A load is cards of one kind of goods, whatever their numbers."),
            task=_("Deliver an order, and finish the hand ahead of Vole"),
            target=Aim("margin", 1),
            guide=True,
        ),
        Level(
            "1-2",
            _("Lambing Lock"),
            against("easy vole"),
            {
                "goal": 8,
                "order_list": [["set 3 + set 3"], ["set 4 + set 3"], ["set 5"]],
                "head_start": [3, 0],
            },
            (Aim("middling"), Aim("takes", 4)),
            Lines(
                _("All sets today. Have a start, I'm quick!"),
                _("Matched and beaten!"),
                _("Snap! I mean, I won."),
            ),
            teaches=_("A set is cards of one number, in any goods."),
        ),
        Level(
            "1-3",
            _("Willow Steps"),
            against("easy otter"),
            {
                "goal": 8,
                "order_list": [["run 4 + set 3"], ["run 7"], ["run 4 + set 4"]],
                "head_start": [3, 0],
            },
            (Aim("duckless"), Aim("margin", 4)),
            Lines(
                _("One, two, three, and down the steps we go."),
                _("You can count! Lovely."),
                _("I just went with the flow."),
            ),
            teaches=_("A run is numbers in a row, in any goods. A Duck can fill one gap."),
        ),
        Level(
            "1-4",
            _("Daisy Chain Lock"),
            against("easy heron"),
            {
                "goal": 8,
                "order_list": [["chain 3 + set 2"], ["chain 4 + set 2"], ["chain 5 + set 2"]],
                "head_start": [4, 0],
            },
            (Aim("weights", 2), Aim("idle_hands", 0)),
            Lines(
                _("A chain is made one link at a time. I can wait."),
                _("Neatly linked."),
                _("Patience, you see."),
            ),
            teaches=_("A chain is a run in one kind of goods."),
        ),
        Level(
            "1-5",
            _("Three Jetties"),
            against("easy otter"),
            {"goal": 10, "head_start": [2, 0]},
            (Aim("uncovered"), Aim("takes", 5)),
            Lines(
                _("Half my best cards come off the wharves."),
                _("You've an eye for a jetty."),
                _("Finders keepers!"),
            ),
            teaches=_("Your discard covers a wharf’s card, and a take uncovers the one beneath."),
        ),
        Level(
            "1-6",
            _("Tadpole Lock"),
            against("easy vole"),
            {"goal": 10, "head_start": [2, 0]},
            (Aim("adds", 4), Aim("rival_adds")),
            Lines(
                _("My deck's your deck. Pile it on!"),
                _("You used my piles against me!"),
                _("Little and often does it."),
            ),
            teaches=_("Once you have delivered, add your spare cards to anybody’s piles."),
        ),
        Level(
            "1-7",
            _("Bluebell Lock"),
            against("easy heron"),
            {"goal": 10, "head_start": [2, 0]},
            (Aim("outs", 2), Aim("clean_outs")),
            Lines(
                _("I dislike being hurried. Do leave that bell alone."),
                _("That bell again. Well rung."),
                _("No bell, no bother."),
            ),
            teaches=_("Empty your hand first for 2 more miles. The others then get one last turn."),
        ),
        Level(
            "1-8",
            _("Missing Plank"),
            against("normal vole"),
            set_out(
                "load 5, set 4 + run 3, chain 5",
                ("A1 A3 A5 A8 A10 P7 T8 F1", "H1 P10"),
                "A7, H6, T10",
                "F10 T1 P1",
                laid="1: F9 H9 P9 T9 / F3 P4 T5",
                goal=4,
                dusk=1,
                head_start=[0, 3],
                open_hands=True,
            ),
            (Aim("adds", 3), Aim("draws", 0)),
            Lines(
                _("Three miles up, and one turn left. Catch me!"),
                _("You found the plank!"),
                _("So near! Look again."),
            ),
            teaches=_("Your order is ready. Which card would let the rest of your hand follow it?"),
            task=_("Deliver and empty your hand in one turn"),
        ),
    ),
)
