"""Lists as teachers and learners have them. An entry is written here as word/category?clue."""

import json
from pathlib import Path

import pytest

from tenfold.wordlists import read

CASES = Path(__file__).parents[3] / "shared/cases/lists"


def shown(text, filename="", **choices):
    reading = read(text.encode(), filename, **choices)
    return " | ".join(
        word
        + (f"/{category}" if category else "")
        + (f"?{reading.clues[word]}" if word in reading.clues else "")
        for word, category in reading.entries
    )


@pytest.mark.skipif(not CASES.is_dir(), reason="The shared cases are not beside the repository.")
def test_the_shared_cases():
    wrong = {}
    for name, expected in json.loads((CASES / "expected.json").read_bytes()).items():
        reading = read((CASES / name).read_bytes(), name)
        words, categories = map(list, zip(*reading.entries, strict=True))
        found = {"words": words, "categories": categories, "clues": list(map(reading.clues.get, words))}
        if any(expected.get(part, found[part]) != found[part] for part in found):
            wrong[name] = found
    assert not wrong


@pytest.mark.parametrize(
    "text",
    [
        "name, date, class\nteacher, pupil, desk",
        "word, meaning, letter\nstop, comma, space",
        "Word, Sentence, Letter\nCapital, Comma, Space",
        "word,sentence,number\nschool,music,space",
        "question, answer\nreason, problem",
        "word\nwork\nworld",
        "term\nholiday\nbreak",
        "Spelling\nReading\nMaths\nArt",
        "Name\nWord\nList\nTerm",
        "answer, question, clue, hint",
        "NASA\nrocket\norbit\nESA\ncomet",
        "ДНК\nклетка\nядро\nРНК\nбелок",
        "UNESCO\nheritage\n\nWHO\nhealth\ndoctor",
        "CPU\n\nmemory\ndisk",
        "otter\n#1 fan\n#hashtag\n#MeToo\nheron",
        "saa\nsää\nI’ll\nill\nshe'd\nshed",
        "weil, Freund,\nLeute,\nSchule, genug",
        "rain,snow,\nsleet,hail,\nfog,mist,",
        "cat\tdog\then\ncow\tpig\tgoat",
        "books\npens\ntoys\nrulers",
        "Tiger\n\nLion\n\nZebra\nHen",
        "english, french, spanish\nmaths, art, music",
        "Apollo 11\nCatch 22\nArea 51",
        "Statue of Liberty\napple\npear",
        "10:30\nMission: Impossible\nand/or\nnorth–south\ncat\ndog",
    ],
)
def test_with_weak_evidence_every_word_is_a_word(text):
    words = [word.strip() for word in text.replace(",", "\n").replace("\t", "\n").split("\n") if word.strip()]
    assert shown(text) == " | ".join(words)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Numbered runs.
        ("Woche 1: Hund, Katze\nWoche 2: Igel", "Hund/Woche 1 | Katze/Woche 1 | Igel/Woche 2"),
        (
            "Spelling list\nUnit 1 - cat, dog,\nhen\nUnit 2 - ox, pig",
            "cat/Unit 1 | dog/Unit 1 | hen/Unit 1 | ox/Unit 2 | pig/Unit 2",
        ),
        ("Week 1: cat\nWeek 2: hen", "cat/Week 1 | hen/Week 2"),
        ("Week 1\tcat, dog\nWeek 2\then", "cat/Week 1 | dog/Week 1 | hen/Week 2"),
        ("第1週：ねこ、いぬ\n第2週：とり", "ねこ/第1週 | いぬ/第1週 | とり/第2週"),
        (
            "Week 1: Pets\ncat\ndog\nWeek 2: Food\nfig",
            "cat/Week 1: Pets | dog/Week 1: Pets | fig/Week 2: Food",
        ),
        # What would mark a line does not mark a cell.
        (
            "word,category\n# of legs,Sums\n1. FC Köln,Teams\n#Tag,\nox,Pets",
            "# of legs/Sums | 1. FC Köln/Teams | #Tag | ox/Pets",
        ),
        ("1. cat,Pets\n2. dog,Pets", "cat/Pets | dog/Pets"),
        # Headers.
        ("Deutsch;Englisch\nHund;dog\nKatze;cat", "Hund?dog | Katze?cat"),
        ("日本語,英語\nねこ,cat", "ねこ?cat"),
        ("Spanish - English\nperro - dog\ngato - cat", "perro?dog | gato?cat"),
        ("Topic,French word,English\nPets,chien,dog", "chien/Pets?dog"),
        ("Κατηγορία,Λέξη\nΖώα,γάτα", "γάτα/Ζώα"),
        ("SŁOWO;ZNACZENIE\nkot;cat", "kot?cat"),
        ("単語,意味\nねこ,cat", "ねこ?cat"),
        (
            "Igama,Uhlobo\ninja,Ekhaya\nikati,Ekhaya\nibhubesi,Endle\nindlovu,Endle",
            "inja/Ekhaya | ikati/Ekhaya | ibhubesi/Endle | indlovu/Endle",
        ),
        ("word,category,word,category\ncat,Pets,fig,Fruit", "cat/Pets | fig/Fruit"),
        ("Paris,Towns\ncat,Pets\ndog,Pets\nhen,Pets", "Paris/Towns | cat/Pets | dog/Pets | hen/Pets"),
        ("Score,Punktzahl\ngoal,Tor\nball,Ball", "Score?Punktzahl | goal?Tor | ball?Ball"),
        ("English,Language\nPizza,Food\nRome,City", "English/Language | Pizza/Food | Rome/City"),
        # Clues.
        ("colour|color,red\ngrey|gray,ash", "colour?red | grey?ash"),
        ("cantar 91\nbailar 74\nnadar 52", "cantar | bailar | nadar"),
        ("word,hint\ncat,Purrs\nlion,Purrs", "cat?Purrs | lion?Purrs"),
        ("tiger,Stripy\napple,Crunchy", "tiger?Stripy | apple?Crunchy"),
        ("run\tverb\tto go fast\ncat\tnoun\ta pet", "run/verb?to go fast | cat/noun?a pet"),
        ("fig, a sweet fruit\ncat, a small pet, furry", "fig?a sweet fruit | cat?a small pet, furry"),
        ("lock - a chamber\nLock - a fastening", "lock?a chamber; a fastening"),
        ("Kessel:kocht Wasser\nLampe:60 Watt", "Kessel?kocht Wasser | Lampe?60 Watt"),
        ("oar:rows\nmast\nsail:flaps, fills\nkeel", "oar?rows | mast | sail?flaps, fills | keel"),
        ("because\nfriend\nlock: it lifts boats", "because | friend | lock?it lifts boats"),
        ("Englisch;Deutsch;Satz\ndog;Hund;The dog barks at night", "dog?Hund"),
        ("English,Zulu\nBridge,Ibhuloho", "Bridge?Ibhuloho"),
        ("French fries,Chips\nGreek salad,Feta", "French fries?Chips | Greek salad?Feta"),
        ("Сөз,Санат\nкөпір,Қала\nөзен,Табиғат\nорман,Табиғат", "көпір/Қала | өзен/Табиғат | орман/Табиғат"),
        ("word, clue\ncat, purrs", "cat?purrs"),
        (
            "word,definition\nlock,a chamber, with gates\nweir,a dam",
            "lock?a chamber, with gates | weir?a dam",
        ),
        ("lamp:light\ntorch:light\nwell:water", "lamp?light | torch?light | well?water"),
        (
            "der Hund, die Hunde - dog\ndas Ei, die Eier - egg",
            "der Hund, die Hunde?dog | das Ei, die Eier?egg",
        ),
        ("lock\n:a chamber\nweir\n:low dam", "lock?a chamber | weir?low dam"),
        (
            "1. Woche: Hund, Katze\n2. Woche: Maus, Igel",
            "Hund/1. Woche | Katze/1. Woche | Maus/2. Woche | Igel/2. Woche",
        ),
        ("Hund=dog\nKatze=cat", "Hund?dog | Katze?cat"),
        ("**lock:** a chamber\n**weir:** a dam", "lock?a chamber | weir?a dam"),
        (
            "## Water\n**lock**\n:   a chamber\n    for boats\n:   a catch\n\nweir\n\n~ a dam",
            "lock/Water?a chamber for boats; a catch | weir/Water?a dam",
        ),
        ("lock\n    lifts the boats\nweir\n    a low dam", "lock?lifts the boats | weir?a low dam"),
        # Pronunciations.
        ("quay /kiː/\nbuoy\nmast\nkeel", "quay?/kiː/ | buoy | mast | keel"),
        ("quay\n[kiː]\nbuoy\n[bɔɪ]", "quay?[kiː] | buoy?[bɔɪ]"),
        (
            "quay\t[KEE]\ta place to moor\nkey\t[KEE]\tit opens a lock",
            "quay?a place to moor | key?it opens a lock",
        ),
        # One category, in its plainest spelling.
        (
            "otter,TIERE\nheron,tiere.\nvole,Tiere\nmole,Ｔｉｅｒｅ",
            "otter/Tiere | heron/Tiere | vole/Tiere | mole/Tiere",
        ),
        ("Şehir:\nev\nŞEHİR:\nyol", "ev/Şehir | yol/Şehir"),
        # JSON.
        ('["DNA", "Week 1", 1984]', "DNA | Week 1 | 1984"),
        ("['otter', 'vole',]", "otter | vole"),
        ('{"Pets": ["cat"], "Boats": ["barge"]}', "cat/Pets | barge/Boats"),
        ('{"otter": "swims", "vole": "digs"}', "otter?swims | vole?digs"),
        ('{"otter": {"definition": "swims"}}', "otter?swims"),
        ('{"title": "Mine", "words": [{"id": 1, "term": "otter", "hint": "swims"}]}', "otter?swims"),
        ('[{"category": "Pets", "words": ["cat"]}]', "cat/Pets"),
        ('[["otter", "Animals"], ["vole", "Animals"]]', "otter/Animals | vole/Animals"),
        ('{"word": "otter"}\n{"word": "vole"}', "otter | vole"),
    ],
)
def test_each_kind_of_list(text, expected):
    assert shown(text) == expected


