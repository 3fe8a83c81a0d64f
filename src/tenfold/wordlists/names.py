"""Words that give away the part that a line or a column plays in a list."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")


def column_name(cell: str) -> str:
    """A heading without its case, accents, punctuation or aside: "Word(s):" is "word"."""
    text = unicodedata.normalize("NFKD", cell[:80].partition("(")[0].casefold())
    letters = text if text.isascii() else "".join(c for c in text if unicodedata.category(c)[0] != "M")
    return " ".join(_WORD.findall(letters))


def _names(text: str) -> list[str]:
    return [column_name(name) for name in text.split(",")]


#: "Word" itself, in the languages that lists are likeliest to come in. Accents are ignored.
SURE_WORD_COLUMNS = _names("""
    word, words, word or phrase, word phrase, spelling word, spelling words, vocabulary word, headword, lemma,
    mot, mots, wort, wörter, vokabel, vokabeln, palabra, palabras, paraula, parola, parole, palavra, palavras,
    woord, woorden, ord, orð, sana, sanat, sõna, vārds, žodis, słowo, słowa, słówko, wyraz, slovo, slovíčko,
    beseda, riječ, reč, szó, cuvânt, kelime, sözcük, fjalë, gair, focal, kata, từ, từ vựng, salita, neno,
    слово, слова, дума, реч, λέξη, λέξεις, מילה, كلمة, الكلمة, کلمه, واژه, لفظ, शब्द, শব্দ, คำ, คำศัพท์,
    単語, 言葉, ことば, 单词, 單詞, 單字, 词语, 詞語, 生词, 词汇, 단어, 낱말,
    entry, entries, term, terms, terme, begriff, término, termine, termo, термин
""")
#: Headings of the column that holds the entries, surest first.
WORD_COLUMNS = SURE_WORD_COLUMNS + _names("""
    phrase, phrases, vocabulary, vocab, front, text, answer, answers, spelling, spellings, item, name
""")
SURE_CATEGORY_COLUMNS = _names("""
    category, categories, category name, catégorie, kategorie, categoría, kategori, kategoria, kategorija,
    kategooria, luokka, aihe, flokkur, topic, topics, theme, themes, thema, tema, temat, konu, chủ đề,
    категория, категорія, категорија, тема, κατηγορία, θέμα, קטגוריה, נושא, فئة, الفئة, التصنيف, دسته,
    श्रेणी, หมวดหมู่, カテゴリ, カテゴリー, 分類, 分类, 类别, 類別, 분류, 범주, 카테고리, 주제
""")
CATEGORY_COLUMNS = SURE_CATEGORY_COLUMNS + _names("""
    subject, group, gruppe, groupe, grupo, type, kind, class, tag, tags, unit, lesson, week, chapter
""")
SURE_CLUE_COLUMNS = _names("""
    clue, clues, hint, hints, definition, definitions, meaning, meanings, translation, translations,
    indice, traduction, sens, hinweis, tipp, bedeutung, übersetzung, erklärung, pista, definición,
    significado, traducción, indizio, definizione, significato, traduzione, dica, definição, tradução,
    definitie, betekenis, vertaling, betydelse, översättning, betydning, oversættelse, oversettelse, vihje,
    käännös, merkitys, definicja, znaczenie, tłumaczenie, podpowiedź, význam, překlad, nápověda, jelentés,
    fordítás, traducere, anlam, ipucu, çeviri, tanım, arti, nghĩa, подсказка, перевод, значение, определение,
    переклад, значення, підказка, превод, ορισμός, μετάφραση, σημασία, תרגום, פירוש, הגדרה, רמז, معنى,
    المعنى, الترجمة, معنی, अर्थ, ความหมาย, 意味, 訳, ヒント, 意思, 释义, 翻译, 翻譯, 提示, 뜻, 의미, 힌트
""")
CLUE_COLUMNS = SURE_CLUE_COLUMNS + _names("back, description, question, explanation, gloss, synonym")
SOUND_COLUMNS = _names("pronunciation, ipa, phonetic, phonetics, transcription, reading, pinyin, romaji")
#: Columns that are never guessed to hold the words, clues or categories.
OTHER_COLUMNS = _names("""
    example, examples, example sentence, sentence, note, notes, comment, comments, difficulty, level, id, no,
    number, date, part of speech, pos, length, points, score, status, source, image, audio,
    frequency, count, rank
