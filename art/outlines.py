"""Reads back where the shapes of a built SVG file lie, so that tests need no rasters."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice

from svgelements import SVG, Move, Shape

STEPS = 24
POSITIONS = [step / STEPS for step in range(STEPS + 1)]


@dataclass(frozen=True)
class Outline:
    """Points along the edge of a shape, and the most that its stroke reaches beyond them."""

    points: list[complex]
    reach: float


def outlines(svg: bytes, skip: int = 0) -> Iterator[Outline]:
    """The shapes from back to front, after the first `skip`, from the top left of the view box."""
    shapes = (node for node in SVG.parse(BytesIO(svg), reify=False).elements() if isinstance(node, Shape))
    for shape in islice(shapes, skip, None):
        drawn = [segment for segment in shape.segments() if not isinstance(segment, Move)]
        points = [complex(point) for segment in drawn for point in segment.npoint(POSITIONS)]
        matrix = shape.transform
        stretch = max(abs(complex(matrix.a, matrix.b)), abs(complex(matrix.c, matrix.d)))
        yield Outline(points, 0 if shape.stroke.value is None else shape.stroke_width * stretch / 2)