ANKI = "#separator:tab\n#html:true\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Bullets, and what parts a word from its clue.
        *(
            (f"{dot}Ebbe: das Meer geht\n{dot}Flut: es kommt", "Ebbe?das Meer geht | Flut?es kommt")
            for dot in ("•", "· ", "•\t")
        ),
        ("• oar – rows, steers\n• mast – holds sails", "oar?rows, steers | mast?holds sails"),
        ("• oar\n• mast\n• keel", "oar | mast | keel"),
        ("oar • mast • keel", "oar | mast | keel"),
        *(
            (
                f"oar{sign}it rows\nmast{sign}tall, thin\nkeel{sign}spine",
                "oar?it rows | mast?tall, thin | keel?spine",
            )
            for sign in (
                " ~ ",
                "###",
                "___",
                "@@",
                " <-> ",
                "- ",
                " -",
                "--",
                " ...... ",
                "\u202f:\xa0",
                " / ",
                " > ",
                ";;",
            )
        ),
        (
            "oar-what a rower pulls\nkeel-the spine of a hull",
            "oar?what a rower pulls | keel?the spine of a hull",
        ),
        ("pre- and post-war\nmother-in-law\nx-ray", "pre- and post-war | mother-in-law | x-ray"),
        ("cat\nwell-known old sea story\ndog", "cat | well-known old sea story | dog"),
        ("oar==it rows##mast==tall##keel==spine", "oar?it rows | mast?tall | keel?spine"),
        ("oar - it rows; mast - tall; keel - spine", "oar?it rows | mast?tall | keel?spine"),
        # Cards of several lines.
        (
            "oar\nwhat a rower pulls\n\nkeel\nthe spine\nof a hull\n\nmast\na pole\n\nbow\nthe front end",
            "oar?what a rower pulls | keel?the spine of a hull | mast?a pole | bow?the front end",
        ),
        (
            "Unit 1 words\noar\nwhat a rower pulls\nkeel\nthe spine of a hull",
            "oar?what a rower pulls | keel?the spine of a hull",
        ),
        ("кот\ncat\nдом\nhouse\nлес\nforest", "кот?cat | дом?house | лес?forest"),
        (
            "oar\tit rows\n(noun)\nExample: pull it\nmast\nkeel\ta spine",
            "oar?it rows (noun) Example: pull it | mast | keel?a spine",
        ),
        ("oar - it rows\nSynonyms: paddle\nkeel - a spine", "oar?it rows Synonyms: paddle | keel?a spine"),
        # Words that look like headings.
        ("Theme: the big idea\nPlot: what happens", "Theme?the big idea | Plot?what happens"),
        ("mood: feeling\ntopic: subject\ncategory: kind", "mood?feeling | topic?subject | category?kind"),
        ("Topic: Boats\noar: it rows\nkeel: a spine", "oar/Boats?it rows | keel/Boats?a spine"),
        (
            "Planet - orbits stars\nWeather - daily conditions",
            "Planet?orbits stars | Weather?daily conditions",
        ),
        ("Noun\ta naming word\nVerb\ta doing word", "Noun?a naming word | Verb?a doing word"),
        (
            "# Woche 1\nWörter mit langem i\n- Biene\n# Woche 2\nWörter mit ck\n- Decke",
            "Biene/Woche 1 | Decke/Woche 2",
        ),
        (
            "Week 1:\nWords that end in ight\nnight\nWeek 2:\nWords with a k\nknee",
            "night/Week 1 | knee/Week 2",
        ),
        # Columns.
        ("rang;forme;occurrences\n1;chanter;91\n2;nager;74", "chanter | nager"),
        (
            "Leicht;Mittel;Schwer\nab;aber;allein\nan;oder;immer\nab;aber;allein",
            "ab/Leicht | an/Leicht | aber/Mittel | oder/Mittel | allein/Schwer | immer/Schwer",
        ),
        ("Phrase,FR,EN\nLe chat dort ici,chat,cat\nUn chien aboie fort,chien,dog", "chat?cat | chien?dog"),
        ("oar\tPull the oar hard now\tRuder\nkeel\tThe keel is long\tKiel", "oar?Ruder | keel?Kiel"),
        ("easy,hard\nox,ibex\nhen,lynx\nox,ibex", "ox/easy | hen/easy | ibex/hard | lynx/hard"),
        # Notes, senses and tight hyphens.
        ("# A\nLong i\n- night\n# B\n*Short u*\n- rough", "night/A | rough/B"),
        ("# A\nSay them each day.\nAll end in ight.\n1. night\n# B\n1. rough", "night/A | rough/B"),
        ("quay\ta dock\n1. a wharf\noar\tit rows", "quay?a dock 1. a wharf | oar?it rows"),
        ("1. prey-a hunted animal\n2. herd-group of cattle", "prey?a hunted animal | herd?group of cattle"),
        ("Topic: what it is about\nTheme: the big idea", "Topic?what it is about | Theme?the big idea"),
        ("cat\ndog\nlock: it lifts\nbig brown bear", "cat | dog | lock?it lifts | big brown bear"),
        # Grammar.
        ("video, videre, vidi\tsee\n食べる[たべる]\teat", "video?see | 食べる?eat"),
        (
            "amicus, -i m.\tfriend\nrex, regis m.\tking\nmensa (f)\ttable",
            "amicus?friend | rex?king | mensa?table",
        ),
        ("der Hund, -e = dog\nlaudare, laudo, laudavi, laudatum = praise", "der Hund?dog | laudare?praise"),
        # Anki.
        (
            ANKI + "{{c1::Bees::insects}} make {{c2::<b>honey</b>}}\t",
            "Bees?… (insects) make honey | honey?Bees make …",
        ),
        ("Well, {{c1::owls}} hoot\nCats {{c1::purr}}", "owls?Well, … hoot | purr?Cats …"),
        (
            ANKI + '"<style>.card {\ncolor: red; }</style>oar[anki:play:q:0]"\t'
            '"<style>a{}</style>oar<hr id=answer>it rows"',
            "oar?it rows",
        ),
        (ANKI + 'Cats <span class="cloze">[...]</span>\tCats <span class="cloze">purr</span>', "purr?Cats …"),
        ("<ruby><rb>猫</rb><rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat", "猫?cat"),
        ("#html:false\nお 茶[ちゃ] [sound:a.mp3]\ttea", "お茶?tea"),
        ("学校[がっこう],school\n電車[でんしゃ],train", "学校?school | 電車?train"),
        # JSON.
        ('[{"oar": "rows"}, {"word": "says"}, {"keel": "spine"}]', "oar?rows | word?says | keel?spine"),
        ('[{"en": "oar", "de": "Ruder"}]', "oar?Ruder"),
        (
            '{"1": {"week": 1, "list": ["oar"]}, "2": {"week": 2, "list": ["keel"]}}',
            "oar/week 1 | keel/week 2",
        ),
        ('Here it is:\n```json\n{"oar": "rows"}\n```\nEnjoy!', "oar?rows"),
    ],
)
def test_the_most_regular_reading_wins(text, expected):
    assert shown(text) == expected


