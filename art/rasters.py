"""The PNG files, made with rsvg-convert and ImageMagick."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from catalogue import RANKS, SUITS

FELT = "#17503a"


def render(svg: str, width: int) -> bytes:
    command = ["rsvg-convert", "--width", str(width)]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout


def save_with_palette(png: bytes, file: Path, colours: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    command = ["convert", "png:-", "+dither", "-colors", str(colours), "-strip", "-quality", "90", str(file)]
    subprocess.run(command, input=png, check=True)


def sheet(pack: Path, card_width: int) -> bytes:
    """A whole pack on green baize, a suit to a row."""
    with TemporaryDirectory() as folder:
        cards = [Path(folder, f"{rank}{suit}.png") for suit in SUITS for rank in RANKS]
        for card in cards:
            card.write_bytes(render((pack / f"{card.stem}.svg").read_text(encoding="utf-8"), card_width))
        layout = ["-tile", f"{len(RANKS)}x", "-geometry", "+5+5", "-background", FELT, "-depth", "8"]
        return subprocess.run(["montage", *cards, *layout, "png:-"], stdout=subprocess.PIPE, check=True).stdout
