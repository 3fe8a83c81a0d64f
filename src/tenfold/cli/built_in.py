"""Click's own sentences, which it would otherwise look for in a compiled catalogue."""

import click

from tenfold.core.messages import _
from tenfold.locale.terminal import say

_SENTENCES = (
    # Translators: these are from the command line's help and errors. Keep each {placeholder!r} as it is.
    _("Usage:"),
    _("Options"),
    _("Commands"),
    _("Show this message and exit."),
    _("default: {default}"),
    _("No such option {name!r}."),
    _("No such command {name!r}."),
    _("Did you mean {possibility}?"),
    _("(Did you mean one of: {possibilities}?)"),
    _("Missing argument"),
    _("Got unexpected extra argument ({args})"),
    _("Got unexpected extra arguments ({args})"),
    _("Option {name!r} requires an argument."),
    _("Option {name!r} does not take a value."),
    _("Invalid value for {param_hint}: {message}"),
    _("{value!r} is not one of {choices}."),
    _("{value} is not in the range {range}."),
    _("Error: invalid input"),
)
#: Click would fill these with English nouns.
_REWORDED = {
    "{value!r} is not a valid {number_type}.": _("{value!r} is not a whole number."),
    "{name} {filename!r} does not exist.": _("{filename!r} does not exist."),
    "{name} {filename!r} is a file.": _("{filename!r} is a file."),
    "{name} {filename!r} is a directory.": _("{filename!r} is a folder."),
    "{name} {filename!r} is not readable.": _("{filename!r} cannot be read."),
}


def translate_click() -> None:
    known: dict[str, str] = {each: each for each in _SENTENCES}
    known |= _REWORDED

    def gettext(text: str) -> str:
        return say(known.get(text, text))

    def ngettext(one: str, many: str, n: int) -> str:
        return gettext(one if n == 1 else many)

    for part in (
        click.core,
        click.decorators,
        click.exceptions,
        click.formatting,
        click.parser,
        click.termui,
        click.types,
    ):
        vars(part).update(_=gettext, ngettext=ngettext)
