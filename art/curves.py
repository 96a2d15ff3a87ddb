"""Smooth curves through points, and their shortest SVG path data. A point is a complex number."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Segment = tuple[complex, ...]
"""The two ends of a line, or the control points of a quadratic or cubic Bézier curve."""


@dataclass(frozen=True)
class Knot:
    """A point that a curve passes through: smoothly, unless it is a corner."""

    at: complex
    corner: bool = False


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def heading(before: complex, at: complex, after: complex) -> complex:
    """The direction in which a smooth curve passes through `at`."""
    return unit(unit(at - before) + unit(after - at))


def spline(knots: Sequence[Knot], *, closed: bool) -> list[Segment]:
    count = len(knots)

    def tangent(i: int) -> complex:
        if knots[i].corner or (not closed and i in (0, count - 1)):
            return 0j
        return heading(knots[i - 1].at, knots[i].at, knots[(i + 1) % count].at)

    segments: list[Segment] = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        start, end = knots[i].at, knots[j].at
        leave, arrive = tangent(i) * abs(end - start), tangent(j) * abs(end - start)
        if leave and arrive:
            segments.append((start, start + leave * 0.36, end - arrive * 0.36, end))
        elif leave:
            segments.append((start, start + leave * 0.52, end))
        elif arrive:
            segments.append((start, end - arrive * 0.52, end))
        else:
            segments.append((start, end))
    return segments


def point_on(segment: Segment, t: float) -> complex:
    while len(segment) > 1:
        segment = tuple(a + (b - a) * t for a, b in pairwise(segment))
    return segment[0]


def flatten(segments: Sequence[Segment]) -> list[complex]:
    return [point_on(segment, step / 8) for segment in segments for step in range(8)] + [segments[-1][-1]]


def number(value: float) -> str:
    return re.sub(r"^(-?)0\.", r"\1.", f"{round(value, 3) + 0:g}")


def snap(point: complex) -> complex:
    """Rounds to a fifth of a unit: finer than any screen shows, and it compresses well."""
    return complex(round(point.real * 5), round(point.imag * 5)) / 5


def coordinates(points: Iterable[complex]) -> str:
    return " ".join(number(value) for point in points for value in (point.real, point.imag)).replace(" -", "-")


def path_data(figures: Iterable[Sequence[Segment]], *, closed: bool) -> str:
    data, pen = "", 0j
    for segments in figures:
        first = snap(segments[0][0])
        data += "m" + coordinates([first - pen])
        pen = first
        for segment in segments:
            if not (closed and len(segment) == 2 and segment is segments[-1] and snap(segment[1]) == first):
                data += "lqc"[len(segment) - 2] + coordinates(snap(point) - pen for point in segment[1:])
                pen = snap(segment[-1])
        if closed:
            data, pen = data + "z", first
    return data
