"""A crew and its games, through the service."""

from tests.support.tables import SHORT, finish

ANN, BO, CAT, NEWCOMER = (letter * 22 for letter in "abcn")
NAMES = {ANN: "Ann", BO: "Bo", CAT: "Cat"}


def form(service, *guests):
    """Ann's crew, by default with Bo and Cat."""
    crew = service.make_crew(ANN, "The Herons", {"emblem": "duck"}, "Ann")["id"]
    token = service.crew_link(ANN, crew)["token"]
    for key in guests or (BO, CAT):
        service.join_crew(key, crew, token, NAMES[key])
    return crew


def me(service, crew, key):
    return service.crew(key, crew)["me"]


def start(service, crew, *keys, **setup):
    """A game, by default a short one, that the first key starts."""
    members = [me(service, crew, key) for key in keys]
    return service.crew_game(keys[0], crew, members=members, **(setup or SHORT))["id"]


def won_by(service, crew, winner, *others):
    """A finished game, in which each key finishes ahead of those after it."""
    keys = (winner, *others)
    options = {
        **SHORT["options"],
        "goal": 100,
        "head_start": [15 * place for place in range(len(keys))][::-1],
    }
    table = start(service, crew, *keys, game="towpath", options=options)
    finish(service, table, keys)
    return table


def table_of(service, crew, key=ANN, season=0):
    """Each name's played, won and points."""
    rows = service.crew(key, crew)["seasons"][season]["standings"]
    return {row["name"]: (row["played"], row["won"], row["points"]) for row in rows}


def before(monkeypatch, target, name, meanwhile):
    """Stage a race: another server's request runs whole, just before this method is next called."""
    method = getattr(target, name)

    def late(*arguments, **named):
        monkeypatch.setattr(target, name, method)
        meanwhile()
        return method(*arguments, **named)

    monkeypatch.setattr(target, name, late)
