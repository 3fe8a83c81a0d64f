"""Keep the catalogues in step with the source: python scripts/messages.py [NEW_LANGUAGE ...].

It extracts every message from Python and the client, writes the template, and updates each language.
tests/locale/test_catalogues.py fails while any translation is missing, stale or wrongly parameterised.
"""

import re
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tenfold import locale

SOURCE = Path(__file__).parent.parent / "src" / "tenfold"
TEMPLATE = locale.FOLDER / "tenfold.pot"
_KEYWORDS = {
    "python": {"_": (1,), "_n": (1, 2), "_c": ((1, "c"), 2)},
    "javascript": {"t": (1,), "tn": (1, 2), "tc": ((1, "c"), 2)},
}


def extract():
    found = Catalog(project="Tenfold", header_comment="# Tenfold's messages.", fuzzy=False)
    for pattern, method in ("**.py", "python"), ("web/**.js", "javascript"):
        options = {pattern: {"parse_template_string": True, "jsx": False}}
        calls = extract_from_dir(
            SOURCE, [(pattern, method)], options, _KEYWORDS[method], ["Translators:"], strip_comment_tags=True
        )
        # With no line numbers, a catalogue changes only when a message does.
        for path, _, text, comments, context in calls:
            found.add(text, locations=[(path, None)], auto_comments=comments, context=context)
    for message in found:
        message.flags.discard("python-format")
    return found


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def faults(catalogue, template):
    """What is wrong with one language's catalogue."""
    for wanted in template:
        if not wanted.id:
            continue
        found = catalogue.get(wanted.id, wanted.context)
        forms = found and ([found.string] if isinstance(found.string, str) else found.string)
        if not (forms and all(forms)) or found.fuzzy or found.id != wanted.id:
            yield f"Missing: {wanted.id!r}"
            continue
        if {path for path, _ in found.locations} != {path for path, _ in wanted.locations}:
            yield f"Its places are stale: {wanted.id!r}"
        needed = placeholders(" ".join(wanted.id) if wanted.pluralizable else wanted.id)
        # A language may spell out its "one".
        spare = {"{n}"} if wanted.pluralizable else set()
        if any(not needed - spare <= placeholders(form) <= needed | spare for form in forms) or (
            not needed <= placeholders(forms[-1])
        ):
            yield f"Wrong placeholders: {wanted.id!r}"
    yield from (
        f"Stale: {each.id!r}" for each in catalogue if each.id and not template.get(each.id, each.context)
    )


def read(file):
    with file.open("rb") as opened:
        return read_po(opened, locale=file.stem if file.suffix == ".po" else None, abort_invalid=True)


def write(catalogue, file):
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=None, ignore_obsolete=True, include_lineno=False)


def main(new):
    template = extract()
    write(template, TEMPLATE)
    for code in new:
        if not (file := locale.FOLDER / f"{code.replace('-', '_')}.po").exists():
            write(Catalog(locale=file.stem, project="Tenfold", header_comment="#", fuzzy=False), file)
    for file in sorted(locale.FOLDER.glob("*.po")):
        catalogue = read(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, file)
        print(f"{file.name}: {len(list(faults(catalogue, template)))} of {len(template)} messages need work.")


if __name__ == "__main__":
    main(sys.argv[1:])