""")
ALSO_COLUMNS = _names("also, alternative, alternatives, other answers, also accept")
SURE_PARTNERS = frozenset(SURE_CATEGORY_COLUMNS + SURE_CLUE_COLUMNS)
SURE = SURE_PARTNERS.union(SURE_WORD_COLUMNS)
KNOWN = frozenset(
    WORD_COLUMNS + ALSO_COLUMNS + CATEGORY_COLUMNS + CLUE_COLUMNS + SOUND_COLUMNS + OTHER_COLUMNS
)
#: In English, in their own words and in those of their neighbours. Each is the start of a name.
_LANGUAGES = tuple(
    _names("""
    english, englisch, engels, engelsk, englan, anglais, ingl, angiel, anglič, angol, englez, ingiliz, англ,
    αγγλ, אנגלית, انجليزي, الإنجليزية, انگلیسی, 英語, 英语, 英文, 영어, german, deutsch, allemand, alemán,
    alemão, tedesco, duits, tysk, saksa, niemieck, němč, német, almanca, немецк, німецьк, french, français,
    französisch, francés, francese, frans, francusk, франц, spanish, español, espagnol, espanhol, spanisch,
    spagnolo, spaans, spansk, castellano, hiszpań, испан, italian, italien, portug, dutch, nederlands,
    niederländisch, swedish, svenska, danish, dansk, norwegian, norsk, finnish, suomi, icelandic, íslenska,
    polish, polski, polnisch, czech, čeština, česky, slovak, sloven, hungarian, magyar, romanian, român,
    croatian, hrvatski, serbian, srpski, српски, bulgarian, български, russian, russisch, русск, ukrainian,
    україн, greek, ελληνικά, turkish, türkçe, türkisch, estonian, eesti, latvian, latviešu, lithuanian,
    lietuvių, latin, latein, welsh, cymraeg, irish, gaeilge, gaelic, catal, basque, euskara, hebrew, עברית,
    arabic, عربي, العربية, persian, farsi, فارسی, urdu, اردو, hindi, हिन्दी, हिंदी, bengali, tamil, thai, ไทย,
    vietnamese, tiếng, indonesia, malay, bahasa, tagalog, filipino, swahili, kiswahili, māori, afrikaans,
    japanese, 日本語, chinese, mandarin, cantonese, 中文, 汉语, 漢語, korean, 한국어, esperanto
""")
)
_LANGUAGE_CODES = _names(
    "en, de, fr, es, it, pt, nl, sv, da, fi, pl, cs, hu, ro, ru, uk, el, tr, ar, ja, zh, ko"
)
_LEVELS = _names("easy, medium, hard, difficult, tricky, beginner, intermediate, advanced, expert")
_USUAL_CATEGORIES = frozenset(
    _LEVELS
    + _names("""
    action, adjective, adverb, animal, bird, body, body part, book, capital, cities, city, clothes, clothing,
    color, colour, countries, country, dessert, drink, family, feeling, film, flower, food, fruit,
    furniture, game, holiday, insect, instrument, job, movie, music, nature, noun, people, pet,
    place, planet, plant, school, science, shape, space, sport, thing, tool, toy, transport, tree, vegetable,
    vehicle, verb, weather
""")
)
_TITLE = re.compile(
    r"\b(words|spellings?|vocab|vocabulary|glossary|eureka|peasouper|flash ?cards|wordlist)\b"
    r"|\b(word|my|our) .*\b(list|bank)\b|\blist of\b|^our \w+ \w"
    r"|\b(week|unit|lesson|chapter|grade|year|term|list|class|woche|lektion|kapitel|semaine|leçon|unité"
    r"|semana|lección|unidad|settimana|lezione|tydzień|lekcja"
    r"|týden|vecka|uke|uge|viikko|hafta|неделя|урок) #?\d\d?\b",
    re.IGNORECASE,
)


def role(cell: str) -> str:
    """The known name in a heading, so that "English word" is "word". Otherwise the heading's own."""
    name = column_name(cell)
    if re.fullmatch(r"(kategor|categor|категор)\w*", name):
        return "category"
    parts = name.split()
    if name in KNOWN or len(parts) != 2:
        return name
    rest = [part for part in parts if not is_language(part)]
    return rest[0] if len(rest) == 1 and rest[0] in KNOWN else name


def is_language(cell: str) -> bool:
    name = column_name(cell)
    # "French fries" is none.
    alone = " " not in name or re.fullmatch(r"(tieng|bahasa) \w+|\w+ (language|язык|мова|dili)", name)
    return name in _LANGUAGE_CODES or bool(alone and name.startswith(_LANGUAGES))


def is_level(cell: str) -> bool:
    return column_name(cell) in _LEVELS


def is_usual_category(text: str) -> bool:
    name = text.strip().lower()
    return name in _USUAL_CATEGORIES or name.removesuffix("s") in _USUAL_CATEGORIES


def is_title(text: str) -> bool:
    """Whether the text talks about a list, as "Spelling words" and "Week 12" do."""
    text = text.strip()[:200]
    return (" " in text or text[:1].isupper()) and _TITLE.search(text) is not None
