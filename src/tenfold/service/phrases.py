"""Recovery phrases: eight words of 256, which is 64 bits."""

import hashlib
import re
import secrets

from tenfold.core.messages import _
from tenfold.service.errors import NotFound

LENGTH = 8
#: Phrases that people have written down use these, so none may ever be changed.
_WORDS = """
acorn anchor apple apron arrow attic autumn badger bakery ballad bamboo banjo barley barrel basket beacon
beetle biscuit blanket blossom bonnet border bottle bramble branch breeze brick bridge brook broom bubble
bucket butter button cabbage cabin camel canal candle canvas captain cargo carpet carrot castle cedar
chalk cheese cherry chimney circus cliff clock cloud clover coast cobweb coffee comet compass copper
cottage cotton cradle crayon cricket crown crumb curtain cushion daisy dancer dinner dolphin donkey dragon
drum eagle elbow engine evening falcon farmer feather fence fern ferry fiddle field finch flame flute
forest fossil fountain frost garden garlic giant ginger glass globe glove goat goose grape gravel guitar
hammer harvest hazel hedge helmet heron hill honey horse hotel igloo island ivory jacket jelly jigsaw
jungle kettle kitchen ladder lagoon lake lantern lemon lily linen lion lizard lobster magnet mango maple
market meadow melon mirror monkey moon morning mountain muffin music napkin needle nest nutmeg ocean olive
onion orange orchard otter oven oyster paddle palace panda paper parcel parrot peach pebble pencil pepper
piano picnic pigeon pillow planet plum pocket pond poppy potato puddle pumpkin puppet puzzle quilt rabbit
radio rainbow raven ribbon river robin rocket rope saddle sailor salad salmon sandal scarf shadow shell
silver sparrow spider spoon spring squirrel statue stone storm straw stream sugar sunset swan table teapot
temple thimble thistle thunder ticket tiger timber toast tomato tower tractor trumpet tulip tunnel turnip
turtle umbrella valley velvet village violin voyage wagon walnut walrus water wheat whistle willow window
winter wizard wolf yellow zebra zipper
""".split()  # noqa: SIM905


def new_phrase() -> str:
    return " ".join(secrets.choice(_WORDS) for __ in range(LENGTH))


def phrase_hash(phrase: object) -> str:
    """Of a phrase as people type one: in any case, with anything between the words. No error repeats it."""
    words = re.findall(r"[^\W\d_]+", phrase.lower()) if isinstance(phrase, str) else []
    if len(words) != LENGTH:
        raise NotFound(
            _("A recovery phrase has {length} words, and that has {count}.", length=LENGTH, count=len(words))
        )
    for place, word in enumerate(words, 1):
        if word not in _WORDS:
            raise NotFound(_("Word {number} is in no recovery phrase. Check its spelling.", number=place))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()
