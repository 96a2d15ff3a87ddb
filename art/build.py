"""Regenerates the packs, the portraits, the icons and the picture of the pack: `python3 art/build.py [--svg-only]`."""

import argparse
import sys
from pathlib import Path

import rasters
from catalogue import ICON, SQUARE_BOX, plates
from ink import DrawingError, read_parts
from picture import Picture

ART = Path(__file__).resolve().parent
STATIC = ART.parent / "static"
ICONS = {
    "icon-192": (ICON.part, 192),
    "icon-512": (ICON.part, 512),
    "maskable-192": ("icon-maskable", 192),
    "maskable-512": ("icon-maskable", 512),
    "apple-touch-icon": ("icon-square", 180),
}


def build(*, svg_only: bool) -> None:
    parts = read_parts(ART / "drawings")
    for plate in plates():
        file = STATIC / plate.file
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(Picture(parts).svg(plate.part, plate.view_box, plate.variables), encoding="utf-8")
    if svg_only:
        return
    for name, (part, width) in ICONS.items():
        png = rasters.render(Picture(parts).svg(part, SQUARE_BOX, {}), width)
        rasters.save_with_palette(png, STATIC / "icons" / f"{name}.png", 64)
    sheet = rasters.sheet(STATIC / "packs" / "neapolitan", 170)
    rasters.save_with_palette(sheet, ART.parent / "docs" / "images" / "pack.png", 64)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--svg-only", action="store_true", help="skip the PNG files, and the programs they need")
    try:
        build(svg_only=parser.parse_args().svg_only)
    except DrawingError as error:
        sys.exit(str(error))
