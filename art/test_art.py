"""Checks the files under `static/` against the drawings: `python3 -m unittest discover art`."""

import gzip
import unittest
from xml.etree import ElementTree

from build import ART, STATIC
from catalogue import plates
from ink import DrawingError, Line, read_parts
from picture import Picture

GZIPPED_BUDGET = 350_000
SVG = "{http://www.w3.org/2000/svg}"


class PackTest(unittest.TestCase):
    def setUp(self) -> None:
        self.packs = {file: file.read_bytes() for file in (STATIC / "packs").rglob("*.svg")}

    def test_the_files_are_what_the_drawings_make(self) -> None:
        parts = read_parts(ART / "drawings")
        stale = [
            plate.file
            for plate in plates()
            if (STATIC / plate.file).read_text(encoding="utf-8")
            != Picture(parts).svg(plate.part, plate.view_box, plate.variables)
        ]
        self.assertEqual(stale, [], "run python3 art/build.py")

    def test_every_card_index_mark_and_back_is_there_and_differs(self) -> None:
        self.assertEqual(len(set(self.packs.values())), 3 * 40 + 2 * 4 + 1)

    def test_the_files_hold_only_shapes(self) -> None:
        nodes = [node for svg in self.packs.values() for node in ElementTree.fromstring(svg).iter()]
        self.assertEqual({node.tag.removeprefix(SVG) for node in nodes}, {"svg", "defs", "g", "use", "path", "ellipse"})
        self.assertEqual({node.attrib["href"][0] for node in nodes if "href" in node.attrib}, {"#"})

    def test_the_packs_fit_their_budget(self) -> None:
        self.assertLess(sum(len(gzip.compress(svg)) for svg in self.packs.values()), GZIPPED_BUDGET)

    def test_a_fault_in_a_drawing_names_its_line(self) -> None:
        for text in ("fill mauve 0,0 1,1 0,1", "use missing", "oval $unset 0,0", "taper widths=1/2 0,0 1,1 2,0"):
            with self.subTest(text), self.assertRaisesRegex(DrawingError, "^hat.ink:7: "):
                Picture({"hat": [Line("hat.ink:7", text)]}).draw("hat", {})
