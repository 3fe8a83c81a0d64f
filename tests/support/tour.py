"""A tour of every screen and dialog, in any language. Each scene is given a way to open a new device.

What the people here type has no plain letter in it, so that it can't be taken for English.
"""

from datetime import date, timedelta
from pathlib import Path

from tests.support import portholes, signboard, table
from tests.support.browser import (
    allow_errors,
    call,
    play_a_turn,
    play_out,
    settled,
    short_trip,
    start_game,
    visit,
)

SCRIPT = Path(__file__).with_name("reading.js")
ANN, BO, TITLE = "Åññé", "Öšçá", "Çáñáł"
ENTRIES = [{"text": text, "clue": "Çłûé ñéé", "category": "Çáé"} for text in ("ÉÑÉ", "ÇÁÑÖÉ")]
WORDS = {"seed": 1, "entries": ENTRIES}


class Reader:
    """Someone at a phone with the largest text, who notes all that they read and all that doesn't fit."""

    def __init__(self, open_page, catalogue):
        self.catalogue, self.misfits = catalogue, {}
        self.page = open_page(
            locale=str(catalogue.locale).replace("_", "-"),
            settings={"text": "largest"},
            before=lambda page: page.context.add_init_script(path=SCRIPT),
        )
        allow_errors(self.page, r"status of 4\d\d")
        self.look()

    @property
    def read(self):
        """Each text that has been on the page or said to a screen reader, and where."""
        return dict(self.page.evaluate("[...reading.read]"))

    def call(self, operation, **args):
        return call(self.page, operation, **args)

    def look(self):
        for each in self.page.evaluate("reading.idle().then(reading.misfits)"):
            self.misfits.setdefault(each, self.page.url.partition("#")[2])

    def go(self, route):
        visit(self.page, route)
        self.look()

    def press(self, english, context=None):
        words = self.catalogue.get(english, context).string
        dialogs = self.page.locator("dialog[open]")
        top = dialogs.last if dialogs.count() else self.page
        top.get_by_role("button", name=words, exact=True).click()
        self.look()

    def key(self, key):
        self.page.keyboard.press(key)
        self.look()

    def submit(self, *texts):
        """Fill the form's first boxes, and send it."""
        boxes = self.page.locator("form input:not([type]), form input[type=text]")
        for at, text in enumerate(texts):
            boxes.nth(at).fill(text)
        self.page.locator("form .primary").last.click()
        self.look()

    def peek(self, selector):
        """Look round the dialog that this opens."""
        self.page.locator(selector).first.click()
        self.explore()
        self._close(0)

    def explore(self, route=None):
        """Press each lesser button here, and in each dialog that one opens.

        Returns whether it finished, which it can't in a dialog that one of them closes.
        """
        self.look() if route is None else self.go(route)
        here, depth = self.page.url, self._depth()
        while pressed := self.page.evaluate("reading.pressAnother()"):
            self.look()
            if self._depth() > depth:
                if not self.explore():
                    self.page.evaluate("key => reading.pressed.delete(key)", pressed)
                self._close(depth)
            if self.page.url != here:
                self.go(here.partition("#/")[2])
            if self._depth() < depth:
                return False
        return True

    def _depth(self):
        return self.page.locator("dialog[open]").count()

    def _close(self, depth):
        script = "n => [...document.querySelectorAll('dialog[open]')].slice(n).map(each => each.close())"
        self.page.evaluate(script, depth)
        self.look()


def home_and_profile(arrive):
    ann = arrive()
    ann.explore("")
    for game in "phase10", "eureka", "towpath", "peasouper":
        ann.explore(f"new/{game}")
    for route in "statistics", "fairness", "nowhere", "game/none", "seat/none/none", "profile/open", "join":
        ann.go(route)
    ann.submit("0000")
    ann.call("edit_profile", name=ANN)
    ann.explore("who")
    ann.explore("profile")
    arrive().go(f"profile/open/{ann.call('profile_link')['token']}")


def _card_game(ann, game, options):
    page = ann.page
    ann.go(f"learn/{game}")
    page.locator("[data-pointed]").first.wait_for()
    table.follow_guide(page, ann.look)
    ann.look()

    id = start_game(page, game, ["human", "easy", "normal", "easy"], {"seed": 3, **options})
    for _ in range(4):
        table.step(page)
        ann.key("i")
    ann.peek(".ct [data-seat='1']")
    if game == "towpath":
        ann.key("w")
        ann.key("Escape")
    ann.explore()
    while (frame := ann.call("show", id=id))["view"]["result"] is None:
        ann.call("move", id=id, move=frame["legal"][0], version=frame["version"])
    page.locator(".ct-panel").wait_for()
    ann.key("o")
    ann.explore(f"review/{id}")


def ten_locks(arrive):
    ann = arrive()
    _card_game(ann, "phase10", {})
    over = play_out(
        ann.page, {"game": "phase10", "seats": ["human", "easy"], "options": {"seed": 1, "phases": 1}}
    )
    for route in f"game/{over['id']}", f"review/{over['id']}", "statistics", "daily-deal/phase10":
        ann.go(route)
    start_game(ann.page, "phase10", ["human", "local"], names=[ANN, BO])
    ann.look()


def towpath_and_journey(arrive):
    ann = arrive()
    _card_game(ann, "towpath", {"hands": 2, "dusk": 4})
    over = play_out(ann.page, short_trip())
    for route in f"game/{over['id']}", f"review/{over['id']}", "statistics", "daily-deal":
        ann.go(route)
    ann.explore("")
    ann.explore("journey")
    level = ann.call("journey")["next"]
    ann.go(f"journey/{level}")
    ann.go(f"game/{ann.call('start_level', level=level)['id']}")


