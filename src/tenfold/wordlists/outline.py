"""Tell entries from the titles and headings among them."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile

from tenfold.core.errors import quote
from tenfold.core.messages import _, _n, joined
from tenfold.wordlists import names
from tenfold.wordlists.choices import Job
from tenfold.wordlists.marks import Node, strip_likely_markers, unmarked
from tenfold.wordlists.reading import MAX_LINES, TOO_MANY, Line
from tenfold.wordlists.rows import are_wordy
from tenfold.words.entries import MAX_CATEGORY_LENGTH, MAX_LETTERS

TITLE = _("It looks like a title.")
#: How many lines a title may take.
_TOP = 8


def arrange(lines: Iterable[Line], job: Job, category: str | None = None) -> Iterator[Line]:
    """Each line without its bullet, and under its heading, or else under the category given."""
    nodes = list(islice(unmarked(lines), MAX_LINES + 1))
    if len(nodes) > MAX_LINES:
        raise ValueError(TOO_MANY)
    content = [node for node in nodes if not node.line.left_out]
    content = content if job.keep_headings else _without_notes(content, job)
    strip_likely_markers(content)
    # A style that every line has sets none of them apart.
    if len(content) > 1 and all(node.heading for node in content):
        for node in content:
            node.heading = False
    titles = content[: _count_titles(content, job)]
    content = content[len(titles) :]
    _settle_titles(titles, job)
    _settle_headings(content, job)
    if (
        content[1:]
        and content[0].plain
        and names.column_name(content[0].text) in names.SURE_WORD_COLUMNS
        and not (titles or job.keep_title or job.header is not None)
    ):
        job.guess(
            _("{text} is taken for a word.", text=quote(content[0].text)), _("No, it is a heading"), header=1
        )

    heading = category
    for node in nodes:
        if node.heading:
            heading = category if node.line.left_out else node.text
        if node.line.left_out:
            yield node.line
        elif not node.heading:
            line, category_here = node.line, node.line.category or heading
            same = node.text is line.text and category_here is line.category
            yield line if same else Line(node.text, category_here, line.clue, also=line.also)


def some(texts: list[str]) -> str:
    """The first few texts, for a sentence."""
    return joined([*(quote(text.strip()) for text in texts[:3]), *["…"] * (len(texts) > 3)], ", ")


def _without_notes(nodes: list[Node], job: Job) -> list[Node]:
    """Leave out each sentence that stands between a heading and its words."""
    openings = []
    for at in (at for at, node in enumerate(nodes[:-2]) if node.heading):
        plain = list(takewhile(lambda node: node.plain, nodes[at + 1 : at + 5]))
        below = nodes[min(at + 1 + len(plain), len(nodes) - 1)]
        openings.append((plain, below.listed and bool(below.line.clue or not below.line.in_run)))
    several = sum(bool(plain) and bulleted for plain, bulleted in openings) > 1
    notes = [node for plain, bulleted in openings for node in _notes_in(plain, bulleted, several)]
    # Where such lines also stand under no heading, they are headings themselves.
    if not notes or sum(node.plain and below.listed for node, below in pairwise(nodes)) > len(notes):
        return nodes
    for node in notes:
        node.leave_out(_("It looks like a note about the words under it."))
    text = _("Left out as notes: {texts}.", texts=some([node.text for node in notes]))
    job.guess(text, _("No, they are words"), keep_headings=True)
    return [node for node in nodes if not node.line.left_out]


def _notes_in(plain: list[Node], above_bullets: bool, several: bool) -> list[Node]:
    """Which of the unmarked lines under a heading are notes."""
    sentences = list(takewhile(lambda node: are_wordy([node.text]) or node.text[-1:] == "。", plain))
    if above_bullets and (sentences == plain or (several and len(plain) == 1)):
        return plain
    return [n for n in sentences[:1] if len(sentences) == 1 and (names.is_title(n.text) or len(n.text) > 30)]


def _settle_titles(titles: list[Node], job: Job) -> None:
    for node in titles:
        node.heading = False
        if not job.keep_title:
            node.leave_out(TITLE)
    if titles and not job.keep_title:
        undo = _n("No, it is a word", "No, they are words", len(titles))
        job.guess(
            _("Left out as a title: {texts}.", texts=some([node.text for node in titles])),
            undo,
            keep_title=True,
        )


def _settle_headings(nodes: list[Node], job: Job) -> None:
    if job.keep_headings:
        for node in nodes:
            node.heading = False
        return
    for node in _unmarked_headings(nodes):
        node.heading = True
    for node, below in pairwise(nodes):
        node.heading = node.heading or _names_a_group(node, below)
    # A colon, or the hash and space of Markdown, leaves no doubt.
    if found := [n.text for n in nodes if n.heading and not re.search(r"^#+ |[:：]\W*$", n.line.text)]:
        job.guess(
            _("Taken for categories: {texts}.", texts=some(found)),
            _("No, they are words"),
            keep_headings=True,
        )
    _leave_out_idle_headings(nodes)


def _count_titles(nodes: list[Node], job: Job) -> int:
    """How many lines at the top speak of the list itself."""
    count = 0
    for at, node in enumerate(nodes[:_TOP]):
        if node.listed or node.line.category or node.line.clue:
            break
        if job.header is None and _is_column_heading(node, nodes[at + 1 :], job.tabular or at > 0):
            count = at + 1
            break
        if node.text.islower() or " " not in node.text:
            break
    for node in nodes[count:-1][:_TOP]:
        if not (node.heading or node.plain) or not _is_title(node, nodes[count + 1 :]):
            break
        count += 1
    return count


def _is_column_heading(node: Node, below: list[Node], tabular: bool) -> bool:
    """Whether "word" or its like heads the list, and is not simply the first of its words."""
    if not below or names.column_name(node.text) not in names.SURE_WORD_COLUMNS:
        return False
    if node.heading:
        return not _heads_one_group(below)
    next_few = [other.text for other in below[:5]]
    if (below[0].listed and not below[0].line.in_run) or (node.text[0].isupper() and next_few[0].islower()):
        return True
    # Beside "sentence" or "work", "word" is likely to be a word.
    akin = any(names.column_name(text) in names.KNOWN or text[:3] == node.text[:3] for text in next_few)
    return tabular and not akin


def _heads_one_group(below: list[Node]) -> bool:
    """Whether a line above these heads the first of several groups, as "Week 1" does before "Week 2"."""
    if below[0].heading or names.is_title(below[0].text):
        return False
    return any(node.heading or (node.plain and _is_numbered_title(node.text)) for node in below)


def _is_numbered_title(text: str) -> bool:
    """Such as "Week 2" or "Week 2: Food"."""
    return bool(text[-1:].isdigit() or re.match(r"\w+ \d+ ?[:–—-] ", text)) and names.is_title(text)


def _is_spaced_title(text: str) -> bool:
    return " " in text and not text.islower() and names.is_title(text)


def _names_a_group(node: Node, below: Node) -> bool:
    """Whether an unmarked line such as "Challenge words" or "Week 2" heads the lines under it."""
    if not node.plain or below.heading or below.line.category:
        return False
    if not (node.text[-1].isdigit() or node.text[-6:].lower() == " words") or not _is_spaced_title(node.text):
        return False
    return below.listed or below.text.islower() or (node.after_blank and not below.after_blank)


def _is_title(node: Node, below: list[Node]) -> bool:
    if node.plain and " " not in node.text and not _stands_out(below[0]):
        # "Spelling" is a subject, above "Reading" and "Maths".
        return False
    if names.is_title(node.text):
        first_of_several = node.heading or _is_numbered_title(node.text)
        return not (first_of_several and _heads_one_group(below))
    if node.heading or node.text.islower() or _is_acronym(node) or names.is_usual_category(node.text):
        return False
    if below[0].heading or names.column_name(below[0].text) == "word":
        return True
    # Above a title, as a teacher's name may be.
    if len(below) > 1 and below[0].plain and " " in node.text and _is_spaced_title(below[0].text):
        return True
    if all(other.line.category or other.line.clue for other in below):
        return below[0].after_blank or " " in node.text
    small = all(other.text.islower() for other in below)
    if small and len(node.text) > MAX_LETTERS and " " in node.text and not below[0].listed:
        return True
    # Set apart by a blank line, in a list where other lines are not.
    alone = below[0].after_blank and not any(a.after_blank and b.after_blank for a, b in pairwise(below))
    return alone and len(below) > 1 and " " in node.text


def _stands_out(below: Node) -> bool:
    """Whether anything sets this line apart from a capitalised word above it."""
    return not below.plain or below.after_blank or below.text.islower() or _is_spaced_title(below.text)


def _unmarked_headings(nodes: list[Node]) -> list[Node]:
    """Headings that show only by contrast with the lines under them, in the first style that fits."""
    if not nodes or any(node.heading for node in nodes[1:]) or nodes[0].line.category:
        return []
    if nodes[0].heading:
        # It may be the title of a list whose headings are in another style.
        return _unmarked_headings(nodes[1:])
    pairs = list(pairwise(nodes))
    for contrast in (_indents, _lists, _counts, _shouts, _opens_block):
        # The list must start in this style, so that one odd line cannot become a heading.
        if not pairs or not contrast(*pairs[0]):
            continue
        found = [node for node, below in pairs if contrast(node, below)]
        if contrast is _opens_block:
            found = _block_headings(nodes)
        if contrast in (_shouts, _opens_block) or nodes[1].line.in_run:
            found = [] if _may_be_acronyms(found, contrast is _shouts) else found
        several = len(found) > 1 or contrast is _lists or names.is_usual_category(nodes[0].text)
        if found and several and len(found) * 2 <= len(nodes):
            return found
    return []


def _is_acronym(node: Node) -> bool:
    return node.text.isupper() and len(node.text) < 7 and " " not in node.text


def _may_be_acronyms(nodes: list[Node], by_capitals_alone: bool) -> bool:
    """Capitals make "PETS" a heading, but not "DNA" or "UNESCO"."""
    if sum(names.is_usual_category(node.text) for node in nodes) * 2 >= len(nodes):
        return False
    count = sum(map(_is_acronym, nodes))
    return (
        count > 0 if by_capitals_alone and not all(n.after_blank for n in nodes) else count * 2 > len(nodes)
    )


def _indents(node: Node, below: Node) -> bool:
    return below.indent > node.indent + 1 or (below.indent > node.indent and below.line.text[0] == "\t")


def _lists(node: Node, below: Node) -> bool:
    if below.line.in_run and node.text.islower() and not names.is_usual_category(node.text):
        return False
    return below.listed and (node.plain or (_is_numbered(node) and not _is_numbered(below)))


def _is_numbered(node: Node) -> bool:
    return node.listed and not node.line.in_run and node.line.text.lstrip()[:1].isdigit()


def _counts(node: Node, below: Node) -> bool:
    return node.plain and _is_numbered_title(node.text) and not _is_numbered_title(below.text)


def _shouts(node: Node, below: Node) -> bool:
    return node.plain and node.text.isupper() and not below.text.isupper()


def _opens_block(node: Node, below: Node) -> bool:
    return node.plain


def _block_headings(nodes: list[Node]) -> list[Node]:
    """The first lines of blocks between blank lines, if they all differ from the other lines."""
    blocks: list[list[Node]] = []
    for node in nodes:
        # A line that stands alone goes with the block after it.
        if not blocks or (node.after_blank and len(blocks[-1]) > 1):
            blocks.append([])
        blocks[-1].append(node)
    heads = [block[0] for block in blocks]
    rest = [node for block in blocks for node in block[1:]]
    double_spaced = all(node.after_blank for node in nodes)
    if double_spaced or len(blocks[-1]) < 2 or not all(head.plain for head in heads):
        return []
    capitals = not any(head.text.islower() for head in heads)
    contrast = capitals and sum(node.text.islower() for node in rest) * 3 >= len(rest) * 2
    usual = sum(names.is_usual_category(head.text) for head in heads) * 2 >= len(heads)
    if len(blocks) == 1:
        # With no blank lines, only the likes of "Animals" stand out. "School" may be a word to spell.
        named = [node for node in nodes[:-1] if node.text.istitle() and names.is_usual_category(node.text)]
        return named if usual and (heads[0].text.endswith("s") or (contrast and len(named) > 1)) else []
    set_off = all(len(block) > 2 and block[1].after_blank for block in blocks)
    return heads if contrast or (capitals and (usual or set_off)) else []


def _leave_out_idle_headings(nodes: list[Node]) -> None:
    """A heading that becomes no entry's category would otherwise vanish without a word."""
    used = False
    for node in reversed(nodes):
        if not node.heading:
            used = used or not node.line.category
            continue
        if not used:
            node.leave_out(_("It is a heading with no words of its own."))
        elif len(node.text) > MAX_CATEGORY_LENGTH:
            node.leave_out(_("It is a heading, but too long for a category."))
        used = False
