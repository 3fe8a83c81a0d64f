"""Real words, written down in each usual way, come back as they were."""

import random

import pytest

from tenfold.wordlists import read
from tenfold.words.builtin import entries


def headed(sample, heading, item):
    lines, last = [], None
    for text, category in sample:
        if category != last:
            lines.append(heading.format(category))
        lines.append(item.format(text))
        last = category
    return "\n".join(lines)


def rows(sample, form, between="\n"):
    return between.join(form.format(*entry, n=n) for n, entry in enumerate(sample, 1))


WORDS_ONLY = {
    "lines": lambda sample: rows(sample, "{}"),
    "spaced": lambda sample: rows(sample, "{}", "\r\n\r\n"),
    "numbered": lambda sample: rows(sample, "{n}. {}"),
    "commas": lambda sample: rows(sample, "{}", ", "),
    "titled": lambda sample: "This week's words\n" + rows(sample, "{}"),
    "cards": lambda sample: rows(sample, "{}\tthe meaning of number {n}"),
}
WITH_CATEGORIES = {
    "csv": lambda sample: rows(sample, "{},{}"),
    "typed": lambda sample: rows(sample, "{}, {}"),
    "reversed": lambda sample: rows(sample, "{1};{0}"),
    "header": lambda sample: "Word\tCategory\n" + rows(sample, "{}\t{}"),
    "colons": lambda sample: headed(sample, "{}:", "{}"),
    "bullets": lambda sample: headed(sample, "\n{}", "- {}"),
}


def samples(count):
    chance = random.Random(1)
    groups = {}
    for entry in entries():
        groups.setdefault(entry.category, []).append(entry[:2])
    for _ in range(count):
        chosen = chance.sample(list(groups.values()), chance.randint(1, 4))
        yield [entry for group in chosen for entry in chance.sample(group, chance.randint(3, 6))]


@pytest.mark.parametrize("form", WORDS_ONLY)
def test_words_come_back(form):
    for sample in samples(300):
        assert read(WORDS_ONLY[form](sample).encode()).entries == tuple((text, None) for text, _ in sample)


@pytest.mark.parametrize("form", WITH_CATEGORIES)
def test_categories_come_back(form):
    for sample in samples(300):
        assert read(WITH_CATEGORIES[form](sample).encode()).entries == tuple(sample)
