"""Seeded lists with known answers: each usual layout, in many languages, separators and sizes."""

import random
from collections import Counter

from tenfold.wordlists import read

#: For each language: headings of words, clues and categories, a title, a week, and three groups of words.
LANGUAGES = [
    "Word,Meaning,Topic|Spelling words|Week|Pets:cat,dog,guinea pig,pony|Boats:oar,mast,keel,sail"
    "|Kitchen:pan,fork,tea towel,sink",
    "Wort,Bedeutung,Thema|Lernwörter Woche 3|Woche|Tiere:Hund,Katze,Igel,Möwe|Obst:Apfel,Birne,Feige,Nuss"
    "|Haus:Tür,Dach,Ofen,Bett",
    "Mot,Sens,Catégorie|Mots de la semaine 4|Semaine|Animaux:chat,chien,âne,loup|Ville:rue,gare,pont,école"
    "|Repas:pain,œuf,pomme de terre,lait",
    "Palabra,Pista,Tema|Palabras de la unidad 2|Unidad|Casa:la mesa,el sofá,la cama,el baño"
    "|Campo:el río,la flor,el árbol,la vaca|Ropa:el gorro,la falda,el abrigo,la bota",
    "Слово,Перевод,Тема|Слова, урок 5|Урок|Звери:кот,волк,лиса,ёж|Город:мост,парк,дом,улица"
    "|Еда:хлеб,сыр,суп,чай",
    "Neno,Maana,Kundi|Our class list|Wiki|Wanyama:paka,mbwa,simba,tembo|Chakula:mkate,wali,ndizi,embe"
    "|Nyumba:mlango,kiti,meza,paa",
    "単語,意味,分類|Japanese vocabulary|Lesson|動物:ねこ,いぬ,とり,さかな|町:駅前,学校,公園,銀行"
    "|食事:ごはん,みそ,お茶,たまご",
]
GLOSSES = ["kettle", "hill", "spoon", "cloud", "gate", "lamp", "brook", "coat", "barn", "key", "nest", "rope"]
DEFINITIONS = ["a thing that is like a {}", "found beside the {}", "what you call a small {}"]


def layouts(chance):
    """Each layout's name, its text, and the words, categories and clues in it."""
    pick = chance.choice
    heads, title, week, *groups = pick(LANGUAGES).split("|")
    head = dict(zip("wcg", heads.split(","), strict=True))
    groups = dict(group.split(":") for group in chance.sample(groups, chance.randint(2, 3)))
    groups = {name: chance.sample(words.split(","), chance.randint(3, 4)) for name, words in groups.items()}
    glosses = iter(chance.sample(GLOSSES, 12))
    rows = [{"w": word, "g": name, "t": next(glosses)} for name in groups for word in groups[name]]
    for n, row in enumerate(rows, 1):
        row |= {"c": pick(DEFINITIONS).format(row["t"]), "n": n, "k": chance.randint(2, 99)}
        row |= {"e": f"We saw {row['w']} there today.", "u": f"{week} {list(groups).index(row['g']) + 1}"}
    bullet = pick(["- ", "• ", "•\t", "* ", "{n}. ", "{n}) "])
    maybe, bar, top = pick(["", bullet]), pick(",;\t|"), pick(["", title + "\n\n"])
    dash, comma = pick([" - ", ": ", " – ", " = ", "\t", " → ", " :: ", " ~ ", "- "]), pick([", ", "; "])
    mark = pick(["{}:", "# {}", "## {}", "**{}**", "[{}]", "== {} =="])

    def each(form, between="\n", some=rows):
        return between.join(form.format(**row) for row in some)

    def under(heading, form, key="g", between="\n", gap=""):
        parts = {row[key]: [other for other in rows if other[key] == row[key]] for row in rows}
        return f"\n{gap}".join(heading.format(name) + each(form, between, parts[name]) for name in parts)

    def table(keys, heads=None, bar=bar):
        first = bar.join(heads[key] for key in keys) + "\n" if heads else ""
        return first + each(bar.join(f"{{{key}}}" for key in keys))

    def mixed(keys):
        return chance.sample(keys, len(keys))

    tongues = {"w": pick(["Español", "Deutsch", "French", "RU"]), "t": pick(["English", "Anglais", "EN"])}
    more = head | tongues | {"w": head["w"], "n": "Nr", "k": "Score", "e": "Example"}
    yield "lines", top + each(maybe + "{w}"), ""
    yield "run", top + each("{w}", comma), ""
    yield "pairs", top + each(maybe + "{w}" + dash + "{c}"), "c"
    yield "glosses", each(maybe + "{w}" + dash + "{t}"), "t"
    yield "cards", each("{w}\n{c}", pick(["\n", "\n\n"])), "c"
    yield "headings", top + under(mark + "\n", maybe + "{w}", gap=pick(["", "\n"])), "g"
    yield "bare headings", under("{}\n", pick([bullet, "    "]) + "{w}", gap=pick(["", "\n"])), "g"
    yield "blocks", under("{}\n", "{w}", gap="\n"), "g"
    yield "weeks", top + under("{}\n", maybe + "{w}", "u", gap=pick(["", "\n"])), "u"
    yield "labelled runs", under("{}: ", "{w}", "g", ", "), "g"
    yield "weekly runs", top + under("{}" + pick([": ", " - "]), "{w}", "u", ", "), "u"
    yield "headed pairs", top + under(mark + "\n", maybe + "{w}" + dash + "{c}"), "gc"
    yield "notes", under("## {}\nPractise all of these at home\n", bullet + "{w}"), "g"
    yield "header", top + table(mixed("wcg"), head), "gc"
    yield "wide header", table(["n", *mixed("wcgke")], more), "gc"
    yield "counts", table("wk", more), ""
    yield "languages", table("wt", tongues), "t"
    yield "examples", table(["w", *mixed("te")], more | tongues), "t"
    yield "no header", table(mixed("wg")), "g"
    yield "three columns", table(pick(["wgc", "gwc", "wcg", "nwcg"])), "gc"
    yield "markdown", f"| {head['w']} | {head['c']} |\n|---|---|\n" + each("| {w} | {c} |"), "c"
    yield "anki", "#separator:tab\n#html:true\n" + each("<b>{w}</b>[sound:{n}.mp3]\t<div>{t}</div>"), "t"
    yield "json", "[" + each('{{"term": "{w}", "topic": "{g}", "hint": "{c}"}}', ",") + "]", "gc"
    yield "typed pairs", each("{w}, {c}"), "c"
    yield "odd separator", each("{w}" + pick(["___", "###", " | ", "=>", "\\"]) + "{c}"), "c"
    yield "spaced counts", each("{w} {k}"), ""
    yield None, rows, ""


def twins(seeds):
    for seed in seeds:
        *made, (_, rows, _) = layouts(random.Random(seed))
        for name, text, parts in made:
            category, clue = (next((key for key in keys if key in parts), "") for keys in ("gu", "ct"))
            yield name, text, [(row["w"], row.get(category), row.get(clue)) for row in rows]


def found_in(text):
    try:
        reading = read(text.encode(), encoding="utf-8")
    except ValueError:
        return []
    return [(word, category, reading.clues.get(word)) for word, category in reading.entries]


def test_twins_are_read_rightly():
    wrong = Counter(name for name, text, answer in twins(range(20)) if found_in(text) != answer)
    # Where the words have capitals too, or the script has none, nothing sets a bare heading apart. A capital
    # before a number may be a name, as in "Apollo 11".
    assert wrong <= Counter({"blocks": 9, "spaced counts": 6})
