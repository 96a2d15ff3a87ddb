"""Checks the files under `static/` against the drawings: `python3 -m unittest discover art`."""

import gzip
import unittest
from xml.etree import ElementTree

from build import ART, STATIC
from catalogue import BOTS, MOODS, PEOPLE, RANKS, SUITS, plates
from ink import DrawingError, Line, read_parts
from outlines import outlines
from picture import Picture

GZIPPED_BUDGET = 350_000
PORTRAITS_GZIPPED_BUDGET = 45_000
INDEX_CLEARANCE = 1
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {"svg", "defs", "g", "use", "path", "ellipse"}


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
        self.assertEqual({node.tag.removeprefix(SVG) for node in nodes}, SHAPES)
        self.assertEqual({node.attrib["href"][0] for node in nodes if "href" in node.attrib}, {"#"})

    def test_the_packs_fit_their_budget(self) -> None:
        self.assertLess(sum(len(gzip.compress(svg)) for svg in self.packs.values()), GZIPPED_BUDGET)

    def test_the_index_covers_nothing_on_any_face(self) -> None:
        pack = STATIC / "packs" / "neapolitan"
        for card in (f"{rank}{suit}.svg" for suit in SUITS for rank in RANKS):
            frame = next(outlines(self.packs[pack / "index" / card]))
            right = max(at.real for at in frame.points) + frame.reach + INDEX_CLEARANCE
            bottom = max(at.imag for at in frame.points) + frame.reach + INDEX_CLEARANCE
            covered = [
                at
                for shape in outlines(self.packs[pack / card], skip=1)  # The first shape is the card stock.
                for at in shape.points
                if at.real - shape.reach < right and at.imag - shape.reach < bottom
            ]
            with self.subTest(card):
                self.assertEqual(covered[:1], [], f"keep the top left {right} by {bottom} empty")

    def test_a_fault_in_a_drawing_names_its_line(self) -> None:
        for text in ("fill mauve 0,0 1,1 0,1", "use missing", "oval $unset 0,0", "taper widths=1/2 0,0 1,1 2,0"):
            with self.subTest(text), self.assertRaisesRegex(DrawingError, "^hat.ink:7: "):
                Picture({"hat": [Line("hat.ink:7", text)]}).draw("hat", {})


class PortraitTest(unittest.TestCase):
    def setUp(self) -> None:
        self.portraits = {file.stem: file.read_bytes() for file in (STATIC / "portraits").glob("*.svg")}

    def test_every_sitter_and_mood_is_there_and_differs(self) -> None:
        self.assertEqual(set(self.portraits), {*BOTS, *PEOPLE, *(f"{bot}-{mood}" for bot in BOTS for mood in MOODS)})
        self.assertEqual(len(set(self.portraits.values())), len(self.portraits))

    def test_the_portraits_hold_only_shapes(self) -> None:
        tags = {node.tag for svg in self.portraits.values() for node in ElementTree.fromstring(svg).iter()}
        self.assertEqual({tag.removeprefix(SVG) for tag in tags}, SHAPES)

    def test_the_portraits_fit_their_budget(self) -> None:
        self.assertLess(sum(len(gzip.compress(svg)) for svg in self.portraits.values()), PORTRAITS_GZIPPED_BUDGET)
