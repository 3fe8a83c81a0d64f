"""``tenfold play towpath``."""

from typing import Any

import click

from tenfold.cli.play import play, shared_options
from tenfold.core.game import RIVALS
from tenfold.towpath.cards import GOODS_NAMES
from tenfold.towpath.orders import STANDARD

_GOODS = {name.lower(): letter for letter, name in GOODS_NAMES.items()}


@click.command("towpath")
@click.option(
    "--rival", "rivals", multiple=True, type=click.Choice(RIVALS), help="A computer's style. Repeat for more."
)
@click.option("--goal", type=int, metavar="MILES", help="10 is a short trip.  [default: 20]")
@click.option("--wharves", type=int, metavar="2-5", help="[default: 3]")
@click.option("--ducks", type=int, metavar="0-12", help="[default: 6]")
@click.option("--dusk", type=int, metavar="TURNS", help="A hand's turns for each player.  [default: 12]")
@click.option("--hands", type=int, metavar="N", help="Stop after N hands at most.")
@click.option(
    "--light", multiple=True, metavar="ORDER", help="A light order of your own, such as 'set 3 + run 3'."
)
@click.option("--middling", multiple=True, metavar="ORDER", help="A middling order of your own.")
@click.option(
    "--heavy", multiple=True, metavar="ORDER", help="A heavy one. Repeat any of the three for more."
)
@click.option(
    "--prized", type=click.Choice(list(_GOODS), case_sensitive=False), help="Goods that earn an extra mile."
)
@click.option("--first-claim", is_flag=True, help="Only the first to deliver an order gets it.")
@click.option("--wrap", is_flag=True, help="Runs and chains may go on from 10 to 1.")
@click.option(
    "--head-start", type=int, multiple=True, metavar="MILES", help="Give it once for each player, you first."
)
@click.option("--open-hands", is_flag=True, help="Everybody's cards lie face up.")
@shared_options
def command(prized: str | None, rivals: tuple[str, ...], **given: Any) -> None:
    """Play Towpath, by default against one normal computer."""
    own = [given.pop(weight) for weight in ("light", "middling", "heavy")]
    if any(own):
        standard = [[order.text for order in column] for column in STANDARD]
        given["order_list"] = [list(texts) or usual for texts, usual in zip(own, standard, strict=True)]
    play("towpath", ["normal"], rivals=rivals, prized=_GOODS.get(prized or ""), **given)
