"""Ways to cut text into cards, and cards into fields. Each is scored by how regular its result is."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tenfold.wordlists import names, runs
from tenfold.wordlists.cells import PRONUNCIATION, Profile, Row, are_wordy, share, tidy_row
from tenfold.wordlists.columns import names_its_columns
from tenfold.wordlists.forms import are_spellings
from tenfold.wordlists.marks import MARKER, bare, heading_in
from tenfold.words.entries import MAX_LETTERS

DELIMITERS = ("\t", ";", ",", "|")
#: Separators that are awkward to type.
NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
#: Cards of several lines, the first of which is the word.
BLOCKS = ("indent", "blank-line", "two-lines")
#: The score of one entry a line, which every other way has to beat.
_PLAIN = 0.5
_TOP, _SAMPLE, _SAMPLE_LENGTH = 40, 150, 4_000
_DEFINITION = re.compile(r" {0,3}(?:[:~][ \t]+(?=\S)|:(?=[^\W\d]{2}|[^\W\d] ))")
_SIGNS = re.compile(r"""(?<=[\w\s).])([^\w\s()\[\]"'‘’“”,;:.?!|*]+|;{2,}|\|{2,}|\*{3,}| [>#@*] )(?=\s*\w)""")
_NOT_A_SEPARATOR = re.compile(r"[-–—=→&+#@%$£€°<>·•，、،：¿¡«»「」（）。]|</|[-=]>|-+|\W*[\u0300-\u1fff]\W*")
_LEFT_OVER = re.compile(r"[\t,;|:]|  | [-–—=] ")
_ASIDE = re.compile(r"(?i)(synonyms?|antonyms?|examples?|notes?) ?:|e\.g\.|\(")
_PART_OF_SPEECH = r"\((?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?\)[-–—=: ]+(?=\S)"
# "tiger - a big cat", "tiger:a big cat", "tiger = a big cat", "tiger (n.) a big cat", "tiger (animal)" and
# "tiger /ˈtaɪɡə/". The colon of "10:30" or "https://" parts nothing.
_PAIR = re.compile(
    r"(?<=\S)(?: +[-–—=] +| *(?:[-=]>|[→：]|::+) *| *: +| *:(?=[^\s\d/])|(?<=[^\W\d]):(?=\d)| *[–—] *"
    rf"|=(?=[^\W\d])| +{_PART_OF_SPEECH}| +\((?=[^()]+\)$)| +(?={PRONUNCIATION}(?: |$))"
    r"| *(?:-{2,}|\.{4,}|…{2,}) *(?=\w)|(?<=[^\W_]{2})_{3,}(?=[^\W_].))"
)
# A hyphen parts a line only where nothing else does, and not in "pre- and post-war" or "well-known".
_HYPHEN = re.compile(r"(?<=\w)(?:- +(?!and |or |und )| +-(?=\w{3}|\w+ \w\w))")


class Way(NamedTuple):
    #: "line", "wrapped", one of BLOCKS, or the text between two cards.
    cards: str
    #: "none", "line", "spaces", "punctuation" (any dash, colon or the like), or the text between two fields.
    fields: str


def ranked(raw: list[str], cards: str | None, fields: str | None, is_csv: bool) -> list[Way]:
    """The ways that make something of the text and agree with what the user chose, best first."""
    top = [line[:_SAMPLE_LENGTH] for line in raw[:_SAMPLE]]
    if len(top) == 1 and top != raw:
        top = [re.sub(r"[^;|]{,200}$", "", top[0])]
    further = raw[_SAMPLE :: len(raw) // _SAMPLE + 1] + [line for line in raw[_SAMPLE:] if "\t" in line][:1]
    spread = top + [line[:_SAMPLE_LENGTH] for line in further]
    ways = dict.fromkeys(Way(cards or way.cards, fields or way.fields) for way in _candidates(body(top)))
    scores = {way: _score(way, spread if way.cards in ("line", "wrapped") else top, is_csv) for way in ways}
    if cards in BLOCKS and not fields:
        scores[Way(cards, "line")] += _PLAIN + 0.1
    best = sorted(scores, key=lambda way: -scores[way])
    return best[:1] + [way for way in best[1:] if scores[way] > 0]


def _candidates(lines: list[str]) -> Iterator[Way]:
    found = Counter(sign for line in lines for sign in _SIGNS.findall(line))
    signs = [sign for sign, n in found.most_common(8) if n > 1 and not _NOT_A_SEPARATOR.fullmatch(sign)][:2]
    between = ["\t", "punctuation", *DELIMITERS[1:], *runs.COMMAS[2:], *signs, "spaces", "-"]
    yield from (Way("line", fields) for fields in ("none", *between))
    yield from (Way("wrapped", fields) for fields in ("\t", "punctuation", *signs))
    yield from (Way(cards, "line") for cards in BLOCKS)
    for cards in (*signs, *(";|" if len(lines) == 1 else "")):
        yield from (Way(cards, fields) for fields in between if fields not in cards)


def _score(way: Way, raw: list[str], is_csv: bool) -> float:
    if way.fields == "none":
        return _PLAIN
    cut = cards_in(raw, way)
    if way.cards == "wrapped" and len(cut) == len(raw):
        return 0
    if way.fields == "line":
        return _score_of_blocks(way, [card.split("\n") for card in cut if card and not _is_label(card)])
    delimited = way.cards == "line" and way.fields in DELIMITERS
    if delimited and names_its_columns(rows_in(cut[:_TOP], way.fields)):
        return 3
    # Lines such as "Week 1: cat" make up the list. One alone may be its title.
    labels = [row[0] for row in map(pair, cut[:_TOP]) if row[1:]] if way == ("line", "punctuation") else []
    if len(labels) > 1 and len(labels) * 2 >= sum(map(bool, cut[:_TOP])) and runs.are_numbered(labels):
        return 2.4
    cards = [re.sub(r'"[^"]*"', "x", card) for card in body(cut)]
    parted = [row for row in map(_splitter(way.fields), cards) if len(row) > 1]
    if not parted:
        return _PLAIN + 0.01 if is_csv and way.fields == "," and any(line[:1] == '"' for line in raw) else 0
    part = len(parted) / len(cards)
    if way.cards != "line" and (part < (0.6 if way.cards == "wrapped" else 1) or len(cards) < 2):
        return part * _PLAIN / 2
    # A few long runs outweigh the headings between them, but "ready, set, go" is one phrase among many.
    if part <= 0.5 and sum(len(row) for row in parted if len(row) > 2) <= 2 * (len(cards) - len(parted)):
        return _PLAIN + 0.01 + part / 100 if _is_sure(way.fields, cards, parted, is_csv) else part * 0.9
    if (habit := _habit(way.fields, cards, parted)) is None:
        return part * _PLAIN * 0.9
    filled = max(part * share(lambda row: row[1].strip(), parted), _PLAIN)
    clean = share(lambda row: not _LEFT_OVER.search(row[0].strip()), parted)
    even = max(Counter(map(len, parted)).values()) / len(parted)
    on_one_line = way.cards not in ("line", "wrapped") and len(body(raw)) == 1
    return filled + habit + clean / 4 + even / 25 + 1.2 * on_one_line + (way.cards == "wrapped") / 100


def _habit(fields: str, cards: list[str], parted: list[Row]) -> float | None:
    """How seldom the separator is there for another reason. None if it is here."""
    words, rests = [row[0] for row in parted], [row[1] for row in parted]
    if fields == "spaces":
        # One double space may be a slip. "cantar 91" has a count, but "Apollo 11" is a name.
        counts = len(set(words)) == len(cards) > 2 and "".join(rests).isdigit()
        counts = counts and share(str.istitle, words) < 0.5
        return 0.05 if counts or any("   " in card or card.count("  ") > 1 for card in cards) else None
    if fields == "punctuation":
        return 0.3 if sum(bool(re.search(" [-–—=] ", card)) for card in cards) * 2 > len(parted) else 0.1
    if fields == "-":
        # As in "habitat-where an animal lives", and not in "well-known fact".
        return 0 if are_wordy(*rests) and len(parted) > 1 and " " not in "".join(words) else None
    if fields == "/":
        return 0 if len(parted) > 2 and not any(are_spellings(row) or row[2:] for row in parted) else None
    # In "colour|color,red" the bar parts two spellings.
    spellings = (re.match(r"([^|,;]+)\|([^|,;]+)[,;]", card) for card in cards)
    if fields == "|" and all(found and are_spellings(found.groups()) for found in spellings):
        return None
    typed = fields in ",;" and share(lambda rest: rest[:1] == " ", rests) > 0.5
    return 1 if fields == "\t" else 0 if typed else 0.3


def _is_sure(fields: str, cards: list[str], parted: list[Row], is_csv: bool) -> bool:
    """Whether the few lines that hold the separator cannot be phrases."""
    if fields == ",":
        return is_csv or any(row[0][-1:].isalpha() and row[1][:1].isalpha() == bool(row[1]) for row in parted)
    # A name such as "Mission: Impossible" goes on with a capital.
    hints = [row[1] for row in parted if row[1][:1].islower()]
    tight = any(re.search(r"[^\W\d]{2}:[^\W\d]{2}", card) for card in cards)
    hinted = tight or len(hints) >= max(2, len(cards) / 4) or " " in "".join(hints)
    return fields == "\t" or (fields == "punctuation" and hinted)


def _score_of_blocks(way: Way, cards: list[list[str]]) -> float:
    parted = [card for card in cards if len(card) > 1]
    if way.cards == "indent" and any(_DEFINITION.match(card[1]) for card in parted):
        return 3.5
    words, clues = [bare(card[0]) for card in parted], [card[1].strip() for card in parted]
    if len(parted) < max(2, len(cards) * 0.7) or any(map(MARKER.match, clues)):
        return 0
    if any(_LEFT_OVER.search(word) for word in words) or any("\t" in clue for clue in clues):
        return 0
    if are_wordy(*words) or share(lambda clue: pair(clue)[1:] or runs.is_run(clue), clues) > 0.5:
        return 0.1
    fronts, backs = Profile(list(filter(None, words))), Profile(list(filter(None, clues)))
    defined, twos = share(are_wordy, clues) >= 0.75, all(len(card) == 2 for card in parted)
    translated = len(fronts.scripts) == len(backs.scripts) == 1 and fronts.scripts != backs.scripts
    paired = twos and len(parted) == len(cards) > 2 and (way.cards == "blank-line" or translated)
    grouped = fronts.usual_categories and not (defined and twos)
    return 2.5 if (defined or paired) and not grouped else 0.2


def body(cards: Sequence[str]) -> list[str]:
    """The cards that are no heading or title, without their bullets."""
    texts = (card.strip() for at, card in enumerate(cards) if at >= 5 or not _is_title(card.strip()))
    return [bare(text) for text in texts if text and not heading_in(text)]


def _is_title(text: str) -> bool:
    if "\t" in text or " " not in text or sum(map(text.count, ",;")) > 1 or re.search("[:：].*[,;]", text):
        return False
    return names.is_title(text)


def _is_label(line: str) -> bool:
    return "\n" not in line and bool(heading_in(line.strip()) or _is_title(line.strip()))


def cards_in(raw: list[str], way: Way) -> list[str]:
    if way.cards == "line":
        return raw
    if way.cards not in ("wrapped", *BLOCKS):
        # Cards that have no fields take no more than a line.
        text = (way.cards if way.fields == "none" else " ").join(raw)
        return [card.strip() for card in text.split(way.cards) if card.strip()]
    cards: list[list[str]] = []
    for line in filter(None, raw) if way.cards in ("indent", "two-lines") else raw:
        if cards and line and cards[-1][0] and _goes_on(line, cards[-1], way):
            cards[-1].append(line)
        else:
            cards.append([line])
    return list(map(("\n" if way.fields == "line" else " ").join, cards))


def _goes_on(line: str, card: list[str], way: Way) -> bool:
    """Whether a line belongs to the card above it."""
    if way.cards == "indent":
        return line[0] in " \t" or _DEFINITION.match(line) is not None
    if way.cards != "wrapped":
        return (way.cards == "blank-line" or len(card) == 1) and not (len(card) == 1 and _is_label(card[0]))
    split, text = _splitter(way.fields), line.strip()
    if len(split(line)) > 1:
        return way.fields == "punctuation" and bool(_ASIDE.match(text)) and ":" not in card[0]
    if len(split(card[0])) < 2 or heading_in(text) or (text[0].isupper() and names.is_title(text)):
        return False
    if MARKER.match(text):
        # The numbered senses of one word.
        return text[0].isdigit() and not MARKER.match(card[0].lstrip())
    is_sentence = len(text) > MAX_LETTERS or ": " in text or (text[0].islower() and are_wordy(text))
    return is_sentence or _ASIDE.match(text) is not None


def pair(line: str) -> Row:
    """A line split at the first dash, colon or the like."""
    text = line.strip()
    start = marker.end() if (marker := MARKER.match(text)) else 0
    found = _PAIR.search(text, start, start + 2_000) or _HYPHEN.search(text, start, start + 2_000)
    if found is None or heading_in(text):
        return [line]
    word, rest = text[: found.start()], text[found.end() :].removesuffix(")" * found[0].endswith("("))
    # In "**tiger:** a big cat" the colon is inside the bold.
    return tidy_row([word + "**", rest[2:].lstrip()] if rest.startswith("** ") else [word, rest])


def _splitter(fields: str) -> Callable[[str], Row]:
    if fields == "punctuation":
        return pair
    if fields == "spaces":
        return lambda card: re.split(" {2,}" if "  " in card.strip() else r" (?=\d+$)", card.strip())
    if fields == "line":
        return _word_and_rest
    most = 0 if fields == "none" else 1 if fields == "-" else -1
    return lambda card: card.split(fields, most)


def _word_and_rest(card: str) -> Row:
    word, *rest = card.split("\n")
    meanings = (f"; {it[mark.end() :]}" if (mark := _DEFINITION.match(it)) else f" {it}" for it in rest)
    return [word, "".join(meanings).lstrip("; ")]


def rows_in(cards: list[str], fields: str) -> list[Row]:
    if len(fields) == 1 and fields not in '"-' and '"' in "".join(cards):
        try:
            lines = (card + "\n" for card in cards)
            rows = csv.reader(lines, delimiter=fields, strict=True, skipinitialspace=fields != " ")
            return list(map(tidy_row, rows))
        except csv.Error:
            # A stray quotation mark must not swallow the lines after it.
            if len(cards) > 1:
                return [rows_in([card], fields)[0] for card in cards]
    return list(map(tidy_row, map(_splitter(fields), cards)))
