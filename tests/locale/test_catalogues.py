"""The catalogues are in step with the source. `python scripts/messages.py` updates them."""

import ast
import re
from collections import Counter

import pytest
from babel.messages import Catalog

from scripts import messages
from tenfold import locale

CATALOGUES = sorted(locale.FOLDER.glob("*.po"))
#: How many of each call's first arguments are text for the catalogue.
LITERALS = {"_": 1, "_n": 2, "_c": 2, "t": 1, "tn": 2, "tc": 2}
FILLED_BY_CLICK = "cli/built_in.py"
JS_STRING = re.compile(r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*[,)]""")
JS_COMMENT = re.compile(r"^\s*(?://.*|/\*[\s\S]*?\*/)", re.MULTILINE)


@pytest.fixture(scope="module")
def template():
    return messages.extract()


def singular(message):
    return message.id[0] if message.pluralizable else message.id


def summary(catalogue):
    return {
        (each.context, each.id, frozenset(path for path, _ in each.locations))
        for each in catalogue
        if each.id
    }


def python_calls(source):
    """Each message call's name, its literal arguments, and the names of its values if they are spelt out."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in ("_", "_n", "_c"):
            texts = [each.value for each in node.args[: LITERALS[name]] if isinstance(each, ast.Constant)]
            values = {each.arg for each in node.keywords} | ({"n"} if name == "_n" else set())
            yield name, texts, None if None in values else values


def javascript_calls(source):
    source = JS_COMMENT.sub("", source)
    for call in re.finditer(r"(?:(?<![\w.$])|(?<=\.\.\.))(t[nc]?)\(", source):
        texts, at = [], call.end()
        while len(texts) < LITERALS[call[1]] and (found := JS_STRING.match(source, at)):
            texts.append(ast.literal_eval(found[1]))
            at = found.end()
        yield call[1], texts, None


def test_every_message_call_is_extracted_and_given_its_values(template):
    known = {(path, each.context, each.id) for each in template if each.id for path, _ in each.locations}
    faults, count = [], 0
    for pattern, calls in ("**/*.py", python_calls), ("web/**/*.js", javascript_calls):
        for file in messages.SOURCE.glob(pattern):
            path = file.relative_to(messages.SOURCE).as_posix()
            for name, texts, values in calls(file.read_text("utf-8")):
                count += 1
                if len(texts) < LITERALS[name]:
                    faults.append(f"{path}: {name}() needs literal text")
                    continue
                context = texts.pop(0) if name.endswith("c") else None
                if (path, context, tuple(texts) if texts[1:] else texts[0]) not in known:
                    faults.append(f"{path}: not extracted, or has two plurals: {texts}")
                needed = set(re.findall(r"\{(\w[^{}]*)\}", " ".join(texts)))
                if values is not None and path != FILLED_BY_CLICK and not needed <= values:
                    faults.append(f"{path}: lacks a value: {texts}")
    assert not faults, "\n".join(faults)
    assert count >= len(known) > 0


def test_style_sheets_hold_no_words():
    sheets = {file.name: file.read_text("utf-8") for file in messages.SOURCE.glob("web/**/*.css")}
    assert [name for name, text in sheets.items() if re.search(r'content: *"[^"\\]*[A-Za-z]{2}', text)] == []


def test_no_two_messages_have_one_key_in_the_browser(template):
    keys = Counter(locale.key_of(each.context, singular(each)) for each in template)
    assert [each.id for each in template if keys[locale.key_of(each.context, singular(each))] > 1] == []


@pytest.mark.skipif(not CATALOGUES, reason="there is no language but English")
def test_the_template_is_up_to_date(template):
    assert summary(messages.read(messages.TEMPLATE)) == summary(template)


@pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.stem)
def test_each_language_is_complete(template, file):
    faults = list(messages.faults(messages.read(file), template))
    assert not faults, "\n".join(faults)


CARDS = ("{name} has {n} card.", "{name} has {n} cards.")
RIGHT = {
    "id": CARDS,
    "string": ("{name} hat eine Karte.", "{name} hat {n} Karten."),
    "locations": [("a.js", 0)],
}


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, []),
        ({"string": ("{name} hat eine Karte.", "")}, ["Missing"]),
        ({"flags": ["fuzzy"]}, ["Missing"]),
        ({"id": (CARDS[0], "{name} holds {n} cards.")}, ["Missing"]),
        ({"id": ("{name} had {n} card.", CARDS[1])}, ["Missing", "Stale"]),
        ({"context": "boats"}, ["Missing", "Stale"]),
        ({"locations": [("a.py", 0)]}, ["Its places are stale"]),
        ({"string": ("Eine Karte.", "{name} hat {n} Karten.")}, ["Wrong placeholders"]),
        ({"string": ("{Name} hat eine Karte.", "{name} hat {n} Karten.")}, ["Wrong placeholders"]),
        ({"string": ("{name} hat eine Karte.", "{name} hat {n Karten.")}, ["Wrong placeholders"]),
        ({"string": ("{name} hat eine Karte.", "{name} hat Karten.")}, ["Wrong placeholders"]),
    ],
)
def test_each_kind_of_fault_is_found(change, faults):
    template, catalogue = Catalog(), Catalog(locale="de")
    template.add(CARDS, locations=RIGHT["locations"])
    catalogue.add(**RIGHT | change)
    assert [each.partition(":")[0] for each in messages.faults(catalogue, template)] == faults