def test_other_right_answers_are_kept_beside_the_word():
    text = "word,clue,also\ngrey/gray,ash\nsofa / couch,seat,settee\namigo/a,friend\n"
    text += "AC/DC,band\nel/la guía,guide"
    reading = read(text.encode())
    assert [word for word, _ in reading.entries] == ["grey", "sofa", "amigo", "AC/DC", "el/la guía"]
    assert reading.also == {"grey": ["gray"], "sofa": ["couch", "settee"], "amigo": ["amiga"]}
    assert read(json.dumps(reading.as_dict()).encode()) == reading
    assert shown("colour/color\ngrey/gray\nplough/plow") == "colour | grey | plough"


def test_grammar_and_notes_are_listed():
    reading = read(b"# Nouns\nAll of these are feminine\n- porta; -ae f = gate\n- via = road")
    assert [text for text, _ in reading.skipped] == ["All of these are feminine", "-ae f"]


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("oar x it rows\nkeel x a spine", {"separator": " x "}, "oar?it rows | keel?a spine"),
        ("oar it rows\nkeel a spine", {"separator": "space"}, "oar?it rows | keel?a spine"),
        ("perro, dog, hound\ngato, cat", {"separator": "comma"}, "perro?dog, hound | gato?cat"),
        ("perro\ndog\ngato\ncat", {"card_separator": "two-lines"}, "perro?dog | gato?cat"),
        ("oar: it\nrows+keel: a spine", {"card_separator": "+"}, "oar?it rows | keel?a spine"),
        ("oar mast\nkeel", {"card_separator": "space"}, "oar | mast | keel"),
        ("Yes, sir\nNo, sir", {"separator": "none"}, "Yes, sir | No, sir"),
    ],
)
def test_the_user_says_what_parts_cards_and_fields(text, choices, expected):
    assert shown(text, **choices) == expected


