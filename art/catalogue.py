"""Which part of the drawings becomes which SVG file."""

from collections.abc import Iterator
from dataclasses import dataclass, field

RANKS = "A234567JQK"
SUITS = {"d": "coins", "c": "cups", "s": "swords", "b": "clubs"}
ITALIAN_INDEX = {"J": "F", "Q": "C", "K": "R"}
CARD_WIDTH = 255
CARD_BOX = f"0 0 {CARD_WIDTH} 410"
SQUARE_BOX = "-50 -50 100 100"
PORTRAIT_BOX = "0 0 120 120"
BOTS = ("rosa", "ciro", "lucia", "peppe", "carmela")
MOODS = ("glad", "cross")
PEOPLE = (*(f"p{number}" for number in range(1, 9)), "anybody")


@dataclass(frozen=True)
class Plate:
    """A file under `static/`, and the part that it shows."""

    file: str
    part: str
    view_box: str = CARD_BOX
    variables: dict[str, str] = field(default_factory=dict)


ICON = Plate("icons/icon.svg", "icon", SQUARE_BOX)


def portraits() -> Iterator[Plate]:
    for sitter in (*BOTS, *PEOPLE):
        yield Plate(f"portraits/{sitter}.svg", "portrait", PORTRAIT_BOX, {"sitter": sitter, "mood": "calm"})
    for bot in BOTS:
        for mood in MOODS:
            yield Plate(f"portraits/{bot}-{mood}.svg", "portrait", PORTRAIT_BOX, {"sitter": bot, "mood": mood})


def plates() -> Iterator[Plate]:
    yield ICON
    yield from portraits()
    yield Plate("packs/back.svg", "back")
    for letter, suit in SUITS.items():
        yield Plate(f"packs/neapolitan/suit-{letter}.svg", f"mark-{suit}", SQUARE_BOX)
        yield Plate(f"packs/french/suit-{letter}.svg", f"french-mark-{suit}", SQUARE_BOX)
        for rank in RANKS:
            card = f"{rank}{letter}.svg"
            index = {"suit": suit, "rank": ITALIAN_INDEX.get(rank, rank)}
            yield Plate(f"packs/neapolitan/{card}", "neapolitan", variables={"face": f"{suit}-{rank}"})
            yield Plate(f"packs/neapolitan/index/{card}", "index", variables=index)
            yield Plate(f"packs/french/{card}", f"french-{suit}", variables={"rank": rank})
