"""Study: how a list is asked, what counts as knowing a word, and when a word comes back."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tenfold.core.checks import fields, flag, line, one_of
from tenfold.core.game import Json
from tenfold.words.answers import answers, part_article
from tenfold.words.entries import MAX_LETTERS, Entry, entry_key
from tenfold.words.guesses import agrees, has_accents_of, plain, usual
from tenfold.words.languages import articles, language_tag
from tenfold.words.letters import letters

#: Give the word for its clue, the clue for its word, or the word for its sound.
ASKS = ("word", "clue", "sound")
#: What a word scores when it is recalled at once. Each die and wrong guess takes one off, down to 1.
WORTH = 3
#: A word that was not known comes back after so many others, and so many times at most.
GAP, RETURNS = 3, 2
_MAX_TITLE = 100

Grade = Literal["known", "helped", "missed"]


class Study(NamedTuple):
    """A way of asking a list."""

    ask: str = "word"
    language: str | None = None
    clue_language: str | None = None
    #: Whether accents, and articles, must be typed.
    accents: bool = False
    articles: bool = False
    #: Whether the answer's letters are offered, jumbled.
    tiles: bool = False
    #: One try at each word, with no dice.
    test: bool = False
    #: The list's name, and its id if it is the player's own. Progress is shown under them.
    title: str | None = None
    list: str | None = None

    def as_dict(self) -> Json:
        return {name: value for name, value in self._asdict().items() if value}


def read_study(given: object) -> Study:
    way = {key: value for key, value in fields(given, "study", Study._fields).items() if value is not None}
    return Study(
        ask=one_of(way.get("ask", "word"), "ask", ASKS),
        language=language_tag(way["language"]) if "language" in way else None,
        clue_language=language_tag(way["clue_language"]) if "clue_language" in way else None,
        accents=flag(way.get("accents", False), "accents"),
        articles=flag(way.get("articles", False), "articles"),
        tiles=flag(way.get("tiles", False), "tiles"),
        test=flag(way.get("test", False), "test"),
        title=line(way["title"], "title", _MAX_TITLE) if "title" in way else None,
        list=line(way["list"], "list", _MAX_TITLE) if "list" in way else None,
    )


class Question(NamedTuple):
    #: As it is on the list.
    entry: Entry
    also: tuple[str, ...]
    #: What goes on the signboard: the shortest answer, with the prompt as its clue.
    shown: Entry
    #: The answer as the list writes it, and every way to give it.
    written: str
    answers: tuple[str, ...]
    #: Of the answer, and of the prompt.
    language: str | None
    prompt_language: str | None

    @property
    def spoken(self) -> str:
        """The first answer, with its article if it has one."""
        return next(
            (full for full in self.answers[:3] if full.endswith(f" {self.answers[0]}")), self.answers[0]
        ).replace("' ", "'")


def question(entry: Entry, also: tuple[str, ...], study: Study) -> Question:
    """An entry whose clue is missing, or too long to be an answer, is always asked for by its word."""
    if study.ask == "clue" and entry.clue:
        right = answers(usual(entry.clue, tones=False), articles(study.clue_language), listed=True)
        if right and len(letters(right[0])) <= MAX_LETTERS:
            shown = Entry(right[0], entry.category, entry.text)
            return Question(entry, also, shown, entry.clue, tuple(right), study.clue_language, study.language)
    optional = () if study.articles else articles(study.language)
    right = [answer for text in (entry.text, *also) for answer in answers(text, optional)]
    shown = entry._replace(text=right[0])
    return Question(entry, also, shown, entry.text, tuple(right), study.language, study.clue_language)


class Marker:
    """Judges the guesses of one sitting."""

    def __init__(self, questions: Sequence[Question], study: Study) -> None:
        self._study = study
        self._twins: defaultdict[str, list[str]] = defaultdict(list)
        self._synonyms: defaultdict[str | None, list[str]] = defaultdict(list)
        for asked in questions:
            for answer in map(usual, asked.answers):
                self._twins[plain(answer)].append(answer)
            if asked.shown.clue and study.ask != "sound":
                self._synonyms[asked.shown.clue] += asked.answers

    def is_right(self, guess: str, asked: Question) -> bool:
        """Where two entries have one clue, the pupil can't know which is meant, so either is right."""
        guess = usual(guess)
        right = [usual(answer) for answer in self._synonyms.get(asked.shown.clue, asked.answers)]
        return any(
            agrees(guess, answer, self._twins[plain(answer)])
            and (not self._study.accents or has_accents_of(guess, answer))
            for answer in right
        )

    def slip(self, guess: str, asked: Question) -> Literal["accents", "article"] | None:
        """All that is wrong with a wrong guess, if it is a small thing."""
        if any(agrees(usual(guess), usual(answer)) for answer in asked.answers):
            return "accents"
        bare = (part_article(text, articles(asked.language))[1] for text in (guess, asked.shown.text))
        return "article" if len(set(map(entry_key, bare))) == 1 else None

    def bare(self, guess: str, asked: Question) -> str:
        """A guess without the article that the signboard leaves out."""
        known = articles(asked.language)
        return guess if part_article(asked.shown.text, known)[0] else part_article(guess, known)[1]


class Recall(NamedTuple):
    """How a word went."""

    asked: Question
    grade: Grade
    #: Whether it had been asked before in this sitting. Only the first asking scores, and is remembered.
    again: bool

    def as_dict(self) -> Json:
        return {
            "entry": entry_data(self.asked.entry, self.asked.also),
            "grade": self.grade,
            "again": self.again,
        }


def grade(*, called: bool, helps: int, fogged: int) -> Grade:
    """``helps`` counts dice and wrong guesses. A word that was read off the board was not recalled."""
    if not called or not fogged or helps >= WORTH:
        return "missed"
    return "helped" if helps else "known"


def entry_data(entry: Entry, also: Sequence[str]) -> Json:
    return {name: value for name, value in {**entry._asdict(), "also": list(also)}.items() if value}