def test_the_runners_up_are_offered():
    text = "ox, yak - cattle\nhen, duck - fowl"
    used, other, *_ = read(text.encode()).splits
    assert (used["sample"], other.pop("sample")) == (["ox, yak", "cattle"], ["ox", "yak - cattle"])
    assert shown(text, **other) == "ox?yak - cattle | hen?duck - fowl"


def test_what_is_read_can_be_read_again():
    first = read(b"word,category,clue\nDNA,Cells,A helix\nRNA,,")
    assert read(json.dumps(first.as_dict()).encode()) == first


@pytest.mark.parametrize(
    ("text", "guessed", "undone"),
    [
        ("cat\tdog\nhen\tcow", "cat?dog | hen?cow", "cat | dog | hen | cow"),
        ("perro, dog\ngato, cat", "perro | dog | gato | cat", "perro?dog | gato?cat"),
        ("cat dog hen\nox pig ram", "cat dog hen | ox pig ram", "cat | dog | hen | ox | pig | ram"),
        ("Magic words\nwand\nspell", "wand | spell", "Magic words | wand | spell"),
        ("PETS\ncat\nFOOD\nfig", "cat/PETS | fig/FOOD", "PETS | cat | FOOD | fig"),
        ("word\ncat\nfig", "word | cat | fig", "cat | fig"),
        (
            "Haus: house, home\nTor: gate, goal",
            "house/Haus | home/Haus | gate/Tor | goal/Tor",
            "Haus?house, home | Tor?gate, goal",
        ),
        ("word,category,example\ncat,Pets,The cat sat", "cat/Pets", "cat/Pets?The cat sat"),
    ],
)
def test_a_guess_is_reported_with_its_undoing(text, guessed, undone):
    assert shown(text) == guessed
    [guess] = read(text.encode()).guesses
    assert shown(text, **guess.choices) == undone


