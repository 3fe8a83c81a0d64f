"""Lists kept as text read the same as a clean one, and whatever is left out is listed."""

import pytest

from tenfold.wordlists import read

WORDS = ["tiger", "polar bear", "zebra", "apple", "crème brûlée", "pear"]
PLAIN = [(word, None) for word in WORDS]
GROUPS = {"Animals": WORDS[:3], "Food": WORDS[3:]}
SORTED = [(word, name) for name, words in GROUPS.items() for word in words]


def entries(text, filename=""):
    return [tuple(entry) for entry in read(text.encode(), filename).entries]


def left_out(text, filename=""):
    return [skipped.text for skipped in read(text.encode(), filename).skipped]


def each(form, between="\n"):
    return between.join(
        form.format(word=word, name=name, n=n, letter="abcdef"[n - 1])
        for n, (word, name) in enumerate(SORTED, 1)
    )


def grouped(heading, item="{}", between="\n", joined="\n"):
    return between.join(
        heading.format(name) + joined.join(map(item.format, words)) for name, words in GROUPS.items()
    )


@pytest.mark.parametrize(
    "between", ["\n", "\r\n", "\r", "\n\n", " \n \t\n", ",", ", ", "; ", "\t", ",\n", " | "]
)
def test_words_may_be_parted_in_any_usual_way(between):
    assert read(between.join(WORDS).encode()).as_dict() == {
        "entries": [{"text": word, "category": None} for word in WORDS],
        "skipped": [],
    }


@pytest.mark.parametrize(
    "form",
    [
        *("{n}. {word}", "{n}) {word}", "({n}) {word}", "{n}.{word}", "{n} {word}", "{n} - {word}"),
        *("{n}: {word}", "#{n} {word}", "{n}.\t{word}", "{n}\t{word}", "{n},{word}", "{letter}) {word}"),
        *("- {word}", "-{word}", "* {word}", "• {word}", "•\t{word}", "\uf0b7\t{word}", "o\t{word}"),
        *("- [ ] {word}", "  {word}  ", "\t{word}", '"{word}"', "“{word}”", "**{word}**", "\u200b{word}\xa0"),
        *("{word},", ",{word},,", "{word}\t{n}", "{word}\ta thing that is number {n}"),
        *("{n}. {word} ________", "{word}______ ______", "{word}*", "{n}. {word} * ______"),
        *("{word} (n.) a thing, number {n}", "{n}. {word} (noun) - the thing that is number {n}"),
        *("{word} - a thing, number {n}", "{n}. {word}: the thing that is number {n}"),
    ],
)
def test_bullets_numbers_and_definitions_are_not_part_of_a_word(form):
    assert entries(each(form)) == PLAIN
    assert left_out(each(form)) == []


@pytest.mark.parametrize(
    "text",
    [
        "tiger, polar bear, zebra,\napple, crème brûlée, pear",
        "tiger, polar bear, zebra, apple,\ncrème brûlée,\npear",
        "tiger, polar bear, zebra, apple, crème brûlée, and pear.",
        "tiger, polar bear, zebra, apple, crème brûlée, pear.",
        "  ".join(WORDS),
        '"tiger", "polar bear", "zebra", "apple", "crème brûlée", "pear"',
        each("{n}. {word}", "  "),
        each("{n}. {word}", ", "),
        each("{word},a thing, number {n}", ";"),
    ],
)
def test_words_may_run_along_lines(text):
    assert entries(text) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        *(grouped(h + "\n") for h in ("{}:", "# {}", "## {} ##", "#{}", "[{}]", "== {} ==", "--- {} ---")),
        *(grouped(h + "\n") for h in ("**{}**", "**{}:**", "Category: {}", "{}\n=====", "{}\n-------", "{}")),
        *(grouped("{}\n", item) for item in ("- {}", "1. {}", "    {}", "\t{}")),
        grouped("- {}\n", "  - {}"),
        grouped("{}\n", between="\n\n"),
        grouped("{}\n\n", between="\n\n"),
        grouped("{}:\n\n", "* {}", between="\n\n"),
        grouped("{}: ", joined=", "),
        grouped("{}:\n", joined=", "),
        grouped("{}\n", joined=", ", between="\n\n"),
    ],
)
@pytest.mark.parametrize("title", ["", "Our spelling words\n", "# Rainy Day Fun\n\n"])
def test_headings_become_categories(title, text):
    assert entries(title + text) == SORTED
    assert left_out(title + text) == [title.strip()] * bool(title)


