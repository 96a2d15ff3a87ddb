"""Regenerates the packs, the portraits, the icons and the picture of the pack: `python3 art/build.py`."""

import argparse
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

import rasters
from catalogue import ICON, SQUARE_BOX, Plate, plates
from ink import DrawingError, Line
from packs import common_parts, pack_folders, read_pack
from picture import Picture

ART = Path(__file__).resolve().parent
DRAWINGS = ART / "drawings"
STATIC = ART.parent / "static"
ICONS = {
    "icon-192": (ICON.part, 192),
    "icon-512": (ICON.part, 512),
    "maskable-192": ("icon-maskable", 192),
    "maskable-512": ("icon-maskable", 512),
    "apple-touch-icon": ("icon-square", 180),
}


def write(wanted: Iterable[Plate], parts: Mapping[str, list[Line]], colours: Mapping[str, str], static: Path) -> None:
    """Writes all it can before it reports faults, so that a half-drawn pack can be looked at."""
    faults = []
    for plate in wanted:
        try:
            svg = Picture(parts, colours).svg(plate.part, plate.view_box, plate.variables)
        except DrawingError as error:
            faults.append(str(error))
            continue
        file = static / plate.file
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(svg, encoding="utf-8")
    if faults:
        raise DrawingError("\n".join(dict.fromkeys(faults)))


def build_pack(folder: Path, static: Path) -> None:
    pack = read_pack(folder)
    write(pack.plates(), pack.parts(), pack.colours, static)


def build(*, svg_only: bool) -> None:
    parts = common_parts(DRAWINGS)
    write(plates(), parts, {}, STATIC)
    for folder in pack_folders(DRAWINGS):
        build_pack(folder, STATIC)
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
    parser.add_argument("--pack", help="build only the pack in art/drawings/PACK/")
    arguments = parser.parse_args()
    try:
        if arguments.pack:
            build_pack(DRAWINGS / arguments.pack, STATIC)
        else:
            build(svg_only=arguments.svg_only)
    except (DrawingError, FileNotFoundError) as error:
        sys.exit(str(error))