def word_games(arrive):
    ann = arrive()
    page = ann.page

    def guess(text):
        page.locator(".game input").fill(text)
        ann.key("Enter")

    ann.go("learn/eureka")
    portholes.open_window(page, 1)
    ann.look()
    guess("ééé")
    ann.go("learn/peasouper")
    signboard.use(page, "bow")
    ann.look()
    for game in "eureka", "peasouper":
        for seats in ["human"], ["human", "easy"]:
            id = start_game(page, game, seats, {**WORDS, **({"match": 2} if seats[1:] else {})})
            ann.key("/")
            guess("ééé")
            if not seats[1:]:
                ann.explore()
            while (frame := ann.call("show", id=id))["status"] != "over":
                move = "guess ööö" if game == "eureka" else "pass"
                if move not in frame["legal"] and (game != "eureka" or frame["view"]["stage"] == "next"):
                    move = frame["legal"][0]
                version = ann.call("move", id=id, move=move, version=frame["version"])["version"]
                page.locator(f".game[data-version='{version}']").wait_for()
                ann.look()
            ann.explore()
    for route in "daily", "daily/eureka", "statistics", "":
        ann.go(route)


def friends_and_crews(arrive):
    ann, bo = arrive(), arrive()
    made = ann.call("create", setup={**short_trip(["human", "human"]), "names": [ANN, None]})
    ann.go(f"game/{made['id']}")
    bo.go(f"join/{made['code']}")
    bo.submit(ANN)
    bo.submit(BO)
    ann.press("Start")
    settled(ann.page)
    ann.explore()

    ann.go("crews/new")
    crew = ann.call("make_crew", name=TITLE, member=ANN)["id"]
    bo.go(f"crew/{crew}/{ann.call('crew_link', id=crew)['token']}")
    bo.submit(BO)
    members = [each.call("crew", id=crew)["me"] for each in (ann, bo)]
    options = short_trip(head_start=[15, 0])["options"]
    for _ in range(2):
        game = ann.call("crew_game", id=crew, game="towpath", members=members, options=options)["id"]
    for each in (ann, bo) * 3:
        play_a_turn(each.page, game)
    ann.explore(f"game/{game}")
    for each in bo, ann:
        each.explore(f"crew/{crew}")
    ann.go("crews")
    bo.go("")


def lists_and_study(arrive):
    ann = arrive()
    ann.go("lists")
    ann.go("lists/new")
    ann.page.locator("textarea").first.fill("éñé - çłûé\néñé - çłûé\n123\nçáñöé - ñéé")
    ann.page.locator(".list-label").first.wait_for()
    ann.explore()
    words = ann.call("save_list", name=TITLE, entries=ENTRIES)["id"]
    for route in "lists", f"lists/{words}", "study", f"study/{words}", "shared/0":
        ann.explore(route)
    id = ann.call("start_study", deck=words)["id"]
    ann.go(f"game/{id}")
    while (frame := ann.call("show", id=id))["status"] != "over":
        move = "next" if frame["view"]["stage"] == "next" else "pass"
        version = ann.call("move", id=id, move=move, version=frame["version"])["version"]
        ann.page.locator(f".game[data-version='{version}']").wait_for()
        ann.look()
    for route in "study", "statistics", "":
        ann.go(route)


def classes_challenges_and_rounds(arrive):
    ann, bo = arrive(), arrive()
    words = ann.call("save_list", name=TITLE, entries=ENTRIES)["id"]
    ann.go("classes")
    id = ann.call("make_class", name=TITLE, names=f"{BO}\nÉñá")["id"]
    work = ann.call("set_list", id=id, list=words, due=str(date.today() + timedelta(2)))["id"]
    ann.call("set_list", id=id, list=words, test=True)
    bo.go(f"slip/{ann.call('term', id=id)['pupils'][0]['code'].replace(' ', '')}")
    bo.press("That’s me")
    bo.go(f"game/{bo.call('sit_down', id=id, work=work)['id']}")
    for route in f"class/{id}", "":
        bo.explore(route)
    for route in "classes", f"classes/set?class={id}", f"class/{id}", f"class/{id}/list", f"class/{id}/slips":
        ann.explore(route)

    ann.go("challenges/new")
    id = ann.call("make_challenge", list=words, name=ANN)["id"]
    bo.go(f"c/{id}")
    bo.go(f"game/{bo.call('enter_challenge', id=id, name=BO)['id']}")
    ann.explore(f"c/{id}")
    ann.go("challenges")

    ann.go(f"rounds/new?list={words}")
    round = ann.call("make_round", list=words, seconds=0)
    ann.go(f"r/{round['code']}")
    bo.go(f"r/{round['code']}")
    bo.submit(BO)
    for step in "First word", "Show the word", "Next word", "Show the word", "Finish":
        ann.press(step)
        bo.look()
        if step.endswith("t word"):
            bo.submit("ÖÖÖ")
    ann.explore()
    ann.explore("rounds/new")


SCENES = [
    home_and_profile,
    ten_locks,
    towpath_and_journey,
    word_games,
    friends_and_crews,
    lists_and_study,
    classes_challenges_and_rounds,
]


def tour(scene, *how):
    """Returns everyone who took part. ``how`` is for each :class:`Reader`."""
    readers = []

    def arrive():
        readers.append(Reader(*how))
        return readers[-1]

    scene(arrive)
    return readers
