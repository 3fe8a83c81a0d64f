"""Challenges, on both databases."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tenfold.match.catalog import KINDS
from tenfold.match.errors import NotAllowed
from tenfold.service import Service, challenges
from tenfold.service.errors import NotFound
from tenfold.service.keys import new_token
from tenfold.store import open_store
from tests.support.postgres import database, postgres  # noqa: F401

MAKER, ANN, BEN, CAT = (letter * 22 for letter in "mabc")
#: Of different lengths, so that a player who has the list knows which one is dealt.
WORDS = {len(text): text for text in ("quay", "barge", "towing", "lantern")}
ENTRIES = [{"text": text, "clue": f"rhymes with {text[::-1]}"} for text in WORDS.values()]


@pytest.fixture
def service(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield Service(store)


def make(service, **choices):
    return service.make_challenge(MAKER, **{"entries": ENTRIES, **choices})["id"]


def play(service, key, table, skip=(), words=4):
    """Call each word at once, but for those to skip. Returns every frame."""
    frames = [service.show(key, table)]
    for _ in range(words):
        word = WORDS[len(frames[-1]["view"]["tiles"])]
        for move in ["guess " + "z" * len(word), "pass"] if word in skip else [f"guess {word}"]:
            frames.append(service.move(key, table, move, frames[-1]["version"]))
        if frames[-1]["status"] != "over":
            frames.append(service.move(key, table, "next", frames[-1]["version"]))
    return frames


def enter_and_play(service, key, challenge, name, **how):
    return play(service, key, service.enter_challenge(key, challenge, name)["id"], **how)


def play_as_a_computer(service, key, table):
    frames = [service.show(key, table)]
    while frames[-1]["status"] != "over":
        frame = frames[-1]
        with service.tables.open(table) as seated:
            view = seated.match.game.view(frame["seat"])
        move = (
            frame["legal"][0] if view.to_move is None else KINDS[frame["game"]].bot("normal", 0).choose(view)
        )
        frames.append(service.move(key, table, move, frame["version"]))
    return frames


def column(service, challenge, *keys):
    return [tuple(row[key] for key in keys) for row in service.challenge_results(MAKER, challenge)["entries"]]


def test_a_class_plays_a_list_and_its_maker_follows_removes_and_closes(database):  # noqa: F811
    with closing(open_store(database=database)) as store:
        service = Service(store)
        saved = service.save_list(MAKER, "Week 3", [*ENTRIES, {"text": "a"}])["id"]
        made = service.make_challenge(MAKER, list=saved, name="Ms Pike")
        service.remove_list(MAKER, saved)
        challenge = service.find_challenge(None, f"{made['code'][:3]} {made['code'][3:].lower()}")["id"]
        assert [made[key] for key in ("id", "title", "about", "mine")] == [
            challenge,
            "Week 3",
            "4 words",
            True,
        ]

        ann = enter_and_play(service, ANN, challenge, "Ann")
        ben = enter_and_play(service, BEN, challenge, "Ben", skip=["barge"])
        cat = enter_and_play(service, CAT, challenge, "Cat", words=0)
        assert ann[0]["view"] == ben[0]["view"] == cat[0]["view"]
        assert column(service, challenge, "name", "status", "score", "rank", "done") == [
            ("Ann", "finished", 26, 1, 4),
            ("Ben", "finished", 20, 2, 4),
            ("Cat", "playing", 0, None, 0),
        ]
        hardest = service.challenge_results(MAKER, challenge)["words"][0]
        assert hardest == {"text": "barge", "played": 2, "missed": 1, "wrong": 1, "points": 3.0}

        service.remove_entry(MAKER, challenge, ann[0]["id"])
        assert service.challenges(MAKER)["challenges"][0]["players"] == 2
        service.close_challenge(MAKER, challenge)
        play(service, CAT, service.enter_challenge(CAT, challenge)["id"])
        service.close_challenge(MAKER, challenge)
        assert column(service, challenge, "name", "rank") == [("Ben", 1), ("Cat", None)]
        assert '"Cat","unfinished"' in service.challenge_csv(MAKER, challenge)["text"]
        assert service.challenge(BEN, challenge)["entry"]["score"] == 20
        assert service.games(BEN)["games"][0]["title"] == "Week 3"
        with pytest.raises(NotAllowed, match="closed"):
            service.enter_challenge(new_token(), challenge, "Dan")

        service.remove_challenge(MAKER, challenge)
        with pytest.raises(NotFound):
            service.challenge(BEN, challenge)
        assert store.challenges.entrants(challenge) == []
        assert service.show(BEN, ben[0]["id"])["status"] == "over"


def test_requests_at_the_same_instant_make_one_entry_a_key_and_a_name(database):  # noqa: F811
    with closing(open_store(database=database)) as store, ThreadPoolExecutor(8) as pool:
        service = Service(store)
        challenge = make(service)
        twice = [pool.submit(service.enter_challenge, ANN, challenge, f"Ann {n}") for n in range(4)]
        same = [pool.submit(service.enter_challenge, new_token(), challenge, "Sam") for _ in range(4)]
        assert len({future.result()["id"] for future in twice}) == 1
        assert sum("entered as “Sam” already" in str(future.exception()) for future in same) == 3
        assert len(column(service, challenge, "name")) == 2


def test_no_answer_tells_a_word_ahead_or_the_seed(service):
    challenge = make(service, board=True)
    enter_and_play(service, BEN, challenge, "Ben")
    opened = service.enter_challenge(ANN, challenge, "Ann")
    table, seed = opened["id"], json.loads(service._store.challenges.setup(challenge))["seed"]

    def practise(key, id):
        return service.practise(key, id, 1)

    def all_that_ann_can_ask():
        for refused in (service.hint, service.review, service.export, service.rematch, practise):
            with pytest.raises(NotAllowed):
                refused(ANN, table)
        with pytest.raises(NotAllowed):
            service.make_challenge(ANN, game=table)
        for refused in (
            service.challenge_results,
            service.challenge_csv,
            service.close_challenge,
            service.remove_challenge,
        ):
            with pytest.raises(NotAllowed):
                refused(ANN, challenge)
        with pytest.raises(NotAllowed):
            service.remove_entry(ANN, challenge, table)
        told = [service.challenge(ANN, challenge), service.show(ANN, table, 0), service.sheet(ANN, table)]
        return json.dumps(
            [*told, service.games(ANN), service.statistics(ANN), service.export_all(ANN, running=True)]
        )

    before = all_that_ann_can_ask()
    assert not [secret for secret in (seed, "rhymes", *WORDS.values()) if secret in before]
    assert service.challenge(ANN, challenge)["standings"] is None
    frames = play(service, opened["token"], table)
    assert not frames[-1]["can_export"]
    assert seed not in all_that_ann_can_ask() + json.dumps(
        [frames, service.challenge_results(MAKER, challenge)]
    )
    standings = service.challenge(ANN, challenge)["standings"]
    assert [(row["name"], row["rank"], row["me"]) for row in standings] == [
        ("Ben", 1, False),
        ("Ann", 1, True),
    ]


def test_a_class_sees_no_standings_unless_its_maker_says_so(service):
    challenge = make(service)
    enter_and_play(service, ANN, challenge, "Ann")
    assert service.challenge(ANN, challenge)["standings"] is None


def test_there_is_one_try_however_the_first_is_got_rid_of(service):
    challenge = make(service, names=["Ann"])
    table = enter_and_play(service, ANN, challenge, "Ann", words=1)[0]["id"]
    service.remove(ANN, table)
    assert service.enter_challenge(ANN, challenge, "Someone else")["id"] == table
    service.open_profile(CAT, service.profile_link(ANN)["token"])
    assert service.enter_challenge(CAT, challenge, "Cat")["id"] == table

    service.remove_entry(MAKER, challenge, table)
    with pytest.raises(NotAllowed, match="removed"):
        service.enter_challenge(ANN, challenge, "Ann")

    service.enter_challenge(BEN, challenge, "Ann")
    service.delete_profile(BEN)
    assert column(service, challenge, "name", "status") == [("Ann", "left")]
    with pytest.raises(ValueError, match=r"had your try|already"):
        service.enter_challenge(BEN, challenge, "Ann")


def test_a_class_list_lets_each_of_its_names_in_once(service):
    challenge = make(service, names=["Zoë", "Sam B.", "Sam C."])
    assert "Sam" not in json.dumps(service.challenge(ANN, challenge))
    service.enter_challenge(ANN, challenge, "zoe")
    for name, reason in [("Scout", "not on"), ("Sam", "not on"), ("ZOË", "already")]:
        with pytest.raises(ValueError, match=reason):
            service.enter_challenge(BEN, challenge, name)
    service.enter_challenge(BEN, challenge, "sam b")
    enter_and_play(service, MAKER, challenge, "Ms Pike")
    results = service.challenge_results(MAKER, challenge)
    assert column(service, challenge, "name", "maker", "rank") == [
        ("Zoë", False, None),
        ("Sam B.", False, None),
        ("Ms Pike", True, None),
    ]
    assert (results["absent"], results["words"]) == (["Sam C."], [])


def test_the_maker_renames_an_entry_or_gives_another_try(service):
    long = "Maria del Carmen Fernández de la Vega-Li"
    challenge = make(service, names=["1. Ann", "2) Shah, Dev", f"• {long}"], once="tap")
    assert make(service, names=["1. Ann", "2) Shah, Dev", f"• {long}"], once="tap") == challenge
    assert service.challenges(MAKER)["challenges"][0]["title"] == "A Peasouper challenge"
    assert service._store.challenges.challenge(challenge).details["title"] is None
    service.enter_challenge(CAT, challenge, long)
    table = enter_and_play(service, BEN, challenge, "Ann", words=1)[0]["id"]
    with pytest.raises(ValueError, match="already"):
        service.rename_entry(MAKER, challenge, table, long)
    assert service.rename_entry(MAKER, challenge, table, "Dev Shah")["absent"] == ["Ann"]
    for _ in range(2):
        for refused in (service.another_try, lambda *entry: service.rename_entry(*entry, "Ann")):
            with pytest.raises(NotAllowed):
                refused(BEN, challenge, table)
        service.another_try(MAKER, challenge, table)
        table = service.enter_challenge(BEN, challenge, "dev shah")["id"]
        assert [game["id"] for game in service.games(BEN)["games"]] == [table]
    assert column(service, challenge, "name", "done") == [(long, 0), ("Shah, Dev", 0)]


def test_a_full_challenge_says_so(service, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_ENTRANTS", 1)
    challenge = make(service)
    service.enter_challenge(ANN, challenge, "Ann")
    with pytest.raises(NotAllowed, match="full"):
        service.enter_challenge(BEN, challenge, "Ben")


@pytest.mark.parametrize(
    "setup",
    [
        {"game": "towpath", "seats": ["easy", "human"], "rivals": ["fox", None], "options": {"goal": 5}},
        {"game": "peasouper", "seats": ["human"], "options": {"limit": 2, "oil": 99}},
    ],
    ids=["towpath", "peasouper"],
)
def test_a_finished_game_gives_others_its_deal_and_a_score_to_beat(service, setup):
    table = service.create(MAKER, setup)["id"]
    with pytest.raises(NotAllowed, match="finished"):
        service.make_challenge(MAKER, game=table)
    first = play_as_a_computer(service, MAKER, table)
    with pytest.raises(NotAllowed, match="no seat"):
        service.make_challenge(ANN, game=table)
    made = service.make_challenge(MAKER, game=table)
    assert service.make_challenge(MAKER, game=table) == made
    again = play_as_a_computer(service, ANN, service.enter_challenge(ANN, made["id"], "Fox")["id"])
    for key in ("hand", "wharves", "layout", "tray"):
        assert [frame["view"].get(key) for frame in again[:2]] == [
            frame["view"].get(key) for frame in first[:2]
        ]
    assert "seed" not in again[-1]
    assert service.challenge(ANN, made["id"])["standings"][0]["name"] == "Fox"
    if setup["game"] == "towpath":
        assert column(service, made["id"], "score") == [(made["to_beat"],)]
    else:
        assert made["to_beat"] == first[-1]["view"]["scores"][0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"seed": 7, "mode": "gentle"}, "no secret"), ({"daily": "2027-01-31"}, "already")],
)
def test_a_deal_that_can_be_had_another_way_makes_no_challenge(service, options, reason):
    table = service.create(MAKER, {"game": "peasouper", "seats": ["human"], "options": options})["id"]
    for move in [*["pass", "next"] * 4, "pass"]:
        service.move(MAKER, table, move, service.show(MAKER, table)["version"])
    with pytest.raises(NotAllowed, match=reason):
        service.make_challenge(MAKER, game=table)
    with pytest.raises(NotAllowed):
        service.make_challenge(MAKER, game=service.load(MAKER, service.export(MAKER, table)["record"])["id"])


def test_names_and_words_stay_text_in_the_csv(service):
    names = [
        "=1+1",
        "+44",
        "-x",
        "@SUM(A1)",
        "＝1",
        "007",
        "1/2",
        "May 5",
        "true",
        'Zoë "Z", Jr',
        "May",
        "Sam 2",
    ]
    challenge = make(service, entries=[{"text": "=1+1"}], names=names, title="../Week 3?")
    table = service.enter_challenge(ANN, challenge, "=1+1")["id"]
    service.move(ANN, table, "guess 11", service.show(ANN, table)["version"])
    file = service.challenge_csv(MAKER, challenge)
    head, first, *rest = csv.reader(io.StringIO(file["text"].encode().decode("utf-8-sig")))
    assert file["filename"] == "Week-3-results.csv"
    assert head == ["Name", "Status", "Rank", "Points", "Missed", "Wrong guesses", "Word 1: =1+1"]
    assert first == ["'=1+1", "finished", "1", "3", "0", "0", "3"]
    assert [row[0] for row in rest] == [f"'{name}" for name in names[1:9]] + names[9:]


def test_a_long_list_is_cut_down_by_lot(service):
    saved = service.save_list(MAKER, "Long", [{"text": f"word{n}"} for n in range(3000)])["id"]
    made = service.make_challenge(MAKER, list=saved)
    assert made["about"] == "30 words"
    assert len(service._store.challenges.setup(made["id"])) < 3000


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"entries": None}, "one of"),
        ({"list": "0" * 20}, "one of"),
        ({"entries": None, "list": "0" * 20}, "no such list"),
        ({"entries": [{"text": "a"}]}, "none of the list's words"),
        ({"words": 0}, "1 to 100"),
        ({"names": ["Sam", "sam"]}, "twice"),
        ({"names": ["x" * 41]}, "40 characters"),
        ({"title": "x" * 61}, "60 characters"),
        ({"board": "yes"}, "true or false"),
    ],
)
def test_a_bad_request_names_its_cause_and_makes_nothing(service, choices, reason):
    with pytest.raises(ValueError, match=reason):
        make(service, **choices)
    assert service.challenges(MAKER) == {"challenges": []}


def test_challenges_follow_a_profile_and_go_with_it(service):
    challenge = make(service)
    service.open_profile(MAKER, service.profile_link(CAT)["token"], merge=True)
    assert service.challenge(CAT, challenge)["mine"]
    service.delete_profile(CAT)
    with pytest.raises(NotFound):
        service.challenge(ANN, challenge)