def test_headings_in_capitals_or_by_week():
    assert entries("PETS\ncat\ndog\nTINY THINGS\nant") == [
        ("cat", "PETS"),
        ("dog", "PETS"),
        ("ant", "TINY THINGS"),
    ]
    assert entries("Week 1\ncat\nWeek 2\ndog") == [("cat", "Week 1"), ("dog", "Week 2")]
    assert entries("Animals\nCat\n\nFruit\nFig") == [("Cat", "Animals"), ("Fig", "Fruit")]


@pytest.mark.parametrize(
    "title",
    [
        "Spelling words\n",
        "Week 12\n",
        "Week 12:\n",
        "Rainy Day Fun\n\n",
        "# My word list\n",
        "Word\n",
        "Words\n",
    ],
)
@pytest.mark.parametrize("body", [each("{word}"), each("{n}. {word}"), ", ".join(WORDS)])
def test_a_title_is_left_out_and_listed(title, body):
    assert entries(title + body) == PLAIN
    assert left_out(title + body) == [title.strip()]


@pytest.mark.parametrize(
    "words",
    [
        ["<b>hi</b>", "=1+1", "@SUM(A1)", "[red]x[/red]", "'; DROP TABLE x"],
        ["3 little pigs", "101 Dalmatians", "7 wonders"],
        ["E. coli", "3.14", "-ing", "R2D2", "1984"],
        ["cat", "ready, set, go", "Hello, world", "dog", "hen"],
        ["NASA", "rocket", "moon"],
        ["rocket", "NASA", "moon", "UFO", "star"],
        ["Paris", "London", "New York"],
        ["New York", "apple", "pear"],
        ["cat", "word", "category", "dog"],
        ['"quoted', "cat", 'say "hi"', "don't"],
        ["кошка", "猫", "बिल्ली", "قطة"],
        ["A*", "2*3", "snake_case", "c___t", "Jr."],
        ["Jaws", "Famous Last Words", "Up", "Class 2", "Cars"],
        ["wand", "magic words", "spell"],
        ["tiger"],
    ],
)
def test_entries_that_look_like_something_else_stay_as_they_are(words):
    assert entries("\n".join(words)) == [(word, None) for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "Tiger\n\nLion\nZebra",
        "Rome\n\ncat\n\nOslo\n\nhen",
        "tiger\nlion\n\nzebra",
        "Tiger\nLion\n\nZebra\nHen",
    ],
)
def test_blank_lines_alone_make_no_heading(text):
    assert entries(text) == [(word, None) for word in text.split()]


