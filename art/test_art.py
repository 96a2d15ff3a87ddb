"""Checks the files under `static/` against the drawings: `python3 -m unittest discover art`."""

import gzip
import unittest
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from build import DRAWINGS, STATIC, build_pack
from catalogue import BOTS, MOODS, PEOPLE, RANKS, SUITS, Plate, plates
from ink import DrawingError, Line
from outlines import outlines
from packs import common_parts, pack_folders, read_pack
from picture import Picture

GZIPPED_BUDGET = 350_000
FOLDER_PACK_GZIPPED_BUDGET = 200_000
PORTRAITS_GZIPPED_BUDGET = 45_000
INDEX_CLEARANCE = 1
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {"svg", "defs", "g", "use", "path", "ellipse"}


class PackTest(unittest.TestCase):
    def check_current(
        self, wanted: Iterable[Plate], parts: Mapping[str, list[Line]], colours: Mapping[str, str]
    ) -> None:
        stale = [
            plate.file
            for plate in wanted
            if (STATIC / plate.file).read_text(encoding="utf-8")
            != Picture(parts, colours).svg(plate.part, plate.view_box, plate.variables)
        ]
        self.assertEqual(stale, [], "run python3 art/build.py")

    def check_files(self, files: Iterable[Path], count: int, budget: int) -> None:
        svgs = [file.read_bytes() for file in files]
        self.assertEqual((len(svgs), len(set(svgs))), (count, count), "a file is missing, left over or a copy")
        nodes = [node for svg in svgs for node in ElementTree.fromstring(svg).iter()]
        self.assertLessEqual({node.tag.removeprefix(SVG) for node in nodes}, SHAPES)
        self.assertEqual({node.attrib["href"][0] for node in nodes if "href" in node.attrib}, {"#"})
        self.assertLess(sum(len(gzip.compress(svg)) for svg in svgs), budget)

    def check_index(self, name: str, stock_shapes: int) -> None:
        pack = STATIC / "packs" / name
        for card in (f"{rank}{suit}.svg" for suit in SUITS for rank in RANKS):
            frame = next(outlines((pack / "index" / card).read_bytes()))
            right = max(at.real for at in frame.points) + frame.reach + INDEX_CLEARANCE
            bottom = max(at.imag for at in frame.points) + frame.reach + INDEX_CLEARANCE
            covered = [
                at
                for shape in outlines((pack / card).read_bytes(), skip=stock_shapes)
                for at in shape.points
                if at.real - shape.reach < right and at.imag - shape.reach < bottom
            ]
            with self.subTest(f"{name}/{card}"):
                self.assertEqual(covered[:1], [], f"keep the top left {right} by {bottom} empty")

    def test_the_files_are_what_the_drawings_make(self) -> None:
        self.check_current(plates(), common_parts(DRAWINGS), {})

    def test_the_common_packs_are_whole_plain_and_within_budget(self) -> None:
        apart = {STATIC / "packs" / folder.name for folder in pack_folders(DRAWINGS)}
        files = (file for file in (STATIC / "packs").rglob("*.svg") if apart.isdisjoint(file.parents))
        self.check_files(files, 3 * 40 + 2 * 4 + 1, GZIPPED_BUDGET)

    def test_the_neapolitan_index_covers_nothing_on_any_face(self) -> None:
        self.check_index("neapolitan", stock_shapes=1)

    def test_each_pack_with_a_folder_passes_the_same_checks(self) -> None:
        for folder in pack_folders(DRAWINGS):
            with self.subTest(folder.name):
                pack = read_pack(folder)
                self.check_current(pack.plates(), pack.parts(), pack.colours)
                files = (STATIC / "packs" / folder.name).rglob("*.svg")
                self.check_files(files, len(list(pack.plates())), FOLDER_PACK_GZIPPED_BUDGET)
                if pack.index:
                    self.check_index(folder.name, pack.stock_shapes)

    def test_the_triestine_index_blanks_the_printed_numbers_and_nothing_else(self) -> None:
        pack = STATIC / "packs" / "triestine"
        for card in (f"{rank}{suit}.svg" for suit in SUITS for rank in "AK"):
            shapes = list(outlines((pack / card).read_bytes()))
            for blank in list(outlines((pack / "index" / card).read_bytes()))[-2:]:
                xs = [at.real for at in blank.points]
                ys = [at.imag for at in blank.points]
                box = (min(xs), max(xs), min(ys), max(ys))
                hidden = {
                    sum(box[0] < at.real < box[1] and box[2] < at.imag < box[3] for at in it.points) / len(it.points)
                    for it in shapes
                }
                self.assertEqual(hidden, {0, 1}, card)

    def test_a_pack_has_its_own_parts_colours_and_size_and_builds_half_drawn(self) -> None:
        files = {
            "common.ink": "back\n  use dot\ndot\n  oval red 0,0",
            "other.ink": "coins-2\n  oval 0,0",
            "new/pack.toml": 'height = 479\nborrow = ["common.ink"]\ncolours.steel = "#123456"',
            "new/new.ink": "card\n  use $suit-$rank\ndot\n  oval steel 0,0\ncoins-3\n  use dot",
        }
        with TemporaryDirectory() as name:
            root = Path(name)
            (root / "new").mkdir()
            for file, text in files.items():
                (root / file).write_text(text, encoding="utf-8")
            with self.assertRaisesRegex(DrawingError, "nothing is named 'coins-2'"):
                build_pack(root / "new", root)
            built = {file.name: file.read_text(encoding="utf-8") for file in (root / "packs" / "new").iterdir()}
            self.assertEqual(set(built), {"back.svg", "3d.svg"})
            self.assertRegex(built["back.svg"], 'viewBox="0 0 255 479".*fill="#123456"')
            self.assertEqual(set(common_parts(root)), {"back", "dot", "coins-2"})

    def test_a_fault_in_a_drawing_names_its_line(self) -> None:
        for text in (
            "fill mauve 0,0 1,1 0,1",
            "use missing",
            "use hat",
            "oval $unset 0,0",
            "taper widths=1/2 0,0 1,1 2,0",
        ):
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
