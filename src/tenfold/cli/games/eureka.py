"""``tenfold play portholes``."""

from datetime import date
from typing import Any, BinaryIO

import click

from tenfold.cli.play import play, read_words, shared_options
from tenfold.cli.words import reading_options, take_choices


@click.command("eureka")
@click.option("--match", type=int, metavar="N", help="Play N words.  [default: until bankruptcy]")
@click.option("--daily", is_flag=True, help="Play today's puzzle.")
@click.option("--words", type=click.File("rb"), metavar="FILE", help="Play your own word list.")
@click.option("--guessing", type=click.Choice(["typed", "aloud", "both"]), help="How guesses are made.")
@click.option("--no-categories", is_flag=True, help="Don't show categories.")
@reading_options
@shared_options
def command(daily: bool, words: BinaryIO | None, no_categories: bool, **given: Any) -> None:
    """Buy letters with two dice, and guess the word. Alone, you play until your Bank runs out."""
    if daily:
        if given["seed"] is not None or given["guessing"] not in (None, "typed"):
            raise click.UsageError("The daily puzzle has its own seed, and its guesses are typed.")
        given["daily"] = date.today().isoformat()
    choices = take_choices(given)
    if words:
        given["entries"] = read_words(words, "eureka", **choices)
    elif choices:
        raise click.UsageError(
            f"--{next(iter(choices)).replace('_', '-')} is about a list: add --words FILE."
        )
    play("eureka", [], **given, fixed={"categories": False} if no_categories else {})