@pytest.mark.parametrize("delimiter", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{word},{name}"),
        ("", "{name},{word}"),
        ("", "{n},{word},{name}"),
        ("", '"{word}","{name}"'),
        ("word,category\n", "{word},{name}"),
        ("CATEGORY,Word\n", "{name},{word}"),
        ('"Word","Category"\n', '"{word}","{name}"'),
        ("#,Topic,Notes,Term\n", "{n},{name},easy,{word}"),
        (",word,category,\n,,,\n", ",{word},{name},"),
        ("Mot,Catégorie\n", "{word},{name}"),
    ],
)
@pytest.mark.parametrize("filename", ["", "list.csv"])
def test_tables_with_and_without_a_header(delimiter, header, form, filename):
    text = (header + each(form)).replace(",", delimiter)
    assert entries(text, filename) == SORTED
    assert left_out(text, filename) == []


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nword;category\n" + each("{word};{name}"),
        "Our list,\nMade on,Monday\n\nword,category\n" + each("{word},{name}"),
        "Our spelling words\n" + each("{word},{name}"),
        "| Word | Category |\n|---|---|\n" + each("| {word} | {name} |"),
        each("{word} ({name})"),
        each("{word} - {name}"),
        each("{name}: {word}"),
        "word," + ",".join(WORDS) + "\ncategory," + ",".join(name for _, name in SORTED),
        "Animals,Food\ntiger,apple\npolar bear,crème brûlée\nzebra,pear",
        "category,word\nAnimals,tiger\n,polar bear\n,zebra\nFood,apple\n,crème brûlée\n,pear",
        "category,word\nAnimals,\n,tiger\n,polar bear\n,zebra\nFood,\n,apple\n,crème brûlée\n,pear",
    ],
)
def test_other_tables(text):
    assert entries(text) == SORTED


def test_short_tables():
    assert entries("Animal,tiger\nFruit,apple") == [("tiger", "Animal"), ("apple", "Fruit")]
    assert entries("tiger\tAnimal") == [("tiger", "Animal")]
    assert entries("word,category\ntiger,Animal\nlion,") == [("tiger", "Animal"), ("lion", None)]
    assert entries("word, work, world") == [("word", None), ("work", None), ("world", None)]


def test_quotation_marks_in_tables():
    text = 'word,category\n"ready, set, go",Race\n"ice\ncream",Food\n"say ""hi""",Talk'
    assert entries(text) == [("ready, set, go", "Race"), ("ice cream", "Food"), ('say "hi"', "Talk")]
    assert entries('word,category\n"tiger,A\nlion,A\n"a, b",B') == [
        ('"tiger', "A"),
        ("lion", "A"),
        ("a, b", "B"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\n" + each("{word}\tcard {n}"),
        "#separator:Semicolon\n" + each("{word};card {n}"),
        "#separator:tab\n#html:true\n" + each("<b>{word}</b>&nbsp;[sound:{n}.mp3]\t<div>card {n}</div>"),
        "#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + each("x{n}\tMine\t{word}\tc{n}\tt"),
        "#separator:pipe\n#columns:Back|Front\n" + each("card {n}|{word}"),
        "#separator:comma\n#columns:English,French\n" + each("{word},card {n}"),
        "Term\tDefinition\n" + each("{word}\tcard {n}"),
    ],
)
def test_flash_cards_give_their_terms(text):
    assert entries(text) == PLAIN
    assert left_out(text) == []


def test_each_entry_left_out_has_its_reason():
    text = "Name: ______\nice cream\nIce-Cream\n!!!\nsupercalifragilisticexpialidocious\nbe\x07ll\nLater:"
    reading = read(text.encode(), encoding="utf-8")
    reasons = dict(reading.skipped)
    assert reading.entries == (("ice cream", None),)
    for text, cause in [
        ("Name: ______", "blank"),
        ("Ice-Cream", "duplicate of “ice cream”"),
        ("!!!", "letter"),
        ("supercalifragilisticexpialidocious", "too long"),
        ("be\x07ll", "control"),
        ("Later:", "heading"),
    ]:
        assert cause in reasons.pop(text)
    assert not reasons


@pytest.mark.parametrize(
    ("text", "around"),
    [
        ("Name:\nDate:\n\ncat\ndog", ["Name:", "Date:"]),
        ("Mrs. Smith's Class\nSpelling Test\ncat\ndog", ["Mrs. Smith's Class", "Spelling Test"]),
        ("1.\ncat\n2.\ndog", ["1.", "2."]),
        ("1. cat\n2. dog\n3.", ["3."]),
        ("cat*\ndog\n\n* = tricky word", ["* = tricky word"]),
        ("Word,Look,Cover,Write\ncat,,,\ndog,,,", ["Word, Look, Cover, Write"]),
        ("Spellings\tMonday\tTuesday\ncat\t\t\ndog\t\t", ["Spellings, Monday, Tuesday"]),
    ],
)
def test_the_rest_of_a_worksheet_is_left_out_and_listed(text, around):
    assert entries(text) == [("cat", None), ("dog", None)]
    assert left_out(text) == around


