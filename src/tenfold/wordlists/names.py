"""Words that give away the part that a line or a column plays in a list."""

import re


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


#: Headings of the column that holds the entries, surest first.
WORD_COLUMNS = _names("""
    word, words, word or phrase, word phrase, spelling word, spelling words, vocabulary word, entry, entries,
    term, terms, phrase, phrases, vocabulary, vocab, mot, mots, wort, wörter, begriff, palabra, palabras,
    parola, parole, palavra, woord, front, text, answer, answers, spelling, spellings, item, name
""")
CATEGORY_COLUMNS = _names("""
    category, categories, category name, catégorie, kategorie, categoría, categoria, categorie, topic, topics,
    theme, themes, subject, group, type, kind, class, tag, tags, unit, lesson, week, hint, clue
""")
OTHER_COLUMNS = _names("""
    definition, definitions, meaning, back, translation, description, example, sentence, question, note,
    notes, comment, comments, difficulty, level, id, no, number, date, part of speech, length, points, score
""")
_USUAL_CATEGORIES = frozenset(
    _names("""
    action, adjective, adverb, animal, bird, body, body part, book, capital, cities, city, clothes, clothing,
    color, colour, countries, country, dessert, drink, easy, family, feeling, film, flower, food, fruit,
    furniture, game, hard, holiday, insect, instrument, job, medium, movie, music, nature, noun, people, pet,
    place, planet, plant, school, science, shape, space, sport, thing, tool, toy, transport, tree, vegetable,
    vehicle, verb, weather
""")
)
_TITLE = re.compile(
    r"\b(words|spellings?|vocab|vocabulary|glossary|eureka|flash ?cards|wordlist)\b"
    r"|\b(word|my|our) .*\b(list|bank)\b|\blist of\b"
    r"|\b(week|unit|lesson|chapter|grade|year|term|list|class) #?\d\d?\b",
    re.IGNORECASE,
)


def column_name(cell: str) -> str:
    """A heading without its case, punctuation or aside: "Word(s):" is "word"."""
    return " ".join(re.findall(r"[^\W_]+", cell[:80].partition("(")[0].lower()))


def is_usual_category(text: str) -> bool:
    name = text.strip().lower()
    return name in _USUAL_CATEGORIES or name.removesuffix("s") in _USUAL_CATEGORIES


def is_title(text: str) -> bool:
    """Whether the text talks about a list, as "Spelling words" and "Week 12" do."""
    text = text.strip()[:200]
    return (" " in text or text[:1].isupper()) and _TITLE.search(text) is not None
