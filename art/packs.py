"""Packs that live in a folder of their own: `drawings/<pack>/`, with a `pack.toml` that docs/cards.md describes."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from catalogue import CARD_WIDTH, ITALIAN_INDEX, RANKS, SQUARE_BOX, SUITS, Plate
from ink import DrawingError, Line, read_parts

SETTINGS = "pack.toml"


@dataclass(frozen=True)
class Pack:
    folder: Path
    height: int
    index: bool = False
    stock_shapes: int = 1
    borrow: list[str] = field(default_factory=list)
    colours: dict[str, str] = field(default_factory=dict)

    def parts(self) -> dict[str, list[Line]]:
        borrowed = read_parts(self.folder.parent / file for file in self.borrow)
        return borrowed | read_parts(self.folder.rglob("*.ink"))

    def plates(self) -> Iterator[Plate]:
        folder, box = f"packs/{self.folder.name}", f"0 0 {CARD_WIDTH} {self.height}"
        yield Plate(f"{folder}/back.svg", "back", box)
        for letter, suit in SUITS.items():
            yield Plate(f"{folder}/suit-{letter}.svg", f"mark-{suit}", SQUARE_BOX)
            for rank in RANKS:
                yield Plate(f"{folder}/{rank}{letter}.svg", "card", box, {"suit": suit, "rank": rank})
                if self.index:
                    index = {"suit": suit, "rank": ITALIAN_INDEX.get(rank, rank)}
                    yield Plate(f"{folder}/index/{rank}{letter}.svg", "index", box, index)


def pack_folders(drawings: Path) -> list[Path]:
    return sorted(file.parent for file in drawings.glob(f"*/{SETTINGS}"))


def read_pack(folder: Path) -> Pack:
    try:
        return Pack(folder, **tomllib.loads((folder / SETTINGS).read_text(encoding="utf-8")))
    except (OSError, TypeError, tomllib.TOMLDecodeError) as error:
        raise DrawingError(f"{folder.name}/{SETTINGS}: {error}") from error


def common_parts(drawings: Path) -> dict[str, list[Line]]:
    """The parts outside the packs' own folders."""
    folders = set(pack_folders(drawings))
    return read_parts(file for file in drawings.rglob("*.ink") if folders.isdisjoint(file.parents))