def test_a_plain_list_and_a_named_table_need_no_guess():
    assert not read(b"cat\ndog").guesses
    assert not read(b"Pets:\ncat\n# Food\nfig").guesses
    reading = read(b"Made today\n\nclue,word\nPurrs,cat")
    assert not reading.guesses
    rows = [["Made today"], ["clue", "word"], ["Purrs", "cat"]]
    assert reading.table == {"rows": rows, "header": 2, "word": 2, "clue": 1, "category": 0}


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, "dog/Pets?Hund | cat/Pets?Katze"),
        ({"word": "german"}, "Hund/Pets?dog | Katze/Pets?cat"),
        ({"word": "B", "clue": 0, "category": "1"}, "Hund/dog | Katze/cat"),
        ({"header": 2, "word": 1, "clue": 2, "category": 0}, "cat?Katze"),
        ({"header": 0, "category": 0}, "English?German | dog?Hund | cat?Katze"),
        (
            {"header": 1, "all_words": True},
            "dog/English | cat/English | Hund/German | Katze/German | Pets/Topic",
        ),
    ],
)
def test_the_user_chooses_columns_and_header(choices, expected):
    assert shown("English,German,Topic\ndog,Hund,Pets\ncat,Katze,Pets", **choices) == expected


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"word": 3}, "1 to 2"),
        ({"clue": "hint"}, "no column"),
        ({"header": 9}, "no row 9"),
        ({"word": 1, "clue": "a"}, "own"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(choices, cause):
    with pytest.raises(ValueError, match=cause):
        read(b"cat,Pets\ndog,Pets", **choices)


def test_no_clue_is_dropped_in_silence_and_none_costs_its_word():
    reading = read(f"word,definition,translation,category\nlock,{'long ' * 50},Schleuse,{'x' * 61}".encode())
    assert reading.entries == (("lock", None),)
    assert len(reading.clues["lock"]) == 200
    assert [text[:8] for text, _ in reading.skipped] == ["xxxxxxxx", "long lon", "Schleuse"]


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Year 3 Spellings - Week 4\n\n1. weir - a dam\n2. quay - a dock", {}, "weir?a dam | quay?a dock"),
        ("Unit 2: Rivers\nweir: a dam\nquay: a dock", {}, "weir?a dam | quay?a dock"),
        ("sun:star\nmoon\ncomet", {}, "sun?star | moon | comet"),
        (
            "Week 1: ox ant bee\nWeek 2: cat elk hen",
            {"all_words": True},
            "ox/Week 1 | ant/Week 1 | bee/Week 1 | cat/Week 2 | elk/Week 2 | hen/Week 2",
        ),
    ],
)
def test_lists_typed_in_a_hurry(text, choices, expected):
    assert shown(text, **choices) == expected
