"""Towpath's cards."""

from tenfold.rummy.cards import (
    BIT,
    CARDS,
    DUCK,
    GOODS,
    GOODS_NAMES,
    NUMBER,
    NUMBERED,
    TOP,
    Card,
    Cards,
    card_name,
    cards_in,
    check_held,
    full_deck,
    mask_of,
    read_card,
    without,
)
from tenfold.rummy.piles import arrange, lay

__all__ = [
    "BIT",
    "CARDS",
    "DUCK",
    "GOODS",
    "GOODS_NAMES",
    "NUMBER",
    "NUMBERED",
    "TOP",
    "Card",
    "Cards",
    "arrange",
    "card_name",
    "cards_in",
    "check_held",
    "full_deck",
    "lay",
    "mask_of",
    "read_card",
    "without",
]
