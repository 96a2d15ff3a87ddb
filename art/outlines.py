"""Reads back where the shapes of a built SVG file lie, so that tests need no rasters."""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from xml.etree import ElementTree

from curves import point_on

STEPS = 24


@dataclass(frozen=True)
class Outline:
    """Points along the edge of a shape, and the most that its stroke reaches beyond them."""

    points: list[complex]
    reach: float


def pairs(text: str) -> list[complex]:
    values = [float(value) for value in re.findall(r"-?\d*\.?\d+", text)]
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def along_path(data: str) -> Iterator[complex]:
    """Knows only the commands that `curves.path_data` writes."""
    pen = first = 0j
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if command not in "mlqcz":
            raise ValueError(f"cannot follow the path command {command}")
        controls = [first] if command == "z" else [pen + offset for offset in pairs(text)]
        if command == "m":
            first = controls[0]
        else:
            yield from (point_on((pen, *controls), step / STEPS) for step in range(STEPS + 1))
        pen = controls[-1]


def along_ellipse(node: ElementTree.Element) -> Iterator[complex]:
    x, y, rx, ry = (float(node.attrib[name]) for name in ("cx", "cy", "rx", "ry"))
    for step in range(4 * STEPS):
        angle = math.tau * step / (4 * STEPS)
        yield complex(x + rx * math.cos(angle), y + ry * math.sin(angle))


def transformed(shape: Outline, transforms: Sequence[str]) -> Outline:
    points, reach = shape.points, shape.reach
    for name, text in reversed(re.findall(r"(\w+)\(([^)]*)\)", "".join(transforms))):
        by = cmath.rect(1, math.radians(float(text))) if name == "rotate" else pairs(text)[0]
        if name == "translate":
            points = [at + by for at in points]
        elif name == "rotate":
            points = [at * by for at in points]
        else:
            points = [complex(at.real * by.real, at.imag * by.imag) for at in points]
            reach *= max(abs(by.real), abs(by.imag))
    return Outline(points, reach)


def outlines(svg: bytes, skip: int = 0) -> Iterator[Outline]:
    """The shapes from back to front, after the first `skip`, in the coordinates of the view box."""
    root = ElementTree.fromstring(svg)
    definitions, *body = root
    groups = {f"#{group.attrib['id']}": list(group) for group in definitions}

    def placed(nodes: list[ElementTree.Element], above: list[str]) -> Iterator[tuple[ElementTree.Element, list[str]]]:
        for node in nodes:
            if "href" in node.attrib:
                yield from placed(groups[node.attrib["href"]], [*above, node.get("transform", "")])
            else:
                yield node, above

    for node, transforms in islice(placed(body, []), skip, None):
        points = along_path(node.attrib["d"]) if "d" in node.attrib else along_ellipse(node)
        width = 0 if node.get("stroke") == "none" else float(node.get("stroke-width", root.attrib["stroke-width"]))
        yield transformed(Outline(list(points), width / 2), transforms)