def test_cells_that_are_not_used_are_listed():
    assert left_out("word,category\ncat,Pet,dog\n,Fruit") == ["Fruit", "dog"]
    assert left_out("cat\tPet\tpurrs\thamster\ndog\tPet\tbarks\tgerbil") == ["hamster, gerbil"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n\t\n,,,\n", "empty"),
        ("word,category\n", "empty"),
        ("???\n!!!", "needs a letter"),
        ("cat dog hen cow pig goat sheep horse", "too long.*put commas between them"),
        ("#separator:dots\ncat", "#separator"),
    ],
)
def test_a_list_without_words_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text.encode())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("```csv\ncat,Pet\nfig,Fruit\n```", "cat/Pet fig/Fruit"),
        ("cat    Pet\nmelon  Fruit", "cat/Pet melon/Fruit"),
        ("Values\ncat,Pet\nfig,Fruit", "cat/Pet fig/Fruit"),
        ("Source: school\nMade on Monday\n\nword\ncat\nfig", "cat fig"),
        ("Spellings, week 5\n\ncat, fig, hen", "cat fig hen"),
        ("Our Rainy Day\ncat\nfig", "cat fig"),
        ("cat,Pet\nfig\nhen\nox", "cat/Pet fig hen ox"),
        ("cat,Pet", "cat/Pet"),
        ("a\nb\nc\nd\nant, bee, fly, gnat, moth", "a b c d ant bee fly gnat moth"),
        ("a\nant, bee, fly, gnat, moth\nb\nc\nd", "a ant bee fly gnat moth b c d"),
        ("a,Pet\nb,Pet\nc,Pet\nspelling,Subject", "a/Pet b/Pet c/Pet spelling/Subject"),
        ("word,status\ncat,checked\nfig,checked", "cat fig"),
        ("1984,Book\n2001,Film\n300,Film", "1984/Book 2001/Film 300/Film"),
        ("term,School\ncat,Pet", "term/School cat/Pet"),
        ("English,Topic\ncat,Pet", "cat/Pet"),
        ("Cat\nDog\n---\nHen\nCow", "Cat Dog Hen Cow"),
        ("School\nbecause\nfriend", "School because friend"),
        ("Pets\nCat\nFruit\nFig", "Cat/Pets Fig/Fruit"),
        ("1. Pets\n- cat\n2. Fruit\n- fig", "cat/Pets fig/Fruit"),
        ("Pets,cat,dog,hen\nFruit,fig,pear", "cat/Pets dog/Pets hen/Pets fig/Fruit pear/Fruit"),
        ("Pets:\ncat,dog\nFruit:\nfig,pear", "cat/Pets dog/Pets fig/Fruit pear/Fruit"),
        ("fig, a sweet fruit\ncat, a small pet, furry\ndog, a loyal pet", "fig cat dog"),
        ("cat, dog, hen and pig.", "cat dog hen pig"),
        ("pie, soup, fish and chips", "pie soup fish and chips"),
        ("List 12\n\n1. cat\nExtra:\n2. fig", "cat/List 12 fig/Extra"),
        ("cat\ndog\n\nChallenge Words\nrhythm", "cat dog rhythm/Challenge Words"),
        ("1. cat\n2. dog\nBonus words\n3. Oslo", "cat dog Oslo/Bonus words"),
        ("猫、犬、鳥", "猫 犬 鳥"),
    ],
)
def test_lists_that_are_easily_misread(text, expected):
    assert " ".join("/".join(filter(None, entry)) for entry in entries(text)) == expected
